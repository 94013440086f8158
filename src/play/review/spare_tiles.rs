//! The tiles that a solution uses only because every tile must be used.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::puzzle::{Expression, Message, Node, Number, Operands, Tree};
use crate::solve::{PartKind, Route};

/// Says how `solution` uses up the tiles that its `route` does not need, if there are any.
pub fn explain_spare_tiles(solution: &Expression, route: &Route) -> Option<Message> {
    let Expression { operands, tree } = *solution;
    let mut spare = tiles_of(&operands, tree);
    for part in route.parts() {
        match part.kind {
            PartKind::Tile => remove(&mut spare, part.value)?,
            // A reciprocal needs a 1. If no tile shows one, the other tiles make it and are not spare.
            _ if route.children(part)[0].inverse => remove(&mut spare, Number::ONE)?,
            _ => {}
        }
    }
    let mut sentence = match spare[..] {
        [] => return None,
        [_] => return Some(Message::new("review.how.spare_one")),
        _ => {
            let tiles: Vec<String> = spare.iter().map(Number::to_string).collect();
            Message::new("review.how.spare_cancel").with("tiles", tiles.join(", "))
        }
    };
    operands.walk(tree, &mut |step, tree| {
        if step.result.is_one() && are_same_tiles(tiles_of(&operands, tree), &spare) {
            let working = Expression { operands, tree }.pretty();
            sentence = Message::new("review.how.spare_make_one").with("working", working);
        }
    });
    Some(sentence)
}

fn tiles_of(operands: &Operands, tree: Tree) -> Vec<Number> {
    match tree.node() {
        Node::Leaf(index) => [operands[index]].into(),
        Node::Join(left, _, right) => {
            let mut tiles = tiles_of(operands, left);
            tiles.append(&mut tiles_of(operands, right));
            tiles
        }
    }
}

fn are_same_tiles(mut tiles: Vec<Number>, others: &[Number]) -> bool {
    others.iter().all(|&other| remove(&mut tiles, other).is_some()) && tiles.is_empty()
}

/// Removes one number with this value, or returns `None` if there is none.
fn remove(numbers: &mut Vec<Number>, value: Number) -> Option<()> {
    numbers.remove(numbers.iter().position(|&number| number == value)?);
    Some(())
}
