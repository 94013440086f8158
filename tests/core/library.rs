//! What a program that uses the library can do with its values.

use std::collections::HashSet;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use sumsmith::{
    Analysis, Board, BoardError, DealError, Dealt, Expression, Game, Message, Number, Operator,
    Operators, Ruleset, RulesetError, Settings, Step, StepResults, Tiles, Verdict, VerdictKind,
    analyse, check, deal, hints, solve,
};

use crate::{board, rows, rules};

#[track_caller]
fn assert_round_trips<T: Clone + Debug + Display + Hash + Eq + FromStr<Err: std::error::Error>>(
    text: &str,
) {
    let value: T = text.parse().unwrap();
    assert_eq!(value.to_string(), text);
    assert_eq!(HashSet::from([value.clone(), value]).len(), 1);
    assert!(!"?".parse::<T>().unwrap_err().to_string().is_empty());
}

#[test]
fn values_are_read_back_from_their_text() {
    assert_round_trips::<Board>("3,11,5,2=56");
    assert_round_trips::<Tiles>("3,11,5,2");
    assert_round_trips::<Operator>("×");
    assert_round_trips::<Game>("forge");
    assert_round_trips::<StepResults>("whole");
    assert_round_trips::<VerdictKind>("correct");
    assert_round_trips::<Ruleset>(&rules("countdown").to_string());
    for number in ["8", "−3", "7½", "−⅓", "2\u{a0}1⁄13"] {
        assert_round_trips::<Number>(number);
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

#[test]
fn values_and_errors_can_be_sent_between_threads() {
    fn assert_shareable<T: Clone + Debug + Send + Sync + Unpin + 'static>() {}
    fn assert_copy<T: Copy>() {}
    fn assert_error<T: std::error::Error + Clone + Eq + Send + Sync + 'static>() {}

    assert_shareable::<(Board, Ruleset, Settings, Verdict, Message, Analysis, Dealt, Step)>();
    assert_copy::<(Board, Tiles, Operators, Number, Expression, Step, Dealt, VerdictKind)>();
    assert_error::<BoardError>();
    assert_error::<RulesetError>();
    assert_error::<DealError>();
}

#[test]
fn a_board_error_says_what_is_wrong() {
    for (text, error) in [
        ("1=2", BoardError::TileCount(1)),
        ("1,0=2", BoardError::Tile(0)),
        ("1,2=0", BoardError::Target(0)),
        ("1,x=2", BoardError::Number("x".into())),
        ("1,2", BoardError::NoTarget),
    ] {
        assert_eq!(text.parse::<Board>(), Err(error));
    }
}

#[test]
fn a_ruleset_error_names_its_configuration_key() {
    let mut settings = rules("countdown").extend();
    settings.game = Game::Forge;
    let error = Ruleset::new(settings).unwrap_err();
    assert_eq!((error, error.key()), (RulesetError::ForgeLeftovers, "use_all"));
}

#[test]
fn operators_have_two_signs_and_a_set_lists_them_in_keypad_order() {
    assert_eq!(Operator::ALL.map(Operator::ascii), ['+', '-', '*', '/']);
    assert_eq!(Operator::ALL.map(Operator::sign), ['+', '−', '×', '÷']);
    assert!(Operators::ALL.iter().eq(Operator::ALL));
    let some = Operators::from_iter([Operator::Divide, Operator::Add]);
    assert!(some.iter().eq([Operator::Add, Operator::Divide]));
}

#[test]
fn a_solution_gives_its_text_its_value_and_its_steps() {
    let solution = solve(&board("3,3,8,8=24"), &rules("twenty-four")).unwrap();
    assert_eq!(solution.to_string(), "8 / (3 - 8 / 3)");
    assert_eq!(solution.pretty(), "8 ÷ (3 − 8 ÷ 3)");
    assert_eq!(solution.value().to_whole(), Some(24));
    let first = solution.steps()[0];
    assert_eq!((first.to_string().as_str(), first.result.to_fraction()), ("8 ÷ 3 = 2⅔", (8, 3)));
}

#[test]
fn an_analysis_and_a_deal_are_pinned() {
    let analysis = analyse(&board("3,11,5,2=56"), &rules("countdown")).unwrap();
    assert_eq!((analysis.difficulty(), analysis.rating(), analysis.route_count()), (11.28, 2, 3));
    assert_eq!(analysis.routes()[0], analysis.easiest());

    let run = deal(&rules("forge-normal"), "pinned", 20_819).unwrap();
    assert_eq!((run.len(), run[0].board, run[0].rating), (10, board("7,3,12,15=31"), 2));
}

#[test]
fn the_text_of_a_built_in_ruleset_is_pinned() {
    assert_eq!(rules("forge-easy").to_string(), "forge.4.1-20.as.whole.all.6-30.d0-1200");
    assert_eq!(rules("twenty-four").to_string(), "reach.4.1-13.asmd.any.all.24-24");
}
