//! The games, and how they differ. Other code reads a game's [`Profile`] rather than testing which
//! game it is.

use super::named_enum;

named_enum! {
    /// The game that a ruleset's boards are played in.
    #[non_exhaustive]
    pub enum Game {
        /// Fuse ingots two at a time, through a run of boards.
        Forge = "forge",
        /// Write an expression, or working, that makes the target.
        Reach = "reach",
    }
}

/// Everything in which one game's rules differ from another's.
pub(crate) struct Profile {
    /// For a ruleset with no stages.
    pub boards_a_day: usize,
    /// Whether a ruleset may let tiles be left over.
    pub allows_leftovers: bool,
    /// Whether a ruleset may have a clock, or score a near miss.
    pub has_rounds: bool,
    /// Whether a ruleset may have stages.
    pub has_sets: bool,
    /// The strategy that the dealer tries first. The other is its fallback.
    pub first_strategy: DealStrategy,
    /// Whether a dealt target may be one step from two tiles.
    pub deals_one_step: bool,
    /// Whether a dealt board may hold 1 more than once.
    pub deals_repeated_ones: bool,
    /// The built-in ruleset that a publisher's ruleset inherits from when it has no `extends`.
    #[cfg(feature = "site")]
    pub base_ruleset: &'static str,
}

/// Whether a dealer starts from the target or from the tiles.
#[derive(Clone, Copy)]
pub(crate) enum DealStrategy {
    SplitTarget,
    DrawTiles,
}

impl Game {
    /// The game of a ruleset that names none.
    #[cfg(feature = "site")]
    pub(crate) const DEFAULT: Self = Self::Reach;
    /// The game used for worksheets of two-tile boards. It must allow one-step boards.
    pub(crate) const FOR_TWO_TILE_SHEETS: Self = Self::Forge;

    pub(crate) const fn profile(self) -> Profile {
        match self {
            Self::Forge => Profile {
                boards_a_day: 10,
                allows_leftovers: false,
                has_rounds: false,
                has_sets: false,
                first_strategy: DealStrategy::SplitTarget,
                deals_one_step: true,
                deals_repeated_ones: false,
                #[cfg(feature = "site")]
                base_ruleset: "forge-normal",
            },
            Self::Reach => Profile {
                boards_a_day: 1,
                allows_leftovers: true,
                has_rounds: true,
                has_sets: true,
                first_strategy: DealStrategy::DrawTiles,
                deals_one_step: false,
                deals_repeated_ones: true,
                #[cfg(feature = "site")]
                base_ruleset: "reach-standard",
            },
        }
    }
}
