//! The three hints, which all describe one route.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use crate::puzzle::{Board, Expression, Message, Number, Ruleset, Step};
use crate::solve::analyse;

/// The level of the last hint, which shows a whole solution.
pub const WHOLE_ROUTE: u8 = 3;

/// A nudge towards a solution. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hint {
    /// From 1 to 3. In a game of Forge, level 0 says how to leave a dead end.
    pub level: u8,
    /// What to tell the player.
    pub message: Message,
    /// The tiles or ingots to point at.
    pub values: Vec<Number>,
}

/// A board's three hints, or `None` if it has no solution. They follow its easiest route, and give
/// two tiles to combine, then a value to aim for, then the whole expression.
///
/// ```
/// let rules = sumsmith::Ruleset::builtin("twenty-four").unwrap();
/// let [first, _, last] = sumsmith::hints(&"3,3,8,8=24".parse()?, &rules).unwrap();
/// assert_eq!(first.to_string(), "Combine 8 and 3.");
/// assert_eq!(last.to_string(), "The only route: 8 ÷ (3 − 8 ÷ 3)");
/// # Ok::<(), sumsmith::BoardError>(())
/// ```
pub fn hints(board: &Board, ruleset: &Ruleset) -> Option<[Hint; 3]> {
    Some(HintRoute::from_start(analyse(board, ruleset)?.easiest()).hints(board, ruleset))
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl Hint {
    pub(crate) fn dead_end(undos: usize) -> Self {
        let message = Message::new("rules.hint.dead_end").with("count", undos);
        Self { level: 0, message, values: Vec::new() }
    }
}

/// The route that hints follow.
#[derive(Clone, Copy)]
pub struct HintRoute {
    /// The steps still to take. Its operands are the numbers that the player has now.
    pub remaining: Expression,
    /// The whole solution, which the last hint shows.
    pub whole: Expression,
}

impl HintRoute {
    pub fn from_start(route: Expression) -> Self {
        Self { remaining: route, whole: route }
    }

    pub fn hints(&self, board: &Board, ruleset: &Ruleset) -> [Hint; 3] {
        [1, 2, WHOLE_ROUTE].map(|level| self.hint(level, board, ruleset))
    }

    pub fn hint(&self, level: u8, board: &Board, ruleset: &Ruleset) -> Hint {
        let steps = self.remaining.steps();
        let mut values = Vec::new();
        let message = match (level, steps.first()) {
            (1, _) if self.whole.tree.leaves() == 1 => {
                values = vec![board.target().into()];
                Message::new("rules.hint.target_is_tile").with("value", board.target())
            }
            (1, Some(&Step { left, right, .. })) => {
                values = vec![left, right];
                Message::new("rules.hint.pair").with("left", left).with("right", right)
            }
            (1, None) => Message::new("rules.hint.no_step"),
            (2, _) => self.value_to_aim_for(&steps, board),
            _ => {
                let is_only = analyse(board, ruleset).is_some_and(|all| all.has_one_route());
                let key = if is_only { "rules.hint.only_route" } else { "rules.hint.one_route" };
                Message::new(key).with("expression", self.whole.pretty())
            }
        };
        Hint { level, message, values }
    }

    /// The second hint: a value to aim for. The first hint already implies the earliest result, so
    /// this names the latest one before the target.
    fn value_to_aim_for(&self, steps: &[Step], board: &Board) -> Message {
        let target = Number::from(board.target());
        let on_the_way = || steps.iter().rev().map(|step| step.result).filter(|&v| v != target);
        let is_new = |value: &Number| {
            !self.remaining.operands.contains(value) && !self.whole.operands.contains(value)
        };
        match on_the_way().find(is_new).or_else(|| on_the_way().next()) {
            Some(value) => Message::new("rules.hint.aim").with("value", value),
            None => Message::new("rules.hint.aim_target").with("value", target),
        }
    }
}
