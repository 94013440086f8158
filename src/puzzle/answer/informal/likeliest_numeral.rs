//! Chooses among the numbers that digits with separators can stand for, from the working so far.

use super::doubts::Doubts;
use super::lexeme::Lexeme;
use super::lookahead::{starts_line, starts_proper_fraction};
use super::numerals::{Numeral, numerals};
use super::transcript::Transcript;
use crate::puzzle::Number;

/// Prefers the numeral that makes a stated value true, and then one that is a tile or a result.
pub fn likeliest_numeral(
    text: &str,
    rest: &[Lexeme],
    written: &Transcript,
    doubts: &mut Doubts,
) -> Numeral {
    let all = numerals(text, rest);
    let (longest, shortest) = (all[0], all[all.len() - 1]);
    if all.len() == 1 {
        return longest;
    }
    // A numeral may leave digits over only if they start the next line, as in `= 750 750 + 2`.
    let can_end_value = |numeral: &Numeral| {
        let after = &rest[numeral.length..];
        numeral.length == longest.length
            || starts_line(text, &after[usize::from(after[0].number().is_none())..])
    };
    let is_expected = |numeral: &&Numeral| written.completes_true_value(numeral.value);
    let mut true_values = all.iter().filter(is_expected).filter(|numeral| can_end_value(numeral));
    match (true_values.next(), true_values.next()) {
        // In `= 2,0.5 × 4`, the true value may be `2` or `2,0`.
        (Some(&longer), Some(&shorter)) => {
            return if doubts.settle(true) { longer } else { shorter };
        }
        (Some(&only), _) => return only,
        _ => {}
    }
    let is_known = |numeral: &&Numeral| numeral.length > 1 && written.knows(numeral.value);
    if let Some(&known) = all.iter().find(is_known) {
        return known;
    }
    let last_run = Number::whole(rest[longest.length - 1].number().unwrap_or(0));
    let is_spaced = longest.length == 2;
    let is_mixed_number = is_spaced && starts_proper_fraction(&rest[1..]);
    let are_two_numbers = if written.awaits_value() {
        // A false value, which the next line repeats.
        last_run == shortest.value && can_end_value(&shortest)
    } else {
        // A forgotten operator.
        is_spaced && written.knows(shortest.value) && written.knows(last_run)
    };
    if is_mixed_number || are_two_numbers { shortest } else { longest }
}
