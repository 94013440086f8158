//! The pieces of informal text. Unlike a token, a lexeme may mean different things in different places.

use core::ops::Range;

use crate::puzzle::Operator;
use crate::puzzle::answer::signs::Symbol;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A run of digits, a sign, or a word that stands for one of those.
    Symbol(Symbol),
    Arrow,
    Colon,
    /// A comma, or another mark that ends a line but not a sentence.
    Comma,
    /// A full stop, in any script.
    Stop,
    Exclamation,
    /// A word that leads from one line to the next, such as "then".
    Link,
    /// A link that can also add, as in "9 and 4".
    And,
    /// The word between a verb's operands, as in "multiply 13 by 2".
    By,
    /// The word before a line's number, as in "step 2".
    Step,
    /// LaTeX's `\frac`.
    Frac,
    /// Any other word.
    Word,
    /// A sign or word for arithmetic that these games lack. Ignoring one would change the answer.
    Refused,
    Unknown,
}

#[derive(Clone)]
pub struct Lexeme {
    pub kind: Kind,
    pub span: Range<usize>,
    /// Whether the lexeme is written in letters, as "plus" is and `+` is not.
    pub is_spelled: bool,
}

impl Lexeme {
    pub fn is(&self, symbol: Symbol) -> bool {
        self.kind == Kind::Symbol(symbol)
    }

    pub fn number(&self) -> Option<i64> {
        if let Kind::Symbol(Symbol::Number(number)) = self.kind { Some(number) } else { None }
    }

    pub fn operator(&self) -> Option<Operator> {
        match self.kind {
            Kind::Symbol(Symbol::Operator(operator)) => Some(operator),
            Kind::Colon => Some(Operator::Divide),
            _ => None,
        }
    }

    pub fn starts_operand(&self) -> bool {
        self.number().is_some() || self.is(Symbol::Open)
    }

    pub fn ends_operand(&self) -> bool {
        self.number().is_some() || self.is(Symbol::Close)
    }

    /// Whether nothing stands between this lexeme and the `next`.
    pub fn touches(&self, next: &Self) -> bool {
        self.span.end == next.span.start
    }
}
