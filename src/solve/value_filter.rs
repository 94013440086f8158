//! A Bloom filter over the values that each subset can make. It may wrongly say that a value is
//! present, but never that it is absent.

use alloc::vec;
use alloc::vec::Vec;

use super::ratio_hash::Goal;
use super::subsets::Subset;
use crate::puzzle::{Number, Operator, Operators};

/// For each subset, a bit set indexed by the top bits of a value's hash.
pub struct ValueFilter {
    words: Vec<u32>,
    bits: u32,
}

impl ValueFilter {
    /// Makes an empty filter, with 2 to the power of `bits` bits for each subset.
    pub fn new(subset_count: usize, bits: u32) -> Self {
        Self { words: vec![0; (subset_count << bits) / 32], bits }
    }

    #[inline]
    pub fn insert(&mut self, subset: Subset, hash: u64) {
        let bit = slot(subset, hash, self.bits);
        self.words[bit / 32] |= 1 << (bit % 32);
    }

    #[inline]
    pub fn contains(&self, subset: Subset, hash: u64) -> bool {
        let bit = slot(subset, hash, self.bits);
        self.words[bit / 32] >> (bit % 32) & 1 == 1
    }

    /// The operators for which `subset` may be able to make `goal` combined with `known`, in either
    /// order. This rules out nearly every last step in a few instructions.
    #[inline]
    pub fn possible_operators(&self, subset: Subset, goal: Goal, known: Number) -> Operators {
        let Some(hashes) = goal.step_hashes(known) else { return Operators::ALL };
        let steps = Operator::ALL.into_iter().zip(hashes);
        steps.filter(|&(_, hash)| self.contains(subset, hash)).map(|(step, _)| step).collect()
    }
}

/// The position of `hash` in an array with 2 to the power of `bits` slots for each subset. A
/// subset's slots are adjacent, so they stay in the cache while it is searched.
#[inline]
pub fn slot(subset: Subset, hash: u64, bits: u32) -> usize {
    subset << bits | (hash >> (u64::BITS - bits)) as usize
}
