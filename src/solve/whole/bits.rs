//! A bit set of small whole numbers.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::solve::subsets::members;

#[derive(Clone, Default)]
pub struct Bits(Vec<u64>);

impl Bits {
    /// An empty set that can hold at least `0..=limit`.
    pub fn new(limit: u32) -> Self {
        Self(vec![0; limit as usize / 64 + 1])
    }

    /// The smallest number that is too large for the set.
    pub fn capacity(&self) -> i64 {
        self.0.len() as i64 * 64
    }

    pub fn contains(&self, number: u32) -> bool {
        self.0.get(number as usize / 64).is_some_and(|word| word >> (number % 64) & 1 == 1)
    }

    #[cfg(feature = "site")]
    pub fn count_within(&self, range: &RangeInclusive<u32>) -> usize {
        let below = |end: u32| {
            let (words, part) = self.0.split_at(end as usize / 64);
            let part = part.first().map_or(0, |word| word & ((1 << (end % 64)) - 1));
            words.iter().chain([&part]).map(|word| word.count_ones() as usize).sum::<usize>()
        };
        below(range.end() + 1) - below(*range.start())
    }

    /// In ascending order.
    pub fn within(&self, range: &RangeInclusive<u32>) -> Vec<u32> {
        self.iter().map(|number| number as u32).filter(|number| range.contains(number)).collect()
    }

    /// In ascending order.
    pub fn iter(&self) -> impl Iterator<Item = i64> {
        let words = (0..).step_by(64).zip(&self.0);
        words.flat_map(|(base, &word)| members(word).map(move |place| base + place as i64))
    }

    /// Ignores a number that is negative or too large for the set.
    #[inline]
    pub fn insert(&mut self, number: i64) {
        if let Some(word) = self.0.get_mut((number as u64 / 64) as usize) {
            *word |= 1 << (number as u64 % 64);
        }
    }

    /// Inserts `member + offset` for each member of `other`.
    pub fn insert_shifted(&mut self, other: &Self, offset: i64) {
        let (words, bits) = (offset.div_euclid(64), offset.rem_euclid(64) as u32);
        self.insert_words(other, words, |word| word << bits);
        self.insert_words(other, words + 1, |word| word >> 1 >> (63 - bits));
    }

    #[inline]
    fn insert_words(&mut self, other: &Self, offset: i64, shift: impl Fn(u64) -> u64) {
        let from = other.0.get((-offset).max(0) as usize..).unwrap_or_default();
        let to = self.0.get_mut(offset.max(0) as usize..).unwrap_or_default();
        to.iter_mut().zip(from).for_each(|(to, &from)| *to |= shift(from));
    }
}
