//! One Forge board in play: fusing, undoing and hints.

use alloc::vec::Vec;

use crate::play::hint::{Hint, HintRoute, WHOLE_ROUTE};
use crate::puzzle::{Board, Expression, Message, Number, Operands, Operator, Ruleset, Step, Tree};
use crate::solve::{Analysis, Effort, Solver};

/// What a move or a tap did.
pub enum Event {
    None,
    /// An ingot or an operator was selected or deselected.
    Selected,
    /// Any other move, such as starting a replay or showing the solutions.
    Other,
    /// With the operator to arm again, if the undone step's operator had stayed armed.
    Undone(Option<Operator>),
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

/// A step, by the places of its two ingots.
#[derive(Clone, Copy)]
pub struct Fuse {
    pub left: usize,
    pub operator: Operator,
    pub right: usize,
    /// Whether the operator was armed before either ingot was picked. If so, Undo arms it again.
    pub stays_armed: bool,
}

/// The ingots in their order, each as the tree of tiles that made it.
type Row = Vec<Tree>;

pub struct Anvil<'a> {
    pub board: Board,
    ruleset: &'a Ruleset,
    tiles: Operands,
    row: Row,
    /// The row before each fuse, and the operator that undoing that fuse arms.
    history: Vec<(Row, Option<Operator>)>,
    /// The row at each press of Hint that gave a new hint.
    hinted: Vec<Row>,
    /// The steps up to the latest fuse. Undo leaves them, so that a review still has a try to
    /// discuss when the player clears the anvil before skipping.
    pub last_try: Vec<Step>,
}

impl<'a> Anvil<'a> {
    pub fn new(board: Board, ruleset: &'a Ruleset) -> Self {
        Self {
            board,
            ruleset,
            tiles: Operands::of_tiles(board.tiles()),
            row: (0..board.tiles().len()).map(Tree::leaf).collect(),
            history: Vec::new(),
            hinted: Vec::new(),
            last_try: Vec::new(),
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

    pub fn fuse(&mut self, fuse: Fuse) -> Event {
        let Fuse { left: first, operator, right: second, stays_armed } = fuse;
        let ingots = self.ingots();
        let (Some(&left), Some(&right)) = (ingots.get(first), ingots.get(second)) else {
            return Event::None;
        };
        let result = match self.ruleset.arithmetic().step(left, operator, right) {
            Ok(result) => result,
            Err(refusal) => {
                return Event::Refused(operator, refusal.message(left, operator, right));
            }
        };
        let step = Step { left, operator, right, result };
        self.last_try.truncate(self.history.len());
        self.last_try.push(step);
        self.history.push((self.row.clone(), stays_armed.then_some(operator)));
        self.row[first.min(second)] = self.row[first].join(operator, self.row[second]);
        self.row.remove(first.max(second));
        let forged = self.row.len() == 1 && result == self.board.target().into();
        Event::Fused { step, left: first, right: second, forged }
    }

    pub fn undo(&mut self) -> Event {
        let Some((row, operator)) = self.history.pop() else { return Event::None };
        self.row = row;
        Event::Undone(operator)
    }

    /// The level of the next hint, unless there is nothing more to tell.
    pub fn next_hint(&self) -> Option<u8> {
        self.next_level().filter(|_| self.shown_route().is_none())
    }

    /// Returns the level of the hint, or `None` if every hint for these ingots has been given.
    pub fn take_hint(&mut self) -> Option<u8> {
        let level = self.next_level()?;
        self.hinted.push(self.row.clone());
        Some(level)
    }

    /// The last hint given for these ingots, or the whole route if that is still on show.
    pub fn hint(&self) -> Option<Hint> {
        let tell =
            |route, level| HintRoute::from_start(route).hint(level, &self.board, self.ruleset);
        if let Some(route) = self.shown_route() {
            return Some(tell(route, WHOLE_ROUTE));
        }
        let level = Some(self.hints_given(&self.row)).filter(|&level| level > 0)?;
        Some(match self.analysis(&self.row) {
            Some(analysis) => tell(analysis.easiest(), level),
            None => {
                let mut earlier = self.history.iter().rev();
                Hint::dead_end(1 + earlier.position(|(row, _)| self.analysis(row).is_some())?)
            }
        })
    }

    /// Once a whole route has been shown, one stays on show while the board can still be forged. If
    /// the player makes an ingot that is not on that route, the easiest route from their ingots is
    /// shown instead.
    fn shown_route(&self) -> Option<Expression> {
        let mut rows = self.history.iter().map(|(row, _)| row).chain([&self.row]);
        let shown =
            self.analysis(rows.find(|row| self.hints_given(row) == WHOLE_ROUTE)?)?.easiest();
        let from_here = self.analysis(&self.row)?.easiest();
        let steps = shown.steps();
        let is_on_route = |ingot: &Number| {
            shown.operands.contains(ingot) || steps.iter().any(|step| step.result == *ingot)
        };
        Some(if self.ingots().iter().all(is_on_route) { shown } else { from_here })
    }

    fn next_level(&self) -> Option<u8> {
        let given = self.hints_given(&self.row);
        // A dead end has only one hint.
        let has_more = given == 0 || (given < WHOLE_ROUTE && self.analysis(&self.row).is_some());
        has_more.then_some(given + 1)
    }

    fn hints_given(&self, row: &Row) -> u8 {
        self.hinted.iter().filter(|&hinted| hinted == row).count() as u8
    }

    fn values(&self, row: &Row) -> Operands {
        row.iter().map(|&tree| self.tiles.value_of(tree)).collect()
    }

    fn analysis(&self, row: &Row) -> Option<Analysis> {
        Solver::new(self.values(row), self.ruleset.arithmetic(), true, Effort::Thorough)
            .analyse(self.board.target())
    }
}
