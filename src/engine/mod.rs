//! The interface between the page's scripts and the core. A request is a JSON object with one key,
//! its name, and the reply comes back under the same key, or under `error`:
//!
//! ```text
//! {"check": {"rules": "reach.…", "board": "3,4=12", "text": "3 × 4"}}
//! {"check": {"verdict": "correct", …}}
//! ```
//!
//! The engine keeps no state, so a request about a game carries its rules, its boards and all of
//! its moves. A save is therefore just a request, and a page needs no solutions. A reply holds
//! string keys in place of sentences, so that one wasm serves every language.
//!
//! To add a request, add a variant of the same name to [`Request`] and [`Reply`]. Then `cargo test`
//! rewrites the scripts' types, and `scripts/build-wasm` rebuilds the wasm.

mod dealer;
mod forge;
mod input;
mod reach;
mod reach_entry;
mod review;
mod rules;
mod solver;
mod standing;
#[cfg(test)]
mod typescript;
mod values;
#[cfg(all(feature = "wasm", target_arch = "wasm32"))]
#[allow(unsafe_code)]
mod wasm;
mod worksheets;

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use self::input::Result;
use crate::play::forge::Selection;
use crate::play::old_saves::version_1_selection;
use crate::puzzle::{Board, Game, Ruleset};

// Serde's default, external tagging is the only kind that reads a request without buffering it. The
// others would add a second deserializer to the wasm.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum Request {
    Rules(rules::RulesRequest),
    Forge(forge::ForgeRequest),
    /// Reads the taps as version 1 of the saves meant them.
    ForgeV1(forge::ForgeRequest),
    Reach(reach::ReachRequest),
    Steps(reach_entry::StepsRequest),
    Read(reach_entry::TextRequest),
    Check(reach_entry::TextRequest),
    NearestSoFar(reach::NearestSoFarRequest),
    Review(review::ReviewRequest),
    Routes(solver::RoutesRequest),
    NearestTargets(solver::BoardRequest),
    Hints(solver::BoardRequest),
    Deal(dealer::DealRequest),
    LargeTiles(rules::RulesRequest),
    Ideas(rules::RulesRequest),
    Worksheet(worksheets::WorksheetRequest),
    SavedSheet(worksheets::SavedSheetRequest),
    TimesTable(worksheets::TimesTableRequest),
    NumberBonds(worksheets::NumberBondsRequest),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[expect(clippy::large_enum_variant, reason = "a reply is serialised as soon as it is made")]
