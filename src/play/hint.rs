//! The three hints, which all describe one route.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use crate::puzzle::{Board, Expression, Message, Number, Ruleset, Step};
use crate::solve::analyse;

pub const WHOLE_ROUTE: u8 = 3;

/// A nudge towards a solution. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hint {
    /// From 1 to 3. In a game of Forge, 0 is the way out of a dead end.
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
    Some(Guide::along(analyse(board, ruleset)?.easiest()).hints(board, ruleset))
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
pub struct Guide {
    /// The steps still to take, over whatever the player has made so far.
    pub ahead: Expression,
    /// What the last hint shows.
    pub whole: Expression,
}

impl Guide {
    pub fn along(route: Expression) -> Self {
        Self { ahead: route, whole: route }
    }

    pub fn hints(&self, board: &Board, ruleset: &Ruleset) -> [Hint; 3] {
        [1, 2, WHOLE_ROUTE].map(|level| self.hint(level, board, ruleset))
    }

    pub fn hint(&self, level: u8, board: &Board, ruleset: &Ruleset) -> Hint {
        let steps = self.ahead.steps();
        let mut values = Vec::new();
        let message = match (level, steps.first()) {
            (1, Some(&Step { left, right, .. })) => {
                values = vec![left, right];
                Message::new("rules.hint.pair").with("left", left).with("right", right)
            }
            (1, None) => Message::new("rules.hint.no_step"),
            (2, _) => self.waypoint(&steps, board),
            _ => {
                let alone = analyse(board, ruleset).is_some_and(|all| all.has_one_route());
                let key = if alone { "rules.hint.only_route" } else { "rules.hint.one_route" };
                Message::new(key).with("expression", self.whole.pretty())
            }
        };
        Hint { level, message, values }
    }

    /// The latest value on the way, since the first hint has as good as given the earliest.
    fn waypoint(&self, steps: &[Step], board: &Board) -> Message {
        let target = Number::from(board.target());
        let on_the_way = || steps.iter().rev().map(|step| step.result).filter(|&v| v != target);
        let is_new = |value: &Number| {
            !self.ahead.operands.contains(value) && !self.whole.operands.contains(value)
        };
        match on_the_way().find(is_new).or_else(|| on_the_way().next()) {
            Some(value) => Message::new("rules.hint.aim").with("value", value),
            None => Message::new("rules.hint.aim_target").with("value", target),
        }
    }
}
