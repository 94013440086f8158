//! Counts that others have published, and a peer solver's results.

use inrust::calc24::{Calc24Algo, calc24_coll};
use sumsmith::{Ruleset, StepResults, TilePool, analyse, routes, solve};

use crate::hands::hands;
use crate::rules;

fn solvable(highest: u32, ruleset: &Ruleset) -> usize {
    hands(highest).filter(|hand| solve(hand, ruleset).is_some()).count()
}

#[test]
fn the_24_game_has_the_counts_that_4nums_gives() {
    let fractions = rules("twenty-four");
    assert_eq!(fractions.settings().tile_source, TilePool::Range(1..=13).into());
    assert_eq!((solvable(13, &fractions), hands(13).count()), (1_362, 1_820));
    assert_eq!((solvable(10, &fractions), hands(10).count()), (566, 715));

    let mut integers = fractions.extend();
    integers.step_results = StepResults::Whole;
    assert_eq!(solvable(13, &Ruleset::new(integers).unwrap()), 1_362 - 16);
}

#[test]
fn each_hand_has_as_many_routes_as_inrust_finds() {
    let ruleset = rules("twenty-four");
    let mut total = 0;
    for hand in hands(13) {
        let cards: Vec<_> = hand.tiles().iter().map(|&card| (card as i32).into()).collect();
        let theirs = calc24_coll(&24.into(), &cards, Calc24Algo::DynProg).len();
        let ours = analyse(&hand, &ruleset).map_or(0, |analysis| analysis.route_count());
        assert_eq!(ours, theirs, "{hand}");
        assert_eq!(routes(&hand, &ruleset).len(), theirs, "{hand}");
        total += ours;
    }
    assert_eq!(total, 3_017);
}
