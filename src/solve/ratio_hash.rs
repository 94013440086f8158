//! Hashes a fraction by its ratio: the smaller of its numerator and denominator over the larger,
//! ignoring signs, as a float.
//!
//! `x`, `−x` and `1/x` have the same ratio, so four hashes cover all six steps on two values. Float
//! division is correctly rounded, so equal fractions hash alike even when they are not reduced.

use super::floats::{larger, smaller};
use crate::puzzle::{Number, Operator};

/// Terms under 2³² and 2²⁰ keep a sum of two products within a float's 53 exact bits.
const GOAL_BITS: u32 = 32;
const KNOWN_BITS: u32 = 20;

/// A value that the search must make, as its numerator and denominator.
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

/// The ratio hash of `value`. Only the high bits are well mixed.
#[inline]
pub fn hash(value: Number) -> u64 {
    hash_terms(value.float_terms())
}

#[inline]
fn hash_terms((numerator, denominator): (f64, f64)) -> u64 {
    let (a, b) = (numerator.abs(), denominator.abs());
    spread_bits((smaller(a, b) / larger(a, b)).to_bits())
}

/// Fibonacci hashing: the multiplication mixes every bit of `word` into the high bits.
#[inline]
pub fn spread_bits(word: u64) -> u64 {
    word.wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
