//! Answers written as several steps.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;
use sumsmith::{Board, Expression, Number, Step, VerdictKind, check};

use crate::engine::ask;
use crate::properties::{any_expression, seeded};
use crate::{board, rules};

/// Each case is some working, the part of it that is at fault, and what the verdict says.
pub fn assert_verdicts(tiles: &str, cases: &[(&str, &str, &str)]) {
    for &(working, at_fault, said) in cases {
        let verdict = check(&board(tiles), &rules("countdown"), working);
        assert_eq!(verdict.to_string(), said);
        assert_eq!(&working[verdict.span().unwrap_or_default()], at_fault);
    }
}

#[test]
fn a_verdict_names_the_line_and_the_mistake() {
    let cases = [
        ("7x8=54; 54+2", "7x8=54", "Line 1: 7 × 8 is 56, not 54."),
        ("1. 7+8=15\r\n\r\n2. 15 times 2 = 32", "15 times 2 = 32", "Line 2: 15 × 2 is 30, not 32."),
        ("7*8=54", "7*8=54", "7 × 8 is 56, not 54."),
        ("54 = 7*8", "54 = 7*8", "7 × 8 is 56, not 54."),
        ("7+8=16x2=32", "7+8=16", "7 + 8 is 15, not 16."),
        ("(7+8)*2\n= 16*2", "(7+8)*2\n= 16*2", "Line 1: (7 + 8) × 2 is 30, not 16 × 2."),
        ("7+8=15\n15+15", "15", "Line 2: 15 has been used already."),
        ("7+8=15\n15+8", "8", "Line 2: There is only 1 tile showing 8."),
        ("(7+8)*2 = 15*2 = 30\n30+5", "5", "Line 2: 5 is not one of the tiles."),
        ("7+8=15, 15/2", "15/2", "Line 2: 15 ÷ 2 is 7½. Each step must be a whole number."),
        ("7+8=15; 15 2", "2", "Line 2: Expected an operator before “2” at character 4."),
        ("7+8=15\n?", "?", "Line 2: “?” at character 1 is not a number, an operator or a bracket."),
        ("Step 1: 7+8=15 ✓\nStep 2: 15*2=32", "15*2=32", "Line 2: 15 × 2 is 30, not 32."),
        ("5*7=35; 3*7=21; 35+21=56; 56+2", "3", "Line 2: 3 is not one of the tiles."),
        ("7+8=15; 15*2=58", "", "That makes 30, which is 28 below 58."),
    ];
    assert_verdicts("7,8,2=58", &cases);
}

#[test]
fn correct_working_is_one_expression_without_its_scratch_work() {
    let verdict = check(&board("9,4,2=26"), &rules("countdown"), "9*2=18; 9+4=13; 13*2=26");
    assert_eq!(verdict.expression().unwrap().pretty(), "(9 + 4) × 2");
}

#[test]
fn an_answer_scores_by_its_distance_only_under_nearest_scoring() {
    let nearest = format!("{}.nearest", rules("reach-hard")).replace(".all.", ".some.");
    let points = |target: u32, answer| {
        check(&board(&format!("100,3,2={target}")), &nearest.parse().unwrap(), answer).points()
    };
    let by_distance = [300, 301, 305, 295, 306, 310, 290, 311, 289].map(|t| points(t, "100*3"));
    assert_eq!(by_distance, [10, 7, 7, 7, 5, 5, 5, 0, 0].map(Some));
    assert_eq!(
        [points(33, "100/3"), points(28, "100/3"), points(300, "300")],
        [Some(7), Some(5), None]
    );
    assert_eq!(check(&board("100,3=301"), &rules("countdown"), "100*3").points(), None);
}

/// A board, and an expression that solves it with every tile.
pub fn any_solution() -> impl Strategy<Value = (Board, Expression)> {
    any_expression().prop_filter_map("a legal way to a target", |(text, tiles)| {
        let own = check(&Board::new(&tiles, 1).ok()?, &rules("reach-hard"), &text).expression()?;
        Some((Board::new(&tiles, own.value().to_whole()?.try_into().ok()?).ok()?, own))
    })
}

fn typed(number: Number) -> String {
    match number.to_fraction() {
        (whole @ 0.., 1) => whole.to_string(),
        (whole, 1) => format!("({whole})"),
        (above, below) => format!("({above}/{below})"),
    }
}

