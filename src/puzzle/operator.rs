//! The four operators, and sets of them.

use super::signs;

/// One of the four arithmetic operators.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        signs::operator(sign)
    }

    /// The sign on a computer keyboard.
    pub fn ascii(self) -> char {
        ['+', '-', '*', '/'][self as usize]
    }

    /// The sign in print.
    pub fn sign(self) -> char {
        ['+', '−', '×', '÷'][self as usize]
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
        Self::ALL[self as usize & 2 | usize::from(inverse)]
    }
}

/// A set of operators, built by collecting them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
