//! Nearest scoring and the clock.

use serde_json::{Value, json};

use crate::engine::ask;
use crate::rules;

const START: &str = "Sstandard 1800000000000";
const EXACT: &str = "(100+6)*3";

fn play(flags: &str, moves: &[&str]) -> Value {
    let ruleset = format!("{}{flags}", rules("countdown")).parse().unwrap();
    ask("reach", &ruleset, json!({"board": "100,6,3,2,8,75=318", "moves": moves}))
}

/// The phase, the stars and the points.
fn outcome(view: &Value) -> Value {
    json!([view["phase"], view["stars"], view["round"]["result"]["score"]["points"]])
}

#[test]
fn a_declared_value_earns_by_its_distance_and_help_caps_the_stars() {
    for (moves, expected) in [
        (&[&*format!("D{EXACT}")][..], json!(["solved", 3, 10])),
        (&[&format!("C{EXACT}")], json!(["solved", 3, 10])),
        (&["D100*3+8+6"], json!(["near", 2, 7])),
        (&["D100*3+8"], json!(["near", 1, 5])),
        (&["D100*3"], json!(["given-up", 0, 0])),
        (&["g"], json!(["given-up", 0, 0])),
        (&["H", &format!("D{EXACT}")], json!(["solved", 2, 10])),
        (&["H", "H", "H", "D100*3+8+6"], json!(["near", 1, 7])),
        (&["C100*3+8+6"], json!(["playing", 0, null])),
        (&["D318"], json!(["playing", 0, null])),
    ] {
        assert_eq!(outcome(&play(".nearest", moves)), expected, "{moves:?}");
    }
    assert_eq!(play("", &["D100*3+8+6"])["phase"], "playing");
}

#[test]
fn only_the_first_playthrough_is_scored() {
    let exact = format!("C{EXACT}");
    let view = play(".nearest", &["D100*3+8", "r", "D100*3+8+6", &exact]);
    assert_eq!(outcome(&view), json!(["solved", 0, 5]));
    assert_eq!((&view["bestStars"], &view["solutionCostsStars"]), (&json!(1), &json!(false)));
    assert_eq!(play(".t30", &[START, "T", "r", &exact])["bestStars"], 0);
    assert_eq!(play(".t30", &[START, "T", "r"])["hintCost"], 0);
}

#[test]
fn moves_are_ignored_until_the_clock_is_started() {
    let view = play(".t30", &["H", "g", &format!("C{EXACT}")]);
    assert_eq!((&view["phase"], &view["help"]["hints"]), (&json!("covered"), &json!(0)));
}

#[test]
fn a_time_up_of_version_3_declares_the_nearest_available_number_or_loses_the_board() {
    let draft = "T100 × 3 = 300\n300 + 8 = 308\n6 + 2 = 8\n75 −";
    let view = play(".nearest.t30", &[START, draft]);
    assert_eq!(outcome(&view), json!(["near", 1, 5]));
    let result = &view["round"]["result"];
    assert_eq!([&result["value"], &result["distance"]], ["308", "10"]);
    assert_eq!(view["solution"], Value::Null);
    assert_eq!(
        outcome(&play(".nearest.t30", &[START, &format!("T{EXACT}")])),
        json!(["solved", 3, 10])
    );
    assert_eq!(outcome(&play(".t30", &[START, draft])), json!(["given-up", 0, null]));
}

#[test]
fn a_time_up_of_version_3_ignores_everything_after_a_misstated_value() {
    let declared = |draft: &str| {
        play(".nearest.t30", &[START, &format!("T{draft}")])["round"]["result"]["value"].clone()
    };
    assert_eq!(declared("100+6=106; 106*3=319"), "106");
    assert_eq!(declared("100+6=107; 106*3=318"), "100");
    assert_eq!(declared("100+6=106; 106*3=31"), "318", "the clock cut the value short");
    assert_eq!(declared("100*3=318"), "300", "as Declare takes a false claim of the target");
}

#[test]
fn a_round_that_was_scored_elsewhere_is_an_unscored_replay() {
    let exact = format!("V{EXACT}");
    let view = play(".nearest.t30", &["x"]);
    assert_eq!((&view["phase"], &view["round"]["isOpen"]), (&json!("playing"), &json!(false)));
    assert_eq!(outcome(&play(".nearest.t30", &["x", START, &exact])), json!(["solved", 0, null]));
    assert_eq!(outcome(&play(".nearest.t30", &[START, &exact, "x"])), json!(["solved", 3, 10]));
}

#[test]
fn a_value_that_leaves_tiles_unused_is_not_declared_if_every_tile_is_needed() {
    let ruleset = "reach.3.1-100.asmd.positive.all.1-999.nearest.t30".parse().unwrap();
    let play = |last| {
        outcome(&ask("reach", &ruleset, json!({"board": "100,3,2=302", "moves": [START, last]})))
    };
    assert_eq!(play("T100*3"), json!(["given-up", 0, 0]));
    assert_eq!(play("D100*3"), json!(["playing", 0, null]));
    assert_eq!(play("T100*3-2"), json!(["near", 2, 7]));
}

#[test]
fn the_clock_is_set_once_and_its_pace_costs_no_star() {
    let exact = format!("C{EXACT}");
    for (pace, limit, seconds) in [
        ("standard", json!(30), json!(30)),
        ("doubled", json!(60), json!(42)),
        ("off", Value::Null, Value::Null),
    ] {
        let view = play(".t30", &[&format!("S{pace} 5"), "Soff 9", "t41200", &exact]);
        assert_eq!((&view["round"]["startedAt"], &view["round"]["limit"]), (&json!("5"), &limit));
        assert_eq!(
            view["round"]["result"]["score"],
            json!({"points": null, "seconds": seconds, "clock": pace})
        );
        assert_eq!(view["stars"], 3);
    }
    assert_eq!(play(".t30", &["Soff 5", "T"])["phase"], "playing");
}
