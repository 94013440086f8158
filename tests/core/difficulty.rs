//! The model of how people solve boards, held to common sense. Its accuracy is reported by the
//! program that fits it, whose data is not in the repository.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sumsmith::{Analysis, Board, Idea, analyse};

use crate::{board, rules};

fn analysed(ruleset: &str, text: &str) -> Analysis {
    analyse(&board(text), &rules(ruleset)).unwrap()
}

#[test]
fn a_rating_compares_a_board_with_others_of_its_size() {
    for (ruleset, text, ratings) in [
        ("countdown", "1000,1000=1000000", 1..=1),
        ("countdown", "25,4,3,7,2=107", 1..=1),
        ("countdown", "100,7,2,3,5,9=307", 1..=1),
        ("countdown", "50,4,8,9,8,2=817", 1..=2),
        ("forge-hard", "23,19,11,2=64", 2..=3),
        ("twenty-four", "1,3,4,6=24", 5..=5),
        ("twenty-four", "3,3,8,8=24", 4..=5),
        ("countdown", "100,75,50,25,6,3=952", 5..=5),
    ] {
        let rating = analysed(ruleset, text).rating();
        assert!(ratings.contains(&rating), "{text} rates {rating}");
    }
}

#[test]
fn a_plain_sum_of_small_tiles_rates_1() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (ruleset, count, largest) in [
        ("forge-easy", 3, 20),
        ("forge-easy", 4, 20),
        ("forge-normal", 4, 20),
        ("reach-beginner", 4, 10),
        ("reach-standard", 5, 15),
        ("reach-hard", 6, 10),
    ] {
        for _ in 0..150 {
            let tiles: Vec<u32> = (0..count).map(|_| 1 + rng.next_u32() % largest).collect();
            let board = Board::new(&tiles, tiles.iter().sum()).unwrap();
            assert_eq!(
                analyse(&board, &rules(ruleset)).unwrap().rating(),
                1,
                "{board} in {ruleset}"
            );
        }
    }
}

#[test]
fn the_same_route_is_harder_with_larger_numbers() {
    for boards in [
        ["7,3,2=23", "17,13,2=223", "97,43,2=4173", "997,613,2=611163"],
        ["9,8,3,4=119", "19,18,13,14=999", "79,58,33,41=10138", "479,358,433,341=647838"],
    ] {
        let difficulties = boards.map(|text| analysed("reach-standard", text).difficulty());
        assert!(difficulties.is_sorted(), "{boards:?}: {difficulties:?}");
    }
}

#[test]
fn the_easiest_route_is_the_one_that_a_contestant_would_take() {
    for (text, easiest, idea) in [
        ("75,4,6,3=477", "(75 + 4) * 6 + 3", Idea::AdjustFirst),
        ("100,75,50,25,6,3=831", "(50 / 25 * 100 + 75) * 3 + 6", Idea::GetNear),
        ("75,25,4,3,2,10=752", "75 * 10 + 2", Idea::GetNear),
        ("75,50,8,1,1,3=132", "75 + 50 + 8 - 1", Idea::Sum),
    ] {
        let analysis = analysed("countdown", text);
        assert_eq!((analysis.easiest().to_string().as_str(), analysis.idea()), (easiest, idea));
    }
}

#[test]
fn the_easiest_route_has_a_fraction_only_if_every_route_does() {
    assert_ne!(analysed("reach-hard", "7,10,50,8,4,3=665").idea(), Idea::Fraction);
    assert_eq!(analysed("reach-hard", "8,4,25,9,8,5=662").idea(), Idea::Fraction);
}

#[test]
fn a_solution_cancels_a_divisor_before_it_multiplies() {
    for (text, easiest) in
        [("21,10,4,20=34", "20 / 10 * (21 - 4)"), ("23,15,12,6=19", "(23 + 15) / (12 / 6)")]
    {
        assert_eq!(analysed("forge-hard", text).easiest().to_string(), easiest);
    }
}

#[test]
fn only_countdowns_arithmetic_has_a_solve_rate() {
    let rate = |ruleset, text| analysed(ruleset, text).solve_rate();
    assert!(rate("countdown", "100,7,2,3,5,9=307") > Some(0.95));
    assert!(rate("countdown-timed", "100,75,50,25,6,3=952").is_some_and(|rate| rate < 0.1));
    for ruleset in ["reach-hard", "reach-standard", "reach-beginner", "forge-normal"] {
        assert_eq!(rate(ruleset, "3,11,5,2=56"), None, "{ruleset}");
    }
}
