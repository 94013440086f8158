//! Hashes values by their *outline*: the smaller term over the larger, as a float.
//!
//! `x`, `−x` and `1/x` share an outline, so four hashes cover all six steps on two values. Division
//! rounds correctly, so equal fractions with exact terms have one outline however they are written.

use super::floats::{larger, smaller};
use crate::puzzle::{Number, Operator};

/// Terms under 2³² and 2²⁰ keep a sum of two products within a float's 53 exact bits.
const GOAL_BITS: u32 = 32;
const KNOWN_BITS: u32 = 20;

/// A value that the search must make, as floats.
#[derive(Clone, Copy)]
pub struct Goal(f64, f64);

impl Goal {
    /// `None` for a value too large to be exact, and for zero, which any factor can make.
    #[inline]
    pub fn new(value: Number) -> Option<Self> {
        let (numerator, denominator) = value.small_terms(GOAL_BITS)?;
        (!value.is_zero()).then_some(Self(numerator, denominator))
    }

    /// For each operator, the [`hash`] of the goal and `known` combined by it, in either order.
    #[inline]
    pub fn step_hashes(self, known: Number) -> Option<[u64; Operator::COUNT]> {
        let (Self(a, b), (c, d)) = (self, known.small_terms(KNOWN_BITS)?);
        Some([
            hash_terms((a * d + c * b, b * d)),
            hash_terms((a * d - c * b, b * d)),
            hash_terms((a * c, b * d)),
            hash_terms((a * d, b * c)),
        ])
    }
}

/// Its high bits are well mixed.
#[inline]
pub fn hash(value: Number) -> u64 {
    hash_terms(value.float_terms())
}

#[inline]
fn hash_terms((numerator, denominator): (f64, f64)) -> u64 {
    let (a, b) = (numerator.abs(), denominator.abs());
    spread_bits((smaller(a, b) / larger(a, b)).to_bits())
}

/// Multiplying by the golden ratio carries every bit of a word into its high bits.
#[inline]
pub fn spread_bits(word: u64) -> u64 {
    word.wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
