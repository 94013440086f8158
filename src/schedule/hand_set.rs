//! Holds the publisher's own boards to the same standard as dealt ones.

use std::collections::BTreeMap;

use super::daily_boards::Solved;
use crate::common::diagnostic::Result;
use crate::project::content::{BoardIndex, HandSet};
use crate::puzzle::{Board, Ruleset, check};
use crate::solve::{nearest_targets, solve};

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("the board `{board}` has no solution under `{name}`\n{nearest}")]
    Unsolvable { board: Board, name: String, nearest: String },
    #[error("this board is one too many: a day of `{name}` has {most}")]
    TooMany { name: String, most: usize },
    #[error("a day of `{name}` has no board with index {place}\n{}", indexes(*most))]
    NoPlace { name: String, place: BoardIndex, most: usize },
}

/// The boards of `hand_set`, each with a solution that the checker accepts.
pub fn verify(hand_set: &HandSet, ruleset: &Ruleset) -> Result<BTreeMap<BoardIndex, Solved>> {
    let (name, most) = (&hand_set.ruleset, ruleset.boards_a_day());
    let verified =
        hand_set.boards.iter().enumerate().map(|(count, (&place, (board, location)))| {
            let solved = if count == most {
                Err(Fault::TooMany { name: name.clone(), most })
            } else {
                check_place(place, name, ruleset).and_then(|()| prove(*board, name, ruleset))
            };
            Ok((place, solved.map_err(|fault| location.error(fault))?))
        });
    verified.collect()
}

pub fn check_place(place: BoardIndex, name: &str, ruleset: &Ruleset) -> Result<(), Fault> {
    let most = ruleset.boards_a_day();
    if place < most { Ok(()) } else { Err(Fault::NoPlace { name: name.to_owned(), place, most }) }
}

pub fn prove(board: Board, name: &str, ruleset: &Ruleset) -> Result<Solved, Fault> {
    solve(&board, ruleset)
        .map(|solution| Solved::new(board, &solution))
        .filter(|solved| check(&board, ruleset, &solved.solution).is_correct())
        .ok_or_else(|| Fault::Unsolvable {
            board,
            name: name.to_owned(),
            nearest: nearest(&board, ruleset),
        })
}

/// The publisher's boards in their places, and the day's dealt ones in the rest.
pub fn fill_up(own: BTreeMap<BoardIndex, Solved>, dealt: Vec<Solved>) -> Vec<Solved> {
    let is_own =
        |dealt: &Solved| own.values().any(|own| own.board.sorted() == dealt.board.sorted());
    // A dealt board that the publisher has moved makes way already, and spares one that would have to.
    let mut surplus = own.len().saturating_sub(dealt.iter().filter(|dealt| is_own(dealt)).count());
    let mut boards = Vec::new();
    for (place, dealt) in dealt.iter().enumerate().filter(|(_, dealt)| !is_own(dealt)) {
        if surplus > 0 && own.contains_key(&place) {
            surplus -= 1;
        } else {
            boards.push(dealt.clone());
        }
    }
    // Only a ruleset too small for one run deals a board twice in it, and can leave a place empty.
    let vacant = dealt.len() - own.len();
    boards.extend(dealt.into_iter().take(vacant.saturating_sub(boards.len())));
    for (place, solved) in own {
        boards.insert(place, solved);
    }
    boards
}

fn indexes(boards: usize) -> String {
    match boards {
        1 => "its only board has index 0".to_owned(),
        _ => format!("its {boards} boards are counted from 0 to {}", boards - 1),
    }
}

fn nearest(board: &Board, ruleset: &Ruleset) -> String {
    match nearest_targets(board, ruleset) {
        (Some(below), Some(above)) => {
            format!("the nearest targets that these tiles reach are {below} and {above}")
        }
        (Some(only), None) | (None, Some(only)) => {
            format!("the nearest target that these tiles reach is {only}")
        }
        (None, None) => "these tiles reach no target at all".to_owned(),
    }
}
