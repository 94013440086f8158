//! The three hints, which all describe one route.

use alloc::vec;
use alloc::vec::Vec;

use crate::puzzle::{Board, Expression, Message, Number, Ruleset, Step};
use crate::solve::analyse;

pub const WHOLE_ROUTE: u8 = 3;

pub struct Hint {
    /// From 1 to 3, or 0 for the way out of a dead end.
    pub level: u8,
    pub message: Message,
    /// The tiles or ingots to point at.
    pub values: Vec<Number>,
}

impl Hint {
    pub fn dead_end(undos: usize) -> Self {
        let message = Message::new("rules.hint.dead_end").with("count", &undos);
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

    pub fn hint(&self, level: u8, board: &Board, ruleset: &Ruleset) -> Hint {
        let steps = self.ahead.steps();
        let mut values = Vec::new();
        let message = match (level, steps.first()) {
            (1, Some(&Step { left, right, .. })) => {
                values = vec![left, right];
                Message::new("rules.hint.pair").with("left", &left).with("right", &right)
            }
            (1 | 2, _) => self.waypoint(&steps, board),
            _ => {
                let alone = analyse(board, ruleset).is_some_and(|all| all.has_one_route());
                let key = if alone { "rules.hint.only_route" } else { "rules.hint.one_route" };
                Message::new(key).with_text("expression", self.whole.pretty())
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
            Some(value) => Message::new("rules.hint.aim").with("value", &value),
            None => Message::new("rules.hint.aim_target").with("value", &target),
        }
    }
}
