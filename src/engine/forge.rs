//! The requests that play Forge.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::json::{Raw, array, object};
use super::request::{Reply, bad_request, parse_board, unsolvable};
use super::views;
use crate::play::{Event, Hand, Outcome, Run, RunMove};
use crate::puzzle::Ruleset;
use crate::solve::analyse;

pub fn answer(name: &str, ruleset: &Ruleset, fields: &[&str]) -> Option<Reply> {
    let hand = match name {
        "forge" => Hand::default(),
        "forge-v1" => Hand::of_version_1(),
        _ => return None,
    };
    let [boards, taps, moves @ ..] = fields else { return None };
    Some(play(ruleset, boards, moves, hand, taps))
}

/// Makes the saved moves, and then reads the taps that follow them.
fn play(ruleset: &Ruleset, boards: &str, moves: &[&str], mut hand: Hand, taps: &str) -> Reply {
    let boards = boards.split(' ').map(parse_board).collect::<Result<Vec<_>, _>>()?;
    let mut run = Run::new(&boards, ruleset).ok_or_else(bad_request)?;
    for code in moves {
        run.play(RunMove::parse(code).ok_or_else(bad_request)?);
    }
    let mut last = Event::None;
    for tap in taps.chars() {
        last = hand.tap(&mut run, tap).ok_or_else(bad_request)?;
    }
    Ok(view(&run)?.and(&object! {
        "picked": array(hand.picked.iter().copied()),
        "armed": hand.armed,
        "hand": hand.taps(),
        "made": array(hand.made.iter().map(String::as_str)),
        "event": event(&last),
    }))
}

fn view(run: &Run) -> Reply {
    let (anvil, go, playing) = (run.anvil(), &run.goes.now, run.goes.is_playing());
    let played = || run.boards.iter().zip(&go.finished);
    let finished = played().map(|(board, own)| {
        let shown = (own.is_none() && go.solutions_shown).then(|| analyse(board, run.ruleset));
        object! {
            "board": board.to_string(),
            "outcome": if own.is_some() { "forged" } else { "skipped" },
            "own": *own,
            "solution": shown.flatten().map(|analysis| analysis.easiest()),
        }
    });
    let phase = match run.goes.outcome {
        Outcome::Playing => "playing",
        Outcome::Won(_) => "won",
        Outcome::Lost => "lost",
    };
    Ok(views::standing(&run.goes, run.most_forged, played()).and(&object! {
        "phase": phase,
        "index": go.finished.len() - usize::from(!playing),
        "forged": run.forged(),
        "goal": run.goal(),
        "scrap": run.scrap(),
        "tokens": run.tokens(),
        "target": anvil.board.target(),
        "rating": analyse(&anvil.board, run.ruleset).ok_or_else(unsolvable)?.rating(),
        "ingots": views::values(&anvil.ingots()),
        "operators": views::operators(run.ruleset),
        "canUndo": playing && anvil.can_undo(),
        "deadEnd": playing && anvil.last_ingot().is_some(),
        "hint": anvil.hint().filter(|_| playing),
        "hintCost": anvil.next_hint().map_or(0, |level| run.goes.cost_of_hint(level)),
        "skipCost": run.goes.cost_of_skip(run.skips()),
        "boards": array(finished),
    }))
}

fn event(event: &Event) -> Raw {
    let kind = match event {
        Event::None => "none",
        Event::Chosen => "chosen",
        Event::Other => "other",
        Event::Undone(_) => "undone",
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
