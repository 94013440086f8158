//! The requests that play Reach.

use core::iter::once;

use super::json::{Raw, array, object};
use super::request::{Reply, bad_request, parse_board, unsolvable};
use super::views;
use crate::play::{Attempt, AttemptMove, Outcome};
use crate::puzzle::{Arithmetic, Board, Operands, PartialAnswer, Ruleset, Verdict, check};
use crate::solve::analyse;

pub fn answer(name: &str, ruleset: &Ruleset, fields: &[&str]) -> Option<Reply> {
    let (board, fields) = fields.split_first()?;
    let board = parse_board(board);
    Some(match (name, fields) {
        ("reach", moves) => board.and_then(|board| attempt(ruleset, &board, moves)),
        ("read", [text]) => board.map(|board| read(ruleset, &board, text)),
        ("check", [text]) => board.map(|board| verdict_on(text, &check(&board, ruleset, text))),
        _ => return None,
    })
}

fn attempt(ruleset: &Ruleset, board: &Board, moves: &[&str]) -> Reply {
    let analysis = analyse(board, ruleset).ok_or_else(unsolvable)?;
    let mut attempt = Attempt::new(*board, ruleset, &analysis);
    let mut checked = "";
    for code in moves.iter().filter(|code| !code.is_empty()) {
        let attempt_move = AttemptMove::parse(code).ok_or_else(bad_request)?;
        if let AttemptMove::Check(text) = attempt_move {
            checked = text;
        }
        attempt.play(attempt_move);
    }
    let (goes, own) = (&attempt.goes, attempt.goes.now.answer);
    let (phase, solution) = match goes.outcome {
        Outcome::Playing => ("playing", None),
        Outcome::Won(_) => ("solved", None),
        Outcome::Lost => ("given-up", Some(attempt.solution())),
    };
    let standing = views::standing(goes, usize::from(goes.best_stars > 0), once((board, &own)));
    Ok(standing.and(&object! {
        "phase": phase,
        "tiles": views::values(&Operands::of_tiles(board.tiles())),
        "target": board.target(),
        "rating": analysis.rating(),
        "operators": views::operators(ruleset),
        "tries": goes.now.tries.len(),
        "verdict": attempt.verdict.as_ref().map(|verdict| verdict_on(checked, verdict)),
        "hint": attempt.hint(),
        "hintCost": attempt.cost_of_hint(),
        "deadEnd": attempt.dead_end,
        "own": own,
        "solution": solution,
    }))
}

/// The running value ignores the ruleset: seeing 7½ tells the player why a step will be refused.
fn read(ruleset: &Ruleset, board: &Board, text: &str) -> Raw {
    let PartialAnswer { used, expression, .. } = PartialAnswer::read(board, Arithmetic::FREE, text);
    object! {
        "used": array(used),
        "value": expression.map(|expression| expression.value()),
        "refused": PartialAnswer::read(board, ruleset.arithmetic(), text).is_refused,
        "correct": check(board, ruleset, text).is_correct(),
    }
}

fn verdict_on(answer: &str, verdict: &Verdict) -> Raw {
    let in_utf16 = |offset| answer.get(..offset).map_or(0, |head| head.encode_utf16().count());
    object! {
        "verdict": verdict.name(),
        "message": verdict.message(),
        "span": verdict.span().map(|span| array([in_utf16(span.start), in_utf16(span.end)])),
        "own": verdict.expression(),
    }
}
