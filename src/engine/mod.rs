//! What the page's scripts talk to: a request of tab-separated fields in, a JSON reply out, and no
//! state. `templates/assets/js/engine.js` gives the type of each reply.

mod attempt;
mod forge;
mod json;
mod reach;
mod request;
mod sheets;
mod tools;
mod views;
#[cfg(all(feature = "wasm", target_arch = "wasm32"))]
#[allow(unsafe_code)]
mod wasm;

use alloc::string::String;
use alloc::vec::Vec;

use self::json::object;
use self::request::{Reply, Requests, bad_request};
use crate::puzzle::{Game, Message, Ruleset};

/// Answers a request as `sumsmith.wasm` does, for tests. Not part of the stable API.
pub fn respond(request: &str) -> String {
    respond_from(all_requests, request)
}

const fn requests_of(game: Game) -> Requests {
    match game {
        Game::Forge => forge::answer,
        Game::Reach => reach::answer,
    }
}

fn all_requests(name: &str, rules: &Ruleset, fields: &[&str]) -> Option<Reply> {
    let by_game = Game::ALL.iter().find_map(|&game| requests_of(game)(name, rules, fields));
    by_game.or_else(|| {
        [attempt::answer, tools::answer, sheets::answer]
            .iter()
            .find_map(|answer| answer(name, rules, fields))
    })
}

fn respond_from(requests: Requests, request: &str) -> String {
    let fields: Vec<&str> = request.split('\t').collect();
    dispatch(requests, &fields).unwrap_or_else(|message| object! { "error": message }).0
}

fn dispatch(requests: Requests, fields: &[&str]) -> Reply {
    let &[name, rules, ref fields @ ..] = fields else { return Err(bad_request()) };
    let rules: &Ruleset = &rules.parse().map_err(|_| Message::new("rules.error.rules"))?;
    requests(name, rules, fields).unwrap_or_else(|| match (name, fields) {
        ("rules", []) => Ok(views::rules(rules)),
        _ => Err(bad_request()),
    })
}
