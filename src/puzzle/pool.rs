//! Where a ruleset's tiles come from: one pool, or several groups that each supply some tiles.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::board::{MAX_TILE, MAX_TILES};
use super::ruleset_error::{MAX_DECK, MAX_GROUPS, RulesetError};

/// Where the tiles of a dealt board come from.
///
/// ```
/// use sumsmith::{Ruleset, TileGroup, TilePool, TileSource, deal};
///
/// let mut settings = Ruleset::builtin("countdown").unwrap().extend();
/// settings.tile_source = TileSource::Groups(vec![
///     TileGroup::new(2..=2, TilePool::Deck(vec![25, 50, 75, 100]))?,
///     TileGroup::new(4..=4, TilePool::Range(1..=10))?,
/// ]);
/// let board = deal(&Ruleset::new(settings)?, "any text", 0)?[0].board;
/// assert_eq!(board.tiles().iter().filter(|&&tile| tile > 10).count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TileSource {
    /// Every tile comes from the same pool.
    Pool(TilePool),
    /// Each group supplies some of the tiles. The groups' counts must be able to add up to the
    /// ruleset's `tile_count`, and each way to do so is dealt about equally often.
    Groups(Vec<TileGroup>),
}

impl TileSource {
    /// The single pool, or the pool of each group.
    pub fn pools(&self) -> impl Iterator<Item = &TilePool> {
        let (single, groups) = match self {
            Self::Pool(pool) => (Some(pool), &[][..]),
            Self::Groups(groups) => (None, &groups[..]),
        };
        single.into_iter().chain(groups.iter().map(TileGroup::pool))
    }

    /// The range from the smallest tile of any pool to the largest.
    pub(crate) fn span(&self) -> RangeInclusive<u32> {
        let lowest = self.pools().map(|pool| *pool.span().start()).min();
        let highest = self.pools().map(|pool| *pool.span().end()).max();
        lowest.unwrap_or(0)..=highest.unwrap_or(0)
    }

    /// Checks that this can fill a board of `tile_count` tiles, and returns its canonical form.
    pub(super) fn validated(self, tile_count: usize) -> Result<Self, RulesetError> {
        let mut groups = match self {
            Self::Pool(pool) => return pool.validated(tile_count).map(Self::Pool),
            Self::Groups(groups) => groups,
        };
        RulesetError::TooManyGroups.unless(groups.len() <= MAX_GROUPS)?;
        RulesetError::GroupTotal.unless(TileGroup::total(&groups).contains(&tile_count))?;
        // A single group is equivalent to its pool, so it must have the same text and boards.
        Ok(if groups.len() == 1 { Self::Pool(groups.remove(0).pool) } else { Self::Groups(groups) })
    }
}

impl From<TilePool> for TileSource {
    fn from(pool: TilePool) -> Self {
        Self::Pool(pool)
    }
}

/// The numbers that tiles are drawn from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TilePool {
    /// Any number in the range, any number of times.
    Range(RangeInclusive<u32>),
    /// Cards drawn without putting them back.
    Deck(Vec<u32>),
}

impl TilePool {
    /// Checks that the pool can supply `count` valid tiles, and sorts it if it is a deck.
    fn validated(mut self, count: usize) -> Result<Self, RulesetError> {
        let tiles_fit = is_within(&self.span(), MAX_TILE);
        match &mut self {
            Self::Range(_) => RulesetError::TileRange.unless(tiles_fit)?,
            Self::Deck(deck) => {
                RulesetError::DeckSize.unless((count..=MAX_DECK).contains(&deck.len()))?;
                // The order in which a deck was written down must not change the deal.
                deck.sort_unstable();
                RulesetError::DeckCard.unless(tiles_fit)?;
            }
        }
        Ok(self)
    }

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

/// A pool, and how many of a board's tiles come from it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TileGroup {
    pub(super) count: RangeInclusive<usize>,
    pub(super) pool: TilePool,
}

impl TileGroup {
    /// Checks that `count` fits on a board, and that `pool` can give that many tiles.
    pub fn new(count: RangeInclusive<usize>, pool: TilePool) -> Result<Self, RulesetError> {
        RulesetError::GroupCount.unless(!count.is_empty() && *count.end() <= MAX_TILES)?;
        let pool = pool.validated(*count.end())?;
        Ok(Self { count, pool })
    }

    /// The fewest and the most tiles that this group supplies.
    pub fn count(&self) -> RangeInclusive<usize> {
        self.count.clone()
    }

    /// The pool that this group's tiles come from.
    pub fn pool(&self) -> &TilePool {
        &self.pool
    }

    /// The fewest and the most tiles that `groups` give between them.
    pub(crate) fn total(groups: &[Self]) -> RangeInclusive<usize> {
        let add = |(fewest, most), Self { count, .. }: &Self| {
            (fewest + count.start(), most + count.end())
        };
        let (fewest, most) = groups.iter().fold((0, 0), add);
        fewest..=most
    }
}

/// Whether `range` runs from low to high, within 1 to `max`.
pub(super) fn is_within(range: &RangeInclusive<u32>, max: u32) -> bool {
    !range.is_empty() && *range.start() >= 1 && *range.end() <= max
}
