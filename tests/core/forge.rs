//! Forge's rules of play.

use serde_json::{Value, json};

use crate::engine::{ask, gist};
use crate::rules;

const BOARD: &str = "3,11,5,2=56";
const SOLVE: &str = "-21+23*12";

fn play(moves: &str) -> Value {
    ask("forge", &rules("forge-normal"), &[&[BOARD; 10].join(" "), moves])
}

#[test]
fn a_fuse_takes_the_place_of_the_leftmost_and_keeps_the_operator_armed() {
    for moves in ["-31", "3-1"] {
        let view = play(moves);
        assert_eq!(view["ingots"], json!(["2", "11", "2"]));
        assert_eq!((&view["armed"], &view["selected"]), (&json!("-"), &Value::Null));
        assert_eq!((&view["event"]["left"], &view["event"]["at"]), (&json!(2), &json!(0)));
    }
}

#[test]
fn picking_and_arming_toggle() {
    for (moves, event, selected, armed) in [
        ("11", "deselected", Value::Null, Value::Null),
        ("12", "needs-operator", json!(1), Value::Null),
        ("++", "disarmed", Value::Null, Value::Null),
        ("+1+", "armed", json!(0), json!("+")),
        ("5", "none", Value::Null, Value::Null),
    ] {
        let view = play(moves);
        assert_eq!(view["event"]["kind"], event);
        assert_eq!((&view["selected"], &view["armed"]), (&selected, &armed), "{moves}");
    }
}

#[test]
fn an_illegal_step_says_why_and_costs_nothing() {
    for (moves, key) in [("-12", "negative"), ("/21", "fraction"), ("-3113/21", "division_by_zero")]
    {
        let (before, view) = (play(&moves[..moves.len() - 3]), play(moves));
        assert_eq!(view["event"]["message"]["key"], format!("rules.refused.{key}"));
        assert_eq!((&view["ingots"], &view["scrap"]), (&before["ingots"], &json!(3)));
    }
}

#[test]
fn undo_brings_back_the_ingots_and_that_steps_operator() {
    assert_eq!(play("+12*12-12")["deadEnd"], true);
    let view = play("+12*12-12zz");
    assert_eq!((&view["ingots"], &view["armed"]), (&json!(["14", "5", "2"]), &json!("*")));
    assert_eq!(play("+12zz")["canUndo"], false);
}

#[test]
fn a_run_is_won_at_eight_and_lost_at_the_third_skip() {
    for (moves, phase, stars) in [
        (SOLVE.repeat(7), "playing", 0),
        (SOLVE.repeat(8), "won", 3),
        (format!("ss{}", SOLVE.repeat(8)), "won", 2),
        (format!("hh{}", SOLVE.repeat(8)), "won", 2),
        (format!("hhh{}", SOLVE.repeat(8)), "won", 1),
        (format!("ss{}s", SOLVE.repeat(7)), "lost", 0),
    ] {
        let view = play(&moves);
        assert_eq!((&view["phase"], &view["stars"]), (&json!(phase), &json!(stars)), "{moves}");
    }
}

#[test]
fn a_replay_wins_back_a_skip_but_not_help() {
    for (first_play, stars) in [("sss", 3), ("hsss", 2), ("sssg", 1)] {
        assert_eq!(play(&format!("{first_play}r{}", SOLVE.repeat(8)))["stars"], stars);
    }
    assert_eq!(play(&format!("{}rsss", SOLVE.repeat(8)))["bestStars"], 3);
}

#[test]
fn hints_start_from_the_anvil() {
    for (moves, hint) in [
        ("+21h", "dead_end 1"),
        ("+2123h", "dead_end 2"),
        ("+21hz-21h", "pair 5 2"),
        ("-21hh", "aim 7"),
        ("-21hhhh", "one_route (5 + 2) × 8"),
    ] {
        assert_eq!(gist(&play(moves)["hint"]["message"]), format!("rules.hint.{hint}"));
    }
    assert_eq!(play("-21hhz")["hints"], 2);
}

#[test]
fn a_skipped_boards_solution_is_held_back_until_asked_for() {
    assert_eq!(play("sss")["boards"][0]["solution"], Value::Null);
    assert_eq!(play("sssg")["boards"][0]["solution"]["steps"][2]["result"], "56");
}

#[test]
fn a_win_says_why_it_has_its_stars() {
    for (before, expected) in [
        ("", &["result.no_hints 0"][..]),
        ("hss", &["result.hints 1", "result.skips 2"]),
        ("sssgr", &["result.no_hints 0", "result.route_shown"]),
    ] {
        let view = play(&format!("{before}{}", SOLVE.repeat(8)));
        let reasons: Vec<_> = view["starReasons"].as_array().unwrap().iter().map(gist).collect();
        assert_eq!(reasons, expected);
    }
    assert_eq!(play("sss")["starReasons"], json!([]));
}
