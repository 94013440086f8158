//! Parses a sum into postfix order, with the usual precedence and from left to right.

use alloc::vec::Vec;
use core::ops::Range;

use super::lexer::Token;
use super::mistake::Mistake;
use super::signs::Symbol;
use crate::puzzle::{Number, Operator};

/// How many `a/b` in one sum are tried both as a fraction and as a division. Six tiles cannot make
/// more than five.
const MAX_CHOICES: u32 = 5;

/// The key of the mistake at a bracket that is still open where its sum ends.
pub const UNCLOSED: &str = "rules.syntax.unclosed";

/// An entry of an expression in postfix order.
pub enum Item {
    Number {
        value: Number,
        span: Range<usize>,
    },
    /// `sign` covers the operator, and `span` the step from one operand to the other.
    Step {
        operator: Operator,
        sign: Range<usize>,
        span: Range<usize>,
    },
}

/// One way to read a sum.
pub struct Reading {
    pub items: Vec<Item>,
    /// The value, without regard to any ruleset. `None` after a division by zero or an overflow.
    pub value: Option<Number>,
}

impl Reading {
    fn new(items: Vec<Item>) -> Self {
        let mut stack: Vec<Option<Number>> = Vec::new();
        for item in &items {
            let value = match *item {
                Item::Number { value, .. } => Some(value),
                Item::Step { operator, .. } => {
                    let (right, left) = (stack.pop().flatten(), stack.pop().flatten());
                    left.zip(right).and_then(|(left, right)| left.checked_apply(operator, right))
                }
            };
            stack.push(value);
        }
        Self { items, value: stack.pop().flatten() }
    }

    /// Whether the sum is more than a single number.
    pub fn has_step(&self) -> bool {
        self.items.len() > 1
    }

    pub fn numbers(&self) -> impl Iterator<Item = (Number, &Range<usize>)> {
        self.items.iter().filter_map(|item| match item {
            Item::Number { value, span } => Some((*value, span)),
            Item::Step { .. } => None,
        })
    }
}

/// Parses the tokens up to the first `=` in every possible way: `8/3` may be a division or one
/// number. If `results` is given, a fraction or a negative number is accepted only if it is among
/// them.
pub fn parse(
    text: &str,
    tokens: &[Token],
    results: Option<&[Number]>,
) -> Result<Vec<Reading>, Mistake> {
    let (mut readings, mut mistake) = (Vec::new(), None);
    let (mut divisions, mut choices) = (0, 0);
    while divisions >> choices.min(MAX_CHOICES) == 0 {
        let mut parser = Parser { text, tokens, results, divisions, choices: 0, items: Vec::new() };
        match parser.expression() {
            Ok(()) => readings.push(Reading::new(parser.items)),
            Err(found) => mistake = Some(found),
        }
        (divisions, choices) = (divisions + 1, choices.max(parser.choices));
    }
    mistake.filter(|_| readings.is_empty()).map_or(Ok(readings), Err)
}

struct Parser<'a> {
    text: &'a str,
    tokens: &'a [Token],
    results: Option<&'a [Number]>,
    /// One bit for each `a/b` still to come, lowest first. A set bit reads it as a division.
    divisions: u32,
    /// How many `a/b` have been met so far.
    choices: u32,
    items: Vec<Item>,
}

