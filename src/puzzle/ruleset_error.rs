//! The limits on a ruleset's settings, and the errors for breaking them.

use core::fmt;
use core::ops::RangeInclusive;

use super::board::{MAX_TARGET, MAX_TILE, MAX_TILES, MIN_TILES};

pub const MAX_DECK: usize = 200;
pub const MAX_GROUPS: usize = MAX_TILES;
pub const TIME_LIMITS: RangeInclusive<u32> = 10..=3_600;
pub const STAGE_COUNTS: RangeInclusive<usize> = 2..=12;
pub const MAX_NEAR: u32 = 1_000;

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
    /// A group's count that is backwards or out of bounds.
    GroupCount,
    /// Groups whose counts cannot add up to the number of tiles.
    GroupTotal,
    /// More groups than a board can have tiles.
    TooManyGroups,
    /// Distances for nearest scoring that do not rise, or are out of bounds.
    Near,
    /// Distances for nearest scoring, in a ruleset with exact scoring.
    NearScoring,
    /// A Forge ruleset with stages.
    ForgeStages,
    /// Too few or too many stages.
    StageCount,
    /// A stage that does not make a ruleset.
    Stage {
        /// The stage, counted from 0.
        index: usize,
        /// What is wrong with the stage.
        cause: &'static RulesetError,
    },
}

/// The errors that a stage can bring to a sound ruleset. They are borrowed from here, so that an error
/// with a cause is still `Copy`.
const STAGE_CAUSES: &[RulesetError] = &[
    RulesetError::TileCount,
    RulesetError::TileRange,
    RulesetError::DeckSize,
    RulesetError::DeckCard,
    RulesetError::TargetRange,
    RulesetError::GroupTotal,
    RulesetError::TooManyGroups,
];

impl RulesetError {
    /// The configuration key whose value is wrong. For a stage, this is a key of that stage.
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
            Self::GroupCount => "count",
            Self::GroupTotal | Self::TooManyGroups => "groups",
            Self::Near | Self::NearScoring => "near",
            Self::ForgeStages | Self::StageCount => "stages",
            Self::Stage { cause, .. } => cause.key(),
        }
    }

    pub(super) fn in_stage(self, index: usize) -> Self {
        let cause = STAGE_CAUSES.iter().find(|&&cause| cause == self);
        cause.map_or(self, |cause| Self::Stage { index, cause })
    }

    /// Fails with this error unless the condition is true.
    pub(super) fn unless(self, is_true: bool) -> Result<(), Self> {
        if is_true { Ok(()) } else { Err(self) }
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
            Self::GroupCount => {
                write!(f, "a group's count must run from low to high, within 0 to {MAX_TILES}")
            }
            Self::GroupTotal => {
                f.write_str("the counts of the ruleset's groups cannot add up to that many tiles")
            }
            Self::TooManyGroups => write!(f, "a ruleset has {MAX_GROUPS} groups at most"),
            Self::Near => {
                write!(f, "near needs two distances from 1 to {MAX_NEAR}, the smaller first")
            }
            Self::NearScoring => f.write_str("near applies only when scoring is \"nearest\""),
            Self::ForgeStages => f.write_str("only Reach can have stages"),
            Self::StageCount => {
                let (fewest, most) = STAGE_COUNTS.into_inner();
                write!(f, "a set has {fewest} to {most} stages")
            }
            Self::Stage { index, cause } => write!(f, "in stage {}, {cause}", index + 1),
        }
    }
}

impl core::error::Error for RulesetError {}
