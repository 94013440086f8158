//! Step entry, and hints from the available numbers.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};
use sumsmith::Ruleset;

use crate::engine::{ask, gist, text};
use crate::properties::seeded;
use crate::rules;

const BOARD: &str = "15,2,4,8,9=142";

fn typed(text: &str) -> Value {
    ask("steps", &rules("reach-standard"), json!({"board": BOARD, "text": text}))
}

/// Step entry after one change to `view`: `undo`, a step between two places such as `0*3`, or nothing.
pub fn changed(ruleset: &Ruleset, board: &str, view: &Value, change: &str) -> Value {
    let change = match change.as_bytes() {
        b"" => Value::Null,
        &[first, op, second] => {
            json!({"step": {"first": first - b'0', "op": char::from(op), "second": second - b'0'}})
        }
        _ => json!(change),
    };
    let fields =
        json!({"board": board, "text": view["text"], "taps": view["taps"], "change": change});
    ask("steps", ruleset, fields)
}

fn play(moves: &[&str]) -> Value {
    ask("reach", &rules("reach-standard"), json!({"board": BOARD, "moves": moves}))
}

#[test]
fn each_step_writes_a_line_until_the_working_is_correct() {
    let (ruleset, mut view) = (rules("reach-standard"), typed(""));
    for step in ["0*3", "1*4", "3+4", "4+2"] {
        assert_ne!(view["verdict"]["verdict"], "correct");
        view = changed(&ruleset, BOARD, &view, step);
    }
    assert_eq!(view["text"], "15 × 8 = 120\n2 × 9 = 18\n120 + 18 = 138\n138 + 4 = 142\n");
    assert_eq!(view["verdict"]["verdict"], "correct");
    assert_eq!(changed(&ruleset, BOARD, &view, "undo")["steps"].as_array().unwrap().len(), 3);
}

#[test]
fn an_illegal_step_is_refused_and_writes_nothing() {
    let view = changed(&rules("reach-standard"), BOARD, &typed("4+8"), "0/1");
    assert_eq!(gist(&view["refusal"]), "rules.refused.fraction 15 ÷ 7½ 2");
    assert_eq!(view["text"], "4 + 8 = 12\n");
}

#[test]
fn fractions_and_negative_results_can_be_used_again() {
    let ruleset = rules("reach-hard");
    let mut view = typed("");
    for step in ["0/2", "3-4", "4/2", "1-2"] {
        view = changed(&ruleset, "1,1,13,2,5=40", &view, step);
    }
    assert_eq!(view["verdict"]["verdict"], "correct", "{}", view["text"]);
}

#[test]
fn typed_text_becomes_steps_and_an_unfinished_step_stays_selected() {
    for (written, working, picked, armed, left_out) in [
        ("(15 + 2) × 4", "15 + 2 = 17\n17 × 4 = 68\n", Value::Null, Value::Null, None),
        ("(15 + 2) ×", "15 + 2 = 17\n", json!(1), json!("*"), None),
        ("15+2=17; 9", "15 + 2 = 17\n", json!(4), Value::Null, None),
        ("15*2=30; 15+2=17x4", "15 + 2 = 17\n17 × 4 = 68\n", Value::Null, Value::Null, None),
        ("15+2=17; 17/4", "15 + 2 = 17\n", Value::Null, Value::Null, Some(2)),
        ("15+2=17; 17*4=78; 78-8=70", "15 + 2 = 17\n", Value::Null, Value::Null, Some(2)),
    ] {
        let view = typed(written);
        assert_eq!(
            [&view["text"], &view["picked"], &view["armed"], &view["leftOut"]["line"]],
            [&json!(working), &picked, &armed, &json!(left_out)],
        );
    }
}

#[test]
fn working_greys_the_tiles_that_it_spends() {
    for (draft, used, value) in [
        ("15+2=17\n17*4", [true, true, true, false, false], json!("68")),
        ("15+2=17\n9", [true, true, false, false, true], json!("9")),
        ("15*8=120; 15+2", [true, true, false, false, false], json!("17")),
        ("(2+4)*9 = 6*9 = 54", [false, true, true, false, true], json!("54")),
    ] {
        let view = ask("read", &rules("reach-standard"), json!({"board": BOARD, "text": draft}));
        assert_eq!((&view["used"], &view["value"]), (&json!(used), &value), "{draft}");
    }
}

#[test]
fn a_hint_starts_from_the_available_numbers() {
    let hint = &play(&["J 15 × 8 = 120\n2 × 9 = 18\n"])["hint"];
    let is_available = |value: &Value| ["120", "18", "4"].contains(&text(value));
    assert!(hint["values"].as_array().unwrap().iter().all(is_available), "{hint}");
}

#[test]
fn a_hint_that_is_followed_leads_to_a_value_still_ahead() {
    let route = play(&["g"])["solution"]["steps"].as_array().unwrap().clone();
    let line = |step: &Value| ["left", "op", "right"].map(|part| text(&step[part])).concat() + "\n";
    let followed = |count| format!("J {}", route[..count].iter().map(line).collect::<String>());
    assert_eq!(play(&["J ", &followed(2)])["hint"]["message"]["args"]["value"], route[2]["result"]);
    assert_eq!(gist(&play(&["J ", &followed(3)])["hint"]["message"]), "rules.hint.aim_target 142");
}

#[test]
fn a_dead_end_says_how_many_steps_to_undo() {
    let view = play(&["J 15 × 8 = 120\n120 × 9 = 1080\n1080 × 4 = 4320\n"]);
    assert_eq!(gist(&view["deadEnd"]), "rules.hint.dead_end 2");
    assert_eq!(view["hint"], play(&["J 15 × 8 = 120\n"])["hint"]);
    assert_eq!(gist(&play(&["J 15*9*8*4"])["deadEnd"]), "rules.hint.nowhere 15 × 9 × 8 × 4");
}

#[test]
fn a_line_that_can_be_left_behind_is_no_dead_end() {
    let dead_end = |draft| {
        ask("reach", &rules("countdown"), json!({"board": "100,75,3,4=12", "moves": [draft]}))["deadEnd"].clone()
    };
    assert_eq!(dead_end("J 100 × 75 = 7500\n"), Value::Null);
    assert_ne!(dead_end("J 100 × 75"), Value::Null);
}

proptest! {
    #![proptest_config(seeded(1_500))]

    // Few different tiles, so that results, tiles and the halves of fractions often look alike.
    #[test]
    fn the_working_that_steps_write_reads_back_as_those_steps(
        tiles in prop::collection::vec(select(&["1", "2", "5", "7", "25"]), 6),
        taps in prop::collection::vec((any::<Index>(), "[-+*/]|/", any::<Index>()), 5),
    ) {
        let (ruleset, board) = (rules("reach-hard"), format!("{}=999", tiles.join(",")));
        let mut places: Vec<String> = (0..6).map(|place| place.to_string()).collect();
        let mut view = typed("");
        for (first, sign, second) in taps {
            let [first, second] = [first, second].map(|tap| places.remove(tap.index(places.len())));
            view = changed(&ruleset, &board, &view, &format!("{first}{sign}{second}"));
            if view["refusal"]["key"] == "rules.refused.division_by_zero" {
                break;
            }
            prop_assert_eq!(&changed(&ruleset, &board, &view, ""), &view);
            let verdict = text(&view["verdict"]["verdict"]);
            let legal: &[_] = if places.is_empty() { &["wrong", "correct"] } else { &["unused"] };
            prop_assert!(legal.contains(&verdict), "{view}");
            places.push(second);
        }
    }
}
