//! The numbers that can still be used: tiles, and what tiles have been made into.

use alloc::vec::Vec;

use super::VerdictKind;
use super::mistake::Mistake;
use super::parser::{Item, Reading};
use crate::puzzle::{
    Arithmetic, Board, Expression, Message, Node, Number, Operands, Operator, Step, Tree,
};

/// A tile, or a result with the tree of tiles that made it.
#[derive(Clone, Copy)]
pub struct Piece {
    pub tree: Tree,
    pub value: Number,
}

/// The state of a board after some steps.
#[derive(Clone)]
pub struct AvailableNumbers {
    pub tiles: Operands,
    /// The results, newest first, and then the tiles that are left.
    pub pieces: Vec<Piece>,
    /// Every step so far, in the order it was worked.
    pub steps: Vec<Step>,
    /// What each of those steps made.
    pub results: Vec<Piece>,
}

impl AvailableNumbers {
    pub fn new(board: &Board) -> Self {
        Self::of(Operands::of_tiles(board.tiles()))
    }

    fn of(tiles: Operands) -> Self {
        let piece = |(place, &value)| Piece { tree: Tree::leaf(place), value };
        let pieces = tiles.iter().enumerate().map(piece).collect();
        Self { tiles, pieces, steps: Vec::new(), results: Vec::new() }
    }

    pub fn expression(&self, piece: Piece) -> Expression {
        Expression { operands: self.tiles, tree: piece.tree }
    }

    /// Removes a piece with this value. A result is preferred to an equal tile, so that no earlier
    /// step goes unused.
    pub fn take(&mut self, value: Number) -> Option<Piece> {
        let place = self.pieces.iter().position(|piece| piece.value == value)?;
        Some(self.pieces.remove(place))
    }

    /// Adds a result at the front, or returns a tile to the back.
    pub fn put(&mut self, piece: Piece) {
        let place = if piece.tree.leaves() > 1 { 0 } else { self.pieces.len() };
        self.pieces.insert(place, piece);
    }

    /// Removes the two pieces that `result` was made from, and adds `result` at the front.
    pub fn replace_operands(&mut self, result: Piece) {
        if let Node::Join(left, _, right) = result.tree.node() {
            self.pieces.retain(|piece| piece.tree != left && piece.tree != right);
        }
        self.put(result);
    }

    /// Records a step on two pieces, or says why it is refused. The caller moves the pieces.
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
        let piece = Piece { tree: a.tree.join(operator, b.tree), value: result };
        self.results.push(piece);
        Ok(piece)
    }

    /// The state after only the first `steps` steps.
    pub fn after(&self, steps: usize) -> Self {
        let mut available = Self::of(self.tiles);
        (available.steps, available.results) =
            (self.steps[..steps].to_vec(), self.results[..steps].to_vec());
        for &result in &self.results[..steps] {
            available.replace_operands(result);
        }
        available
    }

    /// Evaluates a sum, removing the numbers that it uses and adding its result at the front. After
    /// an error the state is inconsistent and must be discarded.
    pub(super) fn work(
        &mut self,
        reading: &Reading,
        arithmetic: Arithmetic,
    ) -> Result<(), Mistake> {
        let stack = self.spend(&reading.items, arithmetic)?;
        self.pieces.insert(0, stack[0]);
        Ok(())
    }

    /// Evaluates a sum, or the start of one, removing the numbers that it uses. Returns the
    /// operands that no step has joined yet.
    pub(super) fn spend(
        &mut self,
        items: &[Item],
        arithmetic: Arithmetic,
    ) -> Result<Vec<Piece>, Mistake> {
        let mut stack = Vec::new();
        for item in items {
            let piece = match item {
                Item::Number { value, span } => self.take(*value).ok_or_else(|| {
                    let message = Message::new("rules.verdict.spent").with("text", *value);
                    Mistake { kind: VerdictKind::Tile, message, span: span.clone() }
                })?,
                &Item::Step { operator, ref span, .. } => {
                    let (Some::<Piece>(b), Some::<Piece>(a)) = (stack.pop(), stack.pop()) else {
                        unreachable!("the parser puts two operands before each step");
                    };
                    self.join(a, operator, b, arithmetic).map_err(|message| Mistake {
                        kind: VerdictKind::Step,
                        message,
                        span: span.clone(),
                    })?
                }
            };
            stack.push(piece);
        }
        Ok(stack)
    }
}
