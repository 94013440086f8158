//! Which sets of tiles a ruleset can deal. A single pool is treated as one group, so that the
//! dealers and the census need not tell pools from groups.

use alloc::vec;
use alloc::vec::Vec;

use super::{MAX_TILES, Ruleset, TileGroup, TileSource};

/// Every set of `size` tiles that can be drawn from `groups`.
#[derive(Clone)]
pub struct Supply {
    groups: Vec<TileGroup>,
    size: usize,
}

impl Ruleset {
    pub(crate) fn supply(&self) -> Supply {
        let settings = self.settings();
        let size = settings.tile_count;
        let groups = match &settings.tile_source {
            TileSource::Pool(pool) => vec![TileGroup { count: size..=size, pool: pool.clone() }],
            TileSource::Groups(groups) => groups.clone(),
        };
        Supply { groups, size }
    }
}

impl Supply {
    pub fn groups(&self) -> &[TileGroup] {
        &self.groups
    }

    /// The mixes: each way to fix every group's count so that the counts add up to the board's
    /// size. Groups of 1–2 and 4–5 tiles give the six-tile mixes 1 + 5 and 2 + 4.
    pub fn mixes(&self) -> Vec<Self> {
        let mut mixes = vec![self.clone()];
        for (index, group) in self.groups.iter().enumerate() {
            let mut narrowed = Vec::new();
            for mut mix in mixes {
                for count in group.count() {
                    mix.groups[index].count = count..=count;
                    if TileGroup::total(&mix.groups).contains(&self.size) {
                        narrowed.push(mix.clone());
                    }
                }
            }
            mixes = narrowed;
        }
        mixes
    }

    /// A supply of smaller sets, which includes every choice of `size` tiles from any set in this
    /// one.
    #[cfg(feature = "site")]
    pub fn parts(&self, size: usize) -> Self {
        let mut groups = self.groups.clone();
        for TileGroup { count, .. } in &mut groups {
            *count = count.start().saturating_sub(self.size - size)..=*count.end();
        }
        Self { groups, size }
    }

    pub fn largest_tile(&self) -> u32 {
        let in_use = self.groups.iter().filter(|group| *group.count.end() > 0);
        in_use.map(|group| *group.pool.span().end()).max().unwrap_or(0)
    }

    /// Whether `tiles`, in any order, can be drawn from this supply.
    pub fn has_hand(&self, tiles: &[u32]) -> bool {
        tiles.len() == self.size && self.can_assign(tiles, &mut [0; MAX_TILES], 0)
    }

    /// Whether the tiles from `placed` on can each be assigned to a group. Groups may overlap, so
    /// this backtracks. `assigned` holds the group of each earlier tile.
    fn can_assign(&self, tiles: &[u32], assigned: &mut [usize; MAX_TILES], placed: usize) -> bool {
        let mut groups = self.groups.iter().enumerate();
        let Some(&tile) = tiles.get(placed) else {
            let held = |index| {
                assigned[..placed].iter().filter(|&&group_index| group_index == index).count()
            };
            return groups.all(|(index, group)| group.count.contains(&held(index)));
        };
        groups.any(|(index, group)| {
            let held = || (0..placed).filter(|&place| assigned[place] == index);
            let copies = held().filter(|&place| tiles[place] == tile).count();
            let has_room =
                held().count() < *group.count.end() && copies < group.pool.copies_of(tile);
            assigned[placed] = index;
            has_room && self.can_assign(tiles, assigned, placed + 1)
        })
    }
}
