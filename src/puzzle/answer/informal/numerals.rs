//! The numbers that digits with separators can stand for. `3.750` is 3750 in Berlin, and 3¾ in London.

use alloc::vec::Vec;

use super::lexeme::Lexeme;
use super::scanner::is_digit;
use crate::puzzle::Number;
use crate::puzzle::answer::signs::{self, Symbol};

const THOUSANDS_MARKS: &str = ",.，．'’‘ʼ´′٬،_";
const DECIMAL_MARKS: &str = ",.．٫";

#[derive(Clone, Copy)]
pub struct Numeral {
    pub value: Number,
    /// How many lexemes the numeral takes.
    pub length: usize,
}

/// Every way to read the number that `lexemes` start with, likeliest first. The last is its first
/// run of digits alone. Empty if `lexemes` start with something else.
pub fn numerals(text: &str, lexemes: &[Lexeme]) -> Vec<Numeral> {
    let Some(mut whole) = lexemes.first().and_then(Lexeme::number) else { return Vec::new() };
    let mut found = alloc::vec![Numeral { value: Number::whole(whole), length: 1 }];
    let (mut length, mut thousands_mark) = (1, None);
    let can_group = whole > 0 && matches!(count_digits(text, &lexemes[0]), 1..=3);
    while let Some((mark, place)) = next_run(text, lexemes, length) {
        let (run, digits) =
            (lexemes[place].number().unwrap_or(0), count_digits(text, &lexemes[place]));
        let scale = 10_i64.saturating_pow(digits);
        length = place + 1;
        if DECIMAL_MARKS.contains(mark)
            && thousands_mark != Some(mark)
            && let Some(value) =
                Number::mixed(false, whole, run, scale).filter(|_| scale < i64::MAX)
        {
            found.insert(0, Numeral { value, length });
        }
        // India groups by twos before the last three digits, as in 1,00,000.
        let is_group = digits == 3 || (digits == 2 && mark == ',');
        let is_mark = mark == ' ' || THOUSANDS_MARKS.contains(mark);
        if !(can_group && is_group && is_mark && *thousands_mark.get_or_insert(mark) == mark) {
            break;
        }
        whole = whole.saturating_mul(scale).saturating_add(run);
        if digits == 3 {
            found.insert(0, Numeral { value: Number::whole(whole), length });
        }
    }
    found
}

/// If one character separates the first `length` lexemes from another run of digits, returns that
/// character and the run's place. Every kind of space is returned as `' '`.
fn next_run(text: &str, lexemes: &[Lexeme], length: usize) -> Option<(char, usize)> {
    let is_run = |place: &usize| {
        lexemes.get(*place).is_some_and(|run| run.number().is_some() && !run.is_spelled)
    };
    let place = (length..length + 2).find(is_run)?;
    let mark = match text.get(lexemes[length - 1].span.end..lexemes[place].span.start)? {
        _ if lexemes[length].is(Symbol::NewLine) => return None,
        "{,}" => ',',
        r"\," => ' ',
        gap => {
            let mut marks = gap.chars().filter(|&mark| !signs::is_invisible(mark));
            marks.next().filter(|_| marks.next().is_none())?
        }
    };
    Some((if signs::is_blank(mark) { ' ' } else { mark }, place))
}

fn count_digits(text: &str, run: &Lexeme) -> u32 {
    text[run.span.clone()].chars().map(|character| u32::from(is_digit(character))).sum()
}
