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
    /// The next entry in the same bucket.
    next: Place,
}

impl Entry {
    fn new(value: Number, tree: Tree) -> Self {
        Self { value, tree, next: NOWHERE }
    }
}

pub struct Table {
    entries: Vec<Entry>,
    /// Where each subset's entries start and end.
    spans: [(Place, Place); SUBSET_COUNT],
    buckets: Vec<Place>,
    bucket_bits: u32,
    /// A bit for each hash in use. It is far finer than the buckets, so nearly every miss ends here.
    marks: Vec<u32>,
    mark_bits: u32,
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
        let (entries, bucket_bits, mark_bits) = match depth {
            2 => (48, 2, 9),
            3 => (2_304, 6, 12),
            _ => (50_856, 10, 15),
        };
        let subset_count = 1 << operands.len();
        // Whole-number rules refuse most steps.
        let entries = if arithmetic.results == StepResults::Any { entries } else { entries / 3 };
        let mut table = Self {
            entries: Vec::with_capacity(entries),
            spans: [(0, 0); SUBSET_COUNT],
            buckets: vec![NOWHERE; subset_count << bucket_bits],
            bucket_bits,
            marks: vec![0; (subset_count << mark_bits) / 32],
            mark_bits,
            echoes,
        };
        for size in 1..=depth {
            for subset in subsets.of_size(size) {
                let start = table.entries.len() as Place;
                if size == 1 {
                    let index = subset.trailing_zeros() as usize;
                    table.entries.push(Entry::new(operands[index], Tree::leaf(index)));
                }
                for (small, large) in subsets.splits(subset) {
                    table.combine(small, large, arithmetic);
                }
                table.spans[subset] = (start, table.entries.len() as Place);
                table.index(subset);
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
        let hash = outline::hash(value);
        let bucket = slot(subset, hash, self.bucket_bits);
        let mut place = if self.is_marked(subset, hash) { self.buckets[bucket] } else { NOWHERE };
        core::iter::from_fn(move || {
            loop {
                let entry = self.entries.get(usize::from(place))?;
                place = entry.next;
                if entry.value == value {
                    return Some(entry.tree);
                }
            }
        })
    }

    /// The operators for which `subset` may hold the goal and `known` combined, in either order.
    /// This rules out nearly every step in a few instructions, and never one that works.
    #[inline]
    pub fn screen(&self, subset: Subset, goal: Goal, known: Number) -> Operators {
        let Some(hashes) = goal.step_hashes(known) else { return Operators::ALL };
        let steps = Operator::ALL.into_iter().zip(hashes);
        steps.filter(|&(_, hash)| self.is_marked(subset, hash)).map(|(step, _)| step).collect()
    }

    fn combine(&mut self, small: Subset, large: Subset, arithmetic: Arithmetic) {
        let (small_places, large_places) = (self.places(small), self.places(large));
        // Held in a local, the list's length stays in a register.
        let (mut entries, echoes) = (core::mem::take(&mut self.entries), self.echoes);
        for small_place in small_places {
            let b = entries[small_place];
            for large_place in large_places.clone() {
                let a = entries[large_place];
                arithmetic.each_step(
                    a.value,
                    b.value,
                    #[inline(always)]
                    |value, operator, swapped| {
                        let (left, right) = if swapped { (b, a) } else { (a, b) };
                        let echo = echoes.has_result(value)
                            || echoes.has_step(left.value, operator, right.value);
                        // Between twin halves, the loops come round to the swapped step anyway.
                        if !(echo || swapped && small == large) {
                            entries.push(Entry::new(value, left.tree.join(operator, right.tree)));
                        }
                    },
                );
            }
        }
        self.entries = entries;
    }

    /// Makes a subset's entries findable. As a pass of its own, its divisions overlap.
    fn index(&mut self, subset: Subset) {
        let (places, bucket_bits, mark_bits) =
            (self.places(subset), self.bucket_bits, self.mark_bits);
        let (buckets, marks) = (&mut self.buckets[..], &mut self.marks[..]);
        for (place, entry) in places.clone().zip(&mut self.entries[places]) {
            let hash = outline::hash(entry.value);
            let (bucket, mark) = (slot(subset, hash, bucket_bits), slot(subset, hash, mark_bits));
            marks[mark / 32] |= 1 << (mark % 32);
            entry.next = core::mem::replace(&mut buckets[bucket], place as Place);
        }
    }

    fn places(&self, subset: Subset) -> core::ops::Range<usize> {
        let (start, end) = self.spans[subset % SUBSET_COUNT];
        start.into()..end.into()
    }

    #[inline]
    fn is_marked(&self, subset: Subset, hash: u64) -> bool {
        let mark = slot(subset, hash, self.mark_bits);
        self.marks[mark / 32] >> (mark % 32) & 1 == 1
    }
}

/// Each subset has a stretch of slots to itself, which stays in the cache while it is worked on.
#[inline]
fn slot(subset: Subset, hash: u64, bits: u32) -> usize {
    subset << bits | (hash >> (u64::BITS - bits)) as usize
}
