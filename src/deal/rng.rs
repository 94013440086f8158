//! Random numbers that are the same on every platform and in every release.
//!
//! Only ChaCha's raw words are used. A library's ranges and shuffles change between versions, and
//! anything drawn as a `usize` differs between wasm and native code.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};

/// A key from which any number of independent random streams are derived.
#[derive(Clone, Copy)]
pub struct Seed([u8; 32]);

impl Seed {
    // Each week uses the stream with its own number. These numbers are far from any week's.
    pub const WORKSHEET: i32 = i32::MIN;
    pub const MIX_ROTATION: i32 = i32::MIN + 1;
    pub const STOCK: i32 = i32::MIN + 2;
    pub const PRACTICE: i32 = i32::MIN + 3;
    pub const PROBES: i32 = i32::MAX;

    /// Hashes the parts by mixing each block into the key and running the cipher.
    pub fn new(parts: &[&str]) -> Self {
        let mut key = [0; 32];
        for part in parts {
            let length = (part.len() as u64).to_le_bytes();
            for block in core::iter::once(&length[..]).chain(part.as_bytes().chunks(key.len())) {
                key.iter_mut().zip(block).for_each(|(key, byte)| *key ^= byte);
                let mut rng = Self(key).stream(0);
                key.fill_with(|| rng.word() as u8);
            }
        }
        Self(key)
    }

    pub fn stream(mut self, number: i32) -> Rng {
        self.0.iter_mut().zip(number.to_le_bytes()).for_each(|(key, byte)| *key ^= byte);
        Rng(ChaCha8Rng::from_seed(self.0))
    }
}

pub struct Rng(ChaCha8Rng);

impl Rng {
    fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number in `0..bound`. The bias is at most `bound` parts in 2³², which no player could
    /// notice.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.word()) * u64::from(bound)) >> 32) as u32
    }

    pub fn within(&mut self, range: &RangeInclusive<u32>) -> u32 {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn index(&mut self, length: usize) -> usize {
        self.below(length as u32) as usize
    }

    /// Removes and returns a random item.
    pub fn take(&mut self, from: &mut Vec<u32>) -> Option<u32> {
        (!from.is_empty()).then(|| from.swap_remove(self.index(from.len())))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.index(last + 1));
        }
    }
}
