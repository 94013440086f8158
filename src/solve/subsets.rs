//! Subsets of the operands as bit masks, with equal operands treated as interchangeable.

use crate::puzzle::{MAX_TILES, Operands};

/// Bit `i` stands for operand `i`.
pub type Subset = usize;

pub const SUBSET_COUNT: usize = 1 << MAX_TILES;

pub struct Subsets {
    /// For each subset, the one with the same values that takes equal operands from the left.
    canonical: [u8; SUBSET_COUNT],
    /// For each canonical subset, a bit for the smaller part of each of its splits.
    smaller_parts: [u64; SUBSET_COUNT],
    /// For each size, a bit for each canonical subset.
    by_size: [u64; MAX_TILES + 1],
}

impl Subsets {
    /// Equal operands must be neighbours.
    pub fn new(operands: &Operands) -> Self {
        let repeats = (1..operands.len()).filter(|&index| operands[index] == operands[index - 1]);
        let repeats: Subset = repeats.map(|index| 1 << index).sum();
        let mut subsets = Self {
            canonical: [0; SUBSET_COUNT],
            smaller_parts: [0; SUBSET_COUNT],
            by_size: [0; MAX_TILES + 1],
        };
        for subset in 1..1 << operands.len() {
            // Members that could move one place down to an equal operand, giving a smaller mask.
            match subset & repeats & !(subset << 1) {
                0 => subsets.add(subset),
                movable => subsets.canonical[subset] = subsets.canonical[subset - (movable >> 1)],
            }
        }
        subsets
    }

    /// The different subsets of one size.
    pub fn of_size(&self, size: u32) -> impl Iterator<Item = Subset> + use<> {
        members(self.by_size[size as usize])
    }

    /// The different ways to cut a canonical subset in two, the smaller part first.
    #[inline]
    pub fn splits(&self, subset: Subset) -> impl Iterator<Item = (Subset, Subset)> {
        let parts = members(self.smaller_parts[subset % SUBSET_COUNT]);
        parts.map(move |part| (part, self.canonical(subset ^ part)))
    }

    fn canonical(&self, subset: Subset) -> Subset {
        self.canonical[subset % SUBSET_COUNT].into()
    }

    /// Records a canonical subset and its splits. Its own subsets must already be recorded.
    fn add(&mut self, subset: Subset) {
        // Each member doubles the parts: those without it, and the same with it.
        let parts =
            members(subset as u64).fold(1_u64, |parts, member| parts | parts << (1 << member));
        let size = operand_count(subset) as usize;
        self.canonical[subset] = subset as u8;
        self.by_size[size] |= 1 << subset;
        let mut smaller = self.by_size[..size.div_ceil(2)].iter().sum::<u64>() & parts;
        if size.is_multiple_of(2) {
            let halves = members(self.by_size[size / 2] & parts);
            let first_halves = halves.filter(|&half| half <= self.canonical(subset ^ half));
            smaller |= first_halves.map(|half| 1 << half).sum::<u64>();
        }
        self.smaller_parts[subset] = smaller;
    }
}

/// The indexes of the set bits, lowest first.
#[inline]
pub fn members(mut bits: u64) -> impl Iterator<Item = Subset> {
    core::iter::from_fn(move || {
        let lowest = core::num::NonZero::new(bits)?.trailing_zeros();
        bits &= bits - 1;
        Some(lowest as Subset)
    })
}

/// The number of operands in `subset`.
#[inline]
pub fn operand_count(subset: Subset) -> u32 {
    // Baseline x86-64 has no instruction to count bits, and this is in the solver's inner loop.
    const SIZES: [u8; SUBSET_COUNT] = {
        let mut sizes = [0; SUBSET_COUNT];
        let mut subset = 0;
        while subset < SUBSET_COUNT {
            sizes[subset] = subset.count_ones() as u8;
            subset += 1;
        }
        sizes
    };
    SIZES[subset % SUBSET_COUNT].into()
}
