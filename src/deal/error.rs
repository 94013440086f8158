//! Why boards could not be dealt.

use core::fmt;

use crate::puzzle::{Board, RulesetError};

/// A condition that a dealt board must meet.
///
/// The variants must stay in the order in which `filters.rs` tests them: when dealing fails, the
/// error names the latest one that any board got as far as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Constraint {
    /// The tiles make a target in range.
    Reachable,
    /// No tile is the target.
    TileIsTarget,
    /// In Reach, no two tiles make the target in one step.
    OneStep,
    /// In Forge, at most one ingot is 1.
    RepeatedOne,
    /// The target is not the sum of the tiles.
    PlainSum,
    /// Combining the leftmost pair over and over does not solve the board.
    Leftmost,
    /// The board cannot be solved without a fraction.
    Fraction,
    /// The board has exactly one route.
    Unique,
    /// The board is within the level's band of difficulty.
    Difficulty,
    /// The board has one of the ratings asked for.
    Rating,
    /// The easiest route has the idea asked for.
    Idea,
}

const TARGETS_KEY: &str = "target_range";

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.explain(TARGETS_KEY, f)
    }
}

impl Constraint {
    fn explain(self, targets: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Reachable => {
                return write!(f, "the tiles tried make nothing in {targets} with its operators; widen the targets or the tiles");
            }
            Self::TileIsTarget => return write!(f, "every target found equals a tile; widen {targets}"),
            Self::OneStep => {
                "every target found is one step from two tiles; Reach needs three tiles or more, and targets beyond one step"
            }
            Self::RepeatedOne => "a Forge board may hold only one 1; widen the tiles",
            Self::PlainSum => "every target found is the tiles' sum, and allow_plain_sum is false",
            Self::Leftmost => {
                "every board found is solved by fusing the leftmost pair, and allow_leftmost is false"
            }
            Self::Fraction => "no board found needs a fraction",
            Self::Unique => "every board found has several routes, and unique is true; use fewer tiles or larger targets",
            Self::Difficulty => "no board found is within its band of difficulty",
            Self::Rating => "no board found has a rating that `rating` lists; list another, or change the tiles or the targets",
            Self::Idea => "no board found has that idea in its easiest route",
        })
    }
}

/// Why boards could not be dealt.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DealError {
    /// No board was found that meets this constraint along with those before it.
    Unmet(Constraint),
    /// A worksheet's options do not make a ruleset.
    Rules(RulesetError),
    /// A worksheet of no boards, or of more than this many.
    Count(usize),
    /// Only this many different boards were found for a worksheet.
    TooFew(usize),
    /// The checker refused a dealt board's solution, which is a bug.
    Unverified(Board),
    /// As [`Unmet`](Self::Unmet), in the stage of a set that has this index, counted from 0.
    UnmetInStage(usize, Constraint),
}

impl fmt::Display for DealError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.explain(TARGETS_KEY, f)
    }
}

impl DealError {
    /// Writes the error, with `targets` as the name of the range of targets: a config key or a
    /// command-line flag.
    pub(crate) fn explain(&self, targets: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unmet(constraint) => {
                f.write_str("no board can be dealt: ")?;
                constraint.explain(targets, f)
            }
            Self::UnmetInStage(index, constraint) => {
                write!(f, "in stage {}, ", index + 1)?;
                Self::Unmet(*constraint).explain(targets, f)
            }
            Self::Rules(error) => write!(f, "{error}"),
            Self::Count(limit) => write!(f, "a worksheet holds 1 to {limit} boards"),
            Self::TooFew(found) => {
                write!(
                    f,
                    "too few different boards (found {found}); ask for fewer, or widen a range"
                )
            }
            Self::Unverified(board) => write!(f, "{board} failed verification, which is a bug"),
        }
    }
}

impl core::error::Error for DealError {}
