//! Cuts typed text into numbers and symbols.

use alloc::vec::Vec;
use core::ops::Range;

use super::Message;
use super::signs::{self, Symbol};

const MAX_CHARACTERS: usize = 200;

#[derive(Clone, Debug)]
pub struct Token {
    pub symbol: Symbol,
    pub span: Range<usize>,
}

/// Something wrong with a stretch of the text.
#[derive(Clone, Debug)]
pub struct Fault {
    pub message: Message,
    pub span: Range<usize>,
}

impl Fault {
    /// A fault whose message can quote the stretch as `{text}` and give its `{position}`.
    pub fn at(text: &str, span: Range<usize>, key: &'static str) -> Self {
        let message = Message::new(key)
            .with_text("text", text.get(span.clone()).unwrap_or_default().into())
            .with("position", text.char_indices().take_while(|c| c.0 < span.start).count() + 1);
        Self { message, span }
    }
}

/// All the tokens that can be read, and the first thing that cannot.
pub fn tokenize(text: &str) -> (Vec<Token>, Option<Fault>) {
    let mut tokens: Vec<Token> = Vec::new();
    if let Some((end, _)) = text.char_indices().nth(MAX_CHARACTERS) {
        let message = Message::new("rules.syntax.too_long").with("limit", MAX_CHARACTERS);
        return (tokens, Some(Fault { message, span: end..text.len() }));
    }
    let mut fault = None;
    let mut read_to = 0;
    let mut in_number = false;
    for (start, character) in text.char_indices() {
        if start < read_to || signs::is_invisible(character) {
            continue;
        }
        let end = start + character.len_utf8();
        let rest = text.get(start..).unwrap_or_default();
        let digit = signs::digit(character);
        if let (true, Some(digit), Some(Token { symbol: Symbol::Number(value), span })) =
            (in_number, digit, tokens.last_mut())
        {
            *value = value.saturating_mul(10).saturating_add(digit);
            span.end = end;
            continue;
        }
        in_number = digit.is_some();
        let sign = || digit.map(Symbol::Number).or_else(|| signs::symbol(character));
        if signs::is_blank(character) {
            continue;
        } else if rest.starts_with("**") {
            fault.get_or_insert_with(|| Fault::at(text, start..end + 1, "rules.syntax.power"));
        } else if let Some((symbol, length)) = word(rest).or_else(|| Some((sign()?, end - start))) {
            read_to = start + length;
            tokens.push(Token { symbol, span: start..read_to });
        } else if !is_final_stop(rest) {
            fault.get_or_insert_with(|| unreadable(text, start, rest, character));
        }
    }
    (tokens, fault)
}

/// The dictated word that `rest` starts with, and its length.
fn word(rest: &str) -> Option<(Symbol, usize)> {
    let starts_with = |phrase: &&str| {
        rest.split_at_checked(phrase.len()).is_some_and(|(head, tail)| {
            head.eq_ignore_ascii_case(phrase) && !tail.starts_with(is_letter)
        })
    };
    let find = |&(phrases, symbol): &(&str, Symbol)| {
        Some((symbol, phrases.split('|').find(starts_with)?.len()))
    };
    rest.starts_with(is_letter).then(|| signs::WORDS.iter().find_map(find))?
}

fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic() || matches!(character, 'à'..='ö' | 'ù'..='ÿ')
}

/// Dictation ends a sentence with one.
fn is_final_stop(rest: &str) -> bool {
    rest.trim_end() == "."
}

fn unreadable(text: &str, start: usize, rest: &str, character: char) -> Fault {
    let letters = rest.len() - rest.trim_start_matches(is_letter).len();
    let span = start..start + letters.max(character.len_utf8());
    // A comma with a space after it parts two phrases, and is no decimal sign.
    let refusal = signs::refusal(character).filter(|_| !rest.starts_with(", "));
    Fault::at(text, span, refusal.unwrap_or("rules.syntax.unknown"))
}
