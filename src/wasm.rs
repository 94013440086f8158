//! The browser's door: a request of tab-separated fields in, a JSON reply out, and no state.
//!
//! `templates/assets/js/engine.js` gives the type of each reply.

mod games;
#[cfg(target_arch = "wasm32")]
#[allow(unsafe_code)]
mod host;
mod json;
mod tools;
mod views;

use alloc::string::String;
use alloc::vec::Vec;

use crate::puzzle::{Board, Message, Ruleset};
use json::{Raw, object};

/// Raised whenever a request or reply changes, so that a stale loader fails loudly.
const PROTOCOL: u32 = 1;

// Besides the whole, each game is built alone, so that a first visit fetches no more than it plays.
const FORGE: bool = !cfg!(wasm_part = "reach");
const REACH: bool = !cfg!(wasm_part = "forge");
const TOOLS: bool = FORGE && REACH;

type Reply = Result<Raw, Message>;

fn respond(request: &str) -> String {
    let fields: Vec<&str> = request.split('\t').collect();
    dispatch(&fields).unwrap_or_else(|message| object! { "error": message }).0
}

fn dispatch(fields: &[&str]) -> Reply {
    let &[name, rules, ref arguments @ ..] = fields else { return Err(bad_request()) };
    let rules: &Ruleset = &rules.parse().map_err(|_| Message::new("rules.error.rules"))?;
    match (name, arguments) {
        ("rules", []) => Ok(views::rules(rules)),
        ("forge", [boards, moves]) if FORGE => games::forge(rules, boards, moves),
        ("reach", [text, moves @ ..]) if REACH => games::reach(rules, &board(text)?, moves),
        ("read", [text, draft]) if REACH => Ok(games::read(&board(text)?, draft)),
        ("check", [text, answer]) if REACH => Ok(games::verdict(rules, &board(text)?, answer)),
        ("routes", [text, answers @ ..]) if TOOLS => {
            Ok(tools::routes(rules, &board(text)?, answers))
        }
        ("nearest", [text]) if TOOLS => Ok(tools::nearest(rules, &board(text)?)),
        ("hints", [text]) if TOOLS => tools::hints(rules, &board(text)?),
        ("deal", [seed, day]) if TOOLS => tools::day(rules, seed, day),
        ("sheet", options) if TOOLS => tools::sheet(rules, options),
        _ => Err(bad_request()),
    }
}

fn board(text: &str) -> Result<Board, Message> {
    text.parse().map_err(|_| Message::new("rules.error.board"))
}

fn bad_request() -> Message {
    Message::new("rules.error.request")
}

fn unsolvable() -> Message {
    Message::new("rules.error.unsolvable")
}
