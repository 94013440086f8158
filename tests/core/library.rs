//! What a program that uses the library can do with its values.

use std::collections::HashSet;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use sumsmith::{
    Board, Game, Number, Operator, Ruleset, StepResults, Tiles, VerdictKind, check, hints,
};

use crate::{board, rows, rules};

#[track_caller]
fn is_a_value<T: Clone + Debug + Display + Hash + Eq + FromStr<Err: std::error::Error>>(
    text: &str,
) {
    let value: T = text.parse().unwrap();
    assert_eq!(value.to_string(), text);
    assert_eq!(HashSet::from([value.clone(), value]).len(), 1);
    assert!(!"?".parse::<T>().unwrap_err().to_string().is_empty());
}

#[test]
fn values_are_read_back_from_their_text() {
    is_a_value::<Board>("3,11,5,2=56");
    is_a_value::<Tiles>("3,11,5,2");
    is_a_value::<Operator>("×");
    is_a_value::<Game>("forge");
    is_a_value::<StepResults>("whole");
    is_a_value::<VerdictKind>("correct");
    is_a_value::<Ruleset>(&rules("countdown").to_string());
    for number in ["8", "−3", "7½", "−⅓", "2\u{a0}1⁄13"] {
        is_a_value::<Number>(number);
    }
}

#[test]
fn numbers_compare_by_value() {
    let number = |text: &str| text.parse::<Number>().unwrap();
    let rising = ["-8/3", "-1", "0", "1/3", "1/2", "2", "15/2"].map(number);
    assert!(rising.is_sorted_by(|a, b| a < b));
    assert_eq!(HashSet::from(["2/4", "1/2", "½"].map(number)).len(), 1);
    assert!("1/0".parse::<Number>().is_err());
}

#[test]
fn a_verdict_prints_as_a_sentence() {
    let verdict = check(&board("15,2,4,8,9=142"), &rules("reach-standard"), "15 + 7");
    assert_eq!(verdict.to_string(), "7 is not one of the tiles.");
    for [ruleset, text, answer, _] in rows(include_str!("answers.tsv")) {
        let verdict = check(&board(text), &rules(ruleset), answer);
        let sentence = verdict.to_string();
        let is_filled = answer.contains('{') || !sentence.contains('{');
        assert!(is_filled && !sentence.contains(verdict.message().key), "{sentence}");
    }
}

#[test]
fn hints_lead_to_a_correct_answer_and_an_unsolvable_board_has_none() {
    let (board, ruleset) = (board("15,2,4,8,9=142"), rules("reach-standard"));
    let hints = hints(&board, &ruleset).unwrap();
    assert_eq!(hints.each_ref().map(|hint| hint.level), [1, 2, 3]);
    let last = hints[2].to_string();
    assert!(check(&board, &ruleset, last.split_once(": ").unwrap().1).is_correct());
    assert_eq!(sumsmith::hints(&crate::board("1,1,1,1=24"), &ruleset), None);
}
