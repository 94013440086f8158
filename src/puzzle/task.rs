//! A ruleset in words.

use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

use super::{Message, Operator, Ruleset, StepResults};

/// The instructions that a teacher would give the class.
pub struct Task {
    /// The list of operators, if there are several. Format it first, and pass it to the sentences
    /// as `{operators}`.
    pub operator_list: Option<Message>,
    /// The caller supplies `{count}`, the number of boards.
    pub sentences: Vec<Message>,
}

impl Ruleset {
    pub(crate) fn task(&self) -> Task {
        let settings = self.settings();
        let tiles =
            if settings.use_all { "classroom.task.use_all" } else { "classroom.task.use_some" };
        let mut make = Message::new("classroom.task.make");
        let mut signs: Vec<_> = settings.operators.iter().map(|sign| sign.to_string()).collect();
        let last = signs.pop().expect("a ruleset has at least one operator");
        let operator_list = if signs.is_empty() {
            make = make.with("operators", last);
            None
        } else {
            let list = Message::new("classroom.task.list").with("others", signs.join(", "));
            Some(list.with("last", last))
        };
        let cautions =
            settings.operators.iter().filter_map(|sign| caution(sign, settings.step_results));
        let mut sentences = vec![make, Message::new(tiles)];
        sentences.extend(cautions.map(Message::new));
        Task { operator_list, sentences }
    }

    /// The short reminder above a board in play.
    pub(crate) fn summary(&self, needs_fraction: bool) -> [Message; 2] {
        let settings = self.settings();
        let tiles =
            if settings.use_all { "rules.summary.use_all" } else { "rules.summary.use_some" };
        let can_divide = settings.operators.contains(Operator::Divide);
        let steps = match settings.step_results {
            StepResults::Positive if !can_divide => "rules.summary.above_zero",
            StepResults::Whole if !can_divide => "rules.summary.no_negatives",
            StepResults::Positive => "rules.summary.positive",
            StepResults::Whole => "rules.summary.whole",
            StepResults::Any if needs_fraction => "rules.summary.needs_fraction",
            StepResults::Any => "rules.summary.any",
        };
        [Message::new(tiles), Message::new(steps)]
    }
}

/// The key of the sentence that says how `operator` is restricted, if it needs one.
fn caution(operator: Operator, results: StepResults) -> Option<&'static str> {
    Some(match (operator, results) {
        (Operator::Add | Operator::Multiply, _) => return None,
        (Operator::Subtract, StepResults::Positive) => "classroom.task.subtract_positive",
        (Operator::Subtract, StepResults::Whole) => "classroom.task.subtract_whole",
        (Operator::Subtract, StepResults::Any) => "classroom.task.subtract_any",
        (Operator::Divide, StepResults::Positive | StepResults::Whole) => {
            "classroom.task.divide_exactly"
        }
        (Operator::Divide, StepResults::Any) => "classroom.task.divide_any",
    })
}
