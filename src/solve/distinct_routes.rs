//! Sorts solutions into routes.

use alloc::vec;
use alloc::vec::Vec;

use super::floats::rough_log2;
use super::ratio_hash::spread_bits;
use super::route_key::RouteKey;
use super::{Effort, Solver};
use crate::puzzle::{Board, Expression, Operands, Operator, Ruleset, Step, Tree};

/// One solution for each different route, not ordered by difficulty. The ruleset's operators, step
/// results and `use_all` apply; its rules for dealing do not.
///
/// [`analyse`](crate::analyse) takes a little longer, and puts the easiest first.
///
/// ```
/// let rules = sumsmith::Ruleset::builtin("twenty-four").unwrap();
/// assert_eq!(sumsmith::routes(&"4,5,5,6=24".parse()?, &rules).len(), 1);
/// # Ok::<(), sumsmith::BoardError>(())
/// ```
pub fn routes(board: &Board, ruleset: &Ruleset) -> Vec<Expression> {
    let solver = Solver::for_tiles(board.tiles(), ruleset, Effort::Thorough);
    let solutions = solver.solutions(board.target()).into_iter();
    let keyed: Vec<_> =
        solutions.map(|tree| (RouteKey::new(&solver.operands, tree), tree)).collect();
    one_per_route(&keyed).iter().map(|&(_, tree)| solver.present(tree)).collect()
}

/// The one to show of a route's `solutions`. Of two that are as plain, the first wins.
pub fn plainest(operands: &Operands, solutions: impl Iterator<Item = Tree>) -> Tree {
    let rated = solutions.map(|tree| (awkwardness(operands, tree), tree));
    let plainest = rated.reduce(|best, next| if next.0 < best.0 { next } else { best });
    plainest.expect("a route has a solution").1
}

/// Solutions are compared by their number of tiles, then by their fractions, and then by the sizes
/// of the numbers that they pass through.
fn awkwardness(operands: &Operands, solution: Tree) -> (u32, u32, f32) {
    let (mut fractions, mut sizes) = (0, 0.0);
    operands.walk(solution, &mut |Step { left, operator, right, result }, tree| {
        fractions += u32::from(result.to_whole().is_none());
        // Tiles that only have to be used up are easiest to follow in the last step, and without ÷.
        sizes += match result == left || result == right {
            true => f32::from(tree != solution) + f32::from(operator == Operator::Divide),
            false => rough_log2(1.0 + result.rough_size()),
        };
    });
    (solution.leaves(), fractions, sizes)
}

/// The first of the `solutions` on each route, in their order.
pub fn one_per_route(solutions: &[(RouteKey, Tree)]) -> Vec<(RouteKey, Tree)> {
    let mut routes: Vec<(RouteKey, Tree)> = Vec::new();
    // An open-addressed hash index into `routes`, at most half full. This runs for every solution,
    // and `no_std` has no `HashMap`.
    let mut slots = vec![usize::MAX; (2 * solutions.len()).next_power_of_two()];
    for &(key, solution) in solutions {
        let mut slot = (spread_bits(key.0) >> 40) as usize;
        loop {
            slot = (slot + 1) & (slots.len() - 1);
            match routes.get(slots[slot]) {
                Some(&(known, _)) if known == key => {}
                Some(_) => continue,
                None => {
                    slots[slot] = routes.len();
                    routes.push((key, solution));
                }
            }
            break;
        }
    }
    routes
}
