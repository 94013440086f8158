//! Proposes boards for the stock, by walking back from a target one tile at a time. Each step
//! leaves a number that the remaining tiles could make, so this finds boards that the two random
//! strategies rarely do.

use alloc::vec::Vec;

use super::rng::Rng;
use crate::puzzle::{Board, MAX_TILES, MIN_TILES, Number, Operator, Ruleset, Supply, TileGroup};
use crate::solve::whole_ceiling;

pub struct BackwardWalk<'a> {
    ruleset: &'a Ruleset,
    supply: Supply,
    operators: Vec<Operator>,
    /// For each mix, the numbers that each place on a board can hold, in ascending order.
    mixes: Vec<Vec<Vec<u32>>>,
}

impl<'a> BackwardWalk<'a> {
    pub fn new(ruleset: &'a Ruleset) -> Self {
        let places = |group: &TileGroup| {
            let pool = group.pool();
            let numbers: Vec<u32> = pool.span().filter(|&tile| pool.copies_of(tile) > 0).collect();
            core::iter::repeat_n(numbers, *group.count().end())
        };
        let supply = ruleset.supply();
        let of_mix = |mix: &Supply| mix.groups().iter().flat_map(places).collect();
        let mixes = supply.mixes().iter().map(of_mix).collect();
        Self { ruleset, supply, operators: ruleset.settings().operators.iter().collect(), mixes }
    }

    /// A solvable board, or `None` if the walk reaches a dead end.
    pub fn propose(&self, rng: &mut Rng) -> Option<Board> {
        let settings = self.ruleset.settings();
        let mix = &self.mixes[rng.index(self.mixes.len())];
        let mut places: Vec<&[u32]> = mix.iter().map(Vec::as_slice).collect();
        rng.shuffle(&mut places);
        let spare = if settings.use_all { 0 } else { rng.index(places.len() - MIN_TILES + 1) };
        let (spare, used) = places.split_at(spare);

        let (lowest, highest) = settings.target_range.clone().into_inner();
        let highest = Some(highest.min(self.ceiling(used))).filter(|&highest| highest >= lowest)?;
        let target = rng.within(&(lowest..=highest));
        let mut tiles: Vec<u32> = spare.iter().map(|any| any[rng.index(any.len())]).collect();
        let mut value = target;
        for taken in 1..used.len() {
            let (tile, rest) = self.undo_step(value, used[taken - 1], &used[taken..], rng)?;
            tiles.push(tile);
            value = rest;
        }
        tiles.push(value);
        Board::new(&tiles, target).ok().filter(|_| self.supply.has_hand(&tiles))
    }

    /// Picks a tile from `numbers` for the step that makes `value`. Returns the tile, and the other
    /// operand, which the places that are `left` must make.
    fn undo_step(
        &self,
        value: u32,
        numbers: &[u32],
        left: &[&[u32]],
        rng: &mut Rng,
    ) -> Option<(u32, u32)> {
        let operator = self.operators[rng.index(self.operators.len())];
        let is_tile_first = operator.is_inverse() && rng.below(2) == 0;
        let ceiling = self.ceiling(left);
        let can_be_made = |rest: &u32| match left {
            [last] => last.binary_search(rest).is_ok(),
            _ => (1..=ceiling).contains(rest),
        };
        let (before, from) = numbers.split_at(rng.index(numbers.len()));
        from.iter().chain(before).find_map(|&tile| {
            let rest = if is_tile_first {
                Number::from(tile).apply(operator, value.into())
            } else {
                Number::from(value)
                    .apply(operator.with_inverse(!operator.is_inverse()), tile.into())
            };
            Some((tile, u32::try_from(rest?.to_whole()?).ok().filter(can_be_made)?))
        })
    }

    fn ceiling(&self, places: &[&[u32]]) -> u32 {
        let mut largest = [0; MAX_TILES];
        for (largest, numbers) in largest.iter_mut().zip(places) {
            *largest = numbers[numbers.len() - 1];
        }
        whole_ceiling(&largest[..places.len()], self.ruleset)
    }
}
