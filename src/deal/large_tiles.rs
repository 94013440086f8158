//! Variants of a ruleset with a fixed number of large tiles, for the player to choose among.

use alloc::vec;
use alloc::vec::Vec;

use super::from_tiles;
use super::rng::Seed;
use super::week::distinct_criteria;
use crate::puzzle::{Ruleset, TileGroup, TilePool, TileSource};

/// In a single deck, the cards from this one up are large.
const SMALLEST_LARGE_CARD: u32 = 25;

/// Each number of large tiles for which boards are easy to find, in ascending order, with the
/// ruleset that deals that many. A set has none, as its stages choose its boards.
pub fn large_tile_choices(ruleset: &Ruleset) -> Vec<(usize, Ruleset)> {
    let Some((small, large)) = small_and_large(ruleset).filter(|_| !ruleset.is_set()) else {
        return Vec::new();
    };
    let settings = ruleset.settings();
    let choice = |count: usize| {
        let exactly = |count, pool: &TilePool| TileGroup::new(count..=count, pool.clone()).ok();
        // A single group of small tiles fills the rest of the board. Several groups keep their own
        // counts.
        let mut groups = match &small[..] {
            [only] => vec![exactly(settings.tile_count - count, only.pool())?],
            several => several.to_vec(),
        };
        groups.push(exactly(count, &large)?);
        let mut settings = settings.clone();
        settings.tile_source = TileSource::Groups(groups);
        Some((count, Ruleset::new(settings).ok().filter(deals_readily)?))
    };
    (0..=settings.tile_count).filter_map(choice).collect()
}

/// Separates the groups of small tiles from the pool of large ones. The large tiles are the high
/// cards of a single deck, or the group whose tiles exceed those of all the others.
fn small_and_large(ruleset: &Ruleset) -> Option<(Vec<TileGroup>, TilePool)> {
    let settings = ruleset.settings();
    let mut groups = match &settings.tile_source {
        TileSource::Pool(TilePool::Range(_)) => return None,
        TileSource::Pool(TilePool::Deck(deck)) => {
            let (small, large) = deck.split_at(deck.partition_point(|&c| c < SMALLEST_LARGE_CARD));
            let group = |cards: &[u32]| TileGroup::new(0..=0, TilePool::Deck(cards.to_vec())).ok();
            vec![group(small)?, group(large)?]
        }
        TileSource::Groups(groups) => groups.clone(),
    };
    let highest = |group: &TileGroup| *group.pool().span().end();
    let top = (0..groups.len()).max_by_key(|&index| highest(&groups[index]))?;
    let large = groups.remove(top).pool().clone();
    let is_apart = groups.iter().all(|small| highest(small) < *large.span().start());
    is_apart.then_some((groups, large))
}

fn deals_readily(ruleset: &Ruleset) -> bool {
    let mut rng = Seed::new(&[]).stream(Seed::PROBES);
    distinct_criteria(ruleset)
        .iter()
        .all(|criteria| from_tiles::finds_boards_easily(ruleset, criteria, &mut rng))
}
