//! Reach's hints, which start from the numbers in hand.

use alloc::vec;
use alloc::vec::Vec;

use super::step_entry::{Draft, Slate};
use crate::play::hint::Guide;
use crate::puzzle::{
    AvailableNumbers, Board, Continuation, Continuations, Expression, Message, Node, Number,
    Operands, Operator, Piece, Ruleset, Tree,
};
use crate::solve::{Analysis, Effort, Solver};

/// The route being hinted at, and how many hints have been given on it.
pub type Course = (Guide, u8);

/// The course to hint at, and what to say first if the player is at a dead end.
pub type Advice = (Course, Option<Message>);

pub struct Coach<'a> {
    pub board: Board,
    pub ruleset: &'a Ruleset,
    pub analysis: &'a Analysis,
}

impl Coach<'_> {
    /// Stays on the route already hinted at, unless the player has started down another that works.
    /// Also says so if what they have written leads nowhere.
    pub fn advise(&self, course: Option<Course>, draft: Draft) -> Advice {
        let Continuations { candidates, is_working } = match draft.is_typed() {
            true => Continuations::read(&self.board, self.ruleset.arithmetic(), draft.text),
            false => {
                let available = Slate::read(self.board, self.ruleset, draft).available;
                Continuations {
                    candidates: vec![Continuation { available, waiting: Vec::new() }],
                    is_working: true,
                }
            }
        };
        let complete = |way: &Continuation| match way.waiting.is_empty() {
            true => self.onward(course, &way.available, is_working),
            false => {
                let guide = self.complete(way)?;
                Some(kept(course, &way.available).unwrap_or((guide, 0)))
            }
        };
        let literal = &candidates[0];
        let has_operator_waiting = literal.waiting.iter().any(|(_, operator)| operator.is_some());
        let course_ahead = kept(course, &literal.available)
            .or_else(|| has_operator_waiting.then(|| complete(literal))?)
            .or_else(|| self.onward(course, &literal.available, is_working))
            .or_else(|| candidates.iter().find_map(complete));
        match course_ahead {
            Some(course) => (course, None),
            None => self.retreat(course, &literal.available, is_working),
        }
    }

    /// A course from the numbers on the rack, unless they are a dead end.
    pub fn onward(
        &self,
        course: Option<Course>,
        available: &AvailableNumbers,
        is_working: bool,
    ) -> Option<Course> {
        // Working may leave a line behind, but an expression has to use all that is in it.
        let fresh = || {
            self.build_on(available, true)
                .or_else(|| is_working.then(|| self.build_on(available, false))?)
        };
        kept(course, available).or_else(|| Some((fresh()?, 0)))
    }

    /// The way out of a dead end: the fewest lines of working to undo, or a fresh start.
    pub fn retreat(
        &self,
        course: Option<Course>,
        available: &AvailableNumbers,
        is_working: bool,
    ) -> Advice {
        let steps = available.steps.len();
        let back = |undos: usize| {
            Some((self.onward(course, &available.after(steps - undos), is_working)?, undos))
        };
        let (course, undos) = (if is_working { 1 } else { steps }..=steps)
            .find_map(back)
            .unwrap_or((self.first_course(), steps));
        let dead_end = match is_working {
            true => Message::new("rules.hint.dead_end").with("count", undos),
            false => nowhere(&available.expression(available.pieces[0])),
        };
        (course, Some(dead_end))
    }

    /// The easiest solution that starts as the unfinished expression does.
    fn complete(&self, Continuation { available, waiting }: &Continuation) -> Option<Guide> {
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
        let ahead = Expression { operands, tree: over_pieces(tree, &available.pieces)? };
        Some(Guide { ahead, whole: Expression { operands: available.tiles, tree } })
    }

    pub fn first_course(&self) -> Course {
        (Guide::along(self.analysis.easiest()), 0)
    }

    /// The easiest route on from these numbers, or the easiest that goes `through_newest` result.
    pub fn build_on(&self, available: &AvailableNumbers, through_newest: bool) -> Option<Guide> {
        if available.steps.is_empty() {
            return Some(self.first_course().0);
        }
        let operands: Operands = available.pieces.iter().map(|piece| piece.value).collect();
        let (use_all, target) = (self.ruleset.settings().use_all, self.board.target());
        let solver = Solver::new(operands, self.ruleset.arithmetic(), use_all, Effort::Thorough);
        let analysis = match through_newest {
            true => solver.analyse_using(operands[0], target),
            false => solver.analyse(target),
        };
        let ahead = analysis?.easiest();
        let tree = substitute(&ahead.operands, ahead.tree, &mut available.clone())?;
        Some(Guide { ahead, whole: Expression { operands: available.tiles, tree } })
    }
}

pub fn nowhere(typed: &Expression) -> Message {
    Message::new("rules.hint.nowhere").with("expression", typed.pretty())
}

/// What is left of the course, if every result on the rack lies on its route.
fn kept(course: Option<Course>, available: &AvailableNumbers) -> Option<Course> {
    let (Guide { whole, .. }, given) = course?;
    let (mut rest, mut values) = (available.clone(), Vec::new());
    let tree = cut(&whole.operands, whole.tree, &mut rest, &mut values)?;
    let ahead = Expression { operands: values.into_iter().collect(), tree };
    rest.pieces
        .iter()
        .all(|piece| piece.tree.leaves() == 1)
        .then_some((Guide { ahead, whole }, given))
}

/// Makes a leaf of each branch whose value is on the rack, made from as many tiles.
fn cut(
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
    Some(cut(tiles, left, available, values)?.join(operator, cut(tiles, right, available, values)?))
}

/// Replaces each leaf with the tree of tiles that made its value.
fn substitute(operands: &Operands, tree: Tree, available: &mut AvailableNumbers) -> Option<Tree> {
    Some(match tree.node() {
        Node::Leaf(index) => available.take(operands[index])?.tree,
        Node::Join(left, operator, right) => substitute(operands, left, available)?
            .join(operator, substitute(operands, right, available)?),
    })
}

/// Writes a solution out in tiles, turning its sums and products round so that it starts with the
/// `waiting` pieces and their operators. Its other numbers come from `free`. `None` if it cannot.
fn starting_with(
    waiting: &[(Piece, Option<Operator>)],
    operands: &Operands,
    tree: Tree,
    free: &mut AvailableNumbers,
) -> Option<Tree> {
    let Some((&(first, next), later)) = waiting.split_first() else {
        return substitute(operands, tree, free);
    };
    let is_first = |tree: Tree| tree.leaves() == 1 && operands.value_of(tree) == first.value;
    let Node::Join(left, operator, right) = tree.node() else {
        return (next.is_none() && is_first(tree)).then_some(first.tree);
    };
    let orders = if operator.is_inverse() { 1 } else { 2 };
    [(left, right), (right, left)][..orders].iter().find_map(|&(left, right)| {
        Some(match next == Some(operator) && is_first(left) {
            true => first.tree.join(operator, starting_with(later, operands, right, free)?),
            false => starting_with(waiting, operands, left, free)?
                .join(operator, substitute(operands, right, free)?),
        })
    })
}

/// A tree of tiles, with a leaf in place of each branch that is one of the `pieces`.
fn over_pieces(tree: Tree, pieces: &[Piece]) -> Option<Tree> {
    if let Some(place) = pieces.iter().position(|piece| piece.tree == tree) {
        return Some(Tree::leaf(place));
    }
    let Node::Join(left, operator, right) = tree.node() else { return None };
    Some(over_pieces(left, pieces)?.join(operator, over_pieces(right, pieces)?))
}
