//! Everything that follows from a board's full list of solutions: its routes and its difficulty.

use alloc::vec::Vec;

use super::cost::cost;
use super::distinct_routes::one_per_route;
use super::route_key::RouteKey;
use super::{Effort, Solver};
use crate::puzzle::{Arithmetic, Board, Expression, Node, Number, Operands, Ruleset, Tree};

/// The difficulties at which ratings 2 to 5 begin, for boards of three to six tiles. More tiles
/// raise the difficulty of even an obvious board, so each count has its own scale.
const RATING_FLOORS: [[u8; 4]; 4] =
    [[9, 12, 14, 17], [9, 12, 14, 17], [16, 19, 22, 25], [21, 27, 32, 37]];

/// Finds every solution of a board, or `None` if it has none. The ruleset's operators, step results
/// and `use_all` apply; its rules for dealing do not.
///
/// ```
/// use sumsmith::{Ruleset, analyse};
///
/// let rules = Ruleset::builtin("twenty-four").unwrap();
/// let easy = analyse(&"5,6,7,8=24".parse()?, &rules).unwrap();
/// let hard = analyse(&"3,3,8,8=24".parse()?, &rules).unwrap();
/// assert!(easy.difficulty() < hard.difficulty());
/// assert_eq!(hard.routes().len(), 1);
/// assert_eq!(hard.easiest().to_string(), "8 / (3 - 8 / 3)");
/// # Ok::<(), sumsmith::BoardError>(())
/// ```
pub fn analyse(board: &Board, ruleset: &Ruleset) -> Option<Analysis> {
    Solver::for_tiles(board.tiles(), ruleset, Effort::Thorough).analyse(board.target())
}

type Filter<'a> = &'a dyn Fn(&Operands, Tree) -> bool;

impl Solver {
    pub fn analyse(&self, target: u32) -> Option<Analysis> {
        self.analysis_of(self.solutions(target), target)
    }

    /// Analyses only the solutions in which an operand of this value takes part.
    pub fn analyse_using(&self, operand: Number, target: u32) -> Option<Analysis> {
        fn uses(operands: &Operands, tree: Tree, operand: Number) -> bool {
            match tree.node() {
                Node::Leaf(index) => operands[index] == operand,
                Node::Join(left, _, right) => {
                    [left, right].iter().any(|&t| uses(operands, t, operand))
                }
            }
        }
        self.analyse_only(target, &|operands, tree| uses(operands, tree, operand))
    }

    /// The easiest solution that `wanted` accepts. It is not regrouped for display, so it keeps the
    /// shape that `wanted` saw.
    pub fn easiest_of(&self, target: u32, wanted: Filter) -> Option<Expression> {
        let tree = self.analyse_only(target, wanted)?.easiest.tree;
        Some(Expression { operands: self.operands, tree })
    }

    fn analyse_only(&self, target: u32, wanted: Filter) -> Option<Analysis> {
        let mut solutions = self.solutions(target);
        solutions.retain(|&tree| wanted(&self.operands, tree));
        self.analysis_of(solutions, target)
    }

    fn analysis_of(&self, trees: Vec<Tree>, target: u32) -> Option<Analysis> {
        let (operands, arithmetic) = (self.operands, self.index.arithmetic);
        let priced = |&tree| Solution { tree, cost: cost(&operands, tree, target) };
        let solutions: Vec<Solution> = trees.iter().map(priced).collect();
        let easiest = solutions.iter().copied().reduce(Solution::easier)?;
        Some(Analysis { operands, arithmetic, solutions, easiest })
    }
}

#[derive(Clone, Copy, Debug)]
struct Solution {
    tree: Tree,
    cost: f32,
}

impl Solution {
    fn easier(self, other: Self) -> Self {
        if other.cost < self.cost { other } else { self }
    }
}

/// The solutions of a solvable board.
#[derive(Clone, Debug)]
pub struct Analysis {
    operands: Operands,
    arithmetic: Arithmetic,
    solutions: Vec<Solution>,
    easiest: Solution,
}

impl Analysis {
    /// How hard the board is to a person, to two decimal places. Higher is harder.
    pub fn difficulty(&self) -> f64 {
        f64::from(self.hundredths()) / 100.0
    }

    /// The difficulty on a scale from 1 to 5, among boards with as many tiles.
    pub fn rating(&self) -> u8 {
        rating(self.hundredths(), self.operands.len())
    }

    /// The solution that a person is likeliest to find.
    pub fn easiest(&self) -> Expression {
        self.present(self.easiest.tree)
    }

    /// One solution for each different route, easiest first.
    pub fn routes(&self) -> Vec<Expression> {
        self.ranked_routes().into_iter().map(|(_, tree)| self.present(tree)).collect()
    }

    /// How many different routes there are.
    pub fn route_count(&self) -> usize {
        self.distinct_routes().len()
    }

    /// The difficulty in hundredths. Dealers compare this integer, and never the float.
    pub(crate) fn hundredths(&self) -> u32 {
        // Costs are taken relative to the lowest, so that the exponentials do not underflow.
        let least = self.easiest.cost;
        let chance: f32 = self.solutions.iter().map(|s| libm::expf(least - s.cost)).sum();
        ((least - libm::logf(chance)) * 100.0 + 0.5) as u32
    }

    pub(crate) fn has_one_route(&self) -> bool {
        let key = |solution: &Solution| RouteKey::new(&self.operands, solution.tree);
        let route = key(&self.easiest);
        self.solutions.iter().all(|solution| key(solution) == route)
    }

    /// Each route's key and easiest solution, easiest first.
    pub(crate) fn ranked_routes(&self) -> Vec<(RouteKey, Tree)> {
        let mut routes = self.distinct_routes();
        // Costs are compared in millionths, and routes that tie stay in the solver's order.
        routes.sort_by_key(|(_, solution)| (solution.cost * 1e6) as i64);
        routes.into_iter().map(|(key, solution)| (key, solution.tree)).collect()
    }

    /// The route of an answer to this board.
    pub(crate) fn route_of(&self, answer: &Expression) -> RouteKey {
        RouteKey::new(&self.operands, self.relabel(&answer.operands, answer.tree))
    }

    /// A solution, regrouped the way a person would write it.
    pub(crate) fn present(&self, tree: Tree) -> Expression {
        Expression::regrouped(self.operands, tree, self.arithmetic)
    }

    /// Rewrites a tree over other `operands` as a tree over this analysis's own. Equal operands all
    /// get the index of the first.
    fn relabel(&self, operands: &Operands, tree: Tree) -> Tree {
        match tree.node() {
            Node::Leaf(index) => {
                Tree::leaf(self.operands.iter().take_while(|&&own| own != operands[index]).count())
            }
            Node::Join(left, operator, right) => {
                self.relabel(operands, left).join(operator, self.relabel(operands, right))
            }
        }
    }

    fn distinct_routes(&self) -> Vec<(RouteKey, Solution)> {
        let keyed = |&solution: &Solution| (RouteKey::new(&self.operands, solution.tree), solution);
        one_per_route(self.solutions.iter().map(keyed), Solution::easier)
    }
}

/// A difficulty in hundredths, on the scale from 1 to 5.
pub fn rating(hundredths: u32, tiles: usize) -> u8 {
    // Two tiles leave nothing to search for.
    let floors = RATING_FLOORS.get(tiles.wrapping_sub(3)).into_iter().flatten();
    1 + floors.filter(|&&floor| hundredths >= 100 * u32::from(floor)).count() as u8
}
