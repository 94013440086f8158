//! The plain tokens that an interpretation has written so far, and the values that they make.

use alloc::vec::Vec;
use core::ops::Range;

use crate::puzzle::answer::lexer::{Token, depth};
use crate::puzzle::answer::parser::{Reading, parse};
use crate::puzzle::answer::signs::Symbol;
use crate::puzzle::{Board, Number};

/// The tokens of the longest single value, `(−2 1/3)`.
const MAX_VALUE_TOKENS: usize = 7;

pub struct Transcript<'a> {
    text: &'a str,
    pub tokens: Vec<Token>,
    /// The tokens since the last `=` or the start of the line. They are kept after the line's end,
    /// because the next line may carry on from them.
    part: Vec<Token>,
    follows_equals: bool,
    /// The value before the `=` that the part follows.
    expected: Option<Number>,
    /// The tiles, and the value of every part before this one.
    known: Vec<Number>,
    /// Whether any operator has been written.
    pub has_sum: bool,
}

impl<'a> Transcript<'a> {
    pub fn new(text: &'a str, board: &Board) -> Self {
        Self {
            text,
            tokens: Vec::new(),
            part: Vec::new(),
            follows_equals: false,
            expected: None,
            known: board.tiles().iter().map(|&tile| tile.into()).collect(),
            has_sum: false,
        }
    }

    /// Writes a token of a sum. After a line's end, the token starts a new line.
    pub fn push(&mut self, symbol: Symbol, span: Range<usize>) {
        if self.is_between_lines() {
            self.part.clear();
            (self.follows_equals, self.expected) = (false, None);
        }
        self.append(symbol, span);
    }

    /// Writes a token that belongs to the last line, even if that line seemed to have ended.
    pub fn push_on_same_line(&mut self, symbol: Symbol, span: Range<usize>) {
        self.tokens.pop_if(|token| token.symbol == Symbol::Break);
        self.append(symbol, span);
    }

    fn append(&mut self, symbol: Symbol, span: Range<usize>) {
        self.has_sum |= matches!(symbol, Symbol::Operator(_));
        let token = Token { symbol, span };
        self.tokens.push(token.clone());
        if symbol == Symbol::Equals {
            self.expected = self.value();
            self.known.extend(self.expected);
            self.part.clear();
            self.follows_equals = true;
        } else {
            self.part.push(token);
        }
    }

    /// Ends the line with a `Break` or a `NewLine`, unless it has ended already.
    pub fn end_line(&mut self, symbol: Symbol, span: Range<usize>) {
        if !self.is_between_lines() {
            self.known.extend(self.value());
            self.tokens.push(Token { symbol, span });
        }
    }

    /// Starts a line with the value of the line before, unless that line is only a number.
    pub fn carry_value(&mut self, at: usize) {
        let is_result = self.follows_equals || self.part.len() > 1;
        if let Some(value) = self.value().filter(|_| is_result) {
            self.push(Symbol::Value(value), at..at);
        }
    }

    pub fn is_between_lines(&self) -> bool {
        self.tokens.last().is_none_or(|token| token.symbol.is_line_end())
    }

    /// Whether the last token is an operator, an `=` or an opening bracket.
    pub fn awaits_operand(&self) -> bool {
        let last = self.tokens.last().map(|token| token.symbol);
        matches!(last, Some(Symbol::Operator(_) | Symbol::Equals | Symbol::Open))
    }

    /// Whether a bracket is open on this row of the text. A comma or `=` does not close one.
    pub fn is_in_brackets(&self) -> bool {
        let mut rows = self.tokens.rsplit(|token| token.symbol == Symbol::NewLine);
        rows.next().is_some_and(|row| depth(row) > 0)
    }

    /// The line's only number, if the line has nothing else.
    pub fn lone_number(&self) -> Option<Symbol> {
        match &self.part[..] {
            [only] if !self.follows_equals && !self.awaits_operand() => Some(only.symbol),
            _ => None,
        }
    }

    /// Whether the last line ends in `= value`.
    pub fn has_stated_value(&self) -> bool {
        self.follows_equals
            && self.part.len() <= MAX_VALUE_TOKENS
            && self.readings().iter().any(|reading| !reading.has_step())
    }

    /// Whether the part has the value of the sum before its `=`.
    pub fn is_true(&self) -> bool {
        self.value() == self.expected
    }

    /// Whether the next number is the first after an `=`.
    pub fn awaits_value(&self) -> bool {
        self.follows_equals && self.part.len() <= 1 && self.awaits_operand()
    }

    /// Whether writing `number` next would finish a stated value that is true.
    pub fn completes_true_value(&self, number: Number) -> bool {
        if !self.follows_equals || self.is_between_lines() || self.part.len() >= MAX_VALUE_TOKENS {
            return false;
        }
        let mut part = self.part.clone();
        part.push(Token { symbol: symbol_of(number), span: 0..0 });
        let readings = parse(self.text, &part, None).unwrap_or_default();
        readings.iter().any(|reading| !reading.has_step() && reading.value == self.expected)
    }

    /// Whether a tile or an earlier result has this size, whatever its sign.
    pub fn knows(&self, size: Number) -> bool {
        self.known.iter().any(|known| known.abs() == size)
    }

    /// Whether any earlier result is negative.
    pub fn has_negative(&self) -> bool {
        self.known.iter().any(|known| known.is_negative())
    }

    /// Whether the last part is negative.
    pub fn is_negative(&self) -> bool {
        self.value().is_some_and(Number::is_negative)
    }

    fn value(&self) -> Option<Number> {
        self.readings().first()?.value
    }

    fn readings(&self) -> Vec<Reading> {
        parse(self.text, &self.part, None).unwrap_or_default()
    }
}

pub fn symbol_of(number: Number) -> Symbol {
    number.to_whole().map_or(Symbol::Value(number), Symbol::Number)
}
