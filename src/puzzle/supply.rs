//! The hands of tiles that a ruleset allows. A single pool is one group, so callers have one case.

use alloc::vec;
use alloc::vec::Vec;

use super::{MAX_TILES, Ruleset, TileGroup, TileSource};

/// Hands of `size` tiles, drawn from groups.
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

    /// Each way for the counts to add up, as a supply in which every count is one number.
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

    /// A supply whose hands include every `size` tiles out of one of these.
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

    /// Whether `tiles`, in any order, are one of the hands.
    pub fn has_hand(&self, tiles: &[u32]) -> bool {
        tiles.len() == self.size && self.can_assign(tiles, &mut [0; MAX_TILES], 0)
    }

    /// Groups may overlap, so each tile is tried in each. `homes` has the groups of those `placed`.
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
