//! Reach credits what the player did: the route taken, the nearest value made. Hints read only the
//! finished part of an answer.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};
use sumsmith::{Ruleset, check};

use crate::engine::{ask, gist, text};
use crate::properties::seeded;
use crate::steps::changed;
use crate::{board, rules};

/// 15 − 7 equals a tile, so its two routes can be written with the same lines.
const TWINS: &str = "15,15,8,7,12=145";
const DEALT_FIRST: &str = "(15 − 7) × (12 + 8) − 15";
const MADE_FIRST: &str = "8 × (12 + 15 − 7) − 15";
const LINES: &str = "15-7=8; 12+8=20; 8*20=160; 160-15=145";
const TIMED: &str = "25,3,2,10,6,8=872";
const START: &str = "Sstandard 1800000000000";

fn play(moves: &[&str]) -> Value {
    ask("reach", &rules("reach-standard"), json!({"board": TWINS, "moves": moves}))
}

fn routes_after(answers: &[&str]) -> Value {
    ask("routes", &rules("reach-standard"), json!({"board": TWINS, "answers": answers}))
}

/// Step entry after steps such as `0-3`, which give the places tapped.
fn tap<'a>(ruleset: &Ruleset, board: &str, steps: impl IntoIterator<Item = &'a str>) -> Value {
    steps
        .into_iter()
        .fold(json!({"text": "", "taps": ""}), |view, step| changed(ruleset, board, &view, step))
}

/// The nearest value after each draft in turn, as the page keeps it.
fn nearest_after(ruleset: &Ruleset, board: &str, drafts: &[&str]) -> Value {
    drafts.iter().fold(Value::Null, |nearest, draft| {
        let so_far = nearest["expression"].as_str().unwrap_or_default();
        ask("nearestSoFar", ruleset, json!({"board": board, "previous": so_far, "text": draft}))
    })
}

#[test]
fn steps_credit_the_eight_that_was_tapped() {
    let own = |steps: &str| {
        let view = tap(&rules("reach-standard"), TWINS, steps.split(' '));
        play(&[&format!("V{}", text(&view["answer"]))])["own"]["expression"].clone()
    };
    assert_eq!(own("0-3 4+2 3*2 2-1"), DEALT_FIRST);
    assert_eq!(own("4+2 0-3 3*2 2-1"), DEALT_FIRST);
    assert_eq!(own("0-3 4+3 2*3 3-1"), MADE_FIRST);
}

#[test]
fn undo_and_hints_use_the_eight_that_was_tapped() {
    let ruleset = rules("reach-standard");
    let view = changed(&ruleset, TWINS, &tap(&ruleset, TWINS, ["0-3", "4+2", "3*2"]), "undo");
    assert_eq!(view, tap(&ruleset, TWINS, ["0-3", "4+2"]));
    let hint = format!("J{} {}", text(&view["taps"]), text(&view["text"]));
    let shown = play(&[&hint, &hint, &hint])["hint"]["message"]["args"]["expression"].clone();
    assert_eq!(routes_after(&[DEALT_FIRST, text(&shown)])["last"], "again", "{shown}");
}

#[test]
fn a_typed_expression_keeps_its_route_as_steps() {
    let view = ask("steps", &rules("reach-standard"), json!({"board": TWINS, "text": DEALT_FIRST}));
    let reread = changed(&rules("reach-standard"), TWINS, &view, "");
    assert_eq!(reread["answer"], "(15 - 7) * (12 + 8) - 15");
}

#[test]
fn typed_working_is_new_only_if_none_of_its_readings_has_been_found() {
    for found in [DEALT_FIRST, MADE_FIRST] {
        let routes = routes_after(&[found, LINES]);
        assert_eq!((&routes["last"], &routes["ambiguous"]), (&json!("again"), &json!(true)));
    }
    assert_eq!(routes_after(&[LINES, "12-7=5; 5+15=20; 20*8=160; 160-15"])["last"], "new");
}

#[test]
fn the_order_of_independent_lines_changes_nothing() {
    let swapped = "12+8=20; 15-7=8; 8*20=160; 160-15=145";
    for (first, second) in [(LINES, swapped), (swapped, LINES)] {
        assert_eq!(play(&[&format!("V{first}")])["own"]["expression"], DEALT_FIRST);
        assert_eq!(routes_after(&[first, second])["last"], "again");
    }
}

