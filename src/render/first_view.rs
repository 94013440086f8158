//! The data from which a page draws a new board before the wasm has arrived.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::{Map, Value, json};

use crate::engine;
use crate::puzzle::{Board, Ruleset};
use crate::schedule::DailyBoards;

/// The fields of the engine's replies that a new board's screen reads. `web/play/first-view.js` names
/// the same ones. The tiles and the target are left out because the page has them already, and the
/// rating because it would take a run of the solver for every board of every day.
const RULES_FIELDS: [&str; 6] =
    ["game", "operators", "scoring", "timeLimit", "fractionBoards", "summary"];
const VIEW_FIELDS: [&str; 9] =
    ["phase", "hintCost", "skipCost", "index", "forged", "goal", "scrap", "tokens", "picked"];

/// The engine's replies for a game that has not begun, cut down to what the screen needs.
pub struct FirstView {
    pub json: Value,
    /// The same as text that is safe inside an attribute in single quotes.
    pub attribute: Arc<str>,
}

impl FirstView {
    fn new(
        ruleset: &Ruleset,
        boards: impl Iterator<Item = Board>,
        fraction_boards: &[usize],
    ) -> Self {
        let replies =
            json!(engine::first_view(ruleset, &Vec::from_iter(boards), fraction_boards.to_vec()));
        let json = json!({
            "rules": select(&replies["rules"], &RULES_FIELDS),
            "view": select(&replies["view"], &VIEW_FIELDS),
        });
        let attribute =
            json.to_string().replace('&', "&amp;").replace('\'', "&#39;").replace('<', "&lt;");
        Self { json, attribute: attribute.into() }
    }
}

/// Leaves out the fields that are null, or that only the other game has.
fn select(object: &Value, fields: &[&str]) -> Map<String, Value> {
    let present = fields.iter().filter(|&&field| !object[field].is_null());
    present.map(|&field| (field.to_owned(), object[field].clone())).collect()
}

/// A first view depends only on the rules, the number of boards and which of them need a fraction,
/// so most days share theirs.
#[derive(Default)]
pub struct FirstViewCache<'a>(HashMap<(&'a str, usize, Vec<usize>), Arc<FirstView>>);

impl<'a> FirstViewCache<'a> {
    pub fn get(&mut self, daily: &'a DailyBoards, fraction_boards: &[usize]) -> Arc<FirstView> {
        let key = (daily.inputs.rules.as_str(), daily.boards.len(), fraction_boards.to_vec());
        let boards = daily.boards.iter().map(|solved| solved.board);
        let view = || Arc::new(FirstView::new(&daily.inputs.ruleset, boards, fraction_boards));
        Arc::clone(self.0.entry(key).or_insert_with(view))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::deal;

    #[test]
    fn days_with_different_boards_can_share_a_first_view() {
        for name in Ruleset::builtin_names() {
            let ruleset = Ruleset::builtin(name).unwrap();
            let view_on = |day| {
                let dealt = deal(&ruleset, "seed", day).unwrap();
                FirstView::new(&ruleset, dealt.iter().map(|dealt| dealt.board), &[]).json
            };
            assert_eq!(view_on(20_800), view_on(20_803), "{name}");
        }
    }
}
