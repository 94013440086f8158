//! Working as people write it. `informal.tsv` lists verdicts, which `checker.rs` tests.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;
use sumsmith::{Number, Step, check};

use crate::checker::listed_answers;
use crate::engine::ask;
use crate::properties::seeded;
use crate::working::{any_solution, assert_verdicts};
use crate::{board, rules};

#[test]
fn a_verdict_is_about_the_reading_that_the_writer_meant() {
    let cases = [
        ("50x75=3,850 3,850/5=770", "50x75=3,850", "Line 1: 50 × 75 is 3750, not 3,850."),
        ("50x2=101 101+5=106", "50x2=101", "Line 1: 50 × 2 is 100, not 101."),
        ("50+5=55, x2=100", "x2=100", "Line 2: 55 × 2 is 110, not 100."),
        ("50+5 → 55 (left: 55 2), then 55x3", "3", "Line 2: 3 is not one of the tiles."),
        ("5/2=2,5 2,5x50=125", "5/2", "Line 1: 5 ÷ 2 is 2½. Each step must be a whole number."),
        ("50/0.5", "0.5", "0.5 is not one of the tiles."),
        ("752: 50+5=55 55x2=110", "", "That makes 110, which is 642 below 752."),
        ("50x75=3,750 5", "", "That makes 5, which is 747 below 752."),
        ("50x75=3,750+?", "?", "“?” at character 13 is not a number, an operator or a bracket."),
    ];
    assert_verdicts("50,75,5,2=752", &cases);
}

#[test]
fn every_request_agrees_that_a_listed_answer_is_correct() {
    let mut disagreements = Vec::new();
    for [ruleset, tiles, text, _] in listed_answers().filter(|[.., verdict]| verdict == "correct") {
        let (ruleset, target) = (rules(&ruleset), board(&tiles).target().to_string());
        let read = ask("read", &ruleset, json!({"board": tiles, "text": text}));
        let nearest = format!("{ruleset}.nearest").parse().unwrap_or(ruleset.clone());
        let nearest = ask("nearestSoFar", &nearest, json!({"board": tiles, "text": text}));
        if read["value"] != target || !(nearest.is_null() || nearest["value"] == target) {
            disagreements.push(format!("{text:?}: {read} {nearest}"));
        }
    }
    assert!(disagreements.is_empty(), "{}", disagreements.join("\n"));
}

#[test]
fn unfinished_working_greys_its_tiles_and_is_built_on() {
    let (ruleset, tiles) = (rules("countdown"), "50,75,5,2=752");
    for text in ["50x75=3,750 3,750/5", "752: 50x75 → 3 750 (big), then :5=750 and"] {
        let read = ask("read", &ruleset, json!({"board": tiles, "text": text}));
        assert_eq!(json!([read["used"], read["value"]]), json!([[true, true, true, false], "750"]));
        let steps = ask("steps", &ruleset, json!({"board": tiles, "text": text}));
        assert_eq!(steps["text"], "50 × 75 = 3750\n3750 ÷ 5 = 750\n");
        let view = ask("reach", &ruleset, json!({"board": tiles, "moves": [format!("J {text}")]}));
        assert!(view["hint"]["values"].to_string().contains("\"750\""), "{text}");
    }
}

/// One writer's habits.
#[derive(Clone, Debug)]
struct Style {
    /// The thousands separator and the decimal mark.
    marks: (&'static str, &'static str),
    equals: &'static str,
    line_end: &'static str,
    space: &'static str,
    /// Whether a line leaves out a first operand that is the last result.
    carries_on: bool,
    has_label: bool,
}

fn any_style() -> impl Strategy<Value = Style> {
    let marks =
        select(&[("", "."), (",", "."), (".", ","), (" ", ","), ("\u{202f}", ","), ("'", ".")]);
    let equals = select(&["=", " = ", " -> ", "→", " => ", " is ", "＝"]);
    let line_end = select(&[
        " ",
        ", ",
        ",",
        "; ",
        ". ",
        "\n",
        "，",
        "。",
        "، ",
        " then ",
        ", und dann ",
        " → ",
        " (3 left) ",
        " [reste 2], puis ",
    ]);
    (marks, equals, line_end, select(&["", " "]), any::<[bool; 2]>()).prop_map(
        |(marks, equals, line_end, space, [carries_on, has_label])| Style {
            marks,
            equals,
            line_end,
            space,
            carries_on,
            has_label,
        },
    )
}

impl Style {
    fn number(&self, number: Number) -> String {
        let ((above, below), (thousands, point)) = (number.to_fraction(), self.marks);
        if 1000 % below != 0 {
            return format!("({above}/{below})");
        }
        let thousandths = above.abs() * (1000 / below);
        let mut text = (thousandths / 1000).to_string();
        for place in (1..text.len()).rev().skip(2).step_by(3) {
            text.insert_str(place, thousands);
        }
        if below > 1 {
            text += format!("{point}{:03}", thousandths % 1000).trim_end_matches('0');
        }
        if above < 0 { format!("(-{text})") } else { text }
    }

    fn write(&self, target: u32, steps: &[Step]) -> String {
        let Self { equals, space, .. } = self;
        let line = |(place, step): (usize, &Step)| {
            let carries_on = self.carries_on && place > 0 && steps[place - 1].result == step.left;
            let left = if carries_on { String::new() } else { self.number(step.left) };
            let result = self.number(step.result).replace(['(', ')'], "");
            format!(
                "{left}{space}{}{space}{}{equals}{result}",
                step.operator,
                self.number(step.right)
            )
        };
        let lines: Vec<_> = steps.iter().enumerate().map(line).collect();
        let label = if self.has_label {
            format!("{}: ", self.number(target.into()))
        } else {
            String::new()
        };
        label + &lines.join(self.line_end)
    }
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn a_solution_is_correct_in_any_style((board, solution) in any_solution(), style in any_style()) {
        let working = style.write(board.target(), &solution.steps());
        let verdict = check(&board, &rules("reach-hard"), &working);
        prop_assert!(verdict.is_correct(), "{board}: {working}: {verdict}");
    }

    #[test]
    fn a_false_value_is_refused_in_any_style(
        (board, solution) in any_solution(),
        style in any_style(),
        place in any::<Index>(),
        stated in prop_oneof![0..200_u32, 1_000..200_000_u32],
    ) {
        let mut steps = solution.steps();
        let place = place.index(steps.len());
        let true_value = std::mem::replace(&mut steps[place].result, stated.into());
        // 1,500 is also a way to write 1½.
        let (above, below) = true_value.to_fraction();
        prop_assume!(![above, above * 1000].contains(&(i64::from(stated) * below)));
        let working = style.write(board.target(), &steps);
        prop_assert!(!check(&board, &rules("reach-hard"), &working).is_correct(), "{board}: {working}");
    }
}