#[test]
fn a_hint_builds_on_an_unfinished_expression() {
    let hint = "J (15-7)*(12+";
    let view = play(&[hint]);
    assert_eq!(view["deadEnd"], Value::Null);
    assert_eq!(gist(&view["hint"]["message"]), "rules.hint.pair 12 8");
    assert_eq!(play(&[hint, hint, hint])["hint"]["message"]["args"]["expression"], DEALT_FIRST);
}

#[test]
fn an_expression_that_nothing_can_complete_is_a_dead_end() {
    for (typed, finished) in [("15*15*(12+", "15 × 15"), ("(15*12)*(", "15 × 12")] {
        let dead_end = &play(&[&format!("J {typed}")])["deadEnd"];
        assert_eq!(gist(dead_end), format!("rules.hint.nowhere {finished}"));
    }
}

#[test]
fn time_up_and_declare_take_the_nearest_value_whatever_follows_it() {
    let ruleset = rules("countdown-timed");
    for after in ["", "-1", ")", "*10", "=1", "; 25+3", " +* ?"] {
        let nearest = nearest_after(&ruleset, TIMED, &[&format!("25*(8*(6-2)+3){after}"), ""]);
        let note = format!("N{}", text(&nearest["expression"]));
        for ending in ["d", "o"] {
            let view = ask(
                "reach",
                &ruleset,
                json!({"board": TIMED, "moves": [START, note, "N25+3", ending]}),
            );
            let result = &view["round"]["result"];
            assert_eq!(
                json!([result["value"], result["score"]["points"]]),
                json!(["875", 7]),
                "{after}"
            );
        }
    }
}

#[test]
fn only_a_legal_value_is_the_nearest() {
    let nearest =
        |ruleset: &Ruleset, board, draft| nearest_after(ruleset, board, &[draft])["value"].clone();
    let timed = rules("countdown-timed");
    for draft in ["", "872", "870+2", "25*25", "25/2*70", "25"] {
        assert_eq!(nearest(&timed, TIMED, draft), Value::Null, "{draft}");
    }
    assert_eq!(nearest(&timed, TIMED, "25*3=870; 870+2"), "75");
    assert_eq!(nearest(&timed, "100,6,3=104", ""), "100", "a tile that scores");
    let every_tile = "reach.3.1-100.asmd.positive.all.1-999.nearest".parse().unwrap();
    assert_eq!(nearest(&every_tile, "100,3,2=302", "100*3"), Value::Null);
    assert_eq!(nearest(&every_tile, "100,3,2=302", "100*3-2"), "298");
}

#[test]
fn an_idle_round_declares_nothing() {
    let after = |ending| {
        ask("reach", &rules("countdown-timed"), json!({"board": TIMED, "moves": [START, ending]}))
    };
    let result = &after("o")["round"]["result"];
    assert_eq!(json!([result["value"], result["score"]["points"]]), json!([null, 0]));
    assert_eq!(after("d")["phase"], "playing");
}

#[test]
fn a_shown_route_is_the_reason_for_a_single_star() {
    let view = play(&["g", "r", &format!("V{DEALT_FIRST}")]);
    assert_eq!(view["starReasons"], json!([{"key": "result.route_shown", "args": {}}]));
}

#[test]
fn the_moves_of_version_3_keep_their_meaning() {
    assert_eq!(play(&[&format!("C{LINES}")])["own"]["expression"], MADE_FIRST);
    assert_eq!(gist(&play(&["H(15-7)*(12+"])["deadEnd"]), "rules.hint.nowhere (15 − 7) × 12");
    let view = ask(
        "reach",
        &rules("countdown-timed"),
        json!({"board": TIMED, "moves": [START, "T25*(8*(6-2)+3))"]}),
    );
    assert_eq!(view["round"]["result"]["value"], "25");
}

/// Some steps on a row of tiles, and the board that the last of them solves.
#[derive(Debug)]
struct Route {
    ruleset: Ruleset,
    board: String,
    /// Such as `0-3`.
    steps: Vec<String>,
    /// With a bracket round every step.
    bracketed: String,
}

