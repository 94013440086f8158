//! Forge's rules of play.

use serde_json::{Value, json};

use crate::engine::{ask, gist, text};
use crate::{rows, rules};

const BOARD: &str = "3,11,5,2=56";
const SOLVE: &str = "-21+23*12";

fn request(name: &str, taps: &str, moves: &[&str]) -> Value {
    let boards = [BOARD; 10].join(" ");
    ask(name, &rules("forge-normal"), json!({"boards": boards, "moves": moves, "taps": taps}))
}

fn play(taps: &str) -> Value {
    request("forge", taps, &[])
}

fn moves_of(view: &Value) -> Vec<&str> {
    view["newMoves"].as_array().unwrap().iter().map(text).collect()
}

#[test]
fn a_fuse_takes_the_place_of_the_leftmost_and_keeps_the_operator_armed() {
    let view = play("-31");
    assert_eq!(view["ingots"], json!(["2", "11", "2"]));
    assert_eq!((&view["armed"], &view["picked"]), (&json!("-"), &json!([])));
    assert_eq!(moves_of(&view), ["3-1"]);
    assert_eq!((&view["event"]["left"], &view["event"]["at"]), (&json!(2), &json!(0)));
}

#[test]
fn an_operator_given_after_an_ingot_is_used_once() {
    for taps in ["3-1", "31-", "321-", "+3-1", "-3-1", "2-231"] {
        let view = play(taps);
        assert_eq!(view["ingots"], json!(["2", "11", "2"]), "{taps}");
        assert_eq!((text(&view["pendingTaps"]), moves_of(&view)), ("", vec!["31-"]), "{taps}");
    }
    assert_eq!(play("12+12-")["ingots"], json!(["9", "2"]));
    // The operator of a refused step must not be applied to the next pair either.
    assert_eq!(play("12-12+")["ingots"], json!(["14", "5", "2"]));
}

#[test]
fn undo_arms_only_an_operator_that_had_stayed_armed_even_after_a_reload() {
    let made = play("+121*2");
    let armed =
        ["z", "zz"].map(|undos| request("forge", undos, &moves_of(&made))["pendingTaps"].clone());
    assert_eq!(armed, ["", "+"]);
}

#[test]
fn taps_sent_one_at_a_time_play_as_they_do_together() {
    for taps in ["1-123", "+121*2zz12", "12-21-z+1+2", "1+h212"] {
        let (mut pending, mut moves) = (String::new(), Vec::<String>::new());
        for tap in taps.chars() {
            let saved: Vec<_> = moves.iter().map(String::as_str).collect();
            let view = request("forge", &format!("{pending}{tap}"), &saved);
            pending = text(&view["pendingTaps"]).to_owned();
            moves.extend(moves_of(&view).into_iter().map(str::to_owned));
        }
        let together = play(taps);
        assert_eq!(pending, text(&together["pendingTaps"]), "{taps}");
        assert_eq!(moves, moves_of(&together), "{taps}");
    }
}

#[test]
fn picking_and_arming_toggle() {
    for (taps, pending) in [
        ("11", ""),
        ("21", "21"),
        ("213", "23"),
        ("212", "1"),
        ("++", ""),
        ("+1", "+1"),
        ("+1+", "1+"),
        ("1*", "1*"),
        ("2*2", "1*1"),
        ("5", ""),
    ] {
        let view = play(taps);
        assert_eq!((text(&view["pendingTaps"]), moves_of(&view)), (pending, vec![]), "{taps}");
        assert_eq!(play(pending)["pendingTaps"], pending);
    }
}