impl Parser<'_> {
    fn expression(&mut self) -> Result<(), Mistake> {
        self.chain(true)?;
        match self.peek(0) {
            None | Some(Symbol::Equals) => Ok(()),
            Some(Symbol::Close) => Err(self.mistake_here("rules.syntax.unopened")),
            Some(_) => Err(self.mistake_here("rules.syntax.operator_expected")),
        }
    }

    /// Parses a sum if `additive`, or else a product, and returns its span.
    fn chain(&mut self, additive: bool) -> Result<Range<usize>, Mistake> {
        let link =
            |parser: &mut Self| if additive { parser.chain(false) } else { parser.operand() };
        let mut ends_in_bracket = self.peek(0) == Some(Symbol::Open);
        let mut span = link(self)?;
        let mut division = None;
        loop {
            let sign = self.here();
            let (operator, implied) = match self.peek(0) {
                Some(Symbol::Operator(operator)) if operator.is_additive() == additive => {
                    self.advance(1)?;
                    (operator, false)
                }
                Some(Symbol::Open) if !additive => (Operator::Multiply, true),
                Some(Symbol::Number(_) | Symbol::Value(_)) if !additive && ends_in_bracket => {
                    (Operator::Multiply, true)
                }
                _ => return Ok(span),
            };
            ends_in_bracket = self.peek(0) == Some(Symbol::Open);
            span.end = link(self)?.end;
            if let (true, Some(start)) = (implied, division) {
                return Err(Mistake::at(self.text, start..span.end, "rules.syntax.ambiguous"));
            }
            division = (operator == Operator::Divide).then_some(sign.start);
            self.items.push(Item::Step { operator, sign, span: span.clone() });
        }
    }

    fn operand(&mut self) -> Result<Range<usize>, Mistake> {
        let mut span = self.here();
        if let Some((value, length)) = self.number() {
            self.advance(length - 1)?;
            self.finish(&mut span);
            self.items.push(Item::Number { value, span: span.clone() });
            return Ok(span);
        }
        let key = match self.peek(0) {
            Some(Symbol::Open) => {
                self.advance(1)?;
                self.chain(true)?;
                match self.peek(0) {
                    Some(Symbol::Close) => {
                        self.finish(&mut span);
                        return Ok(span);
                    }
                    None | Some(Symbol::Equals) => UNCLOSED,
                    _ => return Err(self.mistake_here("rules.syntax.operator_expected")),
                }
            }
            Some(Symbol::Operator(sign)) if sign.is_additive() => "rules.syntax.sign",
            Some(Symbol::Fraction(..)) => "rules.syntax.unknown",
            _ if self.results.is_none() && self.items.is_empty() => "rules.syntax.after_equals",
            _ => "rules.syntax.number_expected",
        };
        Err(Mistake::at(self.text, span, key))
    }

    /// The next number, such as `8`, `−3`, `8/3`, `2⅔` or `2 1⁄13`, and its length in tokens.
    fn number(&mut self) -> Option<(Number, usize)> {
        let is_negative = self.peek(0) == Some(Symbol::Operator(Operator::Subtract));
        let start = usize::from(is_negative);
        let whole = match self.peek(start) {
            Some(Symbol::Value(size)) => {
                let sign = if is_negative { Operator::Subtract } else { Operator::Add };
                let value = Number::ZERO.apply(sign, size)?;
                let is_known = self.results.is_none_or(|results| results.contains(&value));
                return (!is_negative || is_known).then_some((value, start + 1));
            }
            Some(Symbol::Number(whole)) => Some(whole),
            _ => None,
        };
        // Try the longest form first: a mixed number, then a fraction alone, then a whole number.
        for (whole, at, has_fraction) in
            [(whole, start + 1, true), (Some(0), start, true), (whole, start + 1, false)]
        {
            let fraction = if has_fraction { self.fraction(at) } else { Some((0, 1, 0)) };
            let (Some(whole), Some((part, denominator, length))) = (whole, fraction) else {
                continue;
            };
            let Some(value) = Number::mixed(is_negative, whole, part, denominator) else {
                continue;
            };
            let is_tile_shaped = !is_negative && !has_fraction;
            let is_known = self.results.is_none_or(|results| results.contains(&value));
            if is_tile_shaped || (is_known && !(at == start && length > 1 && self.divides())) {
                return Some((value, at + length));
            }
        }
        None
    }

    /// The numerator, denominator and length in tokens of the fraction at `at`, unless its value is
    /// whole.
    fn fraction(&self, at: usize) -> Option<(i64, i64, usize)> {
        const OVER: Symbol = Symbol::Operator(Operator::Divide);
        match (self.peek(at)?, self.peek(at + 1), self.peek(at + 2)) {
            (Symbol::Fraction(above, below), ..) => Some((above.into(), below.into(), 1)),
            (Symbol::Number(above), Some(OVER), Some(Symbol::Number(below))) => {
                let is_apart = self.peek(at + 3) != Some(Symbol::Open);
                (is_apart && above.checked_rem(below)? != 0).then_some((above, below, 3))
            }
            _ => None,
        }
    }

    /// Whether this reading takes the next fraction for a division.
    fn divides(&mut self) -> bool {
        let divides = self.divisions & 1 == 1;
        (self.divisions, self.choices) = (self.divisions >> 1, self.choices + 1);
        divides
    }

    fn peek(&self, ahead: usize) -> Option<Symbol> {
        self.tokens.get(ahead).map(|token| token.symbol)
    }

    fn here(&self) -> Range<usize> {
        self.tokens.first().map_or(0..0, |token| token.span.clone())
    }

    /// Consumes `count` tokens, and fails if the text ends there.
    fn advance(&mut self, count: usize) -> Result<(), Mistake> {
        self.tokens = match self.tokens.get(count..) {
            Some(rest @ [_, ..]) => rest,
            _ => return Err(self.mistake_here("rules.syntax.unfinished")),
        };
        Ok(())
    }

    /// Consumes one token, and extends `span` to cover it.
    fn finish(&mut self, span: &mut Range<usize>) {
        span.end = self.here().end;
        self.tokens = self.tokens.get(1..).unwrap_or_default();
    }

    fn mistake_here(&self, key: &'static str) -> Mistake {
        Mistake::at(self.text, self.here(), key)
    }
}
