//! What makes a board a good one. Unlike a ruleset's constraints, a preference gives way when no
//! new board meets it: see [`Dealer::draw_new`](super::dealer::Dealer::draw_new).

mod cancelling;
mod set;

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use self::cancelling::can_cancel;
pub use self::set::{Preference, PreferenceSet};
use super::graded::Graded;
use crate::puzzle::{Board, MIN_TILES, Operator, Ruleset};
use crate::solve::{Effort, Solver};

/// A run is won at eight boards, so a player who skips none never sees the rest.
pub const BOARDS_ALWAYS_PLAYED: usize = 8;
const LARGEST_DENOMINATOR: i64 = 12;
/// The solve rates of a timed board, in percent, from Monday to Sunday. Their mean is close to
/// television's.
const SOLVE_RATES: [RangeInclusive<u8>; 7] =
    [86..=94, 76..=85, 67..=75, 58..=66, 49..=57, 40..=48, 31..=39];

/// The preferences for one board, and what they need to know about its place.
#[derive(Clone, Default)]
pub struct Preferences {
    pub wanted: PreferenceSet,
    /// Which third of the range of targets, from 0.
    pub third: u32,
    /// From 0 for Monday.
    pub weekday: usize,
    /// The other boards of the run or, where a day has one board, of the week.
    pub others: Vec<Graded>,
    /// The day's boards from its other parts.
    pub beside: Vec<Graded>,
}

impl Preferences {
    /// For any board at all.
    fn anywhere(ruleset: &Ruleset) -> Self {
        let settings = ruleset.settings();
        // A board of two tiles is a number fact, and `7 × 1` is as good a fact as any.
        let is_puzzle = settings.tile_count > MIN_TILES;
        let wanted = PreferenceSet::NONE
            .with(Preference::SimpleFractions, is_puzzle)
            .with(Preference::NoPadding, is_puzzle && has_target_range(ruleset))
            .with(Preference::NoCancelling, is_puzzle && has_runs(ruleset));
        Self { wanted, ..Self::default() }
    }

    /// For the board at `place` among those drawn for a worksheet.
    pub fn on_sheet(ruleset: &Ruleset, place: usize) -> Self {
        let needs_all = suits_all_tiles(ruleset) && !place.is_multiple_of(3);
        Self::anywhere(ruleset).and(Preference::AllTiles, needs_all)
    }

    /// For a board that is played in a game.
    pub fn in_play(ruleset: &Ruleset) -> Self {
        let applies = has_runs(ruleset) && ruleset.settings().tile_count > MIN_TILES;
        Self::anywhere(ruleset).and(Preference::NoPlainSum, applies)
    }

    /// For one of a day's boards.
    pub fn on_day(ruleset: &Ruleset, weekday: usize, third: u32) -> Self {
        const WEDNESDAY: usize = 2;
        let is_timed = ruleset.settings().time_limit.is_some();
        // A target that needs every tile is too hard for the start of the week, and for a clock.
        let needs_all = weekday >= WEDNESDAY && !is_timed;
        Self { third, weekday, ..Self::in_play(ruleset) }
            .and(Preference::Third, chooses_target(ruleset))
            .and(Preference::AllTiles, needs_all && suits_all_tiles(ruleset))
            .and(Preference::SolveRate, is_timed)
    }

    /// Adds what the `earlier` boards of the week ask of the next, where a day has one board.
    pub fn after(self, ruleset: &Ruleset, earlier: &[Graded]) -> Self {
        // A clock's bands of solve rate already leave few boards to choose from.
        if !chooses_target(ruleset) || ruleset.settings().time_limit.is_some() {
            return self;
        }
        self.among(earlier.to_vec())
    }

    /// Adds what the rest of `run` asks of the board at `place`.
    pub fn in_run(self, ruleset: &Ruleset, run: &[Graded], place: usize) -> Self {
        let can_divide =
            has_runs(ruleset) && ruleset.settings().operators.contains(Operator::Divide);
        let others = [&run[..place], &run[place + 1..]].concat();
        let mut played_others = others.iter().take(BOARDS_ALWAYS_PLAYED - 1);
        let must_divide =
            place < BOARDS_ALWAYS_PLAYED && !played_others.any(|other| other.easiest.divides);
        self.among(others).and(Preference::Division, can_divide && must_divide)
    }

    /// Adds what the boards from the day's other parts ask of this one.
    pub fn beside(self, ruleset: &Ruleset, beside: Vec<Graded>) -> Self {
        let is_free = |target| !has_target(&beside, target);
        let can_differ = !beside.is_empty() && ruleset.settings().target_range.clone().any(is_free);
        Self { beside, ..self }.and(Preference::OwnTargetInDay, can_differ)
    }

    fn among(self, others: Vec<Graded>) -> Self {
        Self { others, ..self }.and(Preference::OwnTarget, true).and(Preference::VariedIdeas, true)
    }

    /// These preferences, with `preference` added if it `applies`.
    pub fn and(self, preference: Preference, applies: bool) -> Self {
        Self { wanted: self.wanted.with(preference, applies), ..self }
    }

