//! Tells a `*` that multiplies from one that marks emphasis.

use super::masks::mask;

/// Symbols for the missing number in a sum such as `3*?=12`.
pub const BLANKS: [char; 5] = ['?', '□', '☐', '▢', '_'];
/// What may come before a number as part of it, as in `3*-2` and `3*.5`.
const PREFIXES: [char; 9] = ['-', '−', '–', '.', '[', '√', '£', '$', '€'];
/// What may come after a number as part of it, as in `10%*3` and `4!*2`.
const SUFFIXES: [char; 5] = ['%', '!', ']', '°', '€'];

/// Masks each `*` that has an operand on both sides, as in `2*3*4`, `3*¼*8` and `(1+2)*?*4`, and
/// the `**` of a power such as `2**3`.
pub fn mask_multiplication(text: &str) -> String {
    let mut masked = text.to_owned();
    let (mut in_emphasis, mut last_star) = (false, 0);
    for (at, _) in text.match_indices('*') {
        let (before, after) = (&text[..at], &text[at + 1..]);
        in_emphasis &= !text[last_star..at].contains("\n\n");
        last_star = at;
        let touches_word = is_word(before.chars().rev()) || is_word(after.chars());
        let multiplies = match in_emphasis {
            true => ends_operand(before) && starts_operand(after) && !touches_word,
            false => ends_operand(without_suffix(before)) && starts_operand(without_prefix(after)),
        };
        if multiplies || is_in_power(before, after) {
            mask(&mut masked, at);
        } else if !before.ends_with('*') && !after.starts_with('*') {
            in_emphasis = !in_emphasis && !after.starts_with(char::is_whitespace);
        }
    }
    masked
}

/// Whether `characters` start with two letters. A single letter is taken to be a variable.
fn is_word(characters: impl Iterator<Item = char>) -> bool {
    characters.take_while(|c| c.is_alphabetic()).nth(1).is_some()
}

fn is_in_power(before: &str, after: &str) -> bool {
    let (base, exponent) = match (before.strip_suffix('*'), after.strip_prefix('*')) {
        (Some(base), None) => (base, after),
        (None, Some(exponent)) => (before, exponent),
        _ => return false,
    };
    base.ends_with(ends_number) && exponent.starts_with(|c: char| c.is_ascii_digit())
}

fn without_suffix(text: &str) -> &str {
    text.strip_suffix(SUFFIXES).filter(|rest| rest.ends_with(ends_number)).unwrap_or(text)
}

fn without_prefix(text: &str) -> &str {
    text.strip_prefix(PREFIXES).filter(|rest| rest.starts_with(starts_number)).unwrap_or(text)
}

/// Fractions such as `¼`, and powers such as `²`, are numeric too.
fn ends_number(c: char) -> bool {
    c.is_numeric() || c == ')' || c == 'π'
}

fn starts_number(c: char) -> bool {
    c.is_numeric() || c == '(' || c == 'π'
}

fn ends_operand(text: &str) -> bool {
    match text.trim_end_matches(BLANKS) {
        // Underscores are a blank in `3*__*4`, but emphasis in `__*Note*__`.
        earlier if text.ends_with('_') => earlier.ends_with('*'),
        // A `?` straight after a word ends a question.
        earlier if earlier.len() < text.len() => !earlier.ends_with(char::is_alphanumeric),
        _ => text.ends_with(|c: char| c.is_ascii_alphabetic() || ends_number(c)),
    }
}

fn starts_operand(text: &str) -> bool {
    match text.trim_start_matches(BLANKS) {
        // A `?` with no arithmetic after it ends a question, such as `Is it *10*?`.
        later if later.len() < text.len() => {
            later.starts_with(['*', '+', '-', '/', ')'])
                || later.trim_start_matches(' ').starts_with('=')
        }
        _ => text.starts_with(|c: char| c.is_ascii_alphabetic() || starts_number(c)),
    }
}
