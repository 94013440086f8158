//! Deals a board by drawing tiles and choosing among the targets that they reach. Reach tries this
//! strategy first.

use alloc::vec::Vec;
use core::cell::LazyCell;

use super::Constraint;
use super::filters::{Criteria, Graded, grade, prefilter};
use super::rng::Rng;
use crate::puzzle::{Board, MAX_TILES, Ruleset, Supply, TilePool, Tiles};
use crate::solve::{Solver, reachable_targets, whole_targets};

/// With six tiles and fewer targets than this, searching for targets one by one is faster than
/// listing all that are reachable.
const NARROW_RANGE: u32 = 2_000;
/// How many targets may be graded and rejected before the tiles are given up.
const MAX_FAILED_SEARCHES: u32 = 12;
/// How many boards [`finds_boards_easily`] must find, in an eighth of the tries that [`draw`] gets.
const READY_BOARDS: usize = 3;

/// A board, or else the latest constraint that any candidate failed in a bounded search.
pub fn draw(
    ruleset: &Ruleset,
    supply: &Supply,
    criteria: &Criteria,
    rng: &mut Rng,
) -> Result<Graded, Constraint> {
    let mixes = supply.mixes();
    let mut furthest = Constraint::Reachable;
    for _ in 0..selections_tried(ruleset) {
        match choose_target(draw_tiles(&mixes, rng), ruleset, criteria, rng) {
            Ok(graded) => return Ok(graded),
            Err(constraint) => furthest = furthest.max(constraint),
        }
    }
    Err(furthest)
}

/// Whether boards are so common that [`draw`] is quick, and all but sure to find one.
pub fn finds_boards_easily(ruleset: &Ruleset, criteria: &Criteria, rng: &mut Rng) -> bool {
    let mixes = ruleset.supply().mixes();
    let attempt = |_| choose_target(draw_tiles(&mixes, rng), ruleset, criteria, rng).ok();
    (0..selections_tried(ruleset) / 8).filter_map(attempt).nth(READY_BOARDS - 1).is_some()
}

fn selections_tried(ruleset: &Ruleset) -> u32 {
    match ruleset.settings().tile_count {
        6 => 100,
        5 => 600,
        _ => 3_000,
    }
}

/// Draws one board's tiles. With a single mix or group, no random number is spent on choosing or
/// shuffling: an extra draw would change published boards.
fn draw_tiles(mixes: &[Supply], rng: &mut Rng) -> Tiles {
    let mix = if let [only] = mixes { only } else { &mixes[rng.index(mixes.len())] };
    let mut tiles = Vec::new();
    for group in mix.groups() {
        let places = 0..*group.count().end();
        match group.pool() {
            TilePool::Range(range) => tiles.extend(places.map(|_| rng.within(range))),
            TilePool::Deck(deck) => {
                let mut deck = deck.clone();
                tiles.extend(places.filter_map(|_| rng.take(&mut deck)));
            }
        }
    }
    if mix.groups().len() > 1 {
        rng.shuffle(&mut tiles);
    }
    Tiles::new(&tiles).expect("a ruleset's pool holds only valid tiles")
}

/// One of the qualifying targets of `tiles`.
fn choose_target(
    tiles: Tiles,
    ruleset: &Ruleset,
    criteria: &Criteria,
    rng: &mut Rng,
) -> Result<Graded, Constraint> {
    // The solver is built lazily, because the cheap tests may reject every target first.
    let solver = LazyCell::new(|| Solver::for_many_targets(&tiles, ruleset));
    let range = &ruleset.settings().target_range;
    let narrow = tiles.len() == MAX_TILES && range.end() - range.start() < NARROW_RANGE;
    // Taking the first qualifying target in random order picks uniformly among all that qualify.
    let mut candidates =
        if narrow { range.clone().collect() } else { reachable_targets(&tiles, ruleset) };
    let in_whole_numbers = criteria.fraction.then(|| whole_targets(&tiles, ruleset));

    let mut furthest = Constraint::Reachable;
    let mut prefer_all_tiles = criteria.prefer_all_tiles;
    let mut second_best = Vec::new();
    let mut searches = 0;
    while searches < MAX_FAILED_SEARCHES {
        if candidates.is_empty() {
            (candidates, prefer_all_tiles) = (core::mem::take(&mut second_best), false);
        }
        let Some(target) = rng.take(&mut candidates) else { break };
        let board = Board::with(tiles, target).map_err(|_| furthest)?;
        let verdict = if in_whole_numbers.as_ref().is_some_and(|easy| easy.contains(target)) {
            Err(Constraint::Fraction)
        } else if let Err(constraint) = prefilter(&board, ruleset) {
            Err(constraint)
        } else if prefer_all_tiles && !solver.needs_all(target) {
            second_best.push(target);
            continue;
        } else {
            searches += 1;
            grade(board, ruleset, &solver, criteria)
        };
        match verdict {
            Ok(graded) => return Ok(graded),
            Err(constraint) => furthest = furthest.max(constraint),
        }
        // Targets that need every tile tend to be hard. If they all fail the ruleset's ratings,
        // drop the preference for them.
        if prefer_all_tiles && searches == MAX_FAILED_SEARCHES && furthest == Constraint::Rating {
            candidates.append(&mut second_best);
            (prefer_all_tiles, searches) = (false, 0);
        }
    }
    Err(furthest)
}