    /// The targets to draw from.
    pub fn targets(&self, ruleset: &Ruleset) -> RangeInclusive<u32> {
        let range = &ruleset.settings().target_range;
        if !self.wanted.contains(Preference::Third) {
            return range.clone();
        }
        let start_of = |third| range.start() + third * target_count(ruleset) / 3;
        start_of(self.third)..=start_of(self.third + 1) - 1
    }

    /// The preferences that `graded` does not meet.
    pub fn unmet(&self, graded: &Graded, ruleset: &Ruleset) -> PreferenceSet {
        let Graded { board, .. } = graded;
        let solver = || Solver::for_tiles(board.tiles(), ruleset, Effort::Quick);
        self.unmet_by_numbers(board, ruleset).union(self.unmet_by_solution(graded, ruleset)).with(
            Preference::AllTiles,
            self.misses_all_tiles(|| solver().needs_all(board.target())),
        )
    }

    /// The unmet preferences among those that can be tested without solving the board.
    pub fn unmet_by_numbers(&self, board: &Board, ruleset: &Ruleset) -> PreferenceSet {
        let target = board.target();
        let tests_cancelling = self.wanted.contains(Preference::NoCancelling);
        self.wanted.intersection(
            PreferenceSet::NONE
                .with(Preference::Third, !self.targets(ruleset).contains(&target))
                .with(Preference::OwnTarget, has_target(&self.others, target))
                .with(Preference::OwnTargetInDay, has_target(&self.beside, target))
                .with(Preference::NoPlainSum, board.tiles().iter().sum::<u32>() == target)
                .with(Preference::NoCancelling, tests_cancelling && can_cancel(board, ruleset)),
        )
    }

    /// The unmet preferences among those that depend on the board's solutions.
    pub fn unmet_by_solution(&self, graded: &Graded, ruleset: &Ruleset) -> PreferenceSet {
        let Graded { easiest, solve_rate, .. } = graded;
        // With only + and − every board has one idea, so boards differ by how many tiles they subtract.
        let has_ideas = ruleset.settings().operators.iter().any(|operator| !operator.is_additive());
        let is_alike = |other: &&Graded| match has_ideas {
            true => other.easiest.idea == easiest.idea,
            false => other.easiest.subtracted == easiest.subtracted,
        };
        let alike = self.others.iter().filter(is_alike).count();
        let group_size = if has_runs(ruleset) { ruleset.boards_a_day() } else { 7 };
        // Nearly every sum subtracts one tile or two, so a half of each would leave no choice.
        let most_alike = if has_ideas { group_size / 2 } else { 2 * group_size / 3 };
        let band = &SOLVE_RATES[self.weekday];
        self.wanted.intersection(
            PreferenceSet::NONE
                .with(Preference::NoPadding, easiest.is_padded)
                .with(Preference::SolveRate, solve_rate.is_some_and(|rate| !band.contains(&rate)))
                .with(Preference::Division, !easiest.divides)
                .with(Preference::VariedIdeas, alike >= most_alike)
                .with(
                    Preference::SimpleFractions,
                    easiest.largest_denominator > LARGEST_DENOMINATOR,
                ),
        )
    }

    /// Whether a board fails [`Preference::AllTiles`]. `needs_all` takes a search, so it is called
    /// only if that preference is wanted.
    pub fn misses_all_tiles(&self, needs_all: impl FnOnce() -> bool) -> bool {
        self.wanted.contains(Preference::AllTiles) && !needs_all()
    }
}

/// Which third of the ruleset's range holds `target`.
#[cfg(feature = "site")]
pub fn third_of(target: u32, ruleset: &Ruleset) -> u32 {
    let offset = target.saturating_sub(*ruleset.settings().target_range.start());
    (1..3).filter(|third| offset >= third * target_count(ruleset) / 3).count() as u32
}

pub fn has_target(boards: &[Graded], target: u32) -> bool {
    boards.iter().any(|other| other.board.target() == target)
}

pub fn target_count(ruleset: &Ruleset) -> u32 {
    let range = &ruleset.settings().target_range;
    range.end() - range.start() + 1
}

/// Whether there is a range of targets to choose from. With a fixed target, as in the 24 game,
/// boards are too few to be particular about.
fn has_target_range(ruleset: &Ruleset) -> bool {
    target_count(ruleset) >= 3
}

/// Whether a day has one board, whose target is chosen among those that its tiles reach.
fn chooses_target(ruleset: &Ruleset) -> bool {
    !has_runs(ruleset) && has_target_range(ruleset)
}

/// Targets that need every tile tend to be hard, so they are rare under the lower ratings.
fn suits_all_tiles(ruleset: &Ruleset) -> bool {
    chooses_target(ruleset) && ruleset.settings().ratings.iter().any(|rating| rating > 3)
}

/// Whether the game is played in runs. The several boards of a set are not a run.
pub fn has_runs(ruleset: &Ruleset) -> bool {
    ruleset.settings().game.profile().boards_a_day > 1
}
