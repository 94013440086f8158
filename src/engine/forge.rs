//! The request that plays Forge.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::json::{Raw, array, object};
use super::request::{Reply, bad_request, parse_board, unsolvable};
use super::views;
use crate::play::{Event, Run, RunMove, RunPhase};
use crate::puzzle::Ruleset;
use crate::solve::analyse;

pub fn answer(name: &str, ruleset: &Ruleset, fields: &[&str]) -> Option<Reply> {
    let ("forge", [boards, moves]) = (name, fields) else { return None };
    Some(run(ruleset, boards, moves))
}

fn run(ruleset: &Ruleset, boards: &str, moves: &str) -> Reply {
    let boards = boards.split(' ').map(parse_board).collect::<Result<Vec<_>, _>>()?;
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
    let phase = match run.phase() {
        RunPhase::Playing => "playing",
        RunPhase::Won => "won",
        RunPhase::Lost => "lost",
    };
    Ok(object! {
        "phase": phase,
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
        "stars": run.score.stars(),
        "starReasons": array(run.score.reasons()),
        "lookingCosts": run.score.is_looking_costly(),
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
