//! Finds the text around working that is not arithmetic: notes, captions and sentences. An aside is
//! returned as the number of lexemes that it takes.

use alloc::vec::Vec;

use super::lexeme::{Kind, Lexeme};
use crate::puzzle::answer::signs::Symbol;

/// Removes the notes in brackets, such as `(left: 13 2)`.
pub fn remove_notes(lexemes: &mut Vec<Lexeme>) {
    let (mut start, mut is_working, mut follows_result) = (0, false, false);
    while let Some(lexeme) = lexemes.get(start) {
        let announces_result = lexeme.is(Symbol::Equals) || lexeme.kind == Kind::Arrow;
        is_working |= announces_result;
        follows_result = announces_result || (follows_result && lexeme.operator().is_none());
        let rest = &lexemes[start..];
        match note(rest, is_working).filter(|_| follows_result || !starts_with_step(&rest[1..])) {
            Some(length) => drop(lexemes.drain(start..start + length)),
            None => start += 1,
        }
    }
}

/// Whether the lexemes read like `times 3` or `divide by 2`. After a result such a bracket describes
/// the line, but within a sum it changes the value, and so must not be dropped.
fn starts_with_step(lexemes: &[Lexeme]) -> bool {
    let [first, second, ..] = lexemes else { return false };
    first.operator().is_some() && (second.kind == Kind::By || second.starts_operand())
}

/// Brackets without a word of their own are arithmetic, as in `(9 plus 4)`. So is `(squared)` after
/// an expression, though in working it only describes a line.
fn note(lexemes: &[Lexeme], is_working: bool) -> Option<usize> {
    let (mut depth, mut has_word) = (0, false);
    for (place, lexeme) in lexemes.iter().enumerate() {
        match lexeme.kind {
            Kind::Symbol(Symbol::Open) => depth += 1,
            Kind::Symbol(Symbol::Close) => depth -= 1,
            Kind::Refused if !is_working => return None,
            Kind::Symbol(Symbol::Number(_)) | Kind::Frac | Kind::Unknown => {}
            Kind::Symbol(Symbol::Operator(_)) if place > 1 => {}
            _ => has_word |= lexeme.is_spelled && depth == 1,
        }
        if depth <= 0 {
            return has_word.then_some(place + 1);
        }
    }
    None
}

/// Words up to a colon, such as `Multiply by 2:`. The colon divides in `then 8 : 2` and `then :2`.
pub fn caption(lexemes: &[Lexeme]) -> Option<usize> {
    let words = before_arithmetic(lexemes);
    let place = words.iter().position(|word| word.kind == Kind::Colon || ends_sentence(word))?;
    let (before, colon) = (words[..place].last()?, &words[place]);
    let has_word = words[..place].iter().any(|word| word.kind == Kind::Word);
    let divides = lexemes.get(place + 1).is_some_and(|after| {
        let is_set_apart = !has_word && !before.touches(colon);
        let is_whole_step = lexemes.get(place + 2).is_some_and(|next| next.is(Symbol::Equals));
        after.starts_operand()
            && match before.ends_operand() {
                true => colon.touches(after) || is_set_apart,
                false => is_set_apart && (colon.touches(after) || is_whole_step),
            }
    });
    (colon.kind == Kind::Colon && !divides).then_some(place + 1)
}

/// A sentence or clause with no sum in it, such as `So we have reached 26!`. Once the working
/// `has_begun`, it may name no number but the `target`, since `then take off 5` is a step.
pub fn remark(lexemes: &[Lexeme], target: u32, has_begun: bool) -> Option<usize> {
    let words = before_arithmetic(lexemes);
    let (mut length, mut has_word) = (None, false);
    for (place, word) in words.iter().take_while(|word| word.kind != Kind::Refused).enumerate() {
        has_word |= word.kind == Kind::Word;
        // A sentence with a result, such as "you add 9 and 4 to get 13", is part of the working.
        let is_result = matches!(&words[..place], [.., sum, equals] if sum.ends_operand() && equals.is(Symbol::Equals));
        if let Some(number) = word.number().filter(|_| has_begun || is_result) {
            let is_operand = words[..place].last().and_then(Lexeme::operator).is_some();
            if is_operand || (!word.is_spelled && number != i64::from(target)) {
                break;
            }
        }
        let is_last = ends_sentence(word) || place + 1 == lexemes.len();
        if has_word && (is_last || word.kind == Kind::Comma) {
            length = Some(place + 1);
        }
        if is_last {
            break;
        }
    }
    length
}

/// The lexemes before the first sum, if they start with a word.
fn before_arithmetic(lexemes: &[Lexeme]) -> &[Lexeme] {
    let is_arithmetic = |place: &usize| {
        let lexeme = &lexemes[*place];
        let Some(before) = lexemes[..*place].last() else { return !lexeme.is_spelled };
        match lexeme.kind {
            Kind::Symbol(Symbol::Operator(_)) => before.ends_operand(),
            Kind::Symbol(Symbol::Equals) | Kind::Refused => !lexeme.is_spelled,
            _ => false,
        }
    };
    &lexemes[..(0..lexemes.len()).find(is_arithmetic).unwrap_or(lexemes.len())]
}

fn ends_sentence(lexeme: &Lexeme) -> bool {
    matches!(lexeme.kind, Kind::Stop | Kind::Exclamation | Kind::Symbol(Symbol::NewLine))
}
