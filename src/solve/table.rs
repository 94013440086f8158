//! The expressions over each small subset of the operands, indexed by value.

use alloc::vec;
use alloc::vec::Vec;

use super::echoes::Echoes;
use super::outline::{self, Goal};
use super::subsets::{SUBSET_COUNT, Subset, Subsets};
use crate::puzzle::{Arithmetic, Number, Operands, Operator, Operators, StepResults, Tree};

/// An entry's place. Six operands have 50,856 expressions of up to four, so 16 bits are enough.
type Place = u16;
const NOWHERE: Place = Place::MAX;

#[derive(Clone, Copy)]
pub struct Entry {
    pub value: Number,
    pub tree: Tree,
    subset: u8,
    /// The next entry in the same bucket.
    next: Place,
}

pub struct Table {
    entries: Vec<Entry>,
    /// Where each subset's entries start and end.
    spans: [(Place, Place); SUBSET_COUNT],
    buckets: Vec<Place>,
    hash_shift: u32,
    pub echoes: Echoes,
}

impl Table {
    /// Works out the subsets of up to `depth` operands, which is 2, 3 or 4.
    pub fn new(
        operands: &Operands,
        subsets: &Subsets,
        arithmetic: Arithmetic,
        echoes: Echoes,
        depth: u32,
    ) -> Self {
        // Most searches miss, and miss fastest in an empty bucket.
        let (entries, bucket_bits) = [(48, 11), (2_304, 15), (50_856, 17)][depth as usize - 2];
        // Whole-number rules refuse most steps.
        let entries = if arithmetic.results == StepResults::Any { entries } else { entries / 3 };
        let mut table = Self {
            entries: Vec::with_capacity(entries),
            spans: [(0, 0); SUBSET_COUNT],
            buckets: vec![NOWHERE; 1 << bucket_bits],
            hash_shift: u64::BITS - bucket_bits,
            echoes,
        };
        for size in 1..=depth {
            for subset in subsets.of_size(size) {
                let start = table.entries.len() as Place;
                if size == 1 {
                    let index = subset.trailing_zeros() as usize;
                    table.insert(subset, operands[index], Tree::leaf(index));
                }
                for (small, large) in subsets.splits(subset) {
                    table.combine(subset, small, large, arithmetic);
                }
                table.spans[subset] = (start, table.entries.len() as Place);
            }
        }
        table
    }

    pub fn entries(&self, subset: Subset) -> &[Entry] {
        &self.entries[self.places(subset)]
    }

    /// The expressions that make `value` from exactly `subset`.
    #[inline]
    pub fn find(&self, subset: Subset, value: Number) -> impl Iterator<Item = Tree> {
        let mut place = self.buckets[self.bucket(outline::hash(subset, value))];
        core::iter::from_fn(move || {
            loop {
                let entry = self.entries.get(usize::from(place))?;
                place = entry.next;
                if usize::from(entry.subset) == subset && entry.value == value {
                    return Some(entry.tree);
                }
            }
        })
    }

    /// The operators for which `subset` may hold the goal and `known` combined, in either order.
    /// This rules out nearly every step in a few instructions, and never one that works.
    #[inline]
    pub fn screen(&self, subset: Subset, goal: Goal, known: Number) -> Operators {
        let Some(hashes) = goal.step_hashes(subset, known) else { return Operators::ALL };
        let is_filled =
            |&operator: &Operator| self.buckets[self.bucket(hashes[operator as usize])] != NOWHERE;
        Operator::ALL.into_iter().filter(is_filled).collect()
    }

    fn combine(&mut self, subset: Subset, small: Subset, large: Subset, arithmetic: Arithmetic) {
        for small_place in self.places(small) {
            for large_place in self.places(large) {
                let (a, b) = (self.entries[large_place], self.entries[small_place]);
                arithmetic.each_step(
                    a.value,
                    b.value,
                    #[inline(always)]
                    |value, operator, swapped| {
                        let (left, right) = if swapped { (b, a) } else { (a, b) };
                        let echo = self.echoes.has_result(value)
                            || self.echoes.has_step(left.value, operator, right.value);
                        // Between twin halves, the loops come round to the swapped step anyway.
                        if !(echo || swapped && small == large) {
                            self.insert(subset, value, left.tree.join(operator, right.tree));
                        }
                    },
                );
            }
        }
    }

    #[inline(always)]
    fn insert(&mut self, subset: Subset, value: Number, tree: Tree) {
        let bucket = self.bucket(outline::hash(subset, value));
        let next = core::mem::replace(&mut self.buckets[bucket], self.entries.len() as Place);
        self.entries.push(Entry { value, tree, subset: subset as u8, next });
    }

    fn places(&self, subset: Subset) -> core::ops::Range<usize> {
        let (start, end) = self.spans[subset % SUBSET_COUNT];
        start.into()..end.into()
    }

    #[inline]
    fn bucket(&self, hash: u64) -> usize {
        (hash >> self.hash_shift) as usize
    }
}
