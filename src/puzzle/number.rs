//! Exact fractions.

use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use super::{Operator, ParseError};

/// The fractions that have a character of their own: its text, numerator and denominator.
const GLYPHS: [(&str, i64, i64); 5] =
    [("½", 1, 2), ("⅓", 1, 3), ("⅔", 2, 3), ("¼", 1, 4), ("¾", 3, 4)];

/// An exact fraction.
///
/// It displays as people write it: `8`, `−3`, `7½`, `2 1⁄13`. It parses from those, and from `-8/3`.
//
// Fractions are not reduced, which saves the solver a gcd at every step. They cannot overflow: the
// numerator and the denominator are sums of distinct products of tiles, so with six tiles of 1,000
// they stay below 1,001⁶ < 2⁶⁰.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    numerator: i64,
    /// Always above zero.
    denominator: i64,
}

impl Number {
    pub(crate) const ZERO: Self = Self::whole(0);
    pub(crate) const ONE: Self = Self::whole(1);

    pub(crate) const fn whole(value: i64) -> Self {
        Self { numerator: value, denominator: 1 }
    }

    /// `whole + part / denominator`, negated if asked. No argument may be negative. `None` on
    /// overflow or a zero denominator.
    pub(crate) fn mixed(negated: bool, whole: i64, part: i64, denominator: i64) -> Option<Self> {
        let size = whole.checked_mul(denominator)?.checked_add(part)?;
        (denominator > 0)
            .then_some(Self { numerator: if negated { -size } else { size }, denominator })
    }

    /// The value as an integer, unless it is a fraction.
    #[inline]
    pub fn to_whole(self) -> Option<i64> {
        if self.denominator == 1 {
            return Some(self.numerator);
        }
        (self.numerator % self.denominator == 0).then(|| self.numerator / self.denominator)
    }

    /// The numerator and the denominator in lowest terms. The denominator is above zero.
    pub fn to_fraction(self) -> (i64, i64) {
        let (mut divisor, mut remainder) = (self.denominator, self.numerator.abs());
        while remainder != 0 {
            (divisor, remainder) = (remainder, divisor % remainder);
        }
        (self.numerator / divisor, self.denominator / divisor)
    }

    pub(crate) fn is_zero(self) -> bool {
        self.numerator == 0
    }

    pub(crate) fn is_one(self) -> bool {
        self.numerator == self.denominator
    }

    pub(crate) fn is_negative(self) -> bool {
        self.numerator < 0
    }

    pub(crate) fn abs(self) -> Self {
        Self { numerator: self.numerator.abs(), ..self }
    }

    /// Applies `operator` without regard to any ruleset. `None` for a division by zero.
    #[inline]
    pub(crate) fn apply(self, operator: Operator, right: Self) -> Option<Self> {
        let (a, b) = (self.numerator, self.denominator);
        let (c, d) = (right.numerator, right.denominator);
        let (numerator, denominator) = match operator {
            Operator::Add => (a * d + c * b, b * d),
            Operator::Subtract => (a * d - c * b, b * d),
            Operator::Multiply => (a * c, b * d),
            Operator::Divide if c == 0 => return None,
            Operator::Divide if c < 0 => (-a * d, -b * c),
            Operator::Divide => (a * d, b * c),
        };
        Some(Self { numerator, denominator })
    }

    /// Like [`apply`](Self::apply), but also `None` on overflow. Typed numbers need this, because
    /// they can be far larger than anything made from tiles.
    pub(crate) fn checked_apply(self, operator: Operator, right: Self) -> Option<Self> {
        let size = |number: Self| number.numerator.abs().saturating_add(number.denominator);
        size(self).checked_mul(size(right))?;
        self.apply(operator, right)
    }

    /// The nearest float. Equal fractions give the same one on every platform.
    #[inline]
    pub(crate) fn to_float(self) -> f64 {
        let (numerator, denominator) = self.float_terms();
        numerator / denominator
    }

    /// The absolute value, to about seven digits.
    #[inline]
    pub(crate) fn rough_size(self) -> f32 {
        (self.numerator as f32 / self.denominator as f32).abs()
    }

    /// The numerator and the denominator as floats. They are reduced first if that is needed to
    /// represent them exactly.
    #[inline]
    pub(crate) fn float_terms(self) -> (f64, f64) {
        self.small_terms(f64::MANTISSA_DIGITS).unwrap_or_else(|| {
            let (numerator, denominator) = self.to_fraction();
            (numerator as f64, denominator as f64)
        })
    }

    /// The unreduced numerator and denominator as floats, if both fit in `bits` bits.
    #[inline]
    pub(crate) fn small_terms(self, bits: u32) -> Option<(f64, f64)> {
        let small = (self.numerator.abs() | self.denominator) >> bits == 0;
        small.then_some((self.numerator as f64, self.denominator as f64))
    }

