//! The one function that decides whether a step is legal: [`Arithmetic::step`]. The solver, the
//! dealers, the checker and both games all call it.

use alloc::string::ToString;
use core::fmt;

use super::{Message, Number, Operator, Operators, named_enum};

named_enum! {
    /// Which results a step may have.
    #[non_exhaustive]
    pub enum StepResults {
        /// Integers from 1 up.
        Positive = "positive",
        /// Integers from 0 up.
        Whole = "whole",
        /// Fractions, zero and negative numbers too.
        Any = "any",
    }
}

impl StepResults {
    /// Returns `result` if a step may have it, or else the reason that it may not.
    #[inline]
    pub(crate) fn admit(self, result: Number) -> Result<Number, Refusal> {
        match self {
            Self::Any => Ok(result),
            _ if result.is_negative() => Err(Refusal::Negative),
            Self::Positive if result.is_zero() => Err(Refusal::Zero),
            _ => result.to_whole().map(Number::whole).ok_or(Refusal::Fraction),
        }
    }
}

/// The part of a ruleset that governs single steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arithmetic {
    pub operators: Operators,
    pub results: StepResults,
}

impl Arithmetic {
    /// Refuses nothing but a division by zero.
    pub const FREE: Self = Self { operators: Operators::ALL, results: StepResults::Any };

    /// The result of a step, or why it is not allowed.
    #[inline]
    pub fn step(self, left: Number, operator: Operator, right: Number) -> Result<Number, Refusal> {
        if !self.operators.contains(operator) {
            return Err(Refusal::Operator);
        }
        self.results.admit(left.apply(operator, right).ok_or(Refusal::DivisionByZero)?)
    }

    /// Visits every legal step on two values, in either order. `visit` gets the result, the
    /// operator, and whether `b` is the left operand.
    #[inline(always)]
    pub fn each_step(self, a: Number, b: Number, mut visit: impl FnMut(Number, Operator, bool)) {
        let mut attempt = |left, operator, right, swapped| {
            if let Ok(result) = self.step(left, operator, right) {
                visit(result, operator, swapped);
            }
        };
        // Written out, not looped, because this is the solver's innermost code.
        let [add, subtract, multiply, divide] = Operator::ALL;
        attempt(a, add, b, false);
        attempt(a, subtract, b, false);
        attempt(b, subtract, a, true);
        attempt(a, multiply, b, false);
        attempt(a, divide, b, false);
        attempt(b, divide, a, true);
    }
}

/// Why a step is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Operator,
    DivisionByZero,
    Negative,
    Zero,
    Fraction,
}

impl Refusal {
    /// Names the refused step, its value and the rule.
    pub fn message(self, left: Number, operator: Operator, right: Number) -> Message {
        let key = match self {
            Self::Operator => return Self::missing_operator(operator),
            Self::DivisionByZero => "rules.refused.division_by_zero",
            Self::Negative => "rules.refused.negative",
            Self::Zero => "rules.refused.zero",
            Self::Fraction => "rules.refused.fraction",
        };
        let result = left.apply(operator, right).map(|number| number.to_string());
        Message::new(key)
            .with("left", left)
            .with("operator", operator)
            .with("right", right)
            .with("result", result.unwrap_or_default())
    }

    pub fn missing_operator(operator: Operator) -> Message {
        Message::new("rules.refused.operator").with("operator", operator)
    }
}

/// Two values combined by one operator. It displays as `11 − 3 = 8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// The first operand.
    pub left: Number,
    /// The operator between the operands.
    pub operator: Operator,
    /// The second operand.
    pub right: Number,
    /// The value of the step.
    pub result: Number,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { left, operator, right, result } = self;
        write!(f, "{left} {operator} {right} = {result}")
    }
}
