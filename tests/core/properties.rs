//! Properties over seeded random input.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use sumsmith::{
    Board, Expression, Operator, Ruleset, StepResults, Tiles, analyse, check, nearest_targets,
    reachable_targets, solve,
};

use crate::{all_cards, board, naive, rules, tile_range};

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(24);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Any operators, step results and rule on leftover tiles.
fn any_arithmetic() -> impl Strategy<Value = Ruleset> {
    let results = select(&[StepResults::Positive, StepResults::Whole, StepResults::Any]);
    (subsequence(&Operator::ALL, 1..=4), results, any::<bool>()).prop_map(
        |(operators, results, all)| {
            let mut settings = rules("countdown").extend();
            settings.operators = operators.into_iter().collect();
            (settings.step_results, settings.use_all, settings.target_range) =
                (results, all, 1..=60);
            Ruleset::new(settings).unwrap()
        },
    )
}

/// Fully bracketed text, with the tiles that it uses.
pub fn any_expression() -> impl Strategy<Value = (String, Vec<u32>)> {
    let tile = (1..=12_u32).prop_map(|tile| (tile.to_string(), vec![tile]));
    let join = |inner: BoxedStrategy<(String, Vec<u32>)>| {
        (inner.clone(), "[-+*/]", inner)
            .prop_map(|(a, sign, b)| (format!("({}{sign}{})", a.0, b.0), [a.1, b.1].concat()))
    };
    tile.prop_recursive(4, 8, 2, join)
        .prop_filter("a board's worth", |(_, t)| (2..=6).contains(&t.len()))
}

fn agrees_with_the_naive_solver(tiles: &[u32], ruleset: &Ruleset, stride: usize) {
    let range = ruleset.settings().target_range.clone();
    let expected = naive::targets(tiles, ruleset.settings());
    let in_range: Vec<u32> = expected.range(range.clone()).copied().collect();
    assert_eq!(reachable_targets(&Tiles::new(tiles).unwrap(), ruleset), in_range, "{tiles:?}");
    for target in range.step_by(stride) {
        let board = Board::new(tiles, target).unwrap();
        let (first, routes) =
            (solve(&board, ruleset), analyse(&board, ruleset).map(|all| all.routes()));
        let solvable = expected.contains(&target);
        assert_eq!(
            (first.is_some(), routes.is_some()),
            (solvable, solvable),
            "{board} in {ruleset}"
        );
        for solution in first.iter().chain(routes.iter().flatten()) {
            let verdict = check(&board, ruleset, &solution.to_string());
            assert!(verdict.is_correct(), "{solution} for {board} in {ruleset}");
        }
    }
    let nearest = nearest_targets(&Board::new(tiles, 50).unwrap(), ruleset);
    let above = expected.range(51..=1_000_000).next().copied();
    assert_eq!(nearest, (expected.range(..50).last().copied(), above));
}

fn tiles_of(expression: &Expression) -> Vec<u32> {
    let text = expression.to_string();
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|tile| tile.parse().ok()).collect()
}

#[test]
fn the_solver_agrees_with_a_naive_one_under_each_built_in_ruleset() {
    for name in Ruleset::builtin_names() {
        let ruleset = rules(name);
        let count = ruleset.settings().tile_count;
        let tiles = match tile_range(ruleset.settings()) {
            Some(range) => prop::collection::vec(range, count).boxed(),
            None => subsequence(all_cards(ruleset.settings()), count).boxed(),
        };
        let (cases, stride) = [(40, 1), (8, 3), (2, 11)][count - 4];
        proptest!(seeded(cases), |(tiles in tiles)| agrees_with_the_naive_solver(&tiles, &ruleset, stride));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_solver_agrees_with_a_naive_one_under_any_arithmetic(
        tiles in prop::collection::vec(1..=6_u32, 2..=5),
        ruleset in any_arithmetic(),
    ) {
        agrees_with_the_naive_solver(&tiles, &ruleset, 7);
    }

    #[test]
    fn a_rulesets_text_parses_back_to_it(ruleset in any_arithmetic()) {
        prop_assert_eq!(ruleset.to_string().parse(), Ok(ruleset));
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn printing_and_parsing_again_keeps_the_value_the_tiles_and_the_verdict(
        (text, tiles) in any_expression(),
        target in 1..=12_u32,
        name in select(Ruleset::builtin_names().collect::<Vec<_>>()),
    ) {
        let (board, ruleset) = (Board::new(&tiles, target).unwrap(), rules(name));
        let verdict = check(&board, &ruleset, &text);
        for printed in verdict.expression().iter().flat_map(|e| [e.to_string(), e.pretty()]) {
            let again = check(&board, &ruleset, &printed);
            prop_assert_eq!((again.kind(), again.message()), (verdict.kind(), verdict.message()));
            prop_assert_eq!(&tiles_of(&again.expression().unwrap()), &tiles);
        }
    }

    #[test]
    fn any_text_gets_a_verdict_that_points_inside_it(
        text in prop_oneof![any::<String>(), "[0-9 ()=+*/×÷.x−-]{0,30}", "[(]{0,250}", "(plus|é|1|\u{200b}| )*"],
    ) {
        let verdict = check(&board("1,2,3,4,5,6=21"), &rules("reach-hard"), &text);
        prop_assert!(text.get(verdict.span().unwrap_or_default()).is_some());
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    // Tests are built with overflow checks, so an overflow anywhere fails this.
    #[test]
    fn the_solver_is_exact_with_the_largest_tiles_and_targets(
        tiles in prop::collection::vec(select(&[1, 2, 997, 999, 1_000]), 4..=6),
        target in select(&[1, 999_983, 999_999, 1_000_000]),
    ) {
        let (board, ruleset) = (Board::new(&tiles, target).unwrap(), rules("reach-hard"));
        let easiest = analyse(&board, &ruleset).map(|analysis| analysis.easiest());
        prop_assert_eq!(solve(&board, &ruleset).is_some(), easiest.is_some());
        prop_assert!(easiest.is_none_or(|e| check(&board, &ruleset, &e.to_string()).is_correct()));
    }
}
