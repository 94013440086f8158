//! Where the lines of working end.

use alloc::vec::Vec;

use super::lexer::Token;
use super::signs::Symbol;
use crate::puzzle::Operator;

const MINUS: Symbol = Symbol::Operator(Operator::Subtract);

/// Groups tokens into lines, omitting empty ones. A line break does not end a line if the sum is
/// unfinished, or if the next line starts with `=`, an operator or a closing bracket.
pub fn split(tokens: &[Token]) -> Vec<Vec<Token>> {
    let (mut lines, mut line) = (Vec::new(), Vec::<Token>::new());
    // After a negative result, a minus at the start of a line is that number's sign, and not a
    // subtraction that continues the line above.
    let mut has_negative = false;
    let mut ends = false;
    for token in tokens {
        let previous = line.last().map(|token| token.symbol);
        match token.symbol {
            Symbol::Annotation => continue,
            Symbol::NewLine => ends = !matches!(previous, Some(Symbol::Operator(_) | Symbol::Open)),
            Symbol::Break => end(&mut line, &mut lines),
            symbol => {
                let goes_on =
                    matches!(symbol, Symbol::Equals | Symbol::Operator(_) | Symbol::Close);
                if ends && (!goes_on || (has_negative && symbol == MINUS)) {
                    end(&mut line, &mut lines);
                }
                has_negative |= (previous, symbol) == (Some(Symbol::Equals), MINUS);
                ends = false;
                if symbol != Symbol::Equals || !line.is_empty() {
                    line.push(token.clone());
                }
            }
        }
    }
    end(&mut line, &mut lines);
    lines
}

fn end(line: &mut Vec<Token>, lines: &mut Vec<Vec<Token>>) {
    while line.pop_if(|token| token.symbol == Symbol::Equals).is_some() {}
    if !line.is_empty() {
        lines.push(core::mem::take(line));
    }
}

/// Removes `= target` or `target =` from the last line, so that claiming the target and missing it
/// gets the verdict `wrong` and not `step`.
pub fn drop_claimed_target(last: &mut Vec<Token>, target: u32) {
    let is_claim = |number: &Token, equals: &Token| {
        (number.symbol, equals.symbol) == (Symbol::Number(target.into()), Symbol::Equals)
    };
    if matches!(&last[..], [.., equals, number] if is_claim(number, equals)) {
        last.truncate(last.len() - 2);
    }
    if matches!(&last[..], [number, equals, _, ..] if is_claim(number, equals)) {
        last.drain(..2);
    }
}

/// The number of the line that holds `byte`, counting from 1. `None` if the text has only one line.
pub fn number_at(tokens: &[Token], byte: usize) -> Option<usize> {
    let ends_before = |byte| {
        tokens.iter().filter(|token| token.symbol.is_line_end() && token.span.end <= byte).count()
    };
    let last = tokens.last().map_or(0, |token| token.span.start);
    (ends_before(last.max(byte)) > 0).then(|| 1 + ends_before(byte))
}
