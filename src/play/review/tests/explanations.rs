//! What each sentence of an explanation claims.

use super::fraction::{Fraction, evaluate, take};
use super::{Catalogues, argument, sample_boards};
use crate::play::review::{Explanation, explain};
use crate::puzzle::placeholders::fill;
use crate::puzzle::{Board, Message, Ruleset, check};
use crate::solve::analyse;

/// What each sentence claims, in the forms that [`holds`] reads. A placeholder is one of the
/// sentence's own, or comes from its [`context`].
fn claims(key: &str) -> &'static [&'static str] {
    match key.strip_prefix("review.how.").unwrap() {
        "is_tile" => &["tiles {value}", "{value} = {target}"],
        "total" => &["tiles {working}", "{working} = {value}", "{value} = {target}"],
        "tile_short" | "sum_short" => {
            &["tiles {working}", "{working} = {value}", "{value} + {gap} = {target}"]
        }
        "tile_over" | "sum_over" | "total_over" => {
            &["tiles {working}", "{working} = {value}", "{value} − {gap} = {target}"]
        }
        "multiple_short" => &[
            "tiles {base}",
            "whole {value} ÷ {base}",
            "{working} = {value}",
            "{value} + {gap} = {target}",
        ],
        "multiple_over" => &[
            "tiles {base}",
            "whole {value} ÷ {base}",
            "{working} = {value}",
            "{value} − {gap} = {target}",
        ],
        "built_multiple_short" => &[
            "tiles {factor_working}",
            "{factor_working} = {factor}",
            "{factor} in {working}",
            "{base} in {working}",
            "{working} = {value}",
            "{value} + {gap} = {target}",
        ],
        "built_multiple_over" => &[
            "tiles {factor_working}",
            "{factor_working} = {factor}",
            "{factor} in {working}",
            "{base} in {working}",
            "{working} = {value}",
            "{value} − {gap} = {target}",
        ],
        "product_short" => &["{working} = {value}", "{value} + {gap} = {target}"],
        "product_over" => &["{working} = {value}", "{value} − {gap} = {target}"],
        "halve" => &["{gap} = {first_gap}", "2 × {value} = {gap}"],
        "subtract_tile" | "subtract_tiles" => {
            &["tiles {working}", "{working} = {value}", "2 × {value} = {first_gap}"]
        }
        "keep_back" | "work_backwards" => &["{outline} = {target}", "{value} in {outline}"],
        "tile_divides" => &[
            "tiles {base}",
            "whole {multiplier}",
            "{base} × {multiplier} = {value}",
            "{value} = {aim}",
        ],
        "factorise" => {
            &["whole {multiplier}", "{base} × {multiplier} = {value}", "{value} = {aim}"]
        }
        "overshoot" => &["{value} × {divisor} = {dividend}", "{value} = {aim}"],
        "multiply_fraction" => &[
            "{value} ÷ {other} = {fraction}",
            "{value} = {aim}",
            "tiles {factor}",
            "{fraction} × {factor} = {value}",
        ],
        "keep_working_back" => {
            &["{outline} = {target}", "{value} in {outline}", "{target} = {sought}"]
        }
        "division_and_tile" | "division_and_rest" => &[
            "tiles {working} + {second_working}",
            "{working} = {value}",
            "{second_working} = {second_value}",
            "whole {second_value}",
            "{denominator} under {sought}",
            "{denominator} under {value}",
            // The two values make the fraction as their sum or their difference.
            "({value} + {second_value} − {sought}) × (({value} − {second_value}) × ({value} − {second_value}) − {sought} × {sought}) = 0",
        ],
        "divide_by_fraction" => {
            &["dividend {factor}", "{factor} ÷ {fraction} = {value}", "{value} = {aim}"]
        }
        "add_tile_first" | "add_first" | "subtract_tile_first" | "subtract_first" => &[
            "tiles {working}",
            "{working} = {value}",
            "{first_value} ÷ {base} × {value} = {worth}",
        ],
        "exact" => &["{so_far} = {target}"],
        "then_tile" | "then_close_gap" => &[
            "tiles {working}",
            "{working} = {value}",
            "{total} = {so_far}",
            "({target} − {total}) × ({target} − {total}) = {value} × {value}",
        ],
        "tile_closes_gap" | "close_gap" | "gap_is_product" => {
            &["tiles {working}", "{working} = {value}", "{value} = {first_gap}"]
        }
        "make" | "add_product" | "subtract_product" => &["tiles {working}", "{working} = {value}"],
        "make_in_stages" => &["tiles {working}", "{working} = {value}", "{outline} = {value}"],
        "make_both" => &[
            "tiles {working} + {second_working}",
            "{working} = {value}",
            "{second_working} = {second_value}",
        ],
        "have_both" => &["tiles {value} + {second_value}"],
        "spare_one" => &["tiles 1"],
        "spare_make_one" => &["tiles {working}", "{working} = 1"],
        "spare_cancel" => &["tiles {tiles}"],
        "without_operator" => &["answer {working}"],
        "no_step" | "nothing_to_subtract" | "fractions_add_up" => &[],
        other => panic!("nothing checks {other}"),
    }
}

