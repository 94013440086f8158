//! The boards of a ruleset in which they are too rare to draw. They are gathered without the seed, so
//! that whether a ruleset deals is no matter of luck.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::Constraint;
use super::backward_walk::BackwardWalk;
use super::filters::{Criteria, Graded, grade, prefilter};
use super::rng::{Rng, Seed};
use crate::puzzle::{Board, Ruleset, StepResults, Tiles};
use crate::solve::{Effort, Solver, reachable_targets, selection_count, selections, whole_targets};

/// For trying every selection, and as much again for grading boards. A unit is about a microsecond.
const BUDGET: u64 = 4_000_000;
/// How many of a selection's expressions that unit covers: in listing its targets, with fractions or
/// without, and in grading one of them.
const LISTED_PER_UNIT: u64 = 1_000;
const LISTED_WHOLE_PER_UNIT: u64 = 40_000;
const GRADED_PER_UNIT: u64 = 8_000;
/// What walks in a row may cost without finding a board, and the least that one counts for.
const MAX_COST_WITHOUT_A_BOARD: u64 = BUDGET / 4;
const COST_OF_A_WALK: u64 = 100;

/// Never empty.
pub struct Stock(pub(super) Vec<Graded>);

struct Gathering<'a> {
    ruleset: &'a Ruleset,
    rng: Rng,
    boards: Vec<Graded>,
    wanted: usize,
    /// By their sorted spelling, whether or not they passed.
    tried: BTreeSet<Board>,
    /// What is left for screening and grading.
    budget: u64,
    furthest: Constraint,
}

impl Stock {
    /// Up to `wanted` boards, which in a small ruleset with fewer is all that there are. Failing any, the
    /// furthest constraint that one got to.
    pub fn gather(ruleset: &Ruleset, wanted: usize) -> Result<Self, Constraint> {
        let mut gathering = Gathering {
            ruleset,
            rng: Seed::new(&[]).stream(Seed::STOCK),
            boards: Vec::new(),
            wanted,
            tried: BTreeSet::new(),
            budget: BUDGET,
            furthest: Constraint::Reachable,
        };
        gathering.walk();
        gathering.sweep();
        let Gathering { boards, furthest, .. } = gathering;
        if boards.is_empty() { Err(furthest) } else { Ok(Self(boards)) }
    }

    /// Any board that meets `criteria` and is not taken.
    pub fn pick(
        &self,
        ruleset: &Ruleset,
        criteria: &Criteria,
        rng: &mut Rng,
        is_taken: &dyn Fn(&Graded) -> bool,
    ) -> Result<Graded, Constraint> {
        let (before, from) = self.0.split_at(rng.index(self.0.len()));
        let is_whole =
            |board: &Board| whole_targets(board.tiles(), ruleset).contains(board.target());
        let suits = |graded: &&Graded| {
            criteria.difficulty.contains(&graded.difficulty)
                && !is_taken(graded)
                && !(criteria.fraction && is_whole(&graded.board))
        };
        let unmet = if criteria.fraction { Constraint::Fraction } else { Constraint::Difficulty };
        from.iter().chain(before).find(suits).copied().ok_or(unmet)
    }
}

impl Gathering<'_> {
    fn is_over(&self) -> bool {
        self.boards.len() >= self.wanted || self.budget == 0
    }

    /// Samples all over a ruleset of any size, but meets only boards with a chain of whole steps.
    fn walk(&mut self) {
        let walk = BackwardWalk::new(self.ruleset);
        let mut cost_without_a_board = 0;
        while cost_without_a_board < MAX_COST_WITHOUT_A_BOARD && !self.is_over() {
            let (held, budget) = (self.boards.len(), self.budget);
            if let Some(board) = walk.propose(&mut self.rng) {
                self.consider(board);
            }
            let cost = COST_OF_A_WALK.max(budget - self.budget);
            cost_without_a_board =
                if self.boards.len() > held { 0 } else { cost_without_a_board + cost };
        }
    }

    /// Meets every board, where the selections are few enough to try.
    fn sweep(&mut self) {
        let supply = self.ruleset.supply();
        let rate = match self.ruleset.settings().step_results {
            StepResults::Any => LISTED_PER_UNIT,
            StepResults::Positive | StepResults::Whole => LISTED_WHOLE_PER_UNIT,
        };
        if self.is_over() || selection_count(&supply) > BUDGET / cost_of(self.ruleset, rate) {
            return;
        }
        let mut hands = selections(&supply);
        self.rng.shuffle(&mut hands);
        for tiles in hands.iter().filter_map(|tiles| Tiles::new(tiles).ok()) {
            for target in reachable_targets(&tiles, self.ruleset) {
                Board::with(tiles, target).into_iter().for_each(|board| self.consider(board));
                if self.is_over() {
                    return;
                }
            }
        }
    }

    fn consider(&mut self, board: Board) {
        if !self.tried.insert(board.sorted()) {
            return;
        }
        let mut tiles = board.tiles().to_vec();
        self.rng.shuffle(&mut tiles);
        let graded =
            first_passing_order(&mut tiles, 0, board.target(), self.ruleset).and_then(|board| {
                self.spend(10 + cost_of(self.ruleset, GRADED_PER_UNIT));
                let solver = Solver::for_tiles(board.tiles(), self.ruleset, Effort::Thorough);
                grade(board, self.ruleset, &solver, &Criteria::plain(self.ruleset))
            });
        if matches!(graded, Err(Constraint::Leftmost)) {
            self.spend((1..=tiles.len() as u64).product());
        }
        match graded {
            Ok(graded) => self.boards.push(graded),
            Err(constraint) => self.furthest = self.furthest.max(constraint),
        }
    }

    fn spend(&mut self, cost: u64) {
        self.budget = self.budget.saturating_sub(cost);
    }
}

/// The first order of `tiles` that passes the screen, of those that move none before place `fixed`.
fn first_passing_order(
    tiles: &mut [u32],
    fixed: usize,
    target: u32,
    ruleset: &Ruleset,
) -> Result<Board, Constraint> {
    if fixed == tiles.len() {
        let board = Board::new(tiles, target).map_err(|_| Constraint::Reachable)?;
        return prefilter(&board, ruleset).map(|()| board);
    }
    for next in fixed..tiles.len() {
        tiles.swap(fixed, next);
        match first_passing_order(tiles, fixed + 1, target, ruleset) {
            // No other test looks at the order.
            Err(Constraint::Leftmost) => tiles.swap(fixed, next),
            settled => return settled,
        }
    }
    Err(Constraint::Leftmost)
}

/// Of work on one selection that goes through its expressions at this `rate`.
fn cost_of(ruleset: &Ruleset, rate: u64) -> u64 {
    let settings = ruleset.settings();
    let orders = settings.operators.iter().map(|operator| 1 + u64::from(operator.is_inverse()));
    let (ways, steps) = (orders.sum::<u64>(), settings.tile_count as u64 - 1);
    let expressions: u64 = (0..steps).map(|step| (2 * step + 1) * ways).product();
    (1 << steps) + expressions / rate
}
