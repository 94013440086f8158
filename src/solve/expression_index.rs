//! The expressions over each subset of up to three operands, indexed by value.

use alloc::vec;
use alloc::vec::Vec;

use super::ratio_hash;
use super::redundant_steps::RedundantSteps;
use super::subsets::{SUBSET_COUNT, Subset, Subsets};
use super::value_filter::{ValueFilter, slot};
use crate::puzzle::{Arithmetic, Number, Operands, Tree};

/// An index into `entries`. Six operands have 2,256 expressions of up to three operands.
type EntryId = u16;
const NO_ENTRY: EntryId = EntryId::MAX;

#[derive(Clone, Copy)]
pub struct Entry {
    pub value: Number,
    pub tree: Tree,
    /// The next entry in the same bucket.
    next: EntryId,
}

impl Entry {
    pub fn new(value: Number, tree: Tree) -> Self {
        Self { value, tree, next: NO_ENTRY }
    }
}

pub struct ExpressionIndex {
    entries: Vec<Entry>,
    /// Where each subset's entries start and end.
    spans: [(EntryId, EntryId); SUBSET_COUNT],
    buckets: Vec<EntryId>,
    bucket_bits: u32,
    /// Checked before the buckets. It has far more slots, so it rejects nearly every absent value.
    pub filter: ValueFilter,
    pub subsets: Subsets,
    /// The size of the largest subsets that are indexed.
    pub depth: u32,
    pub arithmetic: Arithmetic,
    pub redundant_steps: RedundantSteps,
}

impl ExpressionIndex {
    pub fn new(
        operands: &Operands,
        arithmetic: Arithmetic,
        redundant_steps: RedundantSteps,
    ) -> Self {
        // The depth must be at least 2. A value computed backwards from the target then involves at
        // most four tiles, and 1,000,000 × 1,001⁴ fits in 64 bits.
        let (depth, entries, bucket_bits, filter_bits) =
            if operands.len() < 5 { (2, 48, 2, 9) } else { (3, 2_256, 6, 12) };
        let subset_count = 1 << operands.len();
        let mut index = Self {
            entries: Vec::with_capacity(entries),
            spans: [(0, 0); SUBSET_COUNT],
            buckets: vec![NO_ENTRY; subset_count << bucket_bits],
            bucket_bits,
            filter: ValueFilter::new(subset_count, filter_bits),
            subsets: Subsets::new(operands),
            depth,
            arithmetic,
            redundant_steps,
        };
        for size in 1..=depth {
            for subset in index.subsets.of_size(size) {
                index.fill(subset, operands);
                index.hash_entries(subset);
            }
        }
        index
    }

    pub fn entries(&self, subset: Subset) -> &[Entry] {
        &self.entries[self.places(subset)]
    }

    /// The expressions that make `value` from exactly `subset`, most recently added first.
    #[inline]
    pub fn find(&self, subset: Subset, value: Number) -> impl Iterator<Item = Tree> {
        let hash = ratio_hash::hash(value);
        let bucket = slot(subset, hash, self.bucket_bits);
        let may_exist = self.filter.contains(subset, hash);
        let mut place = if may_exist { self.buckets[bucket] } else { NO_ENTRY };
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

    /// Visits every expression whose last step joins `a` and `b`, apart from redundant steps.
    /// `equal_halves` means that the two come from subsets with the same values. Swapped steps are
    /// then skipped, because the caller also passes `b` and `a`.
    #[inline(always)]
    pub fn each_join(
        &self,
        a: Entry,
        b: Entry,
        equal_halves: bool,
        mut visit: impl FnMut(Number, Tree),
    ) {
        let redundant_steps = self.redundant_steps;
        self.arithmetic.each_step(
            a.value,
            b.value,
            #[inline(always)]
            |value, operator, swapped| {
                let (left, right) = if swapped { (b, a) } else { (a, b) };
                let is_redundant = redundant_steps.includes_result(value)
                    || redundant_steps.includes_step(left.value, operator, right.value);
                if !(is_redundant || swapped && equal_halves) {
                    visit(value, left.tree.join(operator, right.tree));
                }
            },
        );
    }

    fn fill(&mut self, subset: Subset, operands: &Operands) {
        // Moving the list into a local lets the compiler keep its length in a register.
        let mut entries = core::mem::take(&mut self.entries);
        let start = entries.len() as EntryId;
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
        self.spans[subset] = (start, entries.len() as EntryId);
        self.entries = entries;
    }

    /// Adds a subset's entries to the filter and the buckets. This is a separate pass so that the
    /// processor can overlap the divisions in the hashes.
    fn hash_entries(&mut self, subset: Subset) {
        let places = self.places(subset);
        for (place, entry) in places.clone().zip(&mut self.entries[places]) {
            let hash = ratio_hash::hash(entry.value);
            self.filter.insert(subset, hash);
            let bucket = &mut self.buckets[slot(subset, hash, self.bucket_bits)];
            entry.next = core::mem::replace(bucket, place as EntryId);
        }
    }

    fn places(&self, subset: Subset) -> core::ops::Range<usize> {
        let (start, end) = self.spans[subset % SUBSET_COUNT];
        start.into()..end.into()
    }
}
