//! Float operations for inner loops. Each gives the same bits on every platform.

/// Compiles to one instruction, unlike `f64::min`, which has to handle NaN.
#[inline]
pub fn smaller<T: PartialOrd>(a: T, b: T) -> T {
    if a < b { a } else { b }
}

#[inline]
pub fn larger<T: PartialOrd>(a: T, b: T) -> T {
    if a > b { a } else { b }
}

/// An approximate base-2 logarithm, read from the float's bits: exact at powers of two, and linear
/// between them.
#[inline]
pub fn rough_log2(number: f32) -> f32 {
    (number.to_bits() - 1_f32.to_bits()) as i32 as f32 / (1 << (f32::MANTISSA_DIGITS - 1)) as f32
}
