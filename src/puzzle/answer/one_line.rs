//! Reads text as versions 1 and 2 of the saves did, when an answer had to be one expression. Text
//! that such a save stored as a failed check must still fail, or a finished game would change its
//! result.

use alloc::vec::Vec;

use super::lexer::{Token, Tokenized, tokenize};
use super::signs::Symbol;

const MAX_CHARACTERS: usize = 200;

/// Whether `text` has no `=` but at its start or its end, alone or with the target.
pub fn is_answer(text: &str, target: u32) -> bool {
    let tokens = tokenize(text).tokens;
    let symbols: Vec<Symbol> = tokens.iter().map(|token| token.symbol).collect();
    let (equals, target) = (Symbol::Equals, Symbol::Number(target.into()));
    let mut rest = &symbols[..];
    if rest.len() > 3 {
        rest = rest.strip_prefix(&[target, equals]).unwrap_or(rest);
    }
    if rest.len() == symbols.len() {
        rest = rest.strip_prefix(&[equals]).unwrap_or(rest);
    }
    rest = rest.strip_suffix(&[equals, target]).or(rest.strip_suffix(&[equals])).unwrap_or(rest);
    is_readable(text, &tokens) && !rest.contains(&equals)
}

/// The part of `text` that a hint built on in those versions: everything before the first `=`.
pub fn draft(text: &str) -> &str {
    let Tokenized { tokens, unreadable, .. } = tokenize(text);
    let equals = tokens.iter().skip(1).find(|token| token.symbol == Symbol::Equals);
    let end = equals.map_or(text.len(), |token| token.span.start);
    text.get(..end)
        .filter(|_| unreadable.is_none() && is_readable(text, &tokens))
        .unwrap_or_default()
}

fn is_readable(text: &str, tokens: &[Token]) -> bool {
    let is_new = |token: &Token| {
        matches!(token.symbol, Symbol::Fraction(..) | Symbol::Break | Symbol::Annotation)
    };
    // `;` and `,` are looked for in the text, because one at the start of a line leaves no token.
    text.chars().count() <= MAX_CHARACTERS
        && !text.contains([';', ','])
        && !tokens.iter().any(is_new)
}