/// Writes steps as the program prints them, or else as they are typed on a keyboard.
fn written(steps: &[Step], printed: bool, separator: &str) -> String {
    let line = |step: &Step| match printed {
        true => step.to_string(),
        false => {
            let result = typed(step.result).replace(['(', ')'], "");
            format!("{}{}{}={result}", typed(step.left), step.operator.ascii(), typed(step.right))
        }
    };
    steps.iter().map(line).collect::<Vec<_>>().join(separator)
}

/// Whether the same words could stand for another tree, as when 6 is both a tile and a result.
fn is_ambiguous(board: &Board, steps: &[Step]) -> bool {
    let mut seen: Vec<Number> = board.tiles().iter().map(|&tile| tile.into()).collect();
    steps.iter().any(|step| {
        seen.push(step.result);
        seen.iter().filter(|&&value| value == step.result).count() > 1
    })
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn any_solution_written_as_steps_is_correct_and_the_same_route(
        (board, solution) in any_solution(),
        printed in any::<bool>(),
        separator in select(&["\n", "; ", ", ", "\r\n\r\n"]),
    ) {
        let (ruleset, steps) = (rules("reach-hard"), solution.steps());
        let working = written(&steps, printed, separator);
        let verdict = check(&board, &ruleset, &working);
        prop_assert!(verdict.is_correct(), "{working}: {verdict}");
        let own = verdict.expression().unwrap();
        prop_assert_eq!(own.steps().len(), steps.len());
        if !is_ambiguous(&board, &steps) {
            prop_assert_eq!(own, solution, "{}", working);
        }
    }

    #[test]
    fn changing_one_stated_value_is_caught_on_its_line(
        (board, solution) in any_solution(),
        place in any::<prop::sample::Index>(),
        stated in 0..200_u32,
        printed in any::<bool>(),
    ) {
        let mut steps = solution.steps();
        let place = place.index(steps.len());
        prop_assume!(steps[place].result != stated.into());
        steps[place].result = stated.into();
        let working = written(&steps, printed, "\n");
        let verdict = check(&board, &rules("reach-hard"), &working);
        prop_assert_eq!(verdict.kind(), VerdictKind::Step, "{}", working);
        prop_assert_eq!(verdict.line().unwrap_or(1), place + 1);
    }

    #[test]
    fn any_working_gets_a_verdict_and_a_reply_to_every_request(
        text in prop_oneof![
            "([0-9]{1,2}|[-+*/=()]|; |\n|, |⅔|[.!] ?){0,120}",
            "([1-3][-+*/][1-3](=[1-3]([+*/][1-3])?)?[;\n]){0,13}[1-3]([+*][1-3]){0,6}",
            "([0-9]{1,3}|[-+*:=().,'!> \n]|[(]left[)]|then |and |is |add |Step |so far|\\\\frac[{]|[}][{]?|→|，|[*]{2}|\\\\){0,80}",
            "([0-9]{1,22}[.,' ]){0,3}[0-9]{1,22}(=|, x|, -)[0-9.]{1,22}",
            "(-?[0-9]{1,25}[-+*/= ]){0,18}",
        ],
    ) {
        let (tiles, ruleset) = ("1,1,2,2,3,3=21", rules("reach-hard"));
        let verdict = check(&board(tiles), &ruleset, &text);
        prop_assert!(text.get(verdict.span().unwrap_or_default()).is_some());
        let reply = ask("read", &ruleset, json!({"board": tiles, "text": text})); prop_assert!(reply["used"].is_array());
        let reply = ask("steps", &ruleset, json!({"board": tiles, "text": text, "taps": "0110"})); prop_assert!(reply["steps"].is_array());
        let hint = format!("J {text}");
        let reply = ask("reach", &ruleset, json!({"board": tiles, "moves": [hint]})); prop_assert!(reply.is_object());
        let reply = ask("nearestSoFar", &ruleset, json!({"board": tiles, "text": text})); prop_assert!(reply.get("error").is_none());
    }
}

/// Trying every reading of these texts would take years, so the test ends only if the search is
/// bounded.
#[test]
fn working_with_countless_readings_is_still_judged() {
    let tangle = format!("{}1; 1*1*7", "1*1=".repeat(120));
    assert_eq!(check(&board("1,1,1,1,1,1=9"), &rules("reach-hard"), &tangle).name(), "tile");
    let doubtful = format!("{}{}1; 1*1*7", "1*1=1 (1)=".repeat(12), "1*1=".repeat(90));
    assert_eq!(check(&board("1,1,1,1,1,1=9"), &rules("reach-hard"), &doubtful).name(), "tile");
    let fractions = format!("1/2={}1/2", "1/2/".repeat(120));
    assert_eq!(check(&board("1,2=9"), &rules("reach-hard"), &fractions).name(), "tile");
}
