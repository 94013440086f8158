//! A route, with its idea and the sentences that say how to find it.

use alloc::vec::Vec;
use core::fmt;

use super::reasoning::reasoning;
use super::spare_tiles::explain_spare_tiles;
use crate::puzzle::{Board, Expression, Message, Operator, Ruleset};
use crate::solve::{Analysis, Idea, analyse};

/// More would not fit a phone's screen beside the rest of a review.
const MAX_SENTENCES: usize = 3;

/// How a person would find a solution. It displays as English sentences.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Explanation {
    /// The solution that is explained.
    pub solution: Expression,
    /// The kind of thinking that leads to the solution.
    pub idea: Idea,
    /// Two or three sentences, made from the board's own numbers.
    pub sentences: Vec<Message>,
}

/// How to find a board's easiest route, or `None` if it has no solution.
///
/// ```
/// use sumsmith::{Idea, Ruleset, explain};
///
/// let rules = Ruleset::builtin("countdown").unwrap();
/// let explanation = explain(&"75,4,6,3=477".parse()?, &rules).unwrap();
/// assert_eq!(explanation.idea, Idea::AdjustFirst);
/// assert_eq!(explanation.sentences[1].to_string(), "Added to 75 first, the 4 is worth 24.");
/// # Ok::<(), sumsmith::BoardError>(())
/// ```
pub fn explain(board: &Board, ruleset: &Ruleset) -> Option<Explanation> {
    Some(Explanation::of_easiest(&analyse(board, ruleset)?, ruleset))
}

impl Explanation {
    pub(crate) fn of_easiest(analysis: &Analysis, ruleset: &Ruleset) -> Self {
        Self::of(analysis.easiest(), analysis, ruleset)
    }

    pub(super) fn of(solution: Expression, analysis: &Analysis, ruleset: &Ruleset) -> Self {
        let route = analysis.route(analysis.route_of(&solution));
        let use_all = ruleset.settings().use_all;
        let spare = use_all.then(|| explain_spare_tiles(&solution, &route)).flatten();
        let mut sentences = reasoning(&route, use_all && spare.is_none());
        if let Some(operator) = operator_to_avoid(&sentences, ruleset) {
            let sentence = Message::new("review.how.without_operator").with("operator", operator);
            sentences.truncate(MAX_SENTENCES - 1);
            sentences.push(sentence.with("working", solution.pretty()));
        }
        sentences.extend(spare);
        if solution.tree.leaves() == 1 {
            sentences.push(Message::new("review.how.no_step"));
        }
        sentences.truncate(MAX_SENTENCES);
        Self { solution, idea: route.idea(), sentences }
    }
}

/// An operator that the sentences reason with although the ruleset lacks it. With no +, the sum
/// `9 + 2 − 5` has to be played as `9 − (5 − 2)`.
fn operator_to_avoid(sentences: &[Message], ruleset: &Ruleset) -> Option<Operator> {
    let texts = || sentences.iter().flat_map(|sentence| &sentence.args).map(|(_, text)| text);
    Operator::ALL.into_iter().find(|&operator| {
        !ruleset.settings().operators.contains(operator)
            && texts().any(|text| text.chars().any(|sign| sign == operator.sign()))
    })
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, sentence) in self.sentences.iter().enumerate() {
            write!(f, "{}{sentence}", if index > 0 { " " } else { "" })?;
        }
        Ok(())
    }
}
