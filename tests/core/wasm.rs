//! The committed wasm is fresh, sturdy, and deals as the native code does.

use std::path::Path;

use sha2::{Digest, Sha256};
use sumsmith::{Ruleset, deal};

use crate::engine::{Engine, gist, text};
use crate::{board, rules};

pub fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn the_wasm_was_built_from_these_sources() {
    // A new source file has to be named in an old one, so checking the old ones is enough.
    for line in include_str!("wasm-sources.sha256").lines() {
        let (recorded, path) = line.split_once("  ").unwrap();
        let source = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path));
        let hash = sha256(source.unwrap_or_default().replace("\r\n", "\n").as_bytes());
        assert_eq!(hash, recorded, "{path} has changed: run scripts/build-wasm");
    }
}

#[test]
fn the_wasm_deals_the_same_boards_as_native_code() {
    let mut engine = Engine::load("sumsmith");
    for (day, name) in (20_800..).zip(Ruleset::builtin_names()) {
        let ruleset = rules(name);
        let native: Vec<_> =
            deal(&ruleset, "ä", day).unwrap().iter().map(|d| d.board.to_string()).collect();
        assert_eq!(
            engine.ask("deal", &ruleset, &["ä", &day.to_string()])["boards"],
            native.join(" ")
        );
    }
}

#[test]
fn a_bad_request_gets_an_error_and_no_trap() {
    let mut engine = Engine::load("sumsmith");
    assert_eq!(gist(&engine.send(b"\xff")["error"]), "rules.error.request");
    assert_eq!(gist(&engine.send(b"rules\tforge.9")["error"]), "rules.error.rules");
    for (request, fields, error) in [
        ("juggle", &[][..], "request"),
        ("forge", &["3,11,5,2=56", "?"], "request"),
        ("forge", &["", ""], "board"),
        ("reach", &["1,1,1,1=24"], "unsolvable"),
        ("reach", &["1,2=3", "é"], "request"),
        ("routes", &["1,2,3,4,5,6,7=8"], "board"),
        ("deal", &["seed", "soon"], "request"),
        ("sheet", &["seed", "0", "", "", "", "", ""], "count 200"),
        ("sheet", &["seed", "5", "", "9-1", "", "", ""], "tile_range"),
        ("sheet", &["seed", "5", "+", "1-2", "50-60", "", ""], "unreachable"),
        ("sheet", &["seed", "5", "+", "3-3", "12-12", "", ""], "too_few 1"),
    ] {
        let reply = engine.ask(request, &rules("reach-beginner"), fields);
        assert_eq!(gist(&reply["error"]), format!("rules.error.{error}"), "{request} {fields:?}");
    }
}

#[test]
fn typed_quotes_and_backslashes_stay_text_in_a_reply() {
    let mut engine = Engine::load("reach");
    for typed in ["\"", "\\"] {
        let verdict = engine.ask("check", &rules("countdown"), &["1,2=3", typed]);
        assert_eq!(text(&verdict["message"]["args"]["text"]), typed);
    }
}

#[test]
fn repeated_requests_reuse_their_memory() {
    let mut engine = Engine::load("reach");
    let mut memory_after = |requests| {
        for _ in 0..requests {
            engine.ask("reach", &rules("countdown"), &["100,75,50,25,6,3=952", "h"]);
        }
        engine.memory_size()
    };
    assert_eq!(memory_after(2), memory_after(10));
}

#[test]
fn an_unsolvable_board_gets_its_nearest_values() {
    let nearest = Engine::load("sumsmith").ask("nearest", &rules("countdown"), &["2,3,7=18"]);
    assert_eq!(nearest["below"]["expression"], "7 × 2 + 3");
    assert_eq!(nearest["above"]["expression"], "7 × 3 − 2");
}

#[test]
fn a_sheet_of_two_tiles_is_a_drill_under_any_ruleset() {
    for ruleset in ["reach-beginner", "forge-hard", "countdown"] {
        let fields = ["seed", "20", "*", "2-12", "4-144", "", "2"];
        let sheet = Engine::load("sumsmith").ask("sheet", &rules(ruleset), &fields);
        let boards = sheet["boards"].as_array().unwrap();
        assert_eq!(boards.len(), 20);
        for dealt in boards {
            let fact = board(text(&dealt["board"]));
            assert_eq!((fact.tiles().len(), fact.tiles().iter().product()), (2, fact.target()));
        }
    }
}
