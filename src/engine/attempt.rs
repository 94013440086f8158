//! The requests that make Reach's moves, and its steps.

use alloc::string::ToString;

use core::iter::once;

use super::json::{Raw, array, object};
use super::reach::{layout, nearest_view, verdict_on};
use super::request::{Reply, bad_request, parse_board, unsolvable};
use super::views;
use crate::play::{Attempt, AttemptMove, Draft, Nearest, Outcome, Round, Slate};
use crate::puzzle::{Board, Operator, Ruleset};
use crate::solve::analyse;

pub fn answer(name: &str, ruleset: &Ruleset, fields: &[&str]) -> Option<Reply> {
    let (board, fields) = fields.split_first()?;
    let board = parse_board(board);
    Some(match (name, fields) {
        ("reach", moves) => board.and_then(|board| attempt(ruleset, &board, moves)),
        ("steps", [text, taps, change @ ..]) => {
            board.and_then(|board| steps(ruleset, board, Draft { text, taps }, change))
        }
        _ => return None,
    })
}

fn attempt(ruleset: &Ruleset, board: &Board, moves: &[&str]) -> Reply {
    let analysis = analyse(board, ruleset).ok_or_else(unsolvable)?;
    let mut attempt = Attempt::new(*board, ruleset, &analysis);
    for code in moves.iter().filter(|code| !code.is_empty()) {
        attempt.play(AttemptMove::parse(code).ok_or_else(bad_request)?);
    }
    let (goes, own) = (&attempt.goes, attempt.goes.now.answer);
    let phase = match goes.outcome {
        Outcome::Playing if attempt.round.as_ref().is_some_and(Round::is_covered) => "covered",
        Outcome::Playing => "playing",
        Outcome::Won(_) if own.is_some() => "solved",
        Outcome::Won(_) => "near",
        Outcome::Lost => "given-up",
    };
    let standing = views::standing(goes, usize::from(goes.best_stars > 0), once((board, &own)));
    Ok(standing.and(&layout(board, &analysis)).and(&object! {
        "phase": phase,
        "tries": goes.now.tries.len(),
        "verdict": attempt.verdict.as_ref().map(|(text, verdict)| verdict_on(text, verdict)),
        "hint": attempt.hint(),
        "hintCost": attempt.cost_of_hint(),
        "deadEnd": attempt.dead_end,
        "own": own,
        "solution": attempt.solution(),
        "round": attempt.round.as_ref().map(|round| round_view(round, &attempt.nearest, board)),
    }))
}

fn round_view(round: &Round, nearest: &Nearest, board: &Board) -> Raw {
    let clock = round.start.map(|(pace, _)| pace.name());
    let mark = round.mark.map(|mark| {
        let value = mark.declared.map(|own| own.value());
        object! {
            "score": object! { "points": mark.points, "seconds": mark.seconds, "clock": clock },
            "declared": mark.declared,
            "value": value,
            "distance": value.map(|value| value.distance_to(board.target()).0.to_string()),
            "ranOut": mark.ran_out,
        }
    });
    object! {
        "startedAt": round.start.map(|(_, time)| time),
        "limit": round.limit(),
        "isOpen": round.is_open(),
        "nearest": nearest_view(nearest),
        "mark": mark,
    }
}

/// `change` is nothing, `undo`, or a step's first place, operator and second place.
fn steps(ruleset: &Ruleset, board: Board, draft: Draft, change: &[&str]) -> Reply {
    let mut slate = Slate::read(board, ruleset, draft);
    let refusal = match change {
        [] => None,
        ["undo"] => {
            slate.undo();
            None
        }
        [first, operator, second] => {
            let place = |text: &str| text.parse().map_err(|_| bad_request());
            let operator: Operator = operator.parse().map_err(|_| bad_request())?;
            slate.step(place(first)?, operator, place(second)?).err()
        }
        _ => return Err(bad_request()),
    };
    let tile = |place| {
        let piece = slate.piece_at(place)?;
        Some(object! { "value": piece.value, "isMade": piece.tree.leaves() > 1 })
    };
    let answer = slate.answer();
    Ok(object! {
        "steps": array(slate.available.steps.iter().copied()),
        "tiles": array((0..board.tiles().len()).map(tile)),
        "held": slate.held,
        "armed": slate.armed,
        "leftOut": slate.left_out.as_ref().map(|verdict| verdict_on(draft.text, verdict)),
        "refusal": refusal,
        "verdict": verdict_on(&answer, &slate.verdict()),
        "answer": answer,
        "text": slate.text(),
        "taps": slate.taps(),
    })
}
