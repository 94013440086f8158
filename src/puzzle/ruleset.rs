//! Rulesets: which steps are legal, and which boards are dealt.

use core::ops::RangeInclusive;

use super::board::{MAX_TARGET, MAX_TILES, MIN_TILES};
use super::pool::is_within;
use super::ruleset_error::{RulesetError, TIME_LIMITS};
use super::{Arithmetic, Game, Operators, Ratings, Scoring, StepResults, TileSource};

/// The settings of a [`Ruleset`], before they are checked. Get a set to modify from
/// [`Ruleset::extend`], and pass it to [`Ruleset::new`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Settings {
    /// The game played.
    pub game: Game,
    /// Tiles on a dealt board.
    pub tile_count: usize,
    /// Where the tiles come from.
    pub tile_source: TileSource,
    /// The operators a step may use.
    pub operators: Operators,
    /// The results a step may have.
    pub step_results: StepResults,
    /// Whether an answer must use every tile.
    pub use_all: bool,
    /// The targets dealt.
    pub target_range: RangeInclusive<u32>,
    /// Deal only boards that have exactly one route.
    pub unique: bool,
    /// Whether a dealt target may be the sum of the tiles.
    pub allow_plain_sum: bool,
    /// Whether a dealt board may be solvable by combining the leftmost pair over and over.
    pub allow_leftmost: bool,
    /// The ratings dealt.
    pub ratings: Ratings,
    /// Whether a near miss earns anything.
    pub scoring: Scoring,
    /// The seconds on the clock, if there is one.
    pub time_limit: Option<u32>,
    /// From Friday to Sunday, deal only boards that need a fraction.
    pub(crate) weekend_fractions: bool,
    /// The difficulties dealt, in hundredths. The built-in levels use this to stay in order of
    /// difficulty.
    pub(crate) difficulty_range: Option<RangeInclusive<u32>>,
}

impl Settings {
    /// Changes the game, and resets the settings that the new game does not support.
    pub(crate) fn set_game(&mut self, game: Game) {
        self.game = game;
        self.use_all |= !game.profile().allows_leftovers;
        if !game.profile().has_rounds {
            (self.scoring, self.time_limit) = (Scoring::Exact, None);
        }
    }
}

/// Checked [`Settings`].
///
/// It displays as, and parses from, a short text that is safe in a URL and holds every setting,
/// such as `reach.4.1-13.asmd.any.all.24-24`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ruleset(Settings);

impl Ruleset {
    /// Checks each setting against its limits and against the others.
    pub fn new(mut settings: Settings) -> Result<Self, RulesetError> {
        let (tile_count, game) = (settings.tile_count, settings.game.profile());
        RulesetError::TileCount.unless((MIN_TILES..=MAX_TILES).contains(&tile_count))?;
        settings.tile_source = settings.tile_source.validated(tile_count)?;
        RulesetError::NoOperators.unless(settings.operators.iter().next().is_some())?;
        RulesetError::TargetRange.unless(is_within(&settings.target_range, MAX_TARGET))?;
        RulesetError::ForgeLeftovers.unless(settings.use_all || game.allows_leftovers)?;
        RulesetError::ForgeScoring.unless(game.has_rounds || settings.scoring == Scoring::Exact)?;
        if let Some(seconds) = settings.time_limit {
            RulesetError::ForgeClock.unless(game.has_rounds)?;
            RulesetError::TimeLimit.unless(TIME_LIMITS.contains(&seconds))?;
        }
        Ok(Self(settings))
    }

    /// The settings that this was made from.
    pub fn settings(&self) -> &Settings {
        &self.0
    }

    /// Settings to base another ruleset on.
    ///
    /// A built-in level's band of difficulty and its weekend fractions are left out. They are tuned
    /// to that level's tiles and targets, and with others they could leave nothing to deal.
    pub fn extend(&self) -> Settings {
        Settings { weekend_fractions: false, difficulty_range: None, ..self.0.clone() }
    }

    /// How many boards one day holds: ten for a Forge run, one for Reach.
    pub fn boards_a_day(&self) -> usize {
        self.0.game.profile().boards_a_day
    }

    pub(crate) fn arithmetic(&self) -> Arithmetic {
        Arithmetic { operators: self.0.operators, results: self.0.step_results }
    }

    /// Whether a board is played as a round: for points or under a clock. Only the first
    /// playthrough of a round is scored.
    pub(crate) fn has_round(&self) -> bool {
        self.settings().scoring == Scoring::Nearest || self.settings().time_limit.is_some()
    }
}
