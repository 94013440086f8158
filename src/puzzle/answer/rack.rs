//! The numbers that can still be used: tiles, and what tiles have been made into.

use alloc::vec::Vec;

use super::VerdictKind;
use super::fault::Fault;
use super::parser::{Item, Reading};
use crate::puzzle::{
    Arithmetic, Board, Expression, Message, Number, Operands, Operator, Step, Tree,
};

/// A tile, or a result with the tree of tiles that made it.
#[derive(Clone, Copy)]
pub struct Piece {
    pub tree: Tree,
    pub value: Number,
}

#[derive(Clone)]
pub struct Rack {
    pub tiles: Operands,
    /// The results, newest first, and then the tiles that are left.
    pub pieces: Vec<Piece>,
    /// Every step so far, in the order it was worked.
    pub steps: Vec<Step>,
}

impl Rack {
    pub fn new(board: &Board) -> Self {
        Self::of(Operands::of_tiles(board.tiles()))
    }

    fn of(tiles: Operands) -> Self {
        let piece = |(place, &value)| Piece { tree: Tree::leaf(place), value };
        Self { tiles, pieces: tiles.iter().enumerate().map(piece).collect(), steps: Vec::new() }
    }

    pub fn expression(&self, piece: Piece) -> Expression {
        Expression { operands: self.tiles, tree: piece.tree }
    }

    /// Takes a result before a tile of the same value, so that no result is left behind.
    pub fn take(&mut self, value: Number) -> Option<Piece> {
        let place = self.pieces.iter().position(|piece| piece.value == value)?;
        Some(self.pieces.remove(place))
    }

    /// Makes a step of two pieces that have been taken, or says why it is refused.
    pub fn join(
        &mut self,
        a: Piece,
        operator: Operator,
        b: Piece,
        arithmetic: Arithmetic,
    ) -> Result<Piece, Message> {
        let (left, right) = (a.value, b.value);
        let result = (arithmetic.step(left, operator, right))
            .map_err(|refusal| refusal.message(left, operator, right))?;
        self.steps.push(Step { left, operator, right, result });
        Ok(Piece { tree: a.tree.join(operator, b.tree), value: result })
    }

    /// As it stood after its first so many steps.
    pub fn after(&self, steps: usize) -> Self {
        let mut rack = Self::of(self.tiles);
        for &step in &self.steps[..steps] {
            if let (Some(a), Some(b)) = (rack.take(step.left), rack.take(step.right))
                && let Ok(piece) = rack.join(a, step.operator, b, Arithmetic::FREE)
            {
                rack.pieces.insert(0, piece);
            }
        }
        rack
    }

    /// Spends a sum's numbers, and puts its result first. A fault leaves the rack in disorder.
    pub(super) fn work(&mut self, reading: &Reading, arithmetic: Arithmetic) -> Result<(), Fault> {
        let mut stack = Vec::new();
        for item in &reading.items {
            let piece = match item {
                Item::Number { value, span } => self.take(*value).ok_or_else(|| {
                    let message = Message::new("rules.verdict.spent").with("text", *value);
                    Fault { kind: VerdictKind::Tile, message, span: span.clone() }
                })?,
                &Item::Step { operator, ref span, .. } => {
                    let (Some::<Piece>(b), Some::<Piece>(a)) = (stack.pop(), stack.pop()) else {
                        unreachable!("the parser puts two operands before each step");
                    };
                    self.join(a, operator, b, arithmetic).map_err(|message| Fault {
                        kind: VerdictKind::Step,
                        message,
                        span: span.clone(),
                    })?
                }
            };
            stack.push(piece);
        }
        self.pieces.insert(0, stack[0]);
        Ok(())
    }
}
