//! Where tiles are drawn from: a pool, or several that each give some of a board.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::board::{MAX_TILE, MAX_TILES};
use super::ruleset_error::{MAX_DECK, RulesetError};

/// Where tiles are drawn from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TilePool {
    /// Any number in the range, any number of times.
    Range(RangeInclusive<u32>),
    /// Cards drawn without putting them back.
    Deck(Vec<u32>),
}

impl TilePool {
    /// A pool with every tile of the `groups`: their decks together, or else a range around them.
    pub(super) fn covering(groups: &[TileGroup]) -> Self {
        let (mut cards, mut lowest, mut highest) = (Some(Vec::new()), MAX_TILE, 0);
        for TileGroup { pool, .. } in groups {
            let span = pool.span();
            (lowest, highest) = (lowest.min(*span.start()), highest.max(*span.end()));
            match (pool, &mut cards) {
                (Self::Deck(deck), Some(cards)) => cards.extend_from_slice(deck),
                _ => cards = None,
            }
        }
        cards.map_or(Self::Range(lowest..=highest), Self::Deck)
    }

    /// Checks that the pool can give `count` valid tiles, and puts a deck in order.
    pub(super) fn prepare(&mut self, count: usize) -> Result<(), RulesetError> {
        let tiles_fit = is_within(&self.span(), MAX_TILE);
        match self {
            Self::Range(_) => RulesetError::TileRange.unless(tiles_fit),
            Self::Deck(deck) => {
                RulesetError::DeckSize.unless((count..=MAX_DECK).contains(&deck.len()))?;
                // The order in which a deck was written down must not change the deal.
                crate::sort::ascending(deck);
                RulesetError::DeckCard.unless(tiles_fit)
            }
        }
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
    pub fn new(count: RangeInclusive<usize>, mut pool: TilePool) -> Result<Self, RulesetError> {
        RulesetError::GroupCount.unless(!count.is_empty() && *count.end() <= MAX_TILES)?;
        pool.prepare(*count.end())?;
        Ok(Self { count, pool })
    }

    /// The fewest and the most tiles that it gives.
    pub fn count(&self) -> RangeInclusive<usize> {
        self.count.clone()
    }

    /// Where they come from.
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