enum Reply {
    Rules(rules::Rules),
    Forge(forge::ForgeView),
    ForgeV1(forge::ForgeView),
    Reach(reach::ReachView),
    Steps(reach_entry::StepsView),
    Read(reach_entry::DraftView),
    Check(reach_entry::Verdict),
    NearestSoFar(Option<reach::Nearest>),
    Review(review::Review),
    Routes(solver::Routes),
    NearestTargets(solver::NearestTargets),
    Hints(solver::Hints),
    Deal(dealer::DealtDay),
    LargeTiles(rules::LargeTiles),
    Ideas(Vec<&'static str>),
    Worksheet(worksheets::Sheet),
    SavedSheet(worksheets::Sheet),
    TimesTable(worksheets::Sheet),
    NumberBonds(worksheets::Sheet),
    Error(values::Message),
}

/// Answers a request as `sumsmith.wasm` does, for tests. Not part of the stable API.
pub fn respond(request: &str) -> String {
    let reply = serde_json::from_str(request).map_err(|_| input::bad_request()).and_then(answer);
    let reply = reply.unwrap_or_else(|message| Reply::Error(message.into()));
    serde_json::to_string(&reply).expect("every map in a reply has text for its keys")
}

fn answer(request: Request) -> Result<Reply> {
    Ok(match request {
        Request::Rules(request) => Reply::Rules(request.describe()?),
        Request::Forge(request) => Reply::Forge(request.play(Selection::default())?),
        Request::ForgeV1(request) => Reply::ForgeV1(request.play(version_1_selection())?),
        Request::Reach(request) => Reply::Reach(request.play()?),
        Request::Steps(request) => Reply::Steps(request.apply()?),
        Request::Read(request) => Reply::Read(request.read()?),
        Request::Check(request) => Reply::Check(request.check()?),
        Request::NearestSoFar(request) => Reply::NearestSoFar(request.update()?),
        Request::Review(request) => Reply::Review(request.review()?),
        Request::Routes(request) => Reply::Routes(request.list()?),
        Request::NearestTargets(request) => Reply::NearestTargets(request.nearest_targets()?),
        Request::Hints(request) => Reply::Hints(request.hints()?),
        Request::Deal(request) => Reply::Deal(request.deal()?),
        Request::LargeTiles(request) => Reply::LargeTiles(request.large_tiles()?),
        Request::Ideas(request) => Reply::Ideas(request.ideas()?),
        Request::Worksheet(request) => Reply::Worksheet(request.deal()?),
        Request::SavedSheet(request) => Reply::SavedSheet(request.open()?),
        Request::TimesTable(request) => Reply::TimesTable(request.deal()?),
        Request::NumberBonds(request) => Reply::NumberBonds(request.deal()?),
    })
}

/// What a page needs in order to draw a game before the wasm has arrived.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FirstView {
    /// The reply to `rules`.
    pub rules: rules::Rules,
    /// The reply to `forge` or `reach` before any move.
    pub view: GameView,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
#[expect(clippy::large_enum_variant, reason = "a view is serialised as soon as it is made")]
pub enum GameView {
    Forge(forge::ForgeView),
    Reach(reach::ReachView),
}

/// The engine's replies for a game that has not begun, or `None` if there are no boards. No solver runs:
/// the view's rating is 0, and the caller supplies the places of the boards that need a fraction.
#[cfg_attr(not(feature = "site"), allow(dead_code, reason = "only the generator calls it"))]
pub fn first_view(
    ruleset: &Ruleset,
    boards: &[Board],
    fraction_boards: Vec<usize>,
) -> Option<FirstView> {
    let view = match ruleset.settings().game {
        Game::Forge => GameView::Forge(forge::first_view(ruleset, boards)?),
        Game::Reach => GameView::Reach(reach::first_view(ruleset, *boards.first()?)),
    };
    Some(FirstView { rules: rules::Rules::new(ruleset, fraction_boards), view })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::deal::deal;
    use crate::solve::needs_fraction;

    fn ask(name: &str, fields: Value) -> Value {
        let reply = respond(&json!({ name: fields }).to_string());
        serde_json::from_str::<Value>(&reply).unwrap()[name].take()
    }

    #[test]
    fn the_first_view_equals_the_replies_before_any_move() {
        for name in Ruleset::builtin_names() {
            let ruleset = Ruleset::builtin(name).unwrap();
            let dealt = deal(&ruleset, "seed", 20_800).unwrap();
            let boards: Vec<_> = dealt.iter().map(|dealt| dealt.board).collect();
            let texts: Vec<_> = boards.iter().map(Board::to_string).collect();
            let rules = ruleset.to_string();
            let mut view = match ruleset.settings().game {
                Game::Forge => ask("forge", json!({"rules": rules, "boards": texts.join(" ")})),
                Game::Reach => ask("reach", json!({"rules": rules, "board": texts[0]})),
            };
            view["rating"] = json!(0);
            let fraction_boards =
                (0..boards.len()).filter(|&at| needs_fraction(&boards[at], &ruleset));
            let described = ask("rules", json!({"rules": rules, "boards": texts.join(" ")}));
            assert_eq!(
                json!(first_view(&ruleset, &boards, fraction_boards.collect())),
                json!({"rules": described, "view": view}),
                "{name}"
            );
        }
    }
}