    /// The numerator, once this and `other` have a common denominator.
    #[inline]
    fn numerator_over(&self, other: &Self) -> i128 {
        i128::from(self.numerator) * i128::from(other.denominator)
    }

    /// How far this is from `target`, and whether it is above it.
    pub(crate) fn distance_to(self, target: u32) -> (Mixed, bool) {
        // Working on the whole part alone avoids `target × denominator`, which can pass 64 bits.
        let (numerator, denominator) = self.to_fraction();
        let floor = numerator.div_euclid(denominator) - i64::from(target);
        let part = numerator.rem_euclid(denominator);
        let (whole, part) = match (floor < 0, part) {
            (false, _) | (true, 0) => (floor.abs(), part),
            (true, _) => (-floor - 1, denominator - part),
        };
        (Mixed { whole, part, denominator }, floor >= 0)
    }
}

impl From<u32> for Number {
    fn from(value: u32) -> Self {
        Self::whole(value.into())
    }
}

impl PartialEq for Number {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.numerator_over(other) == other.numerator_over(self)
    }
}

impl Eq for Number {}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        self.numerator_over(other).cmp(&other.numerator_over(self))
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Number {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_fraction().hash(state);
    }
}

impl FromStr for Number {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let size = text.strip_prefix(['-', '−']);
        let number = Mixed::read(size.unwrap_or(text)).and_then(|mixed| {
            Self::mixed(size.is_some(), mixed.whole, mixed.part, mixed.denominator)
        });
        number
            .ok_or(ParseError { expected: "a whole number or a fraction, such as 8, -8/3 or 2⅔" })
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_negative() {
            f.write_str("−")?;
        }
        match self.denominator {
            1 => write!(f, "{}", self.numerator.unsigned_abs()),
            _ => self.distance_to(0).0.fmt(f),
        }
    }
}

/// A non-negative number, written as a whole number and a proper fraction.
#[derive(Clone, Copy)]
pub(crate) struct Mixed {
    whole: i64,
    part: i64,
    denominator: i64,
}

impl Mixed {
    fn read(text: &str) -> Option<Self> {
        let digits = |text: &str| i64::try_from(text.parse::<u64>().ok()?).ok();
        let glyph =
            GLYPHS.iter().find_map(|&(glyph, a, b)| Some((text.strip_suffix(glyph)?, a, b)));
        let (whole, part, denominator) = match (glyph, text.split_once(['/', '⁄'])) {
            (Some(glyph), _) => glyph,
            (None, Some((above, below))) => {
                let (whole, part) = above.split_once(char::is_whitespace).unwrap_or(("", above));
                (whole, digits(part)?, digits(below)?)
            }
            (None, None) => return Some(Self { whole: digits(text)?, part: 0, denominator: 1 }),
        };
        let whole = if whole.is_empty() { 0 } else { digits(whole)? };
        Some(Self { whole, part, denominator })
    }
}

impl fmt::Display for Mixed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { whole, part, denominator } = *self;
        let glyph = GLYPHS.iter().find(|&&(_, a, b)| (a, b) == (part, denominator));
        // Browsers typeset the digits around U+2044, the fraction slash, as a fraction.
        match (whole, glyph) {
            _ if part == 0 => write!(f, "{whole}"),
            (0, Some((glyph, ..))) => f.write_str(glyph),
            (_, Some((glyph, ..))) => write!(f, "{whole}{glyph}"),
            (0, None) => write!(f, "{part}⁄{denominator}"),
            (_, None) => write!(f, "{whole}\u{a0}{part}⁄{denominator}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fraction(numerator: i64, denominator: i64) -> Number {
        Number::whole(numerator).apply(Operator::Divide, Number::whole(denominator)).unwrap()
    }

    #[test]
    fn displays_as_people_write_it() {
        for (number, text) in [
            (fraction(0, 5), "0"),
            (fraction(16, 2), "8"),
            (fraction(1_005, 1), "1005"),
            (fraction(15, 2), "7½"),
            (fraction(15, -2), "−7½"),
            (fraction(2, 26), "1⁄13"),
            (fraction(27, 13), "2\u{a0}1⁄13"),
        ] {
            assert_eq!(number.to_string(), text);
            assert_eq!(text.parse(), Ok(number));
        }
    }

    #[test]
    fn measures_distance_where_a_common_denominator_would_overflow() {
        let (distance, above) = fraction(1, 10_i64.pow(15)).distance_to(1_000_000);
        assert_eq!(distance.to_string(), "999999\u{a0}999999999999999⁄1000000000000000");
        assert!(!above);
    }

    #[test]
    fn equal_fractions_give_one_float_however_large_their_terms() {
        let scale = 10_i64.pow(17) + 3;
        assert_eq!(fraction(7 * scale, 3 * scale).to_float(), fraction(7, 3).to_float());
    }
}
