//! Chooses the route that Reach's next hint describes, starting from what the player has entered.
//!
//! A hint builds on the finished steps. In `(15 − 7) × (12 +` that is `15 − 7`, and the hint follows
//! a solution that starts as the text does, if there is one. At a dead end in working, the advice
//! is how many steps to undo, and the hints go on from there.

use alloc::vec;
use alloc::vec::Vec;

use super::step_entry::{Draft, StepEntry};
use crate::play::hint::{Hint, HintRoute};
use crate::puzzle::{
    AvailableNumbers, Board, Continuation, Continuations, Expression, Message, Node, Number,
    Operands, Operator, Piece, Ruleset, Tree,
};
use crate::solve::{Analysis, Effort, Solver};

/// The route that hints are describing, and how many of its three hints the player has had.
#[derive(Clone, Copy)]
pub struct HintsGiven {
    pub route: HintRoute,
    pub count: u8,
}

impl HintsGiven {
    pub fn none_on(route: HintRoute) -> Self {
        Self { route, count: 0 }
    }
}

pub struct Advice {
    /// The route for the next hint, with the hints that came before that one.
    pub hints: HintsGiven,
    /// What to say first, if the player's steps lead to no solution.
    pub dead_end: Option<Message>,
}

pub struct Coach<'a> {
    pub board: Board,
    pub ruleset: &'a Ruleset,
    pub analysis: &'a Analysis,
}

impl Coach<'_> {
    /// Stays on the route of the `earlier` hints, unless the player has started on another that works.
    pub fn advise(&self, earlier: Option<HintsGiven>, draft: Draft) -> Advice {
        let Continuations { candidates, is_working } = if draft.is_typed() {
            let answer = draft.read(&self.board, self.ruleset);
            Continuations::read(&self.board, self.ruleset.arithmetic(), &answer)
        } else {
            let available = StepEntry::read(self.board, self.ruleset, draft).available;
            Continuations {
                candidates: vec![Continuation { available, waiting: Vec::new() }],
                is_working: true,
            }
        };
        let continue_reading = |reading: &Continuation| {
            if reading.waiting.is_empty() {
                return self.continue_from(earlier, &reading.available, is_working);
            }
            let route = self.complete(reading)?;
            Some(still_on_route(earlier, &reading.available).unwrap_or(HintsGiven::none_on(route)))
        };
        let literal = &candidates[0];
        let awaits_operand = literal.waiting.iter().any(|(_, operator)| operator.is_some());
        // In both of these cases, the literal reading has been searched before the last resort.
        let searched = usize::from(awaits_operand || literal.waiting.is_empty());
        let hints = still_on_route(earlier, &literal.available)
            .or_else(|| awaits_operand.then(|| continue_reading(literal))?)
            .or_else(|| self.continue_from(earlier, &literal.available, is_working))
            .or_else(|| candidates[searched..].iter().find_map(continue_reading));
        match hints {
            Some(hints) => Advice { hints, dead_end: None },
            None => self.back_out(earlier, &literal.available, is_working),
        }
    }

    /// The easiest route from the tiles as they were dealt.
    pub fn start(&self) -> HintsGiven {
        HintsGiven::none_on(HintRoute::from_start(self.analysis.easiest()))
    }

    /// A route from the available numbers, or `None` if they are a dead end.
    pub fn continue_from(
        &self,
        earlier: Option<HintsGiven>,
        available: &AvailableNumbers,
        is_working: bool,
    ) -> Option<HintsGiven> {
        // Working may leave a line unused, but a single expression has to use everything in it.
        let new_route = || {
            self.build_on(available, true)
                .or_else(|| is_working.then(|| self.build_on(available, false))?)
        };
        still_on_route(earlier, available).or_else(|| new_route().map(HintsGiven::none_on))
    }

    /// Leaves a dead end, by undoing as few lines of working as possible or by starting again.
    pub fn back_out(
        &self,
        earlier: Option<HintsGiven>,
        available: &AvailableNumbers,
        is_working: bool,
    ) -> Advice {
        let steps = available.steps.len();
        let after_undoing = |undos: usize| {
            Some((self.continue_from(earlier, &available.after(steps - undos), is_working)?, undos))
        };
        let fewest_undos = if is_working { 1 } else { steps };
        let (hints, undos) =
            (fewest_undos..=steps).find_map(after_undoing).unwrap_or_else(|| (self.start(), steps));
        let dead_end = if is_working {
            Hint::dead_end(undos).message
        } else {
            leads_nowhere(&available.expression(available.pieces[0]))
        };
        Advice { hints, dead_end: Some(dead_end) }
    }

    /// The easiest route from the available numbers. With `must_use_newest`, only routes that use
    /// the newest result count.
    pub fn build_on(
        &self,
        available: &AvailableNumbers,
        must_use_newest: bool,
    ) -> Option<HintRoute> {
        if available.steps.is_empty() {
            return Some(self.start().route);
        }
        let operands: Operands = available.pieces.iter().map(|piece| piece.value).collect();
        let (use_all, target) = (self.ruleset.settings().use_all, self.board.target());
        let solver = Solver::new(operands, self.ruleset.arithmetic(), use_all, Effort::Thorough);
        let analysis = if must_use_newest {
            solver.analyse_using(operands[0], target)
        } else {
            solver.analyse(target)
        };
        let remaining = analysis?.easiest();
        let tree = expand_to_tiles(&remaining.operands, remaining.tree, &mut available.clone())?;
        Some(HintRoute { remaining, whole: Expression { operands: available.tiles, tree } })
    }

    /// The easiest solution that starts as the unfinished expression does.
    fn complete(&self, Continuation { available, waiting }: &Continuation) -> Option<HintRoute> {
        let mut free = available.clone();
        free.pieces.retain(|piece| waiting.iter().all(|(begun, _)| begun.tree != piece.tree));
        let fit =
            |operands: &Operands, tree| starting_with(waiting, operands, tree, &mut free.clone());
        let operands = available.pieces.iter().map(|piece| piece.value).collect();
        let solver = Solver::with_redundant_steps(
            operands,
            self.ruleset.arithmetic(),
            self.ruleset.settings().use_all,
        );
        let easiest = solver
            .easiest_of(self.board.target(), &|operands, tree| fit(operands, tree).is_some())?;
        let tree = fit(&easiest.operands, easiest.tree)?;
        let remaining = Expression { operands, tree: collapse_pieces(tree, &available.pieces)? };
        Some(HintRoute { remaining, whole: Expression { operands: available.tiles, tree } })
    }
}

