//! Holds the publisher's own boards to the same standard as dealt ones.

use super::daily_boards::Solved;
use crate::puzzle::{Board, Ruleset, check};
use crate::site::content::HandSet;
use crate::site::diagnostic::Result;
use crate::solve::{nearest_targets, solve};

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("the board `{board}` has no solution under `{name}`\n{nearest}")]
    Unsolvable { board: Board, name: String, nearest: String },
    #[error("this board is one too many: a day of `{name}` has {most}")]
    TooMany { name: String, most: usize },
}

/// The boards of `hand_set`, each with a solution that the checker accepts.
pub fn verify(hand_set: &HandSet, ruleset: &Ruleset) -> Result<Vec<Solved>> {
    let name = || hand_set.ruleset.clone();
    let most = ruleset.boards_a_day();
    if let Some((_, location)) = hand_set.boards.get(most) {
        return Err(location.blame(Fault::TooMany { name: name(), most }));
    }
    let verified = hand_set.boards.iter().map(|(board, location)| {
        solve(board, ruleset)
            .map(|solution| Solved::new(*board, &solution))
            .filter(|solved| check(board, ruleset, &solved.solution).is_correct())
            .ok_or_else(|| {
                location.blame(Fault::Unsolvable {
                    board: *board,
                    name: name(),
                    nearest: nearest(board, ruleset),
                })
            })
    });
    verified.collect()
}

/// The publisher's boards, then as many of the day's dealt ones as make up the number.
pub fn fill_up(mut boards: Vec<Solved>, mut dealt: Vec<Solved>) -> Vec<Solved> {
    let wanted = dealt.len() - boards.len();
    dealt.retain(|dealt| !boards.iter().any(|own| own.board.sorted() == dealt.board.sorted()));
    // A run gets harder as it goes, so it is the first ones that make way.
    boards.extend(dealt.drain(dealt.len().saturating_sub(wanted)..));
    boards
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
