//! Reach's hints, which start from the numbers in hand.

use alloc::vec::Vec;

use super::hint::Guide;
use crate::puzzle::{
    Board, Expression, Message, Node, Number, Operands, Piece, Rack, Ruleset, Table, Tree, one_line,
};
use crate::solve::{Analysis, Effort, Solver};

/// The route being hinted at, and how many hints have been given on it.
pub type Course = (Guide, u8);

pub struct Coach<'a> {
    pub board: Board,
    pub ruleset: &'a Ruleset,
    pub analysis: &'a Analysis,
}

impl Coach<'_> {
    /// Stays on the route already hinted at, unless the player has started down another that works.
    /// Also says so if what they have written leads nowhere.
    pub fn advise(&self, course: Option<Course>, text: &str) -> (Course, Option<Message>) {
        let Table { rack, is_working, .. } = self.table(text);
        let onward = |rack: &Rack| {
            let kept = course.and_then(|(guide, given)| Some((rest_of(guide, rack)?, given)));
            // Working may leave a line behind, but an expression has to use all that is in it.
            let fresh = || self.build_on(rack, true).or_else(|| self.build_on(rack, !is_working));
            kept.or_else(|| Some((fresh()?, 0)))
        };
        if let Some(course) = onward(&rack) {
            return (course, None);
        }
        let steps = rack.steps.len();
        let back = |undos: usize| Some((onward(&rack.after(steps - undos))?, undos));
        let (course, undos) = (if is_working { 1 } else { steps }..=steps)
            .find_map(back)
            .unwrap_or((self.first_course(), steps));
        let dead_end = match is_working {
            true => Message::new("rules.hint.dead_end").with("count", undos),
            false => nowhere(&rack.expression(rack.pieces[0])),
        };
        (course, Some(dead_end))
    }

    /// As [`advise`](Self::advise) was for versions 1 and 2 of the saves, whose stars depend on it.
    pub fn advise_on_one_line(
        &self,
        course: Option<Course>,
        text: &str,
    ) -> (Course, Option<Message>) {
        let Table { rack, last, .. } = self.table(one_line::draft(text));
        let is_hinted = |typed: &Piece| {
            let mut found = false;
            if let Some((Guide { whole, .. }, _)) = course {
                whole.operands.walk(whole.tree, &mut |step, tree| {
                    found |= tree.leaves() == typed.tree.leaves() && step.result == typed.value;
                });
            }
            found
        };
        let departure = last.filter(|typed| typed.tree.leaves() > 1 && !is_hinted(typed));
        let fresh = departure.and_then(|_| self.build_on(&rack, true));
        let dead_end =
            departure.filter(|_| fresh.is_none()).map(|typed| nowhere(&rack.expression(typed)));
        let course = fresh.map(|guide| (guide, 0)).or(course);
        (course.unwrap_or_else(|| self.first_course()), dead_end)
    }

    fn table(&self, text: &str) -> Table {
        Table::read(&self.board, self.ruleset.arithmetic(), text)
    }

    fn first_course(&self) -> Course {
        (Guide::along(self.analysis.easiest()), 0)
    }

    /// The easiest route on from these numbers, or the easiest that goes `through_newest` result.
    fn build_on(&self, rack: &Rack, through_newest: bool) -> Option<Guide> {
        if rack.steps.is_empty() {
            return Some(self.first_course().0);
        }
        let operands: Operands = rack.pieces.iter().map(|piece| piece.value).collect();
        let (use_all, target) = (self.ruleset.settings().use_all, self.board.target());
        let solver = Solver::new(operands, self.ruleset.arithmetic(), use_all, Effort::Thorough);
        let analysis = match through_newest {
            true => solver.analyse_using(operands[0], target),
            false => solver.analyse(target),
        };
        let ahead = analysis?.easiest();
        let tree = substitute(&ahead.operands, ahead.tree, &mut rack.clone())?;
        Some(Guide { ahead, whole: Expression { operands: rack.tiles, tree } })
    }
}

fn nowhere(typed: &Expression) -> Message {
    Message::new("rules.hint.nowhere").with_text("expression", typed.pretty())
}

/// What is left of a guide's route, if every result on the rack lies on it.
fn rest_of(Guide { whole, .. }: Guide, rack: &Rack) -> Option<Guide> {
    let (mut rest, mut values) = (rack.clone(), Vec::new());
    let tree = cut(&whole.operands, whole.tree, &mut rest, &mut values)?;
    let ahead = Expression { operands: values.into_iter().collect(), tree };
    rest.pieces.iter().all(|piece| piece.tree.leaves() == 1).then_some(Guide { ahead, whole })
}

/// Makes a leaf of each branch whose value is on the rack, made from as many tiles.
fn cut(tiles: &Operands, tree: Tree, rack: &mut Rack, values: &mut Vec<Number>) -> Option<Tree> {
    let value = tiles.value_of(tree);
    let is_same = |piece: &Piece| piece.value == value && piece.tree.leaves() == tree.leaves();
    if let Some(place) = rack.pieces.iter().position(is_same) {
        values.push(rack.pieces.remove(place).value);
        return Some(Tree::leaf(values.len() - 1));
    }
    let Node::Join(left, operator, right) = tree.node() else { return None };
    Some(cut(tiles, left, rack, values)?.join(operator, cut(tiles, right, rack, values)?))
}

/// Replaces each leaf with the tree of tiles that made its value.
fn substitute(operands: &Operands, tree: Tree, rack: &mut Rack) -> Option<Tree> {
    Some(match tree.node() {
        Node::Leaf(index) => rack.take(operands[index])?.tree,
        Node::Join(left, operator, right) => {
            substitute(operands, left, rack)?.join(operator, substitute(operands, right, rack)?)
        }
    })
}