pub fn leads_nowhere(typed: &Expression) -> Message {
    Message::new("rules.hint.nowhere").with("expression", typed.pretty())
}

/// The earlier hints with what remains of their route, if every result that the player has made
/// lies on that route.
fn still_on_route(earlier: Option<HintsGiven>, available: &AvailableNumbers) -> Option<HintsGiven> {
    let HintsGiven { route: HintRoute { whole, .. }, count } = earlier?;
    let (mut unused, mut values) = (available.clone(), Vec::new());
    let tree = collapse_values(&whole.operands, whole.tree, &mut unused, &mut values)?;
    let remaining = Expression { operands: values.into_iter().collect(), tree };
    let only_tiles_unused = unused.pieces.iter().all(|piece| piece.tree.leaves() == 1);
    only_tiles_unused.then_some(HintsGiven { route: HintRoute { remaining, whole }, count })
}

/// Replaces a branch with a leaf wherever an available number has the branch's value and was made
/// from as many tiles. Each such number is moved to `values`, which the new leaves index.
fn collapse_values(
    tiles: &Operands,
    tree: Tree,
    available: &mut AvailableNumbers,
    values: &mut Vec<Number>,
) -> Option<Tree> {
    let value = tiles.value_of(tree);
    let is_same = |piece: &Piece| piece.value == value && piece.tree.leaves() == tree.leaves();
    if let Some(place) = available.pieces.iter().position(is_same) {
        values.push(available.pieces.remove(place).value);
        return Some(Tree::leaf(values.len() - 1));
    }
    let Node::Join(left, operator, right) = tree.node() else { return None };
    let left = collapse_values(tiles, left, available, values)?;
    Some(left.join(operator, collapse_values(tiles, right, available, values)?))
}

/// Replaces each branch that is one of the `pieces` with a leaf that indexes it.
fn collapse_pieces(tree: Tree, pieces: &[Piece]) -> Option<Tree> {
    if let Some(place) = pieces.iter().position(|piece| piece.tree == tree) {
        return Some(Tree::leaf(place));
    }
    let Node::Join(left, operator, right) = tree.node() else { return None };
    Some(collapse_pieces(left, pieces)?.join(operator, collapse_pieces(right, pieces)?))
}

/// Replaces each leaf with the tree of tiles that made its value.
fn expand_to_tiles(
    operands: &Operands,
    tree: Tree,
    available: &mut AvailableNumbers,
) -> Option<Tree> {
    Some(match tree.node() {
        Node::Leaf(index) => available.take(operands[index])?.tree,
        Node::Join(left, operator, right) => expand_to_tiles(operands, left, available)?
            .join(operator, expand_to_tiles(operands, right, available)?),
    })
}

/// Writes a solution out in tiles, swapping the operands of sums and products so that it starts with
/// the `waiting` pieces and their operators. Its other numbers come from `free`. Returns `None` if no
/// order starts that way.
fn starting_with(
    waiting: &[(Piece, Option<Operator>)],
    operands: &Operands,
    tree: Tree,
    free: &mut AvailableNumbers,
) -> Option<Tree> {
    let Some((&(first, next), later)) = waiting.split_first() else {
        return expand_to_tiles(operands, tree, free);
    };
    let is_first = |tree: Tree| tree.leaves() == 1 && operands.value_of(tree) == first.value;
    let Node::Join(left, operator, right) = tree.node() else {
        return (next.is_none() && is_first(tree)).then_some(first.tree);
    };
    let orders = if operator.is_inverse() { 1 } else { 2 };
    [(left, right), (right, left)][..orders].iter().find_map(|&(left, right)| {
        Some(if next == Some(operator) && is_first(left) {
            first.tree.join(operator, starting_with(later, operands, right, free)?)
        } else {
            starting_with(waiting, operands, left, free)?
                .join(operator, expand_to_tiles(operands, right, free)?)
        })
    })
}
