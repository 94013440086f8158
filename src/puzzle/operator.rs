//! The four operators, and sets of them.

use core::fmt;
use core::str::FromStr;

use super::ParseError;

/// One of the four arithmetic operators. It displays as its sign in print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Operator {
    /// `+`
    Add,
    /// `−`
    Subtract,
    /// `×`
    Multiply,
    /// `÷`
    Divide,
}

impl Operator {
    /// All four, in the order a keypad shows them.
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// Reads any common sign for an operator, such as `*`, `x`, `×` or `·`.
    pub fn from_sign(sign: char) -> Option<Self> {
        Self::ALL.into_iter().find(|operator| is_among(sign, operator.common_signs()))
    }

    /// The sign on a computer keyboard.
    pub fn ascii(self) -> char {
        match self {
            Self::Add => '+',
            Self::Subtract => '-',
            Self::Multiply => '*',
            Self::Divide => '/',
        }
    }

    /// The sign in print.
    pub fn sign(self) -> char {
        match self {
            Self::Add => '+',
            Self::Subtract => '−',
            Self::Multiply => '×',
            Self::Divide => '÷',
        }
    }

    fn common_signs(self) -> &'static str {
        match self {
            Self::Add => "+＋﹢➕",
            Self::Subtract => "-−–—‐‑‒―－﹣˗➖ー",
            Self::Multiply => "*xX×·⋅∙•∗⁎✕✖⨉⨯＊﹡ｘＸхХ・",
            Self::Divide => "/:÷∕⁄∶➗／：",
        }
    }

    /// Whether this builds a sum rather than a product.
    pub(crate) fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }

    /// Whether this takes its right operand away, so that the operands' order matters.
    pub(crate) fn is_inverse(self) -> bool {
        matches!(self, Self::Subtract | Self::Divide)
    }

    /// The operator of the same precedence that does or does not take away.
    pub(crate) fn with_inverse(self, inverse: bool) -> Self {
        match (self.is_additive(), inverse) {
            (true, false) => Self::Add,
            (true, true) => Self::Subtract,
            (false, false) => Self::Multiply,
            (false, true) => Self::Divide,
        }
    }
}

impl fmt::Display for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sign().fmt(f)
    }
}

impl FromStr for Operator {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let operator = text.parse().ok().and_then(Self::from_sign);
        operator.ok_or(ParseError { expected: "one of: + - * /" })
    }
}

/// `signs` starts with its ASCII ones, which are nearly all that is ever typed.
pub fn is_among(sign: char, signs: &str) -> bool {
    signs
        .chars()
        .take_while(|known| known.is_ascii() || !sign.is_ascii())
        .any(|known| known == sign)
}

/// A set of operators, built by collecting them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Operators(u8);

impl Operators {
    /// All four operators.
    pub const ALL: Self = Self(0b1111);

    pub(crate) const NONE: Self = Self(0);

    /// Whether `operator` is in the set.
    pub fn contains(self, operator: Operator) -> bool {
        self.0 >> operator as u8 & 1 == 1
    }

    /// The members, in the order a keypad shows them.
    pub fn iter(self) -> impl Iterator<Item = Operator> {
        Operator::ALL.into_iter().filter(move |&operator| self.contains(operator))
    }
}

impl FromIterator<Operator> for Operators {
    fn from_iter<I: IntoIterator<Item = Operator>>(operators: I) -> Self {
        Self(operators.into_iter().fold(0, |bits, operator| bits | 1 << operator as u8))
    }
}

impl fmt::Debug for Operators {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
