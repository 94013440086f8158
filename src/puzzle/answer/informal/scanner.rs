//! Cuts informal text into lexemes, and leaves out blanks, decoration, and the markup of pasted text.

use alloc::vec::Vec;

use super::latex;
use super::lexeme::{Kind, Lexeme};
use super::vocabulary::{self, is_letter};
use crate::puzzle::Operator;
use crate::puzzle::answer::signs::{self, Symbol};

pub fn scan(text: &str) -> Vec<Lexeme> {
    let mut lexemes: Vec<Lexeme> = Vec::new();
    let (mut start, mut is_bold) = (0, false);
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let follows_operand = lexemes.last().is_some_and(Lexeme::ends_operand);
        let (kind, length) = match rest.strip_prefix("**") {
            // Markdown's bold, unless the stars raise an operand to a power.
            Some(after) if is_bold || !follows_operand || after.starts_with(is_letter) => {
                is_bold = !is_bold;
                (None, 2)
            }
            Some(_) => (Some(Kind::Refused), 2),
            None => read(rest, first),
        };
        if let Some(kind) = kind {
            // `.5` is `0.5`.
            let follows_sign = lexemes.last().is_none_or(|last| {
                matches!(last.kind, Kind::Symbol(_) | Kind::Colon | Kind::Arrow) && !follows_operand
            });
            if first == '.' && follows_sign && rest[1..].starts_with(is_digit) {
                let kind = Kind::Symbol(Symbol::Number(0));
                lexemes.push(Lexeme { kind, span: start..start, is_spelled: false });
            }
            let is_sign = length == first.len_utf8() && Operator::from_sign(first).is_some();
            let is_spelled = is_letter(first) && !is_sign;
            lexemes.push(Lexeme { kind, span: start..start + length, is_spelled });
        }
        start += length;
    }
    latex::expand_fractions(&mut lexemes);
    lexemes
}

/// The lexeme that `rest` starts with, and its length. `None` for text that means nothing.
fn read(rest: &str, first: char) -> (Option<Kind>, usize) {
    if is_digit(first) {
        return digits(rest);
    }
    if is_letter(first) {
        let (kind, length) = vocabulary::word(rest);
        return (Some(kind), length);
    }
    if let Some(command) = latex::command(rest) {
        return command;
    }
    let after_shaft = rest.trim_start_matches(|character| "-–—−=＝－~".contains(character));
    match after_shaft.strip_prefix(['>', '＞']) {
        Some(after) if after_shaft.len() < rest.len() => {
            (Some(Kind::Arrow), rest.len() - after.len())
        }
        _ => (vocabulary::mark(first), first.len_utf8()),
    }
}

/// The run of digits that `rest` starts with. Invisible characters do not end the run.
fn digits(rest: &str) -> (Option<Kind>, usize) {
    let (mut value, mut length) = (0_i64, 0);
    for (start, character) in rest.char_indices() {
        if let Some(digit) = signs::digit(character) {
            value = value.saturating_mul(10).saturating_add(digit.into());
            length = start + character.len_utf8();
        } else if !signs::is_invisible(character) {
            break;
        }
    }
    (Some(Kind::Symbol(Symbol::Number(value))), length)
}

pub fn is_digit(character: char) -> bool {
    signs::digit(character).is_some()
}
