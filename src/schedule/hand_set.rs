//! Checks the boards that the publisher set by hand, and merges them with the dealt ones.

use std::collections::BTreeMap;

use super::daily_boards::Solved;
use crate::common::diagnostic::Result;
use crate::project::content::{BoardIndex, HandSet};
use crate::puzzle::{Board, Ruleset, check};
use crate::solve::{nearest_targets, solve};

#[derive(Debug, thiserror::Error)]
pub enum HandSetError {
    #[error("the board `{board}` has no solution under `{name}`\n{nearest_hint}")]
    Unsolvable { board: Board, name: String, nearest_hint: String },
    #[error("this board is one too many: a day of `{name}` has {per_day}")]
    TooMany { name: String, per_day: usize },
    #[error("a day of `{name}` has no board with index {index}\n{}", valid_indexes(*per_day))]
    NoSuchIndex { name: String, index: BoardIndex, per_day: usize },
}

/// The boards of `hand_set`, each with a solution that the checker accepts.
pub fn verify(hand_set: &HandSet, ruleset: &Ruleset) -> Result<BTreeMap<BoardIndex, Solved>> {
    let (name, per_day) = (&hand_set.ruleset, ruleset.boards_a_day());
    let verified =
        hand_set.boards.iter().enumerate().map(|(count, (&index, (board, location)))| {
            let solved = if count == per_day {
                Err(HandSetError::TooMany { name: name.clone(), per_day })
            } else {
                check_index(index, name, ruleset)
                    .and_then(|()| solve_and_check(*board, name, ruleset))
            };
            Ok((index, solved.map_err(|error| location.error(error))?))
        });
    verified.collect()
}

pub fn check_index(index: BoardIndex, name: &str, ruleset: &Ruleset) -> Result<(), HandSetError> {
    let per_day = ruleset.boards_a_day();
    if index < per_day {
        Ok(())
    } else {
        Err(HandSetError::NoSuchIndex { name: name.to_owned(), index, per_day })
    }
}

pub fn solve_and_check(
    board: Board,
    name: &str,
    ruleset: &Ruleset,
) -> Result<Solved, HandSetError> {
    solve(&board, ruleset)
        .map(|solution| Solved::new(board, &solution))
        .filter(|solved| check(&board, ruleset, &solved.solution).is_correct())
        .ok_or_else(|| HandSetError::Unsolvable {
            board,
            name: name.to_owned(),
            nearest_hint: nearest_hint(&board, ruleset),
        })
}

/// A day's boards: the hand-set ones at their indexes, and dealt ones at the other indexes.
pub fn merge_with_dealt(hand_set: BTreeMap<BoardIndex, Solved>, dealt: Vec<Solved>) -> Vec<Solved> {
    let is_hand_set = |dealt: &Solved| {
        hand_set.values().any(|chosen| chosen.board.sorted() == dealt.board.sorted())
    };
    // Each hand-set board displaces one dealt board. If it is itself a dealt board that was moved,
    // then that is the one it displaces.
    let mut to_drop =
        hand_set.len().saturating_sub(dealt.iter().filter(|dealt| is_hand_set(dealt)).count());
    let mut boards = Vec::new();
    for (index, dealt) in dealt.iter().enumerate().filter(|(_, dealt)| !is_hand_set(dealt)) {
        if to_drop > 0 && hand_set.contains_key(&index) {
            to_drop -= 1;
        } else {
            boards.push(dealt.clone());
        }
    }
    // A tiny ruleset may deal the same board twice in a run. Removing both copies leaves a gap,
    // which is filled here.
    let vacant = dealt.len() - hand_set.len();
    boards.extend(dealt.into_iter().take(vacant.saturating_sub(boards.len())));
    for (index, solved) in hand_set {
        boards.insert(index, solved);
    }
    boards
}

fn valid_indexes(boards: usize) -> String {
    match boards {
        1 => "its only board has index 0".to_owned(),
        _ => format!("its {boards} boards are counted from 0 to {}", boards - 1),
    }
}

fn nearest_hint(board: &Board, ruleset: &Ruleset) -> String {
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