#[test]
fn only_what_changes_the_run_is_a_move() {
    assert_eq!(moves_of(&play("z11++-1221hhhhgrbzs")), ["2-1", "h", "h", "h", "z", "s"]);
    for code in ["1", "1+1", "1+7", "11+", "12?", "1?2", "e", "e-1", "é"] {
        assert_eq!(request("forge", "", &[code])["error"]["key"], "rules.error.request", "{code}");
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
    assert_eq!(play("-21hhz")["help"]["hints"], 2);
}

#[test]
fn a_whole_route_stays_on_show_for_free_while_it_can_be_finished() {
    let shown = play("hhh");
    assert_eq!(gist(&shown["hint"]["message"]), "rules.hint.one_route 11 × 5 + 3 − 2");
    for taps in ["hhh*23", "hhh*23h", "hhh*23+21hh"] {
        let view = play(taps);
        assert_eq!((&view["hint"], &view["help"]), (&shown["hint"], &shown["help"]), "{taps}");
    }
    assert_eq!(gist(&play("hhh-14")["hint"]["message"]), "rules.hint.one_route 11 × 5 + 1");
    assert_eq!(play("hhh+21")["hint"], Value::Null);
    assert_eq!(gist(&play("hhh+21h")["hint"]["message"]), "rules.hint.dead_end 1");
}

#[test]
fn the_view_gives_the_cost_of_a_hint_and_of_a_skip() {
    let (won, won_with_a_skip) = (SOLVE.repeat(8) + "r", format!("s{}r", SOLVE.repeat(8)));
    for (taps, hint, skip) in [
        ("", 1, 1),
        ("h", 0, 0),
        ("hh", 1, 0),
        ("hhh", 0, 0),
        // A replay could win back the skip's star, but not the hint's.
        ("s", 1, 0),
        (&won, 0, 0),
        (&won_with_a_skip, 1, 1),
    ] {
        let view = play(taps);
        assert_eq!((&view["hintCost"], &view["skipCost"]), (&json!(hint), &json!(skip)), "{taps}");
    }
}

#[test]
fn a_replay_can_go_back_to_the_win_and_on_again() {
    let won = SOLVE.repeat(8);
    let back = play(&format!("{won}r{SOLVE}h-21b"));
    assert_eq!((&back["stars"], &back["canResume"]), (&json!(3), &json!(true)));
    let resumed = play(&format!("{won}r{SOLVE}h-21br"));
    assert_eq!((&resumed["forged"], &resumed["ingots"]), (&json!(1), &json!(["8", "5", "2"])));
    assert_eq!(play(&format!("{won}rsssrsssb"))["phase"], "won");
    assert_eq!(play(&format!("{won}rsssbr"))["scrap"], 3);
    assert_eq!(play("sssr")["canGoBack"], false);
}

#[test]
fn help_taken_elsewhere_costs_later_wins_and_not_earlier_ones() {
    let won = play(&SOLVE.repeat(8));
    for (help, stars) in [("e0", 3), ("e2", 2), ("E0", 1)] {
        assert_eq!(request("forge", &SOLVE.repeat(8), &[help])["stars"], stars);
        assert_eq!(request("forge", "", &[moves_of(&won), vec![help]].concat())["stars"], 3);
    }
}

#[test]
fn what_a_run_has_reached_never_falls() {
    let taps = format!("{}+12zsssr{}rhs", SOLVE.repeat(3), SOLVE.repeat(8));
    let reached: Vec<_> = (0..=taps.len()).map(|n| play(&taps[..n])["reached"].as_u64()).collect();
    assert!(reached.is_sorted());
    assert_eq!((reached[0], reached[taps.len()]), (Some(0), Some(8 + 3)));
}

#[test]
fn a_skipped_boards_solution_is_hidden_until_asked_for() {
    assert_eq!(play("sss")["boards"][0]["solution"], Value::Null);
    assert_eq!(play("sssg")["boards"][0]["solution"]["steps"][2]["result"], "56");
}

#[test]
fn a_win_says_why_it_has_its_stars() {
    for (before, expected) in [
        ("", &[][..]),
        ("hss", &["result.hints 1", "result.skips 2"]),
        ("sssgr", &["result.route_shown"]),
    ] {
        let view = play(&format!("{before}{}", SOLVE.repeat(8)));
        let reasons: Vec<_> = view["starReasons"].as_array().unwrap().iter().map(gist).collect();
        assert_eq!(reasons, expected);
    }
    assert_eq!(play("sss")["starReasons"], json!([]));
}

/// The fixture records what the first release's wasm answered to random taps.
#[test]
fn taps_of_version_1_become_moves_with_the_same_position_history_and_score() {
    for [taps, expected] in rows(include_str!("taps-v1.tsv")) {
        let converted = request("forgeV1", taps, &[]);
        let moves = moves_of(&converted);
        let view = request("forge", "", &moves);
        let ingots = [0, 1, 2, 3].map(|undos| request("forge", &"z".repeat(undos), &moves));
        let found = json!([
            view["phase"],
            view["index"],
            view["scrap"],
            view["help"]["hints"],
            view["stars"],
            view["bestStars"],
            ingots.map(|view| view["ingots"].clone()),
        ]);
        assert_eq!(found.to_string(), expected, "{taps}");
    }
}
