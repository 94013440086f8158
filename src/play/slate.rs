//! Step entry: Reach played two numbers at a time. All that it keeps is the working that it writes.

use alloc::format;
use alloc::string::String;

use super::round;
use crate::puzzle::{
    Board, Message, Number, Operator, Piece, Rack, Ruleset, Table, Verdict, before_any_slip, check,
};

pub struct Slate<'a> {
    pub rack: Rack,
    /// The first number and the operator of a step that the text had begun.
    pub held: Option<Number>,
    pub armed: Option<Operator>,
    /// The text's fault, if that keeps some of it out of the steps.
    pub left_out: Option<Verdict>,
    board: Board,
    ruleset: &'a Ruleset,
}

impl<'a> Slate<'a> {
    /// Any text will do: an expression is taken apart into its steps.
    pub fn read(board: Board, ruleset: &'a Ruleset, text: &str) -> Self {
        let sound = before_any_slip(&board, text);
        let Table { rack, last, dangling, .. } = Table::read(&board, ruleset.arithmetic(), sound);
        let is_begun = |piece: &Piece| dangling.is_some() || piece.tree.leaves() == 1;
        let held = last.filter(is_begun).map(|piece| piece.value);
        let is_whole = sound == text && (last.is_some() || text.trim().is_empty());
        let left_out = (!is_whole).then(|| check(&board, ruleset, text));
        Self { rack, held, armed: held.and(dangling), left_out, board, ruleset }
    }

    pub fn step(&mut self, left: Number, operator: Operator, right: Number) -> Result<(), Message> {
        (self.held, self.armed) = (None, None);
        let mut rack = self.rack.clone();
        let (Some(a), Some(b)) = (rack.take(left), rack.take(right)) else {
            return Err(Message::new("rules.error.request"));
        };
        let piece = rack.join(a, operator, b, self.ruleset.arithmetic())?;
        rack.pieces.insert(0, piece);
        self.rack = rack;
        Ok(())
    }

    pub fn undo(&mut self) {
        (self.held, self.armed) = (None, None);
        self.rack = self.rack.after(self.rack.steps.len().saturating_sub(1));
    }

    /// The steps as working, with room for another line.
    pub fn text(&self) -> String {
        self.rack.steps.iter().map(|step| format!("{step}\n")).collect()
    }

    pub fn verdict(&self) -> Verdict {
        check(&self.board, self.ruleset, &self.text())
    }

    /// Before any step, only a tile that scores. A stray tap must not throw the round away.
    pub fn nearest(&self) -> Option<Number> {
        let value = round::nearest(&self.rack, &self.board, self.ruleset)?.value;
        let points = self.ruleset.settings().scoring.points(value, self.board.target());
        (!self.rack.steps.is_empty() || points > Some(0)).then_some(value)
    }
}
