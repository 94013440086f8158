//! The review of a finished board, and the Strategy page that it links to.

use serde_json::{Value, json};
use sumsmith::{Idea, Message, explain};

use crate::engine::{ask, gist, text};
use crate::{board, rules};

fn review(level: &str, fields: Value) -> Value {
    ask("review", &rules(level), fields)
}

fn remarks(review: &Value) -> Vec<String> {
    review["remarks"].as_array().unwrap().iter().map(gist).collect()
}

#[test]
fn an_explanation_says_how_to_find_the_route() {
    for (level, text, idea, sentences) in [
        (
            "countdown",
            "75,4,6,3=477",
            Idea::AdjustFirst,
            "Try multiples of 75: 6 × 75 is 450, which is 27 short. Added to 75 first, the 4 is \
             worth 24. That makes 474, and the 3 does the rest.",
        ),
        (
            "twenty-four",
            "1,3,4,6=24",
            Idea::Fraction,
            "Ask what you would divide 6 by to get 24: the fraction ¼. For that fraction, try \
             dividing by 4 or a multiple of it: 3 ÷ 4 is ¾, and the 1 does the rest.",
        ),
        (
            "reach-standard",
            "8,7,20,19=56",
            Idea::Factors,
            "Try dividing 56 by each of your numbers: 8 goes in 7 times. You already have the 8 and \
             the 7. Use up the rest as 20 − 19, which is 1 and so changes no product.",
        ),
        (
            "countdown",
            "100,7=100",
            Idea::Sum,
            "Look before you calculate: 100 is one of your numbers. You need no step at all.",
        ),
    ] {
        let explanation = explain(&board(text), &rules(level)).unwrap();
        assert_eq!((explanation.idea, &*explanation.to_string()), (idea, sentences));
    }
    assert_eq!(explain(&board("1,1=24"), &rules("countdown")), None);
}

#[test]
fn a_board_that_was_not_played_has_only_its_explanation() {
    let plain = review("countdown", json!({"boards": "75,4,6,3=477"}));
    let explanation = explain(&board("75,4,6,3=477"), &rules("countdown")).unwrap();
    let keys: Vec<_> = explanation.sentences.iter().map(|Message { key, .. }| *key).collect();
    let sent: Vec<_> =
        plain["sentences"].as_array().unwrap().iter().map(|m| text(&m["key"])).collect();
    assert_eq!((text(&plain["idea"]), sent), ("adjust-first", keys));
    assert!(plain["own"].is_null() && remarks(&plain).is_empty());

    let percent: u32 = text(&plain["television"]["args"]["percent"]).parse().unwrap();
    assert!(percent.is_multiple_of(5) && (5..=95).contains(&percent));
    assert!(review("twenty-four", json!({"boards": "1,3,4,6=24"}))["television"].is_null());
}

#[test]
fn a_board_that_cannot_be_reviewed_is_an_error() {
    let error = |fields| gist(&review("countdown", fields)["error"]);
    assert_eq!(error(json!({"boards": "1,1=24"})), "rules.error.unsolvable");
    assert_eq!(error(json!({"boards": "2,3=6", "index": 1})), "rules.error.request");
}

#[test]
fn padding_changes_neither_the_idea_nor_the_route_but_counts_as_a_step() {
    let padded = review("countdown", json!({"boards": "9,7,1=63", "moves": ["A9 × 7 × 1"]}));
    assert_eq!(
        (text(&padded["own"]["expression"]), text(&padded["ownIdea"])),
        ("9 × 7 × 1", "factors")
    );
    assert_eq!(remarks(&padded), ["review.own.only", "review.own.more_steps 2 1"]);
}

#[test]
fn a_reach_miss_is_judged_by_the_draft_or_else_the_last_answer() {
    let after = |moves: &[&str], draft: &str| {
        remarks(&review(
            "countdown",
            json!({"boards": "75,4,6,3=477", "moves": moves, "draft": draft}),
        ))
    };
    assert!(after(&["g"], "").is_empty());
    assert_eq!(after(&["g"], "6 × 75 = 450")[0], "review.miss.first_step 6 × 75 = 450 477");
    assert_eq!(after(&["g"], "75 + 4")[0], "review.miss.on_course 75 + 4 = 79 477");
    assert_eq!(after(&["A(75 + 4) × 6 − 3", "g"], "")[0], "review.miss.step 474 − 3 = 471 477");
}

#[test]
fn a_value_declared_near_is_the_try_that_is_reviewed() {
    let moves = ["Soff 0", "N(75 + 4) * 6", "d"];
    let near = review(
        "countdown-timed",
        json!({"boards": "75,4,6,3=477", "moves": moves, "draft": "3 × 4"}),
    );
    assert_eq!(remarks(&near)[0], "review.miss.on_course 79 × 6 = 474 477");
    assert_eq!(remarks(&near)[1], "review.miss.way_on 477 474 + 3");
}

#[test]
fn each_board_of_a_run_is_reviewed_by_its_own_last_try() {
    let boards = ["3,11,5,2=56"; 10].join(" ");
    let moves = ["2-1", "2+3", "1*2", "2-1", "1+2", "z", "z", "s", "s"];
    let at = |index: usize| {
        review("forge-normal", json!({"boards": boards, "moves": moves, "index": index}))
    };
    assert_eq!(at(0)["own"]["expression"], "(11 − 3) × (5 + 2)");
    assert_eq!((text(&at(0)["ownIdea"]), remarks(&at(0)).len()), ("factors", 1));
    assert_eq!(remarks(&at(1))[0], "review.miss.step 8 + 5 = 13 56");
    assert_eq!(remarks(&at(1))[1], "review.miss.instead 56 (5 + 2) × 8");
    assert!(remarks(&at(2)).is_empty() && remarks(&at(3)).is_empty());
}

/// The idea of `answer`, which must be right.
fn idea_of(board: &str, answer: &str) -> String {
    let reply = review("twenty-four", json!({"boards": board, "moves": [format!("V{answer}")]}));
    reply["ownIdea"].as_str().unwrap_or_else(|| panic!("{answer} does not solve {board}")).into()
}

#[test]
fn the_strategy_page_has_a_true_example_under_the_anchor_of_each_idea() {
    for folder in ["", "de/", "es/", "fr/"] {
        let path = format!("{}/content/{folder}strategy.md", env!("CARGO_MANIFEST_DIR"));
        let page = std::fs::read_to_string(path).unwrap();
        for idea in Idea::ALL {
            let anchor = format!("{{#{idea}}}");
            let (_, rest) = page.split_once(&anchor).expect(&anchor);
            let lines = || rest.lines().take_while(|line| !line.starts_with("## "));
            let boards: Vec<_> = lines().filter_map(|line| line.strip_prefix("> ")).collect();
            let answers: Vec<_> = lines().filter(|line| line.starts_with("**")).collect();
            assert!(!boards.is_empty() && boards.len() == answers.len(), "{folder}{idea}");
            for (shown, answer) in boards.into_iter().zip(answers) {
                let board = shown.replace(['`', '*'], "").replace(" → ", "=").replace(' ', ",");
                assert_eq!(
                    idea_of(&board, answer.trim_matches('*')),
                    idea.name(),
                    "{folder}{board}"
                );
            }
        }
    }
}
