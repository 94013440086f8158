//! When two solutions are one route.

use serde_json::{Value, json};
use sumsmith::analyse;

use crate::engine::ask;
use crate::{board, rules};

fn hunt(ruleset: &str, board: &str, answers: &[&str]) -> Value {
    ask("routes", &rules(ruleset), json!({"board": board, "answers": answers}))
}

#[test]
fn these_pairs_are_one_route() {
    for (board, a, b) in [
        ("2,3,7=12", "2+3+7", "7+(3+2)"),
        ("9,5,2=6", "9-(5-2)", "9-5+2"),
        ("12,6,2=4", "12/(6/2)", "12/6*2"),
        ("9,5,7,1=24", "(9-5)*(7-1)", "(5-9)*(1-7)"),
        ("30,3,7,5=24", "30-3*(7-5)", "30+3*(5-7)"),
        ("6,4,5,5=24", "6*4+5-5", "4*6*5/5"),
        ("6,4,5,5=24", "(6+5-5)*4", "6*4/(5/5)"),
        ("6,4,3,2=24", "6*4*(3-2)", "6/(3-2)*4"),
        ("13,7,4,1=24", "(13+7)*1+4", "13+(7+4)/1"),
        ("3,1,7,7=4", "7/7*1+3", "7/7+3*1"),
        ("3,1,7,7=4", "7/7/1+3", "3/1+7/7"),
        ("8,7,1,5=6", "(8-7)*1+5", "8-7+5*1"),
        ("8,7,1,5=6", "1/(8-7)+5", "8-7+5/1"),
        ("9,9,9,1=8", "(9-9/9)*1", "9-9/9/1"),
        ("4,2,6,1,1=28", "((2-1)*1+6)*4", "(6+2-1*1)*4"),
        ("6,4,2,3,5=24", "6*4+2+3-5", "(6+5-3-2)*4"),
        ("6,4,5,5,9=24", "6*4+(5-5)*9", "6*4-(5-5)/9"),
    ] {
        let hunt = hunt("reach-hard", board, &[a, b]);
        assert_eq!((&hunt["found"], &hunt["last"]), (&1.into(), &"again".into()), "{a} and {b}");
    }
}

#[test]
fn these_pairs_stay_two_routes() {
    for (board, a, b) in
        [("5,6,7,8=24", "(7+5)*(8-6)", "(7+5-8)*6"), ("2,2,6=24", "(2+2)*6", "2*2*6")]
    {
        let hunt = hunt("reach-hard", board, &[a, b]);
        assert_eq!((&hunt["found"], &hunt["last"]), (&2.into(), &"new".into()), "{a} and {b}");
    }
}

#[test]
fn the_easiest_route_comes_first_and_leaves_unneeded_tiles_out() {
    let routes = analyse(&board("100,75,50,25,6,3=600"), &rules("countdown")).unwrap().routes();
    assert_eq!(routes[0].to_string(), "100 * 6");
}

#[test]
fn brackets_are_removed_wherever_the_steps_stay_legal() {
    for (ruleset, text, expected) in [
        ("reach-standard", "4,5,2=1", "4 + 2 - 5"),
        ("reach-standard", "6,10,4=15", "6 * 10 / 4"),
        ("twenty-four", "1,5,5,5=24", "(5 - 1 / 5) * 5"),
    ] {
        let routes = analyse(&board(text), &rules(ruleset)).unwrap().routes();
        let sorted = |text: &str| {
            let mut characters: Vec<char> = text.chars().collect();
            characters.sort();
            characters
        };
        assert!(
            routes.iter().any(|route| sorted(&route.to_string()) == sorted(expected)),
            "{routes:?}"
        );
    }
    let mut subtraction_alone = rules("reach-standard").extend();
    subtraction_alone.operators = [sumsmith::Operator::Subtract].into_iter().collect();
    let ruleset = sumsmith::Ruleset::new(subtraction_alone).unwrap();
    let solution = sumsmith::solve(&board("4,5,2=1"), &ruleset).unwrap().to_string();
    assert!(solution.contains('('), "{solution}");
}

#[test]
fn where_tiles_may_be_left_over_no_route_is_padded() {
    for (text, easiest) in
        [("9,6,2,1=52", "9 * 6 - 2"), ("7,7,1,1=50", "7 * 7 + 1"), ("1,1=1", "1")]
    {
        let analysis = analyse(&board(text), &rules("countdown")).unwrap();
        assert_eq!(analysis.easiest().to_string(), easiest);
    }
}
