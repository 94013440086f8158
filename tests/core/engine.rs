//! The page's requests, answered natively.

use serde_json::{Value, json};
use sumsmith::{Ruleset, respond};

use crate::{board, rules};

/// The text of a request, with the ruleset added to its `fields`.
pub fn request(name: &str, ruleset: &Ruleset, mut fields: Value) -> String {
    fields["rules"] = ruleset.to_string().into();
    json!({ name: fields }).to_string()
}

/// The reply to a request, or an object with an `error` if the request was refused.
pub fn ask(name: &str, ruleset: &Ruleset, fields: Value) -> Value {
    let mut reply: Value = serde_json::from_str(&respond(&request(name, ruleset, fields))).unwrap();
    reply.get_mut(name).map(Value::take).unwrap_or(reply)
}

/// The fields of a `worksheet` request.
pub fn worksheet([count, operators, tiles, targets, tile_count]: [&str; 5]) -> Value {
    json!({
        "seed": "seed",
        "count": count,
        "operators": operators,
        "tileRange": tiles,
        "targetRange": targets,
        "tileCount": tile_count,
    })
}

/// A message as its key and then its values, such as `rules.hint.pair 5 2`.
pub fn gist(message: &Value) -> String {
    let values = message["args"].as_object().unwrap().values();
    let words: Vec<_> = [&message["key"]].into_iter().chain(values).map(text).collect();
    words.join(" ")
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}

#[test]
fn a_bad_request_gets_an_error() {
    assert!(respond("").contains("rules.error.request"));
    assert!(respond(r#"{"rules": {"rules": "forge.9"}}"#).contains("rules.error.rules"));
    for (request, fields, error) in [
        ("juggle", json!({}), "request"),
        ("forge", json!({"boards": "3,11,5,2=56", "taps": "?"}), "request"),
        ("forge", json!({"boards": ""}), "board"),
        ("forge", json!({}), "request"),
        ("reach", json!({"board": "1,1,1,1=24"}), "unsolvable"),
        ("reach", json!({"board": "1,2=3", "moves": ["é"]}), "request"),
        ("routes", json!({"board": "1,2,3,4,5,6,7=8"}), "board"),
        ("deal", json!({"seed": "seed", "day": "soon"}), "request"),
        ("worksheet", worksheet(["0", "", "", "", ""]), "count 200"),
        ("worksheet", worksheet(["5", "", "9-1", "", ""]), "tile_range"),
        ("worksheet", worksheet(["5", "+", "1-2", "50-60", ""]), "unreachable"),
        ("worksheet", worksheet(["5", "+", "3-3", "12-12", ""]), "too_few 1"),
        ("worksheet", worksheet(["10", "+", "1-9", "10-10", "2"]), "too_few 9"),
        ("worksheet", worksheet(["", "+", "1-4", "10-10", "2"]), "unreachable"),
    ] {
        let reply = ask(request, &rules("reach-beginner"), fields.clone());
        assert_eq!(gist(&reply["error"]), format!("rules.error.{error}"), "{request} {fields}");
    }
}

#[test]
fn typed_quotes_and_backslashes_stay_text_in_a_reply() {
    for typed in ["\"", "\\"] {
        let verdict = ask("check", &rules("countdown"), json!({"board": "1,2=3", "text": typed}));
        assert_eq!(text(&verdict["message"]["args"]["text"]), typed);
    }
}

#[test]
fn an_unsolvable_board_gets_its_nearest_values() {
    let nearest = ask("nearestTargets", &rules("countdown"), json!({"board": "2,3,7=18"}));
    assert_eq!(nearest["below"]["expression"], "7 × 2 + 3");
    assert_eq!(nearest["above"]["expression"], "7 × 3 − 2");
}

#[test]
fn a_sheet_of_two_tiles_is_a_drill_under_any_ruleset() {
    for ruleset in ["reach-beginner", "forge-hard", "countdown"] {
        let fields = worksheet(["20", "*", "2-12", "4-144", "2"]);
        let sheet = ask("worksheet", &rules(ruleset), fields);
        let boards = sheet["boards"].as_array().unwrap();
        assert_eq!(boards.len(), 20);
        for dealt in boards {
            let fact = board(text(&dealt["board"]));
            assert_eq!((fact.tiles().len(), fact.tiles().iter().product()), (2, fact.target()));
        }
    }
}

#[test]
fn only_two_tiles_under_one_operator_that_ignores_order_are_a_drill() {
    for (operators, tile_count, drill) in [
        ("*", "2", Some("*")),
        ("+", "2", Some("+")),
        ("-", "2", None),
        ("+*", "2", None),
        ("+", "3", None),
    ] {
        let fields = worksheet(["3", operators, "2-12", "1-144", tile_count]);
        let sheet = ask("worksheet", &rules("reach-beginner"), fields);
        assert_eq!(sheet["boards"].as_array().unwrap().len(), 3);
        assert_eq!(sheet["drill"].as_str(), drill, "{operators} on {tile_count} tiles");
    }
}
