//! Plays that earlier releases saved keep their verdicts, help and stars.

use serde_json::{Value, json};

use crate::engine::ask;
use crate::rules;

fn play(moves: &[&str]) -> Value {
    ask("reach", &rules("countdown"), json!({"board": "9,4,2=26", "moves": moves}))
}

#[test]
fn text_that_an_old_save_stored_as_a_failed_check_still_fails() {
    let long = format!("(9+4)*2{}", " ".repeat(200));
    for text in [
        "9+4=13; 13*2=26",
        "9+4=13x2",
        "1) (9+4)*2",
        "(9+4)*2=26!",
        "(9+4)*2=27",
        "a) (9+4)*2",
        "(9+4)*2 ✓",
        &long,
    ] {
        let stored = play(&[&format!("c{text}"), "g"]);
        assert_eq!((&stored["phase"], &stored["tries"]), (&"given-up".into(), &0.into()), "{text}");
    }
    for text in ["(9+4)*2", "=(9+4)*2=", "26 = (9+4)*2 = 26."] {
        assert_eq!(play(&[&format!("c{text}")])["stars"], 3, "{text}");
    }
    assert_eq!(play(&["h9*2=18; 9+4"])["deadEnd"], serde_json::Value::Null);
    assert_eq!(play(&["C9+4=13; 13*2=26"])["stars"], 3);
}

#[test]
fn informal_working_that_was_refused_stays_refused() {
    // Each text has the tries that version 4 counted for it. Text that it could not read had none.
    for (text, tries) in [
        ("9+4=13 13x2=26", 0),
        ("9+4=13, x2=26", 0),
        ("9+4 -> 13\n13x2 → 26", 0),
        ("9+4=13，13×2=26。", 0),
        ("9+4=13 (left: 13 2), then 13x2=26", 0),
        ("26: 9+4=13; 13x2=26", 1),
        ("9+4=13 (9+4)x2", 1),
    ] {
        assert_eq!(play(&[&format!("V{text}")])["stars"], 3, "{text}");
        for code in ['A', 'C'] {
            let saved = play(&[&format!("{code}{text}"), "I ", "A(9+4)*2"]);
            assert_eq!(
                (&saved["stars"], &saved["tries"]),
                (&2.into(), &(tries + 1).into()),
                "{text}"
            );
        }
    }
}

#[test]
fn an_old_hint_does_not_build_on_informal_working() {
    let combine = |hint| play(&[hint])["hint"]["values"].to_string();
    assert!(combine("J 9+4 → 13, then").contains("13"));
    assert!(!combine("I 9+4 → 13, then").contains("13"));
}

#[test]
fn a_round_that_ran_out_on_informal_working_keeps_its_points() {
    let request = json!({"board": "9,4,2=26", "moves": ["Sstandard 0", "T9+4=13 13x2=26"]});
    let view = ask("reach", &rules("countdown-timed"), request);
    assert_eq!(view["round"]["result"]["score"]["points"], 0);
}

#[test]
fn saved_help_and_stars_overrule_a_replay_of_the_hints() {
    let standing = |moves: &[&str]| {
        let view = play(moves);
        json!([view["stars"], view["bestStars"], view["help"]["routeShown"], view["hint"]["level"]])
    };
    let win = "A(9+4)*2";
    assert_eq!(standing(&["I ", "I ", "I ", win]), json!([1, 1, true, 3]));
    assert_eq!(standing(&["I ", "I ", "I ", win, "k3 2"]), json!([2, 2, false, 2]));
    // Here the player looked at the solutions after winning.
    assert_eq!(standing(&["I ", "I ", "I ", win, "g", "K3 2"]), json!([2, 2, true, 3]));
    assert_eq!(standing(&["I ", "I ", win, "K3 1"]), json!([1, 1, true, 2]));
    assert_eq!(standing(&["I ", "I ", win, "r", "K3 1", "b"]), json!([1, 1, true, 2]));
    assert_eq!(standing(&["I ", "I ", "I ", "k3 0", win]), json!([2, 2, false, 2]));
}
