//! Regroups a solver's tree the way a person would write it.

use super::{
    Arithmetic, Expression, MAX_TILES, Node, Number, Operands, Operator, StepResults, Tree,
};

/// A term of a sum or a factor of a product.
#[derive(Clone, Copy)]
struct Link {
    tree: Tree,
    value: Number,
    /// Whether it is subtracted or divided by.
    inverse: bool,
}

struct Chain {
    links: [Link; MAX_TILES],
    count: usize,
}

struct Regrouper<'a> {
    operands: &'a Operands,
    arithmetic: Arithmetic,
}

impl Expression {
    /// The same route with the fewest brackets that keep each step legal: `9 − (5 − 2)` becomes
    /// `9 − 5 + 2`, and `4 − (5 − 2)` becomes `4 + 2 − 5`. Its steps are then those of its text.
    pub(crate) fn regrouped(operands: Operands, tree: Tree, arithmetic: Arithmetic) -> Self {
        let (tree, _) = Regrouper { operands: &operands, arithmetic }.regroup(tree);
        Self { operands, tree }
    }
}

impl Regrouper<'_> {
    fn regroup(&self, tree: Tree) -> (Tree, Number) {
        let (left, operator, right) = match tree.node() {
            Node::Leaf(index) => return (tree, self.operands[index]),
            Node::Join(left, operator, right) => (left, operator, right),
        };
        if tree.leaves() == 2 {
            return (tree, self.operands.value_of(tree));
        }
        let unused = Link { tree, value: Number::ZERO, inverse: false };
        let mut chain = Chain { links: [unused; MAX_TILES], count: 0 };
        self.flatten(tree, operator, false, &mut chain);
        let links = &chain.links[..chain.count];
        let inverses_last = || {
            let those = |inverse| links.iter().filter(move |link| link.inverse == inverse);
            those(false).chain(those(true))
        };
        // Even where fractions and negative numbers are legal, a reader is better off without.
        let plain = Arithmetic { results: StepResults::Positive, ..self.arithmetic };
        [plain, self.arithmetic]
            .into_iter()
            .find_map(|arithmetic| {
                join_from_left(&mut links.iter(), operator, arithmetic)
                    .or_else(|| join_from_left(&mut inverses_last(), operator, arithmetic))
            })
            .unwrap_or_else(|| {
                let tree = self.regroup(left).0.join(operator, self.regroup(right).0);
                (tree, self.operands.value_of(tree))
            })
    }

    /// Lists the links of the chain of `family` that `tree` is, starting with its innermost step.
    fn flatten(&self, tree: Tree, family: Operator, inverse: bool, chain: &mut Chain) {
        match tree.node() {
            Node::Join(left, operator, right) if tree.chains_with(family) => {
                let swap = !operator.is_inverse() && right.leaves() > left.leaves();
                let (first, second) = if swap { (right, left) } else { (left, right) };
                self.flatten(first, family, inverse, chain);
                self.flatten(second, family, inverse != operator.is_inverse(), chain);
            }
            _ => {
                let (tree, value) = self.regroup(tree);
                chain.links[chain.count] = Link { tree, value, inverse };
                chain.count += 1;
            }
        }
    }
}

/// Joins links from the left, if every step of that is legal. The first is never an inverse.
fn join_from_left(
    links: &mut dyn Iterator<Item = &Link>,
    family: Operator,
    arithmetic: Arithmetic,
) -> Option<(Tree, Number)> {
    let Link { mut tree, mut value, .. } = *links.next()?;
    for link in links {
        let operator = family.with_inverse(link.inverse);
        value = arithmetic.step(value, operator, link.value).ok()?;
        tree = tree.join(operator, link.tree);
    }
    Some((tree, value))
}
