//! A round: a Reach board played for points or under a clock. Only its first playthrough is scored.
//!
//! Help lowers a round's stars, but never its points.

use crate::puzzle::{Board, Expression, Ruleset, Scoring, named_enum};

named_enum! {
    /// How the player set the clock before starting.
    pub enum Pace {
        /// The ruleset's own limit.
        Standard = "standard",
        /// Twice that.
        Doubled = "doubled",
        /// No limit.
        Off = "off",
    }
}

/// How a round ended.
#[derive(Clone, Copy)]
pub struct RoundResult {
    /// The value that was scored.
    pub declared: Option<Expression>,
    pub points: Option<u8>,
    pub seconds: Option<u32>,
    pub ran_out: bool,
}

pub struct Round<'a> {
    ruleset: &'a Ruleset,
    /// Set once a clock has been started, with the page's timestamp of that moment.
    pub start: Option<(Pace, &'a str)>,
    /// The clock's last reading, in milliseconds.
    pub elapsed: u32,
    pub result: Option<RoundResult>,
    /// Whether the scored playthrough was played on another device.
    pub is_scored_elsewhere: bool,
}

impl<'a> Round<'a> {
    /// Returns `None` if the ruleset has neither a clock nor nearest scoring.
    pub fn of(ruleset: &'a Ruleset) -> Option<Self> {
        ruleset.has_round().then_some(Self {
            ruleset,
            start: None,
            elapsed: 0,
            result: None,
            is_scored_elsewhere: false,
        })
    }

    /// Whether the scored playthrough is still to be finished.
    pub fn is_open(&self) -> bool {
        self.result.is_none() && !self.is_scored_elsewhere
    }

    /// Whether the board is hidden until the player starts the clock.
    pub fn is_covered(&self) -> bool {
        self.is_open() && self.ruleset.settings().time_limit.is_some() && self.start.is_none()
    }

    /// The seconds allowed, if a clock was started.
    pub fn limit(&self) -> Option<u32> {
        let seconds = self.ruleset.settings().time_limit?;
        match self.start?.0 {
            Pace::Standard => Some(seconds),
            Pace::Doubled => Some(2 * seconds),
            Pace::Off => None,
        }
    }

    /// Records the result, and returns the most stars that the declared value can earn.
    pub fn end(&mut self, board: &Board, declared: Option<Expression>, ran_out: bool) -> u8 {
        let (scoring, value) = (self.ruleset.settings().scoring, declared.map(|made| made.value()));
        let points = value.and_then(|value| self.ruleset.points(value, board.target()));
        let points = points.or((scoring == Scoring::Nearest).then_some(0));
        let taken = if ran_out { u32::MAX } else { self.elapsed.div_ceil(1_000).max(1) };
        let seconds = self.limit().map(|limit| taken.min(limit));
        self.result = Some(RoundResult { declared, points, seconds, ran_out });
        value.map_or(0, |value| self.ruleset.stars(value, board.target()))
    }
}
