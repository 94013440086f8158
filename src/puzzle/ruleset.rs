//! Rulesets: which steps are legal, and which boards are dealt.

use alloc::vec::Vec;
use core::mem;
use core::ops::RangeInclusive;

use super::board::{MAX_TARGET, MAX_TILES, MIN_TILES};
use super::pool::is_within;
use super::ruleset_error::{MAX_NEAR, RulesetError, STAGE_COUNTS, TIME_LIMITS};
use super::scoring::{Band, DEFAULT_NEAR, bands};
use super::{
    Arithmetic, Game, Number, Operators, Ratings, Scoring, Stage, StepResults, TileSource,
};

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
    /// Under nearest scoring, how far from the target a value may be for 7 points, and for 5.
    pub near: [u32; 2],
    /// The seconds on each board's clock, if there is one.
    pub time_limit: Option<u32>,
    /// With stages, a day is a *set*: one board for each stage.
    pub stages: Vec<Stage>,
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
            self.set_scoring(Scoring::Exact);
            self.time_limit = None;
        }
        if !game.profile().has_sets {
            self.stages.clear();
        }
    }

    /// Changes the scoring, and resets `near` if the new scoring has no use for it.
    pub fn set_scoring(&mut self, scoring: Scoring) {
        self.scoring = scoring;
        if scoring != Scoring::Nearest {
            self.near = DEFAULT_NEAR;
        }
    }

    /// The settings of one stage's board, which have no stages of their own.
    fn for_stage(self, stage: Stage) -> Self {
        Self {
            tile_count: stage.tile_count.unwrap_or(self.tile_count),
            tile_source: stage.tile_source.unwrap_or(self.tile_source),
            target_range: stage.target_range.unwrap_or(self.target_range),
            ratings: stage.ratings.unwrap_or(self.ratings),
            unique: stage.unique.unwrap_or(self.unique),
            difficulty_range: stage.difficulty_range.or(self.difficulty_range),
            stages: Vec::new(),
            ..self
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
        if settings.near != DEFAULT_NEAR {
            let [nearer, further] = settings.near;
            RulesetError::NearScoring.unless(settings.scoring == Scoring::Nearest)?;
            RulesetError::Near.unless(0 < nearer && nearer < further && further <= MAX_NEAR)?;
        }
        let mut stages = mem::take(&mut settings.stages);
        if !stages.is_empty() {
            RulesetError::ForgeStages.unless(game.has_sets)?;
            RulesetError::StageCount.unless(STAGE_COUNTS.contains(&stages.len()))?;
        }
        for (index, stage) in stages.iter_mut().enumerate() {
            let checked = Self::new(settings.clone().for_stage(stage.clone()));
            let Self(checked) = checked.map_err(|error| error.in_stage(index))?;
            // Checking puts the tiles in their canonical form.
            if let Some(tile_source) = &mut stage.tile_source {
                *tile_source = checked.tile_source;
            }
        }
        Ok(Self(Settings { stages, ..settings }))
    }

    /// The settings that this was made from.
    pub fn settings(&self) -> &Settings {
        &self.0
    }

    /// Settings to base another ruleset on.
    ///
    /// A built-in level's bands of difficulty and its weekend fractions are left out. They are
    /// tuned to that level's tiles and targets, and with others they could leave nothing to deal.
    pub fn extend(&self) -> Settings {
        let mut settings = self.0.clone();
        (settings.weekend_fractions, settings.difficulty_range) = (false, None);
        settings.stages.iter_mut().for_each(|stage| stage.difficulty_range = None);
        settings
    }

    /// Only the settings with which a publisher chooses the boards. Rulesets that have the same
    /// board rules are *twins*: a board of one will do for the other.
    #[cfg(feature = "site")]
    pub(crate) fn board_rules(&self) -> Self {
        let mut settings = self.extend();
        // There is no `..` here, so that a new setting must be put on one side or the other.
        let Settings {
            scoring,
            near,
            time_limit,
            game: _,
            tile_count: _,
            tile_source: _,
            operators: _,
            step_results: _,
            use_all: _,
            target_range: _,
            unique: _,
            allow_plain_sum: _,
            allow_leftmost: _,
            ratings: _,
            stages: _,
            weekend_fractions: _,
            difficulty_range: _,
        } = &mut settings;
        (*scoring, *near, *time_limit) = (Scoring::Exact, DEFAULT_NEAR, None);
        Self(settings)
    }

    /// Whether the ruleset has stages.
    pub fn is_set(&self) -> bool {
        !self.0.stages.is_empty()
    }

    /// How many boards one day holds: ten for a Forge run, one for each stage of a set, and
    /// otherwise one.
    pub fn boards_a_day(&self) -> usize {
        if self.is_set() { self.0.stages.len() } else { self.0.game.profile().boards_a_day }
    }

    /// The ruleset that deals the day's board at `index`, counted from 0. That is a stage's ruleset,
    /// which is not a set, or this one if there is no such stage.
    pub fn for_board(&self, index: usize) -> Self {
        Self(match self.0.stages.get(index) {
            Some(stage) => self.0.clone().for_stage(stage.clone()),
            None => self.0.clone(),
        })
    }

    /// The points for making `value`, or `None` under exact scoring.
    ///
    /// ```
    /// let ladder = sumsmith::Ruleset::builtin("reach-ladder").unwrap();
    /// assert_eq!(ladder.points(425.into(), 450), Some(5));
    /// ```
    pub fn points(&self, value: Number, target: u32) -> Option<u8> {
        self.0.scoring.points_within(self.0.near, value, target)
    }

    /// The bands that earn points, nearest first, or `None` under exact scoring.
    pub(crate) fn bands(&self) -> Option<[Band; 3]> {
        (self.0.scoring == Scoring::Nearest).then(|| bands(self.0.near))
    }

    /// The stars for making `value` without hints.
    pub(crate) fn stars(&self, value: Number, target: u32) -> u8 {
        self.0.scoring.stars_within(self.0.near, value, target)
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
