//! Reach's rules of play.

use serde_json::{Value, json};
use sumsmith::check;

use crate::engine::{ask, gist, text};
use crate::{board, rules};

const BOARD: &str = "15,2,4,8,9=142";
const SOLVE: &str = "c15*8+2*9+4";

fn play(moves: &[&str]) -> Value {
    ask("reach", &rules("reach-standard"), json!({"board": BOARD, "moves": moves}))
}

#[test]
fn unfinished_text_greys_its_tiles_and_shows_a_running_value() {
    for (draft, used, value) in [
        ("", 0, Value::Null),
        ("(15 ÷ 2", 2, json!("7½")),
        ("15 × (8 + 4 − (", 3, json!("180")),
        ("15 + 15", 1, Value::Null),
        ("8 + 4 = 2", 2, json!("12")),
        ("8 ? 4", 2, Value::Null),
    ] {
        let view = ask("read", &rules("reach-standard"), json!({"board": BOARD, "text": draft}));
        let greyed = view["used"].as_array().unwrap().iter().filter(|used| **used == true).count();
        assert_eq!((greyed, &view["value"]), (used, &value), "{draft}");
    }
}

#[test]
fn a_refused_step_stays_refused_while_the_next_operator_waits() {
    for (draft, refused, correct) in [
        ("15 ÷ 2", true, false),
        ("15 ÷ 2 × (", true, false),
        ("15 ÷ 2 x", true, false),
        ("8 ÷ 2 ×", false, false),
        (&SOLVE[1..], false, true),
        ("15*8+2*9+4+", false, false),
    ] {
        let view = ask("read", &rules("reach-standard"), json!({"board": BOARD, "text": draft}));
        assert_eq!(
            (&view["refused"], &view["correct"]),
            (&json!(refused), &json!(correct)),
            "{draft}"
        );
    }
}

#[test]
fn help_costs_stars_and_wrong_answers_do_not() {
    for (moves, stars) in [
        (&["c15+2", SOLVE][..], 3),
        (&["h", "h", SOLVE], 2),
        (&["h", "h", "h", SOLVE], 1),
        (&["h", SOLVE, "r", SOLVE], 2),
        (&["g", "r", SOLVE], 1),
        (&["g", SOLVE], 0),
    ] {
        assert_eq!(play(moves)["stars"], stars, "{moves:?}");
    }
    assert_eq!(play(&[SOLVE, "g", "r", SOLVE])["bestStars"], 3);
}

#[test]
fn the_three_hints_describe_one_route() {
    let hint = |presses| play(&vec!["h"; presses])["hint"]["message"]["args"].clone();
    let route = check(&board(BOARD), &rules("reach-standard"), text(&hint(3)["expression"]));
    assert!(route.is_correct());
    let steps = route.expression().unwrap().steps();
    assert_eq!(
        hint(1),
        json!({"left": steps[0].left.to_string(), "right": steps[0].right.to_string()})
    );
    assert!(steps[..3].iter().any(|step| hint(2)["value"] == step.result.to_string()));
}

#[test]
fn hints_build_on_a_step_that_some_solution_contains() {
    for typed in ["2 × 9", "15 × 8", "9 − 4"] {
        let press = format!("h{typed} +");
        let hint = gist(&play(&[&press, &press, &press])["hint"]["message"]);
        let route = hint.strip_prefix("rules.hint.one_route ").unwrap();
        assert!(route.contains(typed), "{route}");
        assert!(check(&board(BOARD), &rules("reach-standard"), route).is_correct());
    }
}

#[test]
fn following_a_hint_leads_to_the_next_and_a_hopeless_step_is_a_dead_end() {
    let route = play(&["g"])["solution"]["steps"][0].clone();
    let followed =
        format!("h{} {} {}", text(&route["left"]), text(&route["op"]), text(&route["right"]));
    assert_eq!(play(&["h", &followed])["hint"], play(&["h", "h"])["hint"]);
    assert_eq!(play(&["h15*9*8*4"])["hint"], play(&["h"])["hint"]);
    assert_eq!(gist(&play(&["h15*9*8*4"])["deadEnd"]), "rules.hint.nowhere 15 × 9 × 8 × 4");
    assert_eq!(play(&["h", &followed])["deadEnd"], Value::Null);
}

#[test]
fn each_hint_says_more_even_where_a_tile_is_the_target() {
    let hints = sumsmith::hints(&board("5,7,9=7"), &rules("countdown")).unwrap();
    let keys = hints.map(|hint| hint.message.key.trim_start_matches("rules.hint."));
    assert_eq!(keys[..2], ["target_is_tile", "aim_target"]);
    assert!(keys[2].ends_with("route"));
}

#[test]
fn an_answer_checked_again_is_not_another_try() {
    assert_eq!(play(&["c15+2", "c15 + 2", "c(", "c8+2", "c15+2", SOLVE])["tries"], 3);
}

#[test]
fn the_view_gives_the_cost_of_the_next_hint() {
    let costs: Vec<_> = (0..4).map(|given| play(&vec!["h"; given])["hintCost"].clone()).collect();
    assert_eq!(costs, [1, 0, 1, 0]);
}

#[test]
fn the_last_hint_says_when_there_is_only_one_route() {
    let view = ask(
        "reach",
        &rules("twenty-four"),
        json!({"board": "3,3,8,8=24", "moves": ["h", "h", "h"]}),
    );
    assert_eq!(gist(&view["hint"]["message"]), "rules.hint.only_route 8 ÷ (3 − 8 ÷ 3)");
}
