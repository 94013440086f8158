//! Legal steps that the solver skips, because another step gives the same route.

use crate::puzzle::{Number, Operands, Operator, Operators};

/// Which kinds of step are redundant under a ruleset.
#[derive(Clone, Copy)]
pub struct RedundantSteps {
    /// A negative result. If `+` is allowed, reversing a subtraction only flips signs in later
    /// steps.
    negatives: bool,
    /// `− 0` does what `+ 0` does.
    minus_zero: bool,
    /// `÷ 1` does what `× 1` does.
    over_one: bool,
    /// `+ 0` and `× 1`. If tiles may be left over, these only lengthen a shorter solution.
    padding: bool,
}

impl RedundantSteps {
    /// Treats no step as redundant.
    pub const NONE: Self =
        Self { negatives: false, minus_zero: false, over_one: false, padding: false };

    pub fn new(operands: &Operands, operators: Operators, use_all: bool) -> Self {
        let adds = operators.contains(Operator::Add);
        Self {
            negatives: adds && !operands.iter().any(|operand| operand.is_negative()),
            minus_zero: adds || !use_all,
            over_one: operators.contains(Operator::Multiply) || !use_all,
            padding: !use_all,
        }
    }

    #[inline]
    pub fn includes_result(self, result: Number) -> bool {
        self.negatives && result.is_negative()
    }

    #[inline]
    pub fn includes_step(self, left: Number, operator: Operator, right: Number) -> bool {
        match operator {
            Operator::Add => self.padding && (left.is_zero() || right.is_zero()),
            Operator::Subtract => self.minus_zero && right.is_zero(),
            Operator::Multiply => self.padding && (left.is_one() || right.is_one()),
            Operator::Divide => self.over_one && right.is_one(),
        }
    }
}