/// Few different tiles, so that results often equal tiles and each other. The steps come in any order.
fn any_route() -> impl Strategy<Value = Route> {
    let arithmetic = select(&["positive.some", "whole.some", "whole.all", "any.some", "any.all"]);
    let tiles = prop::collection::vec(select(&["1", "2", "3", "4", "6", "12"]), 4..=5);
    let taps = prop::collection::vec((any::<Index>(), "[-+*/]", any::<Index>()), 3..=8);
    (arithmetic, tiles, taps).prop_filter_map("a solution", |(arithmetic, tiles, taps)| {
        let ruleset: Ruleset = format!("reach.5.1-12.asmd.{arithmetic}.1-999").parse().unwrap();
        let free = format!("{}=1", tiles.join(","));
        let mut available: Vec<_> = tiles.iter().map(|tile| tile.to_string()).enumerate().collect();
        let mut steps = Vec::new();
        for (first, sign, second) in taps {
            if available.len() == 1 {
                break;
            }
            let mut rest = available.clone();
            let [a, b] = [first, second].map(|tap| rest.remove(tap.index(rest.len())));
            let sum = format!("({}{sign}{})", a.1, b.1);
            if check(&board(&free), &ruleset, &sum).expression().is_some() {
                steps.push(format!("{}{sign}{}", a.0, b.0));
                rest.push((b.0, sum));
                available = rest;
            }
        }
        let bracketed = available.pop().filter(|_| !steps.is_empty())?.1;
        let value = check(&board(&free), &ruleset, &bracketed).expression()?.value();
        let solved =
            format!("{}={}", tiles.join(","), value.to_whole().filter(|&whole| whole > 0)?);
        let is_solution = check(&board(&solved), &ruleset, &bracketed).is_correct();
        is_solution.then_some(Route { ruleset, board: solved, steps, bracketed })
    })
}

impl Route {
    fn tapped(&self) -> Value {
        tap(&self.ruleset, &self.board, self.steps.iter().map(String::as_str))
    }

    /// Two ways in which a person might type the route.
    fn spellings(&self) -> [String; 2] {
        [self.bracketed.clone(), text(&self.tapped()["answer"]).to_owned()]
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_route_played_in_steps_is_credited_as_that_route(route in any_route()) {
        let Route { ruleset, board, bracketed, .. } = &route;
        let reloaded = changed(ruleset, board, &route.tapped(), "");
        let view = ask("reach", ruleset, json!({"board": board, "moves": [format!("V{}", text(&reloaded["answer"]))]}));
        let routes = ask("routes", ruleset, json!({"board": board, "answers": [text(&view["answers"][0][1]), bracketed]}));
        prop_assert_eq!(&routes["last"], "again");
        let typed = ask("routes", ruleset, json!({"board": board, "answers": [bracketed, text(&reloaded["text"])]}));
        prop_assert_eq!(&typed["last"], "again", "the same lines, typed");
    }

    #[test]
    fn the_start_of_a_solution_is_never_called_a_dead_end(route in any_route(), is_hinted: bool) {
        let working = text(&route.tapped()["text"]).to_owned();
        let [bracketed, plain] = route.spellings();
        // Until its first `=`, a line of scratch work is just an expression that leads nowhere.
        for (solution, from) in [(&bracketed, 0), (&plain, 0), (&working, working.find('=').unwrap())] {
            for (end, last) in solution.char_indices().filter(|&(end, last)| end >= from && last != ' ') {
                let hint = format!("J {}", &solution[..end + last.len_utf8()]);
                let earlier = if is_hinted { "J " } else { "" };
                let view = ask("reach", &route.ruleset, json!({"board": route.board, "moves": [earlier, hint]}));
                prop_assert!(view["deadEnd"].is_null() && view["hint"].is_object(), "{hint}: {view}");
            }
        }
    }

    #[test]
    fn nothing_typed_later_lowers_the_nearest_so_far(
        route in any_route(),
        offset in 0..12_u32,
        later in prop::collection::vec(("[-+*/()=; 12346]{0,12}", any::<bool>()), 1..6),
    ) {
        let ruleset: Ruleset = format!("{}.nearest.t30", route.ruleset).parse().unwrap();
        let (tiles, made) = route.board.split_once('=').unwrap();
        let target = made.parse::<u32>().unwrap() + offset;
        let missed = format!("{tiles}={target}");
        let distance = |nearest: &Value| {
            let expression = check(&board(&missed), &ruleset, text(&nearest["expression"])).expression();
            let (above, below) = expression.unwrap().value().to_fraction();
            (above as f64 / below as f64 - f64::from(target)).abs()
        };
        let mut drafts = vec![route.bracketed.clone()];
        let mut least = f64::from(offset);
        for (keys, is_cleared) in later {
            drafts.push(if is_cleared { keys } else { format!("{}{keys}", drafts[drafts.len() - 1]) });
            let drafts: Vec<_> = drafts.iter().map(String::as_str).collect();
            let now = distance(&nearest_after(&ruleset, &missed, &drafts));
            prop_assert!(now <= least, "{drafts:?}");
            least = now;
        }
    }
}
