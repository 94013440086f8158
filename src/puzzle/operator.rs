//! The four operators, and sets of them.

use core::fmt;
use core::str::FromStr;

use super::ParseError;

/// One of the four arithmetic operators. It displays as its sign in print.
//
// Code that depends on which operators exist either matches them without a wildcard or destructures
// `ALL`, so that adding one is a compile error wherever it needs thought. For the same reason this
// enum is not `non_exhaustive`.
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

    pub(crate) const COUNT: usize = Self::ALL.len();

    /// The operator's position in [`ALL`](Self::ALL), which must list every variant.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Add => 0,
            Self::Subtract => 1,
            Self::Multiply => 2,
            Self::Divide => 3,
        }
    }

    /// Reads any common sign for an operator, such as `*`, `x`, `×` or `·`.
    pub fn from_sign(sign: char) -> Option<Self> {
        Self::ALL.into_iter().find(|operator| operator.common_signs().contains(sign))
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

    /// Whether this has the precedence of a sum. Callers assume that the only other precedence is
    /// that of a product.
    #[inline]
    pub(crate) fn is_additive(self) -> bool {
        match self {
            Self::Add | Self::Subtract => true,
            Self::Multiply | Self::Divide => false,
        }
    }

    /// Whether this subtracts or divides, so that the order of its operands matters.
    #[inline]
    pub(crate) fn is_inverse(self) -> bool {
        match self {
            Self::Subtract | Self::Divide => true,
            Self::Add | Self::Multiply => false,
        }
    }

    /// The operator of the same precedence whose [`is_inverse`](Self::is_inverse) is `inverse`.
    #[inline]
    pub(crate) fn with_inverse(self, inverse: bool) -> Self {
        match (self, inverse) {
            (Self::Add | Self::Subtract, false) => Self::Add,
            (Self::Add | Self::Subtract, true) => Self::Subtract,
            (Self::Multiply | Self::Divide, false) => Self::Multiply,
            (Self::Multiply | Self::Divide, true) => Self::Divide,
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

/// A set of operators, built by collecting them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Operators(u8);

impl Operators {
    /// All four operators.
    pub const ALL: Self = Self((1 << Operator::COUNT) - 1);

    pub(crate) const NONE: Self = Self(0);

    /// Whether `operator` is in the set.
    pub fn contains(self, operator: Operator) -> bool {
        self.0 >> operator.index() & 1 == 1
    }

    /// The members, in the order a keypad shows them.
    pub fn iter(self) -> impl Iterator<Item = Operator> {
        Operator::ALL.into_iter().filter(move |&operator| self.contains(operator))
    }
}

impl FromIterator<Operator> for Operators {
    fn from_iter<I: IntoIterator<Item = Operator>>(operators: I) -> Self {
        Self(operators.into_iter().fold(0, |bits, operator| bits | 1 << operator.index()))
    }
}

impl fmt::Debug for Operators {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
