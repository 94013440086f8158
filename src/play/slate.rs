//! Step entry: Reach played two numbers at a time. All that it keeps is the working that it writes.

use alloc::format;
use alloc::string::String;

use super::round;
use crate::puzzle::{
    Board, Message, Number, Operator, Piece, Rack, Ruleset, Table, Verdict, check,
};

pub struct Slate<'a> {
    pub rack: Rack,
    /// The first number and the operator of a step that the text had begun.
    pub held: Option<Number>,
    pub armed: Option<Operator>,
    /// Whether the steps hold all of the text's last line.
    pub is_whole: bool,
    board: Board,
    ruleset: &'a Ruleset,
}

impl<'a> Slate<'a> {
    /// Any text will do: an expression is taken apart into its steps.
    pub fn read(board: Board, ruleset: &'a Ruleset, text: &str) -> Self {
        let Table { rack, last, dangling, .. } = Table::read(&board, ruleset.arithmetic(), text);
        let is_begun = |piece: &Piece| dangling.is_some() || piece.tree.leaves() == 1;
        let held = last.filter(is_begun).map(|piece| piece.value);
        let is_whole = last.is_some() || text.trim().is_empty();
        Self { rack, held, armed: held.and(dangling), is_whole, board, ruleset }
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

    pub fn nearest(&self) -> Option<Number> {
        round::nearest(&self.rack, &self.board, self.ruleset).map(|piece| piece.value)
    }
}
