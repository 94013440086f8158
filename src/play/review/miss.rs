//! Where a try that missed the target went wrong.

use alloc::vec;
use alloc::vec::Vec;

use crate::puzzle::{Board, Expression, Message, Number, Operands, Ruleset, Step};
use crate::solve::{Analysis, Effort, Solver};

/// The last point of a try from which the target could still be made.
pub struct Miss {
    /// The easiest way to the target from the numbers that the player had at that point.
    pub(super) way_to_finish: Expression,
    /// The step that put the target out of reach, or else the last.
    step: Step,
    /// The keys of the sentences about the step and about the way to finish.
    keys: [&'static str; 2],
}

impl Miss {
    /// `steps` are the player's, in order. Returns `None` if there are none.
    pub fn find(
        steps: &[Step],
        board: &Board,
        ruleset: &Ruleset,
        analysis: &Analysis,
    ) -> Option<Self> {
        let (use_all, target) = (ruleset.settings().use_all, board.target());
        let mut numbers = Operands::of_tiles(board.tiles());
        let mut way_to_finish = analysis.easiest();
        for (index, step) in steps.iter().enumerate() {
            numbers = numbers_after(&numbers, step)?;
            let solver = Solver::new(numbers, ruleset.arithmetic(), use_all, Effort::Thorough);
            let Some(from_here) = solver.analyse(target) else {
                let key = if index == 0 { "review.miss.first_step" } else { "review.miss.step" };
                return Some(Self {
                    way_to_finish,
                    step: *step,
                    keys: [key, "review.miss.instead"],
                });
            };
            way_to_finish = from_here.easiest();
        }
        let keys = ["review.miss.on_course", "review.miss.way_on"];
        Some(Self { way_to_finish, step: *steps.last()?, keys })
    }

    /// Which step put the target out of reach, if any did, and then the way to finish.
    pub fn remarks(&self) -> Vec<Message> {
        let Self { way_to_finish, step, keys: [step_key, way_to_finish_key] } = self;
        let target = way_to_finish.value();
        let way_to_finish_key = if way_to_finish.tree.leaves() > 1 {
            way_to_finish_key
        } else {
            "review.miss.had_target"
        };
        vec![
            Message::new(step_key).with("step", step).with("target", target),
            Message::new(way_to_finish_key)
                .with("working", way_to_finish.pretty())
                .with("target", target),
        ]
    }
}

/// The numbers that are left after `step`, or `None` if it needs one that is not there.
fn numbers_after(numbers: &[Number], step: &Step) -> Option<Operands> {
    let mut numbers = numbers.to_vec();
    for operand in [step.left, step.right] {
        numbers.remove(numbers.iter().position(|&number| number == operand)?);
    }
    numbers.push(step.result);
    Some(numbers.into_iter().collect())
}