/// What the sentences before `index` have established, as values for the placeholders of a claim.
fn context(sentences: &[Message], index: usize, board: &Board) -> Vec<(&'static str, String)> {
    let first = &sentences[0];
    let of_first =
        |name| first.args.iter().find(|(given, _)| *given == name).map(|(_, text)| text.clone());
    let target = board.target().to_string();
    let value = of_first("value").unwrap_or_default();
    let aim = if index > 0 && of_first("outline").is_some() { &value } else { &target };
    let mut values = vec![("aim", aim.clone()), ("first_gap", of_first("gap").unwrap_or_default())];
    if let Some(second) = sentences.get(1) {
        let sign = if second.key.contains("subtract") { '−' } else { '+' };
        let change = ["worth", "value"]
            .iter()
            .find_map(|name| second.args.iter().find(|(given, _)| given == name));
        values.extend(change.map(|(_, change)| ("so_far", format!("{value} {sign} {change}"))));
    }
    if let Some(previous) = sentences[..index].last() {
        let sought = ["fraction", "value"]
            .iter()
            .find_map(|name| previous.args.iter().find(|(given, _)| given == name));
        values.extend(sought.map(|(_, sought)| ("sought", sought.clone())));
    }
    values.extend([("first_value", value), ("target", target)]);
    values
}

/// A claim is an equation, or says that a number is written `in` an expression or is the denominator
/// `under` a value, that a value is `whole`, that an expression is a right `answer`, or that it uses
/// only the board's `tiles`. A `dividend` does too, unless it is the 1 of a reciprocal.
fn holds(claim: &str, board: &Board, ruleset: &Ruleset) -> bool {
    let value = |text| evaluate(text).0;
    if let Some((left, right)) = claim.split_once(" = ") {
        return value(left) == value(right);
    }
    if let Some((number, text)) = claim.split_once(" in ") {
        return evaluate(text).1.contains(&value(number));
    }
    if let Some((denominator, text)) = claim.split_once(" under ") {
        return value(denominator) == Fraction(value(text).1, 1);
    }
    match claim.split_once(' ').unwrap() {
        ("whole", text) => value(text).1 == 1,
        ("answer", text) => check(board, ruleset, text).is_correct(),
        ("dividend", "1") => true,
        (_, text) => {
            let mut tiles: Vec<_> = board.tiles().iter().copied().map(Fraction::whole).collect();
            // The 1 of a reciprocal may be made from other tiles, as 5 ÷ 5 or 8 − 7.
            tiles.extend(text.matches("1 ÷").map(|_| Fraction::whole(1)));
            take(&mut tiles, &evaluate(&text.replace(',', " +")).1)
        }
    }
}

#[test]
fn every_route_is_explained_in_two_or_three_true_sentences() {
    let catalogues = Catalogues::load();
    let mut unseen = catalogues.keys_under("review.how.");
    for (board, ruleset) in sample_boards() {
        let Some(analysis) = analyse(&board, &ruleset) else { continue };
        for solution in analysis.routes() {
            let explanation = Explanation::of(solution, &analysis, &ruleset);
            let case = format!("{board} under {ruleset} by {solution}: {explanation}");
            let sentences = &explanation.sentences;
            assert!((2..=3).contains(&sentences.len()), "{case}");
            for (index, sentence) in sentences.iter().enumerate() {
                catalogues.assert_fills(sentence);
                unseen.remove(sentence.key);
                let values = [sentence.args.clone(), context(sentences, index, &board)].concat();
                for claim in claims(sentence.key).iter().map(|claim| fill(claim, &values)) {
                    assert!(holds(&claim, &board, &ruleset), "{claim} is false on {case}");
                }
                if sentence.args.iter().any(|(name, _)| *name == "gap") {
                    assert_ne!(argument(sentence, "gap"), "0", "{case}");
                }
            }
        }
    }
    assert!(unseen.is_empty(), "{unseen:?}");
}

#[test]
fn a_fraction_is_traced_to_the_division_that_its_denominator_suggests() {
    let ruleset = Ruleset::builtin("reach-hard").unwrap();
    for (board, ending) in [
        (
            "8,4,25,9,8,5=662",
            "so look for 82¾ × 8. For that fraction, try dividing by 4 or a multiple of it: \
             9 ÷ 4 is 2¼, which leaves 85 to make with (25 − 8) × 5.",
        ),
        (
            "6,5,5,2,75,6=939",
            "Keep working backwards: 156½ is 32½ × 5 − 6, so aim for 32½. For that fraction, try \
             dividing by 2 or a multiple of it: 75 ÷ 2 is 37½, and the 5 does the rest.",
        ),
    ] {
        let explanation = explain(&board.parse().unwrap(), &ruleset).unwrap().to_string();
        assert!(explanation.ends_with(ending), "{explanation}");
    }
}

#[test]
fn a_factor_that_goes_into_the_divisor_only_makes_it_smaller() {
    let ruleset = Ruleset::builtin("forge-hard").unwrap();
    assert_eq!(
        explain(&"23,15,12,6=19".parse().unwrap(), &ruleset).unwrap().to_string(),
        "Try a division by 2: to be left with 19, you first need 19 × 2, which is 38. \
         Make 38 with 23 + 15, and 2 with 12 ÷ 6."
    );
}
