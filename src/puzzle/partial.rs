//! An answer that is still being typed.

use alloc::vec::Vec;

use super::check::{Rack, VerdictKind, read};
use super::lexer::{Token, tokenize};
use super::signs::Symbol;
use super::{Arithmetic, Board, Expression};

pub struct PartialAnswer {
    /// For each tile, whether the text uses it.
    pub used: Vec<bool>,
    /// The text so far, with its brackets closed and any dangling operator left off.
    pub expression: Option<Expression>,
    /// Whether a step is refused. An open bracket may yet change the step, so it holds this back.
    pub is_refused: bool,
}

impl PartialAnswer {
    pub fn read(board: &Board, arithmetic: Arithmetic, text: &str) -> Self {
        let (mut tokens, fault) = tokenize(text);
        let is_equals = |token: &Token| token.symbol == Symbol::Equals;
        tokens.truncate(1 + tokens.iter().skip(1).take_while(|token| !is_equals(token)).count());
        let dangles =
            |token: &mut Token| matches!(token.symbol, Symbol::Operator(_) | Symbol::Open);
        while tokens.pop_if(dangles).is_some() {}
        let mut rack = Rack::new(board);
        let mut depth = 0_i32;
        for token in &tokens {
            match token.symbol {
                Symbol::Number(value) => _ = rack.take(value),
                Symbol::Open => depth += 1,
                Symbol::Close => depth -= 1,
                Symbol::Operator(_) | Symbol::Equals => {}
            }
        }
        tokens.extend((0..depth).map(|_| Token { symbol: Symbol::Close, span: 0..0 }));
        let (expression, is_refused) = match read(board, arithmetic, text, &tokens) {
            _ if fault.is_some() => (None, false),
            Ok((expression, _)) => (Some(expression), false),
            Err((kind, _)) => (None, kind == VerdictKind::Step && depth == 0),
        };
        Self { used: rack.used, expression, is_refused }
    }
}
