//! The solver beside each of inrust's algorithms: fractions allowed, every tile used, one thread.

use inrust::calc24::{Calc24Algo, Rational, calc24_coll, calc24_first};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sumsmith::{Board, Expression, Ruleset, TilePool, TileSource, analyse, routes, solve};

use crate::measure::{Rival, compare, in_process};

#[path = "../../tests/core/hands.rs"]
mod hands;

const SIX_TILE_BOARDS: usize = 200;
const ALGORITHMS: [(&str, Calc24Algo); 4] = [
    ("inrust, DynProg", Calc24Algo::DynProg),
    ("inrust, SplitSet", Calc24Algo::SplitSet),
    ("inrust, Inplace", Calc24Algo::Inplace),
    ("inrust, Construct", Calc24Algo::Construct),
];

/// Each side writes its solutions out as text, since inrust gives them that way.
pub fn run() {
    let rules = Ruleset::builtin("reach-hard").unwrap();
    race(
        &format!("First solution of {SIX_TILE_BOARDS} random six-tile boards"),
        &random_boards(&rules),
        |board| solve(board, &rules).map(|solution| solution.to_string()).iter().count(),
        |target, tiles, algorithm| usize::from(!calc24_first(target, tiles, algorithm).is_empty()),
    );
    let hands: Vec<Board> = hands::hands(13).collect();
    let all = |target: &_, tiles: &[_], algorithm| calc24_coll(target, tiles, algorithm).len();
    let written = |routes: Vec<Expression>| {
        std::hint::black_box(routes.iter().map(ToString::to_string).collect::<Vec<_>>()).len()
    };
    race("All routes of the 1,820 hands", &hands, |hand| written(routes(hand, &rules)), all);
    race(
        "The same, with sumsmith also grading each hand and ranking its routes",
        &hands,
        |hand| written(analyse(hand, &rules).map(|all| all.routes()).unwrap_or_default()),
        all,
    );
}

/// Both solvers return how many solutions they gave.
fn race(
    title: &str,
    boards: &[Board],
    ours: impl Fn(&Board) -> usize,
    theirs: impl Fn(&Rational, &[Rational], Calc24Algo) -> usize,
) {
    let rational = |number: u32| Rational::from(number as i32);
    let converted: Vec<(Rational, Vec<Rational>)> = (boards.iter())
        .map(|b| (rational(b.target()), b.tiles().iter().copied().map(rational).collect()))
        .collect();
    let our_total = || boards.iter().map(&ours).sum::<usize>();
    let their_total = |algorithm| {
        converted.iter().map(|(target, tiles)| theirs(target, tiles, algorithm)).sum::<usize>()
    };
    assert_eq!(our_total(), their_total(Calc24Algo::DynProg), "the solvers disagree");

    let time_ours = || in_process(our_total);
    let peers = ALGORITHMS.map(|(name, algo)| (name, move || in_process(|| their_total(algo))));
    let mut rivals: Vec<Rival> = vec![("sumsmith", &time_ours)];
    rivals.extend(peers.iter().map(|(name, time)| -> Rival { (name, time) }));
    compare(title, &rivals);
}

/// Tiles from the deck and any target in range, whether or not it can be made.
fn random_boards(rules: &Ruleset) -> Vec<Board> {
    let settings = rules.settings();
    let TileSource::Pool(TilePool::Deck(deck)) = &settings.tile_source else {
        panic!("the ruleset has no deck")
    };
    let targets: Vec<u32> = settings.target_range.clone().collect();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut draw = |from: &mut Vec<u32>| from.swap_remove(random.next_u32() as usize % from.len());
    let board = |_| {
        let mut deck = deck.clone();
        let tiles: Vec<u32> = (0..settings.tile_count).map(|_| draw(&mut deck)).collect();
        Board::new(&tiles, draw(&mut targets.clone())).unwrap()
    };
    (0..SIX_TILE_BOARDS).map(board).collect()
}
