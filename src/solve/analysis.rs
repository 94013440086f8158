//! Everything that follows from a board's full list of solutions: its routes and its difficulty.

use alloc::vec::Vec;

use super::difficulty::{difficulty, rating};
use super::distinct_routes::{one_per_route, plainest};
use super::features::Situation;
use super::idea::Idea;
use super::model;
use super::route::Route;
use super::route_key::RouteKey;
use super::{Effort, Solver};
use crate::puzzle::{
    Arithmetic, Board, Expression, Node, Number, Operands, Operators, Ruleset, StepResults, Tree,
};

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
        self.analysis_of(self.solutions(target))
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
        let tree = self.analyse_only(target, wanted)?.easiest_tree();
        Some(Expression { operands: self.operands, tree })
    }

    fn analyse_only(&self, target: u32, wanted: Filter) -> Option<Analysis> {
        let mut solutions = self.solutions(target);
        solutions.retain(|&tree| wanted(&self.operands, tree));
        self.analysis_of(solutions)
    }

    fn analysis_of(&self, trees: Vec<Tree>) -> Option<Analysis> {
        let Self { operands, use_all, .. } = *self;
        let situation = Situation { operands, arithmetic: self.index.arithmetic, use_all };
        let keyed = |&tree| (RouteKey::new(&operands, tree), tree);
        let solutions: Vec<_> = trees.iter().map(keyed).collect();
        let score = |(key, _)| {
            let route = Route::new(&operands, key);
            let appeal = model::appeal(&route, &situation);
            ScoredRoute { key, appeal, has_fraction: route.has_fraction() }
        };
        let routes: Vec<_> = one_per_route(&solutions).into_iter().map(score).collect();
        (!routes.is_empty()).then(|| Analysis {
            situation,
            ease: model::ease(routes.iter().map(|route| route.appeal)),
            routes,
            solutions,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct ScoredRoute {
    pub key: RouteKey,
    appeal: f32,
    has_fraction: bool,
}

impl ScoredRoute {
    /// Lowest for the easiest route. Routes that tie stay in the solver's order.
    ///
    /// Routes through a fraction come last. A player is told when a board needs one, and otherwise
    /// does not look for one. The model cannot know that, since Countdown allows no fractions.
    fn rank(&self) -> (bool, i64) {
        (self.has_fraction, (self.appeal * -1e6) as i64)
    }
}

/// The routes of a solvable board.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub(super) situation: Situation,
    /// In the solver's order.
    pub(super) routes: Vec<ScoredRoute>,
    /// Every solution, with its route. A route's plainest is chosen only when that route is shown.
    solutions: Vec<(RouteKey, Tree)>,
    ease: f32,
}

impl Analysis {
    /// How hard the board is to a person, to two decimal places. Higher is harder.
    pub fn difficulty(&self) -> f64 {
        f64::from(self.hundredths()) / 100.0
    }

    /// The difficulty on a scale from 1 to 5, among boards with as many tiles.
    pub fn rating(&self) -> u8 {
        rating(self.hundredths(), self.situation.operands.len())
    }

    /// The solution that a person is likeliest to find.
    pub fn easiest(&self) -> Expression {
        self.present(self.easiest_tree())
    }

    /// The main idea of the [`easiest`](Self::easiest) solution.
    pub fn idea(&self) -> Idea {
        self.tidied_easiest().idea()
    }

    /// The tidied form of the [`easiest`](Self::easiest) solution.
    pub(crate) fn tidied_easiest(&self) -> Route {
        self.route(self.easiest_route().key)
    }

    /// An estimate, from 0 to 1, of how often one of two television contestants makes the target
    /// in 30 seconds. `None` unless the board was analysed under Countdown's arithmetic.
    pub fn solve_rate(&self) -> Option<f64> {
        let Situation { arithmetic, use_all, .. } = self.situation;
        let countdown = Arithmetic { operators: Operators::ALL, results: StepResults::Positive };
        let thousandths = (model::solve_rate(self.ease) * 1000.0 + 0.5) as u16;
        (arithmetic == countdown && !use_all).then_some(f64::from(thousandths) / 1000.0)
    }

    /// One solution for each different route, easiest first.
    pub fn routes(&self) -> Vec<Expression> {
        self.ranked_routes().into_iter().map(|(_, tree)| self.present(tree)).collect()
    }

    /// How many different routes there are.
    pub fn route_count(&self) -> usize {
        self.routes.len()
    }

    /// The number of steps in the shortest solution.
    pub(crate) fn fewest_steps(&self) -> usize {
        self.solutions.iter().map(|(_, tree)| tree.leaves() as usize - 1).min().unwrap_or(0)
    }

    /// The difficulty in hundredths. Dealers compare this integer, and never the float.
    pub(crate) fn hundredths(&self) -> u32 {
        difficulty(self.ease, self.situation.operands.len())
    }

    pub(crate) fn has_one_route(&self) -> bool {
        self.routes.len() == 1
    }

    /// Each route's key and plainest solution, easiest first.
    pub(crate) fn ranked_routes(&self) -> Vec<(RouteKey, Tree)> {
        let mut routes = self.routes.clone();
        routes.sort_by_key(ScoredRoute::rank);
        // A board can have thousands of routes, too many to scan every solution for each.
        let mut by_route = self.solutions.clone();
        by_route.sort_by_key(|&(key, _)| key);
        let with_plainest = |ScoredRoute { key, .. }| {
            let start = by_route.partition_point(|&(other, _)| other < key);
            let on_route = by_route[start..].iter().take_while(|&&(other, _)| other == key);
            (key, plainest(&self.situation.operands, on_route.map(|&(_, tree)| tree)))
        };
        routes.into_iter().map(with_plainest).collect()
    }

    /// The chance, from 0 to 1, that a person who solves the board takes this route.
    pub(crate) fn share(&self, key: RouteKey) -> f32 {
        let is_looked_for =
            |route: &&ScoredRoute| route.has_fraction == self.easiest_route().has_fraction;
        let route = self.routes.iter().find(|route| route.key == key).filter(is_looked_for);
        route.map_or(0.0, |route| libm::expf(route.appeal - self.ease))
    }

    /// The tidied form of one of this board's routes.
    pub(crate) fn route(&self, key: RouteKey) -> Route {
        Route::new(&self.situation.operands, key)
    }

    /// The main idea of any answer to this board.
    pub(crate) fn idea_of(&self, answer: &Expression) -> Idea {
        self.route(self.route_of(answer)).idea()
    }

    /// The route of an answer to this board.
    pub(crate) fn route_of(&self, answer: &Expression) -> RouteKey {
        RouteKey::new(&self.situation.operands, self.relabel(&answer.operands, answer.tree))
    }

    /// A solution, regrouped the way a person would write it.
    pub(crate) fn present(&self, tree: Tree) -> Expression {
        Expression::regrouped(self.situation.operands, tree, self.situation.arithmetic)
    }

    /// Rewrites a tree over other `operands` as a tree over this analysis's own. Equal operands all
    /// get the index of the first.
    fn relabel(&self, operands: &Operands, tree: Tree) -> Tree {
        match tree.node() {
            Node::Leaf(index) => Tree::leaf(
                self.situation.operands.iter().take_while(|&&own| own != operands[index]).count(),
            ),
            Node::Join(left, operator, right) => {
                self.relabel(operands, left).join(operator, self.relabel(operands, right))
            }
        }
    }

    fn easiest_tree(&self) -> Tree {
        let easiest = self.easiest_route().key;
        let on_route = self.solutions.iter().filter(|&&(key, _)| key == easiest);
        plainest(&self.situation.operands, on_route.map(|&(_, tree)| tree))
    }

    fn easiest_route(&self) -> &ScoredRoute {
        self.routes.iter().min_by_key(|route| route.rank()).expect("a solvable board has a route")
    }
}
