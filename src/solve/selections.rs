//! Lists and counts selections: the different sets of tiles that a ruleset can deal, ignoring
//! order.

use alloc::vec;
use alloc::vec::Vec;

use crate::puzzle::{Supply, TileGroup};

/// How many [`selections`] there are, without listing them. Where groups overlap, it counts a
/// selection once for each way to draw it, which is what listing them costs.
pub fn selection_count(supply: &Supply) -> u64 {
    let of_mix = |mix: &Supply| mix.groups().iter().map(draw_count).product();
    supply.mixes().iter().map(of_mix).fold(0, u64::saturating_add)
}

/// Every selection, each in ascending order.
pub fn selections(supply: &Supply) -> Vec<Vec<u32>> {
    let add_draw = |hands: Vec<Vec<u32>>, group| {
        let possible_draws = possible_draws(group);
        let with_each = |hand| possible_draws.iter().map(move |drawn| [hand, &drawn[..]].concat());
        hands.iter().map(Vec::as_slice).flat_map(with_each).collect()
    };
    let mixes = supply.mixes();
    let of_mixes = mixes.iter().map(|mix| mix.groups().iter().fold(vec![Vec::new()], add_draw));
    let mut selections: Vec<Vec<u32>> = of_mixes.flatten().collect();
    selections.iter_mut().for_each(|tiles| tiles.sort_unstable());
    selections.sort_unstable();
    selections.dedup();
    selections
}

/// The number of [`possible_draws`]. The product over a mix's groups is at most 1,000⁶, which fits
/// a `u64`.
fn draw_count(group: &TileGroup) -> u64 {
    let (pool, size) = (group.pool(), *group.count().end());
    let mut by_size = vec![0; size + 1];
    by_size[0] = 1;
    for tile in pool.span() {
        let copies = pool.copies_of(tile);
        for taken in (1..=size).rev() {
            by_size[taken] = by_size[taken.saturating_sub(copies)..=taken].iter().sum();
        }
    }
    by_size[size]
}

/// Every set of tiles that one group of a mix can supply.
fn possible_draws(group: &TileGroup) -> Vec<Vec<u32>> {
    let (pool, size) = (group.pool(), *group.count().end());
    let cards: Vec<(u32, usize)> =
        pool.span().map(|tile| (tile, pool.copies_of(tile))).filter(|card| card.1 > 0).collect();
    let extend = |drawn: &Vec<u32>| {
        let held = |tile| drawn.iter().filter(|&&held| held == tile).count();
        let last = drawn.last().copied().unwrap_or(0);
        let available = cards.iter().filter(|&&(tile, copies)| tile >= last && held(tile) < copies);
        available.map(|&(tile, _)| [&drawn[..], &[tile]].concat()).collect::<Vec<_>>()
    };
    (0..size).fold(vec![Vec::new()], |smaller, _| smaller.iter().flat_map(extend).collect())
}
