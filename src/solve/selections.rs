//! The different handfuls of tiles that a pool can give.

use alloc::vec;
use alloc::vec::Vec;

use crate::puzzle::TilePool;

/// How many [`selections`] there are, without listing them. At most C(1005, 6), which fits.
pub fn selection_count(pool: &TilePool, size: usize) -> u64 {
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

/// Every selection of `size` tiles, each in rising order.
pub fn selections(pool: &TilePool, size: usize) -> Vec<Vec<u32>> {
    let stock: Vec<(u32, usize)> =
        pool.span().map(|tile| (tile, pool.copies_of(tile))).filter(|card| card.1 > 0).collect();
    let extend = |selection: &Vec<u32>| {
        let held = |tile| selection.iter().filter(|&&held| held == tile).count();
        let last = selection.last().copied().unwrap_or(0);
        let available = stock.iter().filter(|&&(tile, copies)| tile >= last && held(tile) < copies);
        available.map(|&(tile, _)| [&selection[..], &[tile]].concat()).collect::<Vec<_>>()
    };
    (0..size).fold(vec![Vec::new()], |smaller, _| smaller.iter().flat_map(extend).collect())
}
