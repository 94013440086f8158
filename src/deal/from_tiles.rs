//! Deals a board by drawing tiles and choosing among the targets that they reach. Reach tries this
//! strategy first.

use alloc::vec::Vec;
use core::cell::LazyCell;

use super::Constraint;
use super::filters::{Criteria, grade, prefilter};
use super::graded::Graded;
use super::rng::Rng;
use crate::puzzle::{Board, MAX_TILES, Ruleset, Supply, TilePool, Tiles};
use crate::solve::{Bits, Effort, Solver, reachable_targets, whole_targets};

/// With six tiles and fewer targets than this, searching for targets one by one is faster than
/// listing all that are reachable.
const NARROW_RANGE: u32 = 2_000;
/// How many targets may be graded and rejected before the tiles are given up.
const MAX_FAILED_SEARCHES: u32 = 12;
/// The same for targets that can be made from fewer tiles, where all should be needed. Tiles that
/// have so many of those seldom have one of the others.
const MAX_SHORT_TARGETS: u32 = 24;
/// A board that must need a fraction gets the most promising of this many selections.
const SELECTIONS_COMPARED: usize = 3;
/// How many boards [`finds_boards_easily`] must find in a [`sample`].
const READY_BOARDS: usize = 6;

/// A board, or else the latest constraint that any candidate failed in a bounded search.
pub fn draw(
    ruleset: &Ruleset,
    supply: &Supply,
    criteria: &Criteria,
    rng: &mut Rng,
) -> Result<Graded, Constraint> {
    let mixes = supply.mixes();
    let mut furthest = Constraint::Reachable;
    // A player is waiting for a board of one idea, and many a ruleset has none.
    let tries = selections_tried(ruleset) / if criteria.idea.is_some() { 4 } else { 1 };
    for _ in 0..tries {
        match choose_target(choose_tiles(&mixes, criteria, rng), ruleset, criteria, rng) {
            Ok(graded) => return Ok(graded),
            Err(constraint) => furthest = furthest.max(constraint),
        }
    }
    Err(furthest)
}

/// Whether boards are so common that [`draw`] is quick, and all but sure to find one.
pub fn finds_boards_easily(ruleset: &Ruleset, criteria: &Criteria, rng: &mut Rng) -> bool {
    sample(ruleset, criteria, rng).nth(READY_BOARDS - 1).is_some()
}

/// The boards found in a third of the tries that [`draw`] gets.
pub fn sample(
    ruleset: &Ruleset,
    criteria: &Criteria,
    rng: &mut Rng,
) -> impl Iterator<Item = Graded> {
    let mixes = ruleset.supply().mixes();
    let attempt =
        move |_| choose_target(choose_tiles(&mixes, criteria, rng), ruleset, criteria, rng).ok();
    (0..selections_tried(ruleset) / 3).filter_map(attempt)
}

fn selections_tried(ruleset: &Ruleset) -> u32 {
    match ruleset.settings().tile_count {
        6 => 200,
        5 => 600,
        _ => 3_000,
    }
}

/// Few targets need a fraction, and most selections have none that does. So this looks for tiles
/// that leave gaps among their whole numbers: equal tiles make fewer numbers, and a 1 fills gaps.
fn choose_tiles(mixes: &[Supply], criteria: &Criteria, rng: &mut Rng) -> Tiles {
    let compared = if criteria.fraction { SELECTIONS_COMPARED } else { 1 };
    let richness = |tiles: &Tiles| {
        tiles.sorted().chunk_by(|a, b| a == b).count() + usize::from(tiles.contains(&1))
    };
    let drawn = (0..compared).map(|_| draw_tiles(mixes, rng));
    drawn.min_by_key(richness).expect("at least one selection is drawn")
}

fn draw_tiles(mixes: &[Supply], rng: &mut Rng) -> Tiles {
    let mix = &mixes[rng.index(mixes.len())];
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
    rng.shuffle(&mut tiles);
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
    let solver = LazyCell::new(|| Solver::for_tiles(&tiles, ruleset, Effort::Thorough));
    let preferences = &criteria.preferences;
    let range = preferences.targets(ruleset);
    let narrow = tiles.len() == MAX_TILES && range.end() - range.start() < NARROW_RANGE;
    let mut candidates =
        if narrow { range.clone().collect() } else { reachable_targets(&tiles, ruleset) };
    candidates.retain(|target| range.contains(target));
    if criteria.fraction {
        let whole = whole_targets(&tiles, ruleset);
        candidates.retain(|&target| may_need_fraction(target, &whole, ruleset));
    }

    let mut furthest = if criteria.fraction { Constraint::Fraction } else { Constraint::Reachable };
    let (mut searches, mut short_targets) = (0, 0);
    // Taking the first qualifying target in random order picks uniformly among all that qualify.
    while searches < MAX_FAILED_SEARCHES && short_targets < MAX_SHORT_TARGETS {
        let Some(target) = rng.take(&mut candidates) else { break };
        let board = Board::with(tiles, target).map_err(|_| furthest)?;
        let verdict = if let Err(constraint) = prefilter(&board, ruleset) {
            Err(constraint)
        } else if !preferences.unmet_by_numbers(&board, ruleset).is_empty() {
            continue;
        } else if preferences.misses_all_tiles(|| solver.needs_all(target)) {
            short_targets += 1;
            continue;
        } else {
            searches += 1;
            grade(board, ruleset, &solver, criteria)
        };
        match verdict {
            Ok(graded) if preferences.unmet_by_solution(&graded, ruleset).is_empty() => {
                return Ok(graded);
            }
            Ok(_) => {}
            Err(constraint) => furthest = furthest.max(constraint),
        }
    }
    Err(furthest)
}

/// Whether `target` is a gap among the `whole` targets that is worth a search. Where most of its
/// neighbours are missing too, the target is usually out of reach even with fractions.
fn may_need_fraction(target: u32, whole: &Bits, ruleset: &Ruleset) -> bool {
    const DISTANCE: u32 = 8;
    const MOST_GAPS: usize = 4;
    let range = &ruleset.settings().target_range;
    let near = target.saturating_sub(DISTANCE)..=target + DISTANCE;
    let gaps = near.filter(|number| range.contains(number) && !whole.contains(*number));
    !whole.contains(target) && gaps.count() <= MOST_GAPS
}
