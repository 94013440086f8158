//! The requests that lay out a board of Reach and read what is written on it. A first board needs
//! no others.

use super::json::{Raw, array, object};
use super::request::{Reply, parse_board, unsolvable};
use super::views;
use crate::play::{Draft, Goes, Nearest, Round};
use crate::puzzle::{Arithmetic, Board, Operands, PartialAnswer, Ruleset, Verdict, check};
use crate::solve::{Analysis, analyse};

pub fn answer(name: &str, ruleset: &Ruleset, fields: &[&str]) -> Option<Reply> {
    let (board, fields) = fields.split_first()?;
    let board = parse_board(board);
    Some(match (name, fields) {
        ("opening", []) => board.and_then(|board| opening(ruleset, &board)),
        ("read", [text]) => board.map(|board| read(ruleset, &board, text)),
        ("check", [text]) => board.map(|board| verdict_on(text, &check(&board, ruleset, text))),
        ("nearer", [so_far, text, taps]) => {
            board.map(|board| nearer(ruleset, board, so_far, Draft { text, taps }))
        }
        _ => return None,
    })
}

/// As much of an attempt's view as its screen needs before any move.
fn opening(ruleset: &Ruleset, board: &Board) -> Reply {
    let analysis = analyse(board, ruleset).ok_or_else(unsolvable)?;
    let is_covered = Round::of(ruleset).is_some_and(|round| round.is_covered());
    Ok(layout(board, &analysis).and(&object! {
        "phase": if is_covered { "covered" } else { "playing" },
        "hintCost": Goes::new(()).cost_of_hint(1),
    }))
}

pub fn layout(board: &Board, analysis: &Analysis) -> Raw {
    object! {
        "tiles": views::values(&Operands::of_tiles(board.tiles())),
        "target": board.target(),
        "rating": analysis.rating(),
    }
}

/// The running value ignores the ruleset: seeing 7½ tells the player why a step will be refused.
fn read(ruleset: &Ruleset, board: &Board, text: &str) -> Raw {
    let table = PartialAnswer::read(board, Arithmetic::FREE, text);
    object! {
        "used": array(table.used()),
        "value": table.last.map(|piece| piece.value),
        "refused": PartialAnswer::read(board, ruleset.arithmetic(), text).is_refused,
        "correct": check(board, ruleset, text).is_correct(),
    }
}

pub fn nearest_view(nearest: &Nearest) -> Option<Raw> {
    let made = nearest.expression?;
    Some(object! { "expression": made.ascii(), "value": made.value(), "points": nearest.points() })
}

/// The nearest value once a draft is taken in. Far quicker than a new view, as it solves nothing.
fn nearer(ruleset: &Ruleset, board: Board, so_far: &str, draft: Draft) -> Raw {
    let mut nearest = Nearest::new(board, ruleset);
    nearest.note(so_far);
    nearest.search(draft);
    object! { "nearest": nearest_view(&nearest) }
}

pub fn verdict_on(answer: &str, verdict: &Verdict) -> Raw {
    let in_utf16 = |offset| -> usize {
        answer.get(..offset).unwrap_or_default().chars().map(char::len_utf16).sum()
    };
    object! {
        "verdict": verdict.name(),
        "message": verdict.message(),
        "span": verdict.span().map(|span| array([in_utf16(span.start), in_utf16(span.end)])),
        "line": verdict.line(),
        "points": verdict.points(),
    }
}
