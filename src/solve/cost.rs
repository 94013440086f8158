//! The step-cost model: what makes one solution harder to see than another.

use super::floats::{larger, rough_log2, smaller};
use crate::puzzle::{Node, Operands, Operator, Step, Tree};

/// How many weights each per-operator feature has. A new operator changes [`FEATURE_COUNT`], so the
/// crate does not compile until `weights.rs` has weights for it.
const PER_OPERATOR: isize = Operator::COUNT as isize;

/// Something that adds to a solution's cost. The first four have a weight for each operator.
#[derive(Clone, Copy, Debug)]
pub enum Feature {
    Operator = 0,
    /// The logarithm of the largest of the operands and the result, and then of the smallest.
    LargestNumber = PER_OPERATOR,
    SmallestNumber = 2 * PER_OPERATOR,
    LastStep = 3 * PER_OPERATOR,
    Fraction = 4 * PER_OPERATOR,
    ByOne,
    SelfDivide,
    EqualOperands,
    FactorOfTarget,
    RoundResult,
    SumContinued,
    ProductContinued,
    /// The last step multiplies or divides by a tile.
    LastByTile,
    /// Counted once for the board: equal tiles leave fewer things to try.
    RepeatedTile,
}

/// How many weights the model has.
pub const FEATURE_COUNT: usize = Feature::RepeatedTile as usize + 1;
const WEIGHTS: [f32; FEATURE_COUNT] = super::weights::WEIGHTS;

/// The base cost of any step. It is a guess: every solution in the data has three steps, so it
/// cannot be fitted.
const STEP_COST: f32 = 1.0;

/// How unlikely a person is to try this solution: −ln of its chance, up to a constant.
pub fn cost(operands: &Operands, tree: Tree, target: u32) -> f32 {
    let mut cost = 0.0;
    let fixed = describe(operands, tree, target, |index, amount| cost += WEIGHTS[index] * amount);
    cost + fixed
}

/// Reports the amount of each feature in a solution, by the index of its weight. Returns the
/// unweighted part of the cost: the number of steps, and the odds against picking the right pairs
/// in a workable order.
#[inline]
pub fn describe(
    operands: &Operands,
    tree: Tree,
    target: u32,
    mut report: impl FnMut(usize, f32),
) -> f32 {
    let repeats = operands.windows(2).filter(|pair| pair[0] == pair[1]).count();
    report(Feature::RepeatedTile as usize, repeats as f32);
    let (mut odds, mut steps) = (1.0, 0);
    operands.walk(tree, &mut |step, subtree| {
        let available = operands.len() as u32 - steps;
        steps += 1;
        // A tree's steps can be ordered in n! ÷ (the product of its subtrees' step counts) ways.
        odds *= (available * (available - 1) / 2 * (subtree.leaves() - 1)) as f32 / steps as f32;
        describe_step(step, subtree, subtree == tree, target, &mut report);
    });
    // The platform's own logarithm may differ in its last bit, and difficulty decides deals.
    libm::logf(odds) + STEP_COST * steps as f32
}

#[inline]
fn describe_step(
    Step { left, operator, right, result }: Step,
    tree: Tree,
    is_last: bool,
    target: u32,
    report: &mut impl FnMut(usize, f32),
) {
    let Node::Join(left_tree, _, right_tree) = tree.node() else { return };
    let (a, b, made) = (left.rough_size(), right.rough_size(), result.rough_size());
    let whole = result.to_whole();
    let (additive, inverse) = (operator.is_additive(), operator.is_inverse());
    let chained = left_tree.chains_with(operator) || right_tree.chains_with(operator);
    let by_tile = left_tree.leaves() == 1 || right_tree.leaves() == 1;
    let divides_target = |factor| factor > 1 && i64::from(target) % factor == 0;

    let mut by_operator = |feature, amount| report(feature as usize + operator.index(), amount);
    by_operator(Feature::Operator, 1.0);
    by_operator(Feature::LargestNumber, rough_log2(1.0 + larger(larger(a, b), made)));
    by_operator(Feature::SmallestNumber, rough_log2(1.0 + smaller(smaller(a, b), made)));
    by_operator(Feature::LastStep, is_last.into());
    let mut when = |feature, applies: bool| report(feature as usize, applies.into());
    when(Feature::Fraction, whole.is_none());
    when(Feature::ByOne, !additive && (b == 1.0 || (a == 1.0 && !inverse)));
    when(Feature::SelfDivide, operator == Operator::Divide && a == b);
    when(Feature::EqualOperands, !inverse && a == b);
    when(Feature::FactorOfTarget, !is_last && whole.is_some_and(divides_target));
    when(Feature::RoundResult, whole.is_some_and(|whole| whole > 0 && whole % 10 == 0));
    when(Feature::SumContinued, chained && additive);
    when(Feature::ProductContinued, chained && !additive);
    when(Feature::LastByTile, is_last && !additive && by_tile);
}
