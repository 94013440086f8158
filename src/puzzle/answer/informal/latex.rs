//! The LaTeX in which chat assistants write sums.

use alloc::vec::Vec;

use super::lexeme::{Kind, Lexeme};
use super::vocabulary;
use crate::puzzle::Operator;
use crate::puzzle::answer::signs::Symbol;

/// Commands that change only how a sum looks.
const LAYOUT: &str = r"\left|\right|\boxed|\quad|\text|\mathbf|\(|\)|\[|\]|\,|\;|\ |\\";

/// The command that `rest` starts with, and its length. Layout has no [`Kind`].
pub fn command(rest: &str) -> Option<(Option<Kind>, usize)> {
    if rest.starts_with("{,}") {
        return Some((Some(Kind::Comma), 3));
    }
    match vocabulary::word(rest.strip_prefix('\\')?) {
        (kind @ (Kind::Symbol(Symbol::Operator(_)) | Kind::Arrow | Kind::Frac), length) => {
            Some((Some(kind), 1 + length))
        }
        _ => Some((None, LAYOUT.split('|').find(|layout| rest.starts_with(layout))?.len())),
    }
}

/// Rewrites each `\frac{a}{b}` as `((a)/(b))`, or as `(8/3)` if both terms are numbers.
pub fn expand_fractions(lexemes: &mut Vec<Lexeme>) {
    for start in (0..lexemes.len()).rev() {
        if lexemes[start].kind == Kind::Frac
            && let Some(bar) = group_end(lexemes, start + 1)
            && let Some(end) = group_end(lexemes, bar)
        {
            lexemes[start].kind = Kind::Symbol(Symbol::Open);
            lexemes.insert(end, lexemes[end - 1].clone());
            let kind = Kind::Symbol(Symbol::Operator(Operator::Divide));
            lexemes.insert(bar, Lexeme { kind, ..lexemes[bar].clone() });
            if end == start + 7 {
                for brace in [7, 5, 3, 1] {
                    lexemes.remove(start + brace);
                }
            }
        }
    }
}

/// The place after the brackets that open at `start`, unless they are empty.
fn group_end(lexemes: &[Lexeme], start: usize) -> Option<usize> {
    let mut depth = 0;
    let length = lexemes.get(start..)?.iter().position(|lexeme| {
        depth += i32::from(lexeme.is(Symbol::Open)) - i32::from(lexeme.is(Symbol::Close));
        depth <= 0
    })?;
    (length > 1).then_some(start + length + 1)
}
