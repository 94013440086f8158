//! Tests on the lexemes that are still to be read.

use super::lexeme::{Kind, Lexeme};
use super::numerals::numerals;
use crate::puzzle::Operator;
use crate::puzzle::answer::signs::Symbol;

/// Whether `rest` starts with a bracket, or with a number that has more arithmetic after it.
pub fn starts_sum(text: &str, rest: &[Lexeme]) -> bool {
    let after = after_numeral(text, rest);
    after.first().is_some_and(|next| {
        let follows_number = next.operator().is_some() || starts_proper_fraction(after);
        matches!(next.kind, Kind::Symbol(Symbol::Open | Symbol::Fraction(..)))
            || (after.len() < rest.len() && follows_number)
    })
}

/// Whether `rest` starts with a sum, or with a value before its sum, as in `26 = 13 × 2`.
pub fn starts_line(text: &str, rest: &[Lexeme]) -> bool {
    starts_sum(text, rest)
        || matches!(after_numeral(text, rest), [equals, sum @ ..]
            if equals.is(Symbol::Equals) && !equals.is_spelled && starts_sum(text, sum))
}

/// Whether `rest` could be the fraction of a mixed number, such as `2 1/3`.
pub fn starts_proper_fraction(rest: &[Lexeme]) -> bool {
    let [above, bar, below, ..] = rest else { return false };
    bar.is(Symbol::Operator(Operator::Divide))
        && above.number().is_some()
        && above.number() < below.number()
}

/// What follows the number that `rest` starts with, or all of `rest` if there is none.
pub fn after_numeral<'a>(text: &str, rest: &'a [Lexeme]) -> &'a [Lexeme] {
    &rest[numerals(text, rest).first().map_or(0, |numeral| numeral.length)..]
}
