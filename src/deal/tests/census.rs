//! Tests the dealers against the census, over seeded random rulesets that are small enough to list.

use std::collections::BTreeSet;

use crate::deal::filters::{Criteria, grade, prefilter};
use crate::deal::rng::{Rng, Seed};
use crate::deal::stock::Stock;
use crate::deal::{BoardsByDay, Constraint, DealError, DealRequest, deal};
use crate::puzzle::{Board, Ruleset};
use crate::solve::{Effort, Solver, census, selections};

const MONDAY: i32 = 20_787;

/// A random ruleset. Most have few boards or none, because they have one or two operators and a
/// narrow range of targets.
fn random_ruleset(rng: &mut Rng) -> Option<Ruleset> {
    let mut one_of = |choices: &[&'static str]| choices[rng.index(choices.len())];
    let [game, tiles, operators, results, used, unique, sum, leftmost, rating] = [
        &["forge", "reach"][..],
        &[
            "2.1-30",
            "3.1-12",
            "3.40-52",
            "4.1-7",
            "4.2_3_3_7_50_900",
            "4.2x1-5p2x25_50_75",
            "5.1-4",
        ],
        &["a", "s", "m", "d", "am", "sd", "md", "as", "ad", "asmd"],
        &["positive", "whole", "any"],
        &["all", "all", "some"],
        &["", "", ".unique"],
        &["", ".nosum"],
        &["", "", ".noleft"],
        &["", "", "", ".r1", ".r5"],
    ]
    .map(&mut one_of);
    let scale = [20, 100, 2_000][rng.index(3)];
    let lowest = rng.within(&(1..=scale));
    let targets = format!("{lowest}-{}", lowest + rng.below(8));
    let flags = [unique, sum, leftmost, rating].concat();
    format!("{game}.{tiles}.{operators}.{results}.{used}.{targets}{flags}").parse().ok()
}

fn orders(tiles: &[u32]) -> Vec<Vec<u32>> {
    if tiles.is_empty() {
        return vec![Vec::new()];
    }
    let ending_with = |last: usize| {
        let others = orders(&[&tiles[..last], &tiles[last + 1..]].concat());
        others.into_iter().map(move |order| [&order[..], &[tiles[last]]].concat())
    };
    (0..tiles.len()).flat_map(ending_with).collect()
}

/// Every solvable board, with the constraint that it fails in its best order of tiles, if any.
fn listed(ruleset: &Ruleset) -> Vec<(Board, Option<Constraint>)> {
    let mut boards = Vec::new();
    for tiles in selections(&ruleset.supply()) {
        let solver = Solver::for_tiles(&tiles, ruleset, Effort::Thorough);
        for target in solver.targets(&ruleset.settings().target_range) {
            let board = Board::new(&tiles, target).unwrap();
            let prefiltered =
                |order: &Vec<u32>| prefilter(&Board::new(order, target).unwrap(), ruleset);
            let passed = match orders(&tiles).iter().map(prefiltered).find(Result::is_ok) {
                Some(_) => grade(board, ruleset, &solver, &Criteria::plain(ruleset)).map(drop),
                None => prefilter(&board, ruleset),
            };
            boards.push((board, passed.err()));
        }
    }
    boards
}

/// The boards that pass the filters. If none does, the latest constraint that any of them failed.
fn passing(ruleset: &Ruleset) -> Result<BTreeSet<Board>, Constraint> {
    let boards = listed(ruleset);
    assert_eq!(census(ruleset, &|_, _| ()).unwrap().solvable_boards, boards.len() as u64);
    let passed = boards.iter().filter(|(_, unmet)| unmet.is_none()).map(|(board, _)| *board);
    let furthest = boards.iter().filter_map(|(_, unmet)| *unmet).max();
    Some(passed.collect::<BTreeSet<_>>())
        .filter(|passed| !passed.is_empty())
        .ok_or(furthest.unwrap_or(Constraint::Reachable))
}

fn rulesets(count: usize) -> impl Iterator<Item = Ruleset> {
    let mut rng = Seed::new(&["rulesets"]).stream(count as i32);
    std::iter::repeat_with(move || random_ruleset(&mut rng)).flatten().take(count)
}

#[test]
fn the_stock_is_exactly_the_boards_of_the_census_that_pass_the_filters() {
    let mut stocked = 0;
    for ruleset in rulesets(120) {
        let stock = Stock::gather(&ruleset, usize::MAX);
        let boards =
            stock.map(|stock| stock.0.iter().map(|graded| graded.board.sorted()).collect());
        assert_eq!(boards, passing(&ruleset), "{ruleset}");
        stocked += usize::from(boards.is_ok());
    }
    assert!((24..96).contains(&stocked), "{stocked} of them have boards");
}

#[test]
fn a_ruleset_deals_if_a_board_passes_and_else_names_the_furthest_constraint() {
    // In each of these, a few selections in tens of thousands have a board.
    let rare = ["forge.4.1-30.m.whole.all.12-16", "reach.3.1-60.m.positive.all.7007-7007"];
    let rare = rare.map(|text| text.parse().unwrap());
    for (seed, ruleset) in rulesets(14).chain(rare).enumerate() {
        let (ruleset, seed, passing) = (&ruleset, &seed.to_string(), passing(&ruleset));
        let request = DealRequest {
            ruleset,
            seed,
            start: MONDAY,
            days: vec![MONDAY],
            history: BoardsByDay::new(),
            off_days: Default::default(),
            avoided: BoardsByDay::new(),
        };
        for dealt in
            [request.deal(&|_| ()).map(|deal| deal.days.concat()), deal(ruleset, seed, MONDAY)]
        {
            match &passing {
                Ok(boards) => assert!(
                    dealt.unwrap().iter().all(|it| boards.contains(&it.board.sorted())),
                    "{ruleset}"
                ),
                Err(unmet) => assert_eq!(dealt, Err(DealError::Unmet(*unmet)), "{ruleset}"),
            }
        }
    }
}
