//! Whether a board can be solved only by way of a fraction.

use super::{Effort, Solver};
use crate::puzzle::{
    Arithmetic, Board, Expression, Operands, Operator, Ruleset, StepResults, Tree,
};

/// Whether every solution of a solvable board has a step that gives a fraction.
pub fn needs_fraction(board: &Board, ruleset: &Ruleset) -> bool {
    let Arithmetic { operators, results } = ruleset.arithmetic();
    if results != StepResults::Any || !operators.contains(Operator::Divide) {
        return false;
    }
    let whole = Arithmetic { operators, results: StepResults::Whole };
    let (tiles, use_all) = (Operands::of_tiles(board.tiles()), ruleset.settings().use_all);
    if Solver::new(tiles, whole, use_all, Effort::Quick).first(board.target()).is_some() {
        return false;
    }
    // That search took no step below zero. With `+` no solution has to, since `a − (b − c)` is
    // `a + (c − b)`.
    operators.contains(Operator::Add) || {
        let solver = Solver::for_tiles(board.tiles(), ruleset, Effort::Thorough);
        let is_fractional = |&tree: &Tree| has_fraction(&solver.present(tree));
        solver.solutions(board.target()).iter().all(is_fractional)
    }
}

/// Whether some step of `solution` gives a fraction.
pub fn has_fraction(solution: &Expression) -> bool {
    solution.steps().iter().any(|step| step.result.to_whole().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn needs(rules: &str, board: &str) -> bool {
        needs_fraction(&board.parse().unwrap(), &rules.parse().unwrap())
    }

    #[test]
    fn a_fraction_is_needed_only_where_no_solution_avoids_one() {
        let rules = "reach.4.1-13.asmd.any.all.24-24";
        assert!(needs(rules, "3,3,8,8=24"));
        assert!(needs(rules, "1,3,4,6=24"));
        assert!(!needs(rules, "5,6,7,8=24"));
        assert!(!needs(rules, "3,2,8=12"), "3 ÷ 2 × 8 is also 3 × 8 ÷ 2");
        assert!(!needs(rules, "1,5,7,4=140"), "a linked board's target may be outside the range");
        assert!(!needs("reach.4.1-13.asmd.any.some.24-24", "3,3,8,8=24"));
    }

    #[test]
    fn a_step_below_zero_is_not_a_fraction() {
        assert!(!needs("reach.3.1-20.sd.any.all.1-99", "10,2,19=27"));
    }
}
