//! Puts tokens in the order they are worked: usual precedence, left to right.

use alloc::vec::Vec;
use core::ops::Range;

use super::Operator;
use super::lexer::{Fault, Token};
use super::signs::Symbol;

/// An entry of an expression in postfix order.
pub enum Item {
    Number {
        value: u32,
        span: Range<usize>,
    },
    /// `sign` covers the operator, and `span` the step from one operand to the other.
    Step {
        operator: Operator,
        sign: Range<usize>,
        span: Range<usize>,
    },
}

/// Parses an answer, which may start with `=` or `target =`, and end with `=` or `= target`.
pub fn parse(text: &str, tokens: &[Token], target: u32) -> Result<Vec<Item>, Fault> {
    let mut parser = Parser { text, tokens, items: Vec::new() };
    if let [first, Token { symbol: Symbol::Equals, .. }, _, _, ..] = tokens
        && first.symbol == Symbol::Number(target)
    {
        parser.advance();
    }
    parser.take(Symbol::Equals);
    if parser.tokens.is_empty() {
        return Err(parser.fault_here("rules.syntax.empty"));
    }
    parser.chain(true)?;
    let stated = parser.take(Symbol::Equals).is_some();
    if stated {
        parser.take(Symbol::Number(target));
    }
    match parser.peek() {
        None => Ok(parser.items),
        Some(_) if stated => Err(parser.fault_here("rules.syntax.after_equals")),
        Some(Symbol::Close) => Err(parser.fault_here("rules.syntax.unopened")),
        Some(_) => Err(parser.fault_here("rules.syntax.operator_expected")),
    }
}

struct Parser<'a> {
    text: &'a str,
    tokens: &'a [Token],
    items: Vec<Item>,
}

impl Parser<'_> {
    /// Parses a sum if `additive`, or else a product, and returns its span.
    fn chain(&mut self, additive: bool) -> Result<Range<usize>, Fault> {
        let link =
            |parser: &mut Self| if additive { parser.chain(false) } else { parser.operand() };
        let mut ends_in_bracket = self.peek() == Some(Symbol::Open);
        let mut span = link(self)?;
        let mut division = None;
        loop {
            let sign = self.here();
            let (operator, implied) = match self.peek() {
                Some(Symbol::Operator(operator)) if operator.is_additive() == additive => {
                    self.advance();
                    (operator, false)
                }
                Some(Symbol::Open) if !additive => (Operator::Multiply, true),
                Some(Symbol::Number(_)) if !additive && ends_in_bracket => {
                    (Operator::Multiply, true)
                }
                _ => return Ok(span),
            };
            ends_in_bracket = self.peek() == Some(Symbol::Open);
            span.end = link(self)?.end;
            if let (true, Some(start)) = (implied, division) {
                return Err(Fault::at(self.text, start..span.end, "rules.syntax.ambiguous"));
            }
            division = (operator == Operator::Divide).then_some(sign.start);
            self.items.push(Item::Step { operator, sign, span: span.clone() });
        }
    }

    fn operand(&mut self) -> Result<Range<usize>, Fault> {
        let span = self.here();
        match self.peek() {
            Some(Symbol::Number(value)) => {
                self.advance();
                self.items.push(Item::Number { value, span: span.clone() });
                Ok(span)
            }
            Some(Symbol::Open) => {
                self.advance();
                self.chain(true)?;
                match self.take(Symbol::Close) {
                    Some(close) => Ok(span.start..close.end),
                    None if matches!(self.peek(), Some(Symbol::Number(_))) => {
                        Err(self.fault_here("rules.syntax.operator_expected"))
                    }
                    None => Err(Fault::at(self.text, span, "rules.syntax.unclosed")),
                }
            }
            Some(Symbol::Operator(sign)) if sign.is_additive() => {
                Err(self.fault_here("rules.syntax.sign"))
            }
            Some(_) => Err(self.fault_here("rules.syntax.number_expected")),
            None => {
                let last = self.text.trim_end().char_indices().last();
                let span = last.map_or(span, |(start, sign)| start..start + sign.len_utf8());
                Err(Fault::at(self.text, span, "rules.syntax.unfinished"))
            }
        }
    }

    fn peek(&self) -> Option<Symbol> {
        self.tokens.first().map(|token| token.symbol)
    }

    fn here(&self) -> Range<usize> {
        self.tokens.first().map_or(self.text.len()..self.text.len(), |token| token.span.clone())
    }

    fn advance(&mut self) {
        self.tokens = self.tokens.get(1..).unwrap_or_default();
    }

    fn take(&mut self, symbol: Symbol) -> Option<Range<usize>> {
        let span = (self.peek() == Some(symbol)).then(|| self.here())?;
        self.advance();
        Some(span)
    }

    fn fault_here(&self, key: &'static str) -> Fault {
        Fault::at(self.text, self.here(), key)
    }
}
