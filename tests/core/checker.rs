//! Verdicts on typed answers.

use serde_json::json;
use sumsmith::check;

use crate::engine::ask;
use crate::{board, rows, rules};

/// Each row's ruleset, board, answer and verdict. The files write a line break as `\n`.
pub fn listed_answers() -> impl Iterator<Item = [String; 4]> {
    let tables =
        [include_str!("answers.tsv"), include_str!("working.tsv"), include_str!("informal.tsv")];
    tables.into_iter().flat_map(rows).map(|row| row.map(|cell| cell.replace("\\n", "\n")))
}

#[test]
fn each_listed_answer_gets_its_verdict() {
    let misjudged = listed_answers().filter_map(|[ruleset, text, answer, expected]| {
        let verdict = check(&board(&text), &rules(&ruleset), &answer);
        (verdict.name() != expected).then(|| format!("{answer:?} is not {expected}: {verdict}"))
    });
    let misjudged: Vec<_> = misjudged.collect();
    assert!(misjudged.is_empty(), "{}", misjudged.join("\n"));
}

#[test]
fn a_verdict_points_at_the_mistake_and_names_its_cause() {
    for (answer, at_fault, key, args) in [
        ("(15 ÷ 2) × 8", "15 ÷ 2", "refused.fraction", "15 ÷ 2 7½"),
        ("8 × (2 − 15) + 4", "2 − 15", "refused.negative", "2 − 15 −13"),
        ("(2 + 2) − 4", "(2 + 2) − 4", "refused.zero", "4 − 4 0"),
        ("15 + 7", "7", "verdict.no_tile", "7 6 0"),
        ("2 + 2 + 2", "2", "verdict.overused", "2 9 2"),
        ("8 ÷ 2(2 + 4)", "÷ 2(2 + 4)", "syntax.ambiguous", "÷ 2(2 + 4) 3"),
        ("8 × −2", "−", "syntax.sign", "− 5"),
        ("8 ^ 2", "^", "syntax.power", "^ 3"),
        ("4!", "!", "syntax.factorial", "! 2"),
        ("1.5", "1.5", "verdict.no_tile", "1.5 1 0"),
        ("(2 + 2).4", ".", "syntax.decimal", ". 8"),
        ("8 × 2 = )", ")", "syntax.after_equals", ") 9"),
        ("sqrt(4)", "sqrt", "syntax.unknown", "sqrt 1"),
        ("8 × (2 + 4", "(", "syntax.unclosed", "( 5"),
        ("(2 + 4 = 6; 6 × (8 + 2)", "(", "syntax.unclosed", "( 1"),
        ("(15, 8)", ",", "syntax.in_brackets", ", 4"),
        ("2 × [(4 + 2); 8]", ";", "syntax.in_brackets", "; 13"),
        ("2+2=4 (15, 8, 4); 4×8", ",", "syntax.in_brackets", ", 10"),
        ("(15 then 8)", "then", "syntax.unknown", "then 5"),
        ("(2 + 4 = 6) × 8", "=", "syntax.in_brackets", "= 8"),
        ("(2 +\n4, 8)", ",", "syntax.in_brackets", ", 2"),
        ("2 × (15\n8)", "(", "syntax.line_in_brackets", "( 5"),
        ("(8 ½)", "½", "syntax.operator_expected", "½ 4"),
        ("8 15", "15", "syntax.operator_expected", "15 3"),
        ("8 × ", "×", "syntax.unfinished", "× 3"),
        ("15 × 8", "", "verdict.unused", "3 2, 2, 4"),
        ("15 × 8 + 2 + 2 + 4", "", "verdict.too_low", "128 142 14"),
    ] {
        let verdict = check(&board("15,2,2,4,8=142"), &rules("reach-standard"), answer);
        let message = verdict.message();
        let values: Vec<_> = message.args.iter().map(|(_, value)| value.as_str()).collect();
        assert_eq!(&answer[verdict.span().unwrap_or_default()], at_fault);
        assert_eq!((message.key, values.join(" ").as_str()), (&*format!("rules.{key}"), args));
    }
}

#[test]
fn lines_are_counted_alike_however_they_are_parted() {
    for parting in [" ", "; ", ", ", "\n", " then "] {
        let answer = ["100+6=106", "106x3=319", "319+75"].join(parting);
        let verdict = check(&board("100,75,50,25,6,3=952"), &rules("countdown"), &answer);
        assert_eq!(verdict.to_string(), "Line 2: 106 × 3 is 318, not 319.", "{answer}");
    }
}

#[test]
fn the_page_gets_spans_in_utf16_units() {
    let verdict = ask("check", &rules("countdown"), json!({"board": "5,2=7", "text": "𝟓 ÷ 2"}));
    assert_eq!(verdict["span"], json!([0, 6]));
}

#[test]
fn the_largest_and_smallest_values_do_not_overflow() {
    let corner = board("1000,1000,1000,1000,1000,1=1000000");
    for (answer, distance) in [
        ("1000*1000*1000*1000*1000*1", "999999999000000"),
        ("1/1000/1000/1000/1000/1000", "999999\u{a0}999999999999999⁄1000000000000000"),
        ("1-1000*1000*1000*1000*1000", "1000000000999999"),
    ] {
        let message = check(&corner, &rules("reach-hard"), answer).message();
        assert_eq!(message.args.last().unwrap().1, distance);
    }
}
