//! One Forge board in play: picking, arming, fusing and undoing.

use alloc::vec::Vec;

use super::hint::{Guide, Hint, WHOLE_ROUTE};
use crate::puzzle::{Board, Expression, Message, Operands, Operator, Refusal, Ruleset, Step, Tree};
use crate::solve::{Analysis, Effort, Solver};

/// What a move did.
pub enum Event {
    None,
    Selected,
    Deselected,
    Armed,
    Disarmed,
    NeedsOperator,
    Undone,
    Skipped,
    Hint,
    Refused(Operator, Message),
    /// `left` and `right` are the operands' places before the fuse.
    Fused {
        step: Step,
        left: usize,
        right: usize,
        forged: bool,
    },
}

/// The ingots in their order, each as the tree of tiles that made it.
type Row = Vec<Tree>;

pub struct Anvil<'a> {
    pub board: Board,
    pub selected: Option<usize>,
    pub armed: Option<Operator>,
    ruleset: &'a Ruleset,
    tiles: Operands,
    row: Row,
    /// The row before each fuse, and that fuse's operator.
    history: Vec<(Row, Operator)>,
    /// The row at each press of Hint that told something new.
    hinted: Vec<Row>,
}

impl<'a> Anvil<'a> {
    pub fn new(board: Board, ruleset: &'a Ruleset) -> Self {
        Self {
            board,
            selected: None,
            armed: None,
            ruleset,
            tiles: Operands::of_tiles(board.tiles()),
            row: (0..board.tiles().len()).map(Tree::leaf).collect(),
            history: Vec::new(),
            hinted: Vec::new(),
        }
    }

    pub fn ingots(&self) -> Operands {
        self.values(&self.row)
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// How the player made the last ingot, once there is only one.
    pub fn last_ingot(&self) -> Option<Expression> {
        let &[tree] = &self.row[..] else { return None };
        Some(Expression { operands: self.tiles, tree })
    }

    pub fn pick(&mut self, place: usize) -> Event {
        if place >= self.row.len() {
            return Event::None;
        }
        match (self.selected.take(), self.armed) {
            (Some(first), _) if first == place => Event::Deselected,
            (Some(first), Some(operator)) => self.fuse(first, operator, place),
            (first, _) => {
                self.selected = Some(place);
                if first.is_some() { Event::NeedsOperator } else { Event::Selected }
            }
        }
    }

    pub fn arm(&mut self, operator: Operator) -> Event {
        if !self.ruleset.settings().operators.contains(operator) {
            Event::Refused(operator, Refusal::missing_operator(operator))
        } else if self.armed == Some(operator) && self.selected.is_none() {
            self.armed = None;
            Event::Disarmed
        } else {
            self.armed = Some(operator);
            Event::Armed
        }
    }

    pub fn undo(&mut self) -> Event {
        let Some((row, operator)) = self.history.pop() else { return Event::None };
        (self.row, self.armed, self.selected) = (row, Some(operator), None);
        Event::Undone
    }

    /// Returns the level of the hint, unless there is nothing more to tell.
    pub fn press_hint(&mut self) -> Option<u8> {
        let most = if self.analysis(&self.row).is_some() { WHOLE_ROUTE } else { 1 };
        let level = Some(self.presses() + 1).filter(|&level| level <= most)?;
        self.hinted.push(self.row.clone());
        Some(level)
    }

    /// The last hint given for these ingots.
    pub fn hint(&self) -> Option<Hint> {
        let level = Some(self.presses()).filter(|&level| level > 0)?;
        Some(match self.analysis(&self.row) {
            Some(analysis) => {
                Guide::along(analysis.easiest()).hint(level, &self.board, self.ruleset)
            }
            None => {
                let mut earlier = self.history.iter().rev();
                Hint::dead_end(1 + earlier.position(|(row, _)| self.analysis(row).is_some())?)
            }
        })
    }

    fn fuse(&mut self, first: usize, operator: Operator, second: usize) -> Event {
        let ingots = self.ingots();
        let (left, right) = (ingots[first], ingots[second]);
        let result = match self.ruleset.arithmetic().step(left, operator, right) {
            Ok(result) => result,
            Err(refusal) => {
                return Event::Refused(operator, refusal.message(left, operator, right));
            }
        };
        self.history.push((self.row.clone(), operator));
        self.row[first.min(second)] = self.row[first].join(operator, self.row[second]);
        self.row.remove(first.max(second));
        let forged = self.row.len() == 1 && result == self.board.target().into();
        let step = Step { left, operator, right, result };
        Event::Fused { step, left: first, right: second, forged }
    }

    fn presses(&self) -> u8 {
        self.hinted.iter().filter(|&row| *row == self.row).count() as u8
    }

    fn values(&self, row: &Row) -> Operands {
        row.iter().map(|&tree| self.tiles.value_of(tree)).collect()
    }

    fn analysis(&self, row: &Row) -> Option<Analysis> {
        Solver::new(self.values(row), self.ruleset.arithmetic(), true, Effort::Thorough)
            .analyse(self.board.target())
    }
}
