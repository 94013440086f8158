//! Float operations for inner loops. Each gives the same bits on every platform.

/// One instruction, unlike `min`, which must care for NaN.
#[inline]
pub fn smaller<T: PartialOrd>(a: T, b: T) -> T {
    if a < b { a } else { b }
}

#[inline]
pub fn larger<T: PartialOrd>(a: T, b: T) -> T {
    if a > b { a } else { b }
}

/// Exact at the powers of two and straight between them: a float's bits, read as a number.
#[inline]
pub fn rough_log2(number: f32) -> f32 {
    (number.to_bits() - 1_f32.to_bits()) as i32 as f32 / (1 << (f32::MANTISSA_DIGITS - 1)) as f32
}
