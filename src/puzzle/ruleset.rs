//! Rulesets: which steps are legal, and which boards are dealt.

use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;

use super::board::{MAX_TARGET, MAX_TILE, MAX_TILES, MIN_TILES};
use super::{Arithmetic, Game, Operators, Scoring, StepResults};

const MAX_DECK: usize = 200;
const TIME_LIMITS: RangeInclusive<u32> = 10..=3_600;

/// Where tiles are drawn from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TilePool {
    /// Any number in the range, any number of times.
    Range(RangeInclusive<u32>),
    /// Cards drawn without putting them back.
    Deck(Vec<u32>),
}

impl TilePool {
    /// The smallest tile to the largest.
    pub(crate) fn span(&self) -> RangeInclusive<u32> {
        match self {
            Self::Range(range) => range.clone(),
            Self::Deck(deck) => {
                let cards = || deck.iter().copied();
                cards().min().unwrap_or(0)..=cards().max().unwrap_or(0)
            }
        }
    }

    /// How many times one board may hold `tile`.
    pub(crate) fn copies_of(&self, tile: u32) -> usize {
        match self {
            Self::Range(range) => usize::from(range.contains(&tile)) * MAX_TILES,
            Self::Deck(deck) => deck.iter().filter(|&&card| card == tile).count(),
        }
    }
}

/// The unchecked makings of a [`Ruleset`]. Start from [`Ruleset::extend`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Settings {
    /// The game played.
    pub game: Game,
    /// Tiles on a dealt board.
    pub tile_count: usize,
    /// Where they come from.
    pub pool: TilePool,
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
    /// Whether a dealt board may fall to combining the leftmost pair over and over.
    pub allow_leftmost: bool,
    /// Whether a near miss earns anything.
    pub scoring: Scoring,
    /// The seconds on the clock, if there is one.
    pub time_limit: Option<u32>,
    /// From Friday to Sunday, deal only boards that need a fraction.
    pub(crate) weekend_fractions: bool,
    /// The difficulties dealt, in hundredths. It keeps a game's built-in levels in order.
    pub(crate) difficulty_range: Option<RangeInclusive<u32>>,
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
        let within = |range: &RangeInclusive<u32>, max| {
            !range.is_empty() && *range.start() >= 1 && *range.end() <= max
        };
        let require = |holds: bool, error| if holds { Ok(()) } else { Err(error) };
        let tile_count = settings.tile_count;
        require((MIN_TILES..=MAX_TILES).contains(&tile_count), RulesetError::TileCount)?;
        let tiles_fit = within(&settings.pool.span(), MAX_TILE);
        match &mut settings.pool {
            TilePool::Range(_) => require(tiles_fit, RulesetError::TileRange)?,
            TilePool::Deck(deck) => {
                require((tile_count..=MAX_DECK).contains(&deck.len()), RulesetError::DeckSize)?;
                require(tiles_fit, RulesetError::DeckCard)?;
                // The order in which a deck was written down must not change the deal.
                crate::sort::ascending(deck);
            }
        }
        require(settings.operators.iter().next().is_some(), RulesetError::NoOperators)?;
        require(within(&settings.target_range, MAX_TARGET), RulesetError::TargetRange)?;
        let leftovers_fit = settings.use_all || settings.game.profile().allows_leftovers;
        require(leftovers_fit, RulesetError::ForgeLeftovers)?;
        let has_rounds = settings.game.profile().has_rounds;
        require(has_rounds || settings.scoring == Scoring::Exact, RulesetError::ForgeScoring)?;
        if let Some(seconds) = settings.time_limit {
            require(has_rounds, RulesetError::ForgeClock)?;
            require(TIME_LIMITS.contains(&seconds), RulesetError::TimeLimit)?;
        }
        Ok(Self(settings))
    }

    /// The settings that this was made from.
    pub fn settings(&self) -> &Settings {
        &self.0
    }

    /// Settings to base another ruleset on.
    ///
    /// A built-in level's band of difficulty and its weekend fractions are left out: they are
    /// tuned to its own tiles and targets, and could leave other ones with nothing to deal.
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
}

/// Why some settings or text are not a ruleset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RulesetError {
    /// Too few or too many tiles.
    TileCount,
    /// A tile range that is backwards or out of bounds.
    TileRange,
    /// A deck that cannot fill a board, or is too large.
    DeckSize,
    /// A card out of bounds.
    DeckCard,
    /// No operator at all.
    NoOperators,
    /// A target range that is backwards or out of bounds.
    TargetRange,
    /// A Forge ruleset that lets tiles be left over.
    ForgeLeftovers,
    /// Text that is not a ruleset's.
    Text,
    /// A Forge ruleset with nearest scoring.
    ForgeScoring,
    /// A Forge ruleset with a time limit.
    ForgeClock,
    /// A time limit out of bounds.
    TimeLimit,
}

impl RulesetError {
    /// The configuration key at fault.
    pub fn key(self) -> &'static str {
        match self {
            Self::TileCount => "tile_count",
            Self::TileRange => "tile_range",
            Self::DeckSize | Self::DeckCard => "deck",
            Self::NoOperators => "operators",
            Self::TargetRange => "target_range",
            Self::ForgeLeftovers => "use_all",
            Self::Text => "rules",
            Self::ForgeScoring => "scoring",
            Self::ForgeClock | Self::TimeLimit => "time_limit",
        }
    }
}

impl fmt::Display for RulesetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TileCount => write!(f, "a board has {MIN_TILES} to {MAX_TILES} tiles"),
            Self::TileRange => {
                write!(f, "the tile range must run from low to high, within 1 to {MAX_TILE}")
            }
            Self::DeckSize => {
                write!(f, "a deck needs as many cards as a board has tiles, and {MAX_DECK} at most")
            }
            Self::DeckCard => write!(f, "each card of a deck must be from 1 to {MAX_TILE}"),
            Self::NoOperators => f.write_str("a ruleset needs at least one of + - * /"),
            Self::TargetRange => {
                write!(f, "the target range must run from low to high, within 1 to {MAX_TARGET}")
            }
            Self::ForgeLeftovers => f.write_str("Forge fuses every ingot, so use_all must be true"),
            Self::Text => f.write_str("these rules are damaged, or come from a newer version"),
            Self::ForgeScoring => f.write_str("only Reach can score the nearest value"),
            Self::ForgeClock => f.write_str("only Reach can have a time limit"),
            Self::TimeLimit => {
                let (least, most) = TIME_LIMITS.into_inner();
                write!(f, "the time limit must be from {least} to {most} seconds")
            }
        }
    }
}

impl core::error::Error for RulesetError {}
