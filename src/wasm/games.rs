//! The requests that play Forge and Reach.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::json::{Raw, array, object};
use super::{Reply, bad_request, unsolvable, views};
use crate::play::{Attempt, AttemptMove, AttemptPhase, Event, Run, RunMove, RunPhase};
use crate::puzzle::{Arithmetic, Board, Draft, Operands, Ruleset, Verdict, check};
use crate::solve::analyse;

pub fn forge(ruleset: &Ruleset, boards: &str, moves: &str) -> Reply {
    let boards = boards.split(' ').map(super::board).collect::<Result<Vec<_>, _>>()?;
    let mut run = Run::new(&boards, ruleset).ok_or_else(bad_request)?;
    for code in moves.chars() {
        run.play(RunMove::parse(code).ok_or_else(bad_request)?);
    }
    let (anvil, playing) = (&run.anvil, run.phase() == RunPhase::Playing);
    let finished = run.boards.iter().zip(&run.finished).map(|(board, own)| {
        let shown = (own.is_none() && run.solutions_shown).then(|| analyse(board, ruleset));
        object! {
            "board": board.to_string(),
            "outcome": if own.is_some() { "forged" } else { "skipped" },
            "own": *own,
            "solution": shown.flatten().map(|analysis| analysis.easiest()),
        }
    });
    Ok(object! {
        "phase": ["playing", "won", "lost"][run.phase() as usize],
        "index": run.finished.len() - usize::from(!playing),
        "forged": run.forged(),
        "goal": run.goal(),
        "scrap": run.scrap(),
        "tokens": run.tokens(),
        "target": anvil.board.target(),
        "rating": analyse(&anvil.board, ruleset).ok_or_else(unsolvable)?.rating(),
        "ingots": views::values(&anvil.ingots()),
        "selected": anvil.selected,
        "armed": anvil.armed,
        "operators": views::operators(ruleset),
        "canUndo": playing && anvil.can_undo(),
        "deadEnd": playing && anvil.last_ingot().is_some(),
        "hint": anvil.hint().filter(|_| playing),
        "event": event(&run.event),
        "hints": run.score.hints,
        "stars": run.score.stars,
        "bestStars": run.score.best_stars,
        "boards": array(finished),
    })
}

fn event(event: &Event) -> Raw {
    let kind = match event {
        Event::None => "none",
        Event::Selected => "selected",
        Event::Deselected => "deselected",
        Event::Armed => "armed",
        Event::Disarmed => "disarmed",
        Event::NeedsOperator => "needs-operator",
        Event::Undone => "undone",
        Event::Skipped => "skipped",
        Event::Hint => "hint",
        Event::Refused(operator, message) => {
            return object! { "kind": "refused", "op": *operator, "message": *message };
        }
        &Event::Fused { step, left, right, forged } => {
            let kind = if forged { "forged" } else { "fused" };
            let at = left.min(right);
            return object! { "kind": kind, "step": step, "left": left, "right": right, "at": at };
        }
    };
    object! { "kind": kind }
}

pub fn reach(ruleset: &Ruleset, board: &Board, moves: &[&str]) -> Reply {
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
    let (phase, own, solution) = match attempt.phase {
        AttemptPhase::Playing => ("playing", None, None),
        AttemptPhase::Solved(answer) => ("solved", Some(answer), None),
        AttemptPhase::GivenUp => ("given-up", None, Some(attempt.solution())),
    };
    Ok(object! {
        "phase": phase,
        "tiles": views::values(&Operands::of_tiles(board.tiles())),
        "target": board.target(),
        "rating": analysis.rating(),
        "operators": views::operators(ruleset),
        "tries": attempt.tries,
        "verdict": attempt.verdict.as_ref().map(|verdict| verdict_on(checked, verdict)),
        "hint": attempt.hint(),
        "hints": attempt.score.hints,
        "stars": attempt.score.stars,
        "bestStars": attempt.score.best_stars,
        "own": own,
        "solution": solution,
    })
}

/// The running value ignores the ruleset: seeing 7½ tells the player why a step will be refused.
pub fn read(board: &Board, text: &str) -> Raw {
    let Draft { used, expression } = Draft::read(board, Arithmetic::FREE, text);
    object! { "used": array(used), "value": expression.map(|expression| expression.value()) }
}

pub fn verdict(ruleset: &Ruleset, board: &Board, answer: &str) -> Raw {
    verdict_on(answer, &check(board, ruleset, answer))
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
