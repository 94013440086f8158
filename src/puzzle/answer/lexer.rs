//! Cuts text in plain notation into numbers and symbols. Saved moves are read this way, so a new way
//! to write working belongs in `informal`.

use alloc::vec::Vec;
use core::ops::Range;

use super::labels;
use super::mistake::Mistake;
use super::signs::{self, Symbol};

const MAX_CHARACTERS: usize = 500;

#[derive(Clone, Debug)]
pub struct Token {
    pub symbol: Symbol,
    pub span: Range<usize>,
}

/// One interpretation of a text.
pub struct Tokenized<'a> {
    pub(super) text: &'a str,
    /// Every token that can be read. Blank lines leave none.
    pub(super) tokens: Vec<Token>,
    /// The first piece of text that cannot be read.
    pub(super) unreadable: Option<Mistake>,
}

pub fn is_too_long(text: &str) -> bool {
    text.chars().nth(MAX_CHARACTERS).is_some()
}

pub fn tokenize(text: &str) -> Tokenized<'_> {
    let mut tokens: Vec<Token> = Vec::new();
    if let Some((end, _)) = text.char_indices().nth(MAX_CHARACTERS) {
        let mistake = Mistake::over_limit(end..text.len(), "rules.syntax.too_long", MAX_CHARACTERS);
        return Tokenized { text, tokens, unreadable: Some(mistake) };
    }
    let mut mistake = None;
    let mut read_to = 0;
    let mut in_number = false;
    for (start, character) in text.char_indices() {
        if start < read_to || signs::is_invisible(character) {
            continue;
        }
        let end = start + character.len_utf8();
        let (rest, after) = (&text[start..], &text[end..]);
        let digit = signs::digit(character).map(i64::from);
        if let (true, Some(digit), Some(Token { symbol: Symbol::Number(value), span })) =
            (in_number, digit, tokens.last_mut())
        {
            *value = value.saturating_mul(10).saturating_add(digit);
            span.end = end;
            continue;
        }
        in_number = digit.is_some();
        let sign = || digit.map(Symbol::Number).or_else(|| signs::symbol(character));
        let read = word(rest).or_else(|| Some((sign()?, end - start)));
        let label = || match read {
            Some(_) => labels::marker(text, rest),
            None => labels::caption(rest, letters(rest)),
        };
        let label = starts_line(&tokens).then(label).flatten();
        let (symbol, length) = match label.map(|length| (Symbol::Annotation, length)).or(read) {
            _ if is_numbering(&tokens, character, after) => {
                tokens.pop();
                (Symbol::Annotation, end - start)
            }
            _ if rest.starts_with("**") => {
                mistake
                    .get_or_insert_with(|| Mistake::at(text, start..end + 1, "rules.syntax.power"));
                continue;
            }
            Some(read) => read,
            None => match punctuation(&tokens, character, after) {
                Some(symbol) => (symbol, end - start),
                None if signs::is_blank(character) || (character == '.' && ends_line(after)) => {
                    continue;
                }
                None => {
                    mistake.get_or_insert_with(|| unreadable(text, start, rest, character));
                    continue;
                }
            },
        };
        read_to = start + length;
        if !(symbol.is_line_end() && starts_line(&tokens)) {
            tokens.push(Token { symbol, span: start..read_to });
        }
    }
    Tokenized { text, tokens, unreadable: mistake }
}

fn starts_line(before: &[Token]) -> bool {
    before.last().is_none_or(|token| token.symbol.is_line_end())
}

/// Whether `after` has nothing but blanks and `!` before the end of its line.
fn ends_line(after: &str) -> bool {
    let ends = |next| next == ',' || signs::symbol(next).is_some_and(Symbol::is_line_end);
    let mut marks = after.chars().filter(|&next| next != '!' && !signs::is_invisible(next));
    marks.find(|&next| ends(next) || !signs::is_blank(next)).is_none_or(ends)
}

/// Whether `mark` makes the number before it a line's number, as in `1.` or `2)`.
fn is_numbering(tokens: &[Token], mark: char, after: &str) -> bool {
    let [before @ .., Token { symbol: Symbol::Number(_), .. }] = tokens else { return false };
    let is_mark = match mark {
        '.' => after.starts_with(|next| signs::digit(next).is_none()),
        ')' => depth(before) <= 0,
        _ => false,
    };
    is_mark && starts_line(before) && !ends_line(after)
}

/// What a comma, full stop or `!` means after `tokens`, if it is punctuation there.
fn punctuation(tokens: &[Token], mark: char, after: &str) -> Option<Symbol> {
    match (mark, tokens) {
        (',' | '，', _) if after.chars().next().is_none_or(signs::is_blank) => Some(Symbol::Break),
        ('.', [.., Token { symbol: Symbol::Equals, .. }, _]) => {
            (after.starts_with(' ') && !ends_line(after)).then_some(Symbol::Break)
        }
        ('!' | '！', [.., Token { symbol: Symbol::Annotation, .. }])
        | ('!' | '！', [.., Token { symbol: Symbol::Equals, .. }, _]) => {
            ends_line(after).then_some(Symbol::Annotation)
        }
        _ => None,
    }
}

/// How many brackets are left open.
pub fn depth(tokens: &[Token]) -> i32 {
    let is = |token: &Token, symbol| i32::from(token.symbol == symbol);
    tokens.iter().map(|token| is(token, Symbol::Open) - is(token, Symbol::Close)).sum()
}

/// The dictated word that `rest` starts with, and its length.
fn word(rest: &str) -> Option<(Symbol, usize)> {
    let starts_with = |phrase: &&str| {
        rest.split_at_checked(phrase.len()).is_some_and(|(head, tail)| {
            head.eq_ignore_ascii_case(phrase) && !tail.starts_with(is_letter)
        })
    };
    let find = |&(phrases, symbol): &(&[&str], Symbol)| {
        Some((symbol, phrases.iter().copied().find(starts_with)?.len()))
    };
    rest.starts_with(is_letter).then(|| signs::WORDS.iter().find_map(find))?
}

fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic() || matches!(character, 'É' | 'à'..='ö' | 'ù'..='ÿ')
}

/// The length of the word that `rest` starts with.
fn letters(rest: &str) -> usize {
    rest.len() - rest.trim_start_matches(is_letter).len()
}

fn unreadable(text: &str, start: usize, rest: &str, character: char) -> Mistake {
    let span = start..start + letters(rest).max(character.len_utf8());
    Mistake::at(text, span, signs::refusal(character).unwrap_or("rules.syntax.unknown"))
}
