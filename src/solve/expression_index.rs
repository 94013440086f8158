//! The expressions over each subset of up to three operands, indexed by value.

use alloc::vec;
use alloc::vec::Vec;

use super::ratio_hash;
use super::redundant_steps::Echoes;
use super::subsets::{SUBSET_COUNT, Subset, Subsets};
use super::value_filter::{Marks, slot};
use crate::puzzle::{Arithmetic, Number, Operands, Tree};

/// An entry's place. Six operands have 2,256 expressions of up to three.
type Place = u16;
const NOWHERE: Place = Place::MAX;

#[derive(Clone, Copy)]
pub struct Entry {
    pub value: Number,
    pub tree: Tree,
    /// The high half of the value's hash, once the entry is indexed.
    hash: u32,
    /// The next entry in the same bucket.
    next: Place,
}

impl Entry {
    fn new(value: Number, tree: Tree) -> Self {
        Self { value, tree, hash: 0, next: NOWHERE }
    }

    /// Whether its value may have one of these `hashes`.
    #[inline]
    pub fn is_among(&self, hashes: [u64; 4]) -> bool {
        hashes.map(|hash| (hash >> 32) as u32).contains(&self.hash)
    }
}

pub struct Table {
    entries: Vec<Entry>,
    /// Where each subset's entries start and end.
    spans: [(Place, Place); SUBSET_COUNT],
    buckets: Vec<Place>,
    bucket_bits: u32,
    /// Far finer than the buckets, so nearly every miss ends here.
    pub marks: Marks,
    pub subsets: Subsets,
    /// The size of the largest subsets in the table.
    pub depth: u32,
    pub arithmetic: Arithmetic,
    pub echoes: Echoes,
}

impl Table {
    pub fn new(operands: &Operands, arithmetic: Arithmetic, echoes: Echoes) -> Self {
        // A search ends in subsets of two operands or more, so a value worked back from the
        // target holds at most four tiles beside it: 1,000,000 × 1,001⁴ fits 64 bits.
        let (depth, entries, bucket_bits, mark_bits) =
            if operands.len() < 5 { (2, 48, 2, 9) } else { (3, 2_256, 6, 12) };
        let subset_count = 1 << operands.len();
        let mut table = Self {
            entries: Vec::with_capacity(entries),
            spans: [(0, 0); SUBSET_COUNT],
            buckets: vec![NOWHERE; subset_count << bucket_bits],
            bucket_bits,
            marks: Marks::new(subset_count, mark_bits),
            subsets: Subsets::new(operands),
            depth,
            arithmetic,
            echoes,
        };
        for size in 1..=depth {
            for subset in table.subsets.of_size(size) {
                table.fill(subset, operands);
                table.index(subset);
            }
        }
        table
    }

    pub fn entries(&self, subset: Subset) -> &[Entry] {
        &self.entries[self.places(subset)]
    }

    /// The expressions that make `value` from exactly `subset`, the last tabled first.
    #[inline]
    pub fn find(&self, subset: Subset, value: Number) -> impl Iterator<Item = Tree> {
        let hash = ratio_hash::hash(value);
        let bucket = slot(subset, hash, self.bucket_bits);
        let is_marked = self.marks.contains(subset, hash);
        let mut place = if is_marked { self.buckets[bucket] } else { NOWHERE };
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

    /// Visits every expression whose last step joins `a` and `b`, but for echoes. Between `twins`,
    /// which are halves with the same values, a caller comes round to a swapped step anyway.
    #[inline(always)]
    pub fn each_join(&self, a: Entry, b: Entry, twins: bool, mut visit: impl FnMut(Number, Tree)) {
        let echoes = self.echoes;
        self.arithmetic.each_step(
            a.value,
            b.value,
            #[inline(always)]
            |value, operator, swapped| {
                let (left, right) = if swapped { (b, a) } else { (a, b) };
                let echo =
                    echoes.has_result(value) || echoes.has_step(left.value, operator, right.value);
                if !(echo || swapped && twins) {
                    visit(value, left.tree.join(operator, right.tree));
                }
            },
        );
    }

    fn fill(&mut self, subset: Subset, operands: &Operands) {
        // Held in a local, the list's length stays in a register.
        let mut entries = core::mem::take(&mut self.entries);
        let start = entries.len() as Place;
        if subset.is_power_of_two() {
            let index = subset.trailing_zeros() as usize;
            entries.push(Entry::new(operands[index], Tree::leaf(index)));
        }
        for (small, large) in self.subsets.splits(subset) {
            for small_place in self.places(small) {
                for large_place in self.places(large) {
                    let (a, b) = (entries[large_place], entries[small_place]);
                    self.each_join(a, b, small == large, |value, tree| {
                        entries.push(Entry::new(value, tree));
                    });
                }
            }
        }
        self.spans[subset] = (start, entries.len() as Place);
        self.entries = entries;
    }

    /// Makes a subset's entries findable. As a pass of its own, its divisions overlap.
    fn index(&mut self, subset: Subset) {
        let places = self.places(subset);
        for (place, entry) in places.clone().zip(&mut self.entries[places]) {
            let hash = ratio_hash::hash(entry.value);
            entry.hash = (hash >> 32) as u32;
            self.marks.insert(subset, hash);
            let bucket = &mut self.buckets[slot(subset, hash, self.bucket_bits)];
            entry.next = core::mem::replace(bucket, place as Place);
        }
    }

    fn places(&self, subset: Subset) -> core::ops::Range<usize> {
        let (start, end) = self.spans[subset % SUBSET_COUNT];
        start.into()..end.into()
    }
}
