//! A stock: a list of boards, for a ruleset whose boards are too rare to find at random. It is
//! gathered without the site's seed, so whether a ruleset can deal does not depend on luck.
//!
//! The search is complete for about 350,000 selections of four tiles, 25,000 of five and 500 of six.
//! Without fractions it is complete for 500,000, 200,000 and 18,000. Beyond that it samples.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::Constraint;
use super::backward_walk::BackwardWalk;
use super::filters::{Criteria, grade, prefilter};
use super::graded::Graded;
use super::rng::{Rng, Seed};
use crate::puzzle::{Board, Ruleset, StepResults, Tiles};
use crate::solve::{Effort, Solver, reachable_targets, selection_count, selections, whole_targets};

/// The work allowed for trying every selection, and separately for grading boards. A unit is about
/// a microsecond. Work is counted and not timed, so that every machine gathers the same stock.
const BUDGET: u64 = 4_000_000;
/// How many expressions one unit of work covers: when listing a selection's targets with fractions,
/// when listing them without, and when grading one board.
const LISTED_PER_UNIT: u64 = 1_000;
const LISTED_WHOLE_PER_UNIT: u64 = 40_000;
const GRADED_PER_UNIT: u64 = 8_000;
/// Walking stops after this much work without a new board. Each walk counts as at least
/// `COST_OF_A_WALK`.
const MAX_COST_WITHOUT_A_BOARD: u64 = BUDGET / 4;
const COST_OF_A_WALK: u64 = 100;

/// Never empty.
pub struct Stock(pub(super) Vec<Graded>);

struct Gathering<'a> {
    ruleset: &'a Ruleset,
    rng: Rng,
    boards: Vec<Graded>,
    wanted: usize,
    /// Every board considered so far, with its tiles sorted, whether or not it passed.
    tried: BTreeSet<Board>,
    /// The units of work left for filtering and grading.
    budget: u64,
    furthest: Constraint,
}

impl Stock {
    /// Gathers up to `wanted` boards. If a small ruleset has fewer, this finds them all. If it
    /// finds none, it returns the latest constraint that any candidate failed.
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
                && criteria.preferences.unmet(graded, ruleset).is_empty()
        };
        let unmet = if criteria.fraction { Constraint::Fraction } else { Constraint::Difficulty };
        from.iter().chain(before).find(suits).copied().ok_or(unmet)
    }
}

impl Gathering<'_> {
    fn is_over(&self) -> bool {
        self.boards.len() >= self.wanted || self.budget == 0
    }

    /// Adds boards from random backward walks. This works for a ruleset of any size, but finds only
    /// boards that can be solved one tile at a time in whole numbers.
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

    /// Adds boards by trying every selection, unless there are too many selections.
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

/// The first order of `tiles` that passes [`prefilter`], leaving the first `fixed` tiles in place.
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

/// The estimated units of work to go through one selection's expressions, at `rate` expressions a
/// unit.
fn cost_of(ruleset: &Ruleset, rate: u64) -> u64 {
    let settings = ruleset.settings();
    let orders = settings.operators.iter().map(|operator| 1 + u64::from(operator.is_inverse()));
    let (ways, steps) = (orders.sum::<u64>(), settings.tile_count as u64 - 1);
    let expressions: u64 = (0..steps).map(|step| (2 * step + 1) * ways).product();
    (1 << steps) + expressions / rate
}
