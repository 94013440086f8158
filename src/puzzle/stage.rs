//! The stages of a set. Each says how one of the day's boards is chosen.

use core::ops::RangeInclusive;

use super::{Ratings, TileSource};

/// How one board of a set is chosen. Whatever is `None` comes from the set's own
/// [`Settings`](super::Settings).
///
/// A stage cannot change which steps are legal, so every board of a set is played alike.
///
/// ```
/// use sumsmith::{Ruleset, Stage, deal};
///
/// let mut settings = Ruleset::builtin("reach-beginner").unwrap().extend();
/// for targets in [10..=20, 40..=60] {
///     let mut stage = Stage::default();
///     stage.target_range = Some(targets);
///     settings.stages.push(stage);
/// }
/// let set = deal(&Ruleset::new(settings)?, "any text", 0)?;
/// assert!(set[0].board.target() <= 20 && set[1].board.target() >= 40);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Stage {
    /// Tiles on the board.
    pub tile_count: Option<usize>,
    /// Where the tiles come from.
    pub tile_source: Option<TileSource>,
    /// The targets dealt.
    pub target_range: Option<RangeInclusive<u32>>,
    /// The ratings dealt.
    pub ratings: Option<Ratings>,
    /// Deal only boards that have exactly one route.
    pub unique: Option<bool>,
    /// The difficulties dealt, in hundredths. `reach-ladder` uses this to rise on every day.
    pub(crate) difficulty_range: Option<RangeInclusive<u32>>,
}
