//! The boards of a worksheet: all different, and rising in difficulty.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::drill;
use super::sheet::{Gap, MAX_BOARDS, ONE_PAGE, Sheet};
use crate::deal::dealer::Dealer;
use crate::deal::filters::Criteria;
use crate::deal::graded::{Graded, sort_by_difficulty};
use crate::deal::part::Part;
use crate::deal::preferences::{PreferenceSet, Preferences};
use crate::deal::rng::Seed;
use crate::deal::{Constraint, DealError, Dealt};
use crate::puzzle::{
    Board, Game, MIN_TILES, Operator, Operators, Ratings, Ruleset, TileGroup, TilePool, TileSource,
    named_enum,
};
use crate::solve::analyse;

/// The fewest boards sampled. A smaller sample, cut into three levels, would not represent the
/// ruleset.
const MIN_SAMPLE: usize = 18;

named_enum! {
    /// A third of a ruleset's boards, by difficulty.
    pub enum Level {
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
    }
}

/// What a teacher asks for. Whatever is `None` comes from the ruleset.
#[derive(Clone, Debug)]
pub struct SheetOptions {
    /// With `None`, a page of boards, or every pair of number bonds.
    pub count: Option<usize>,
    pub seed: String,
    pub operators: Option<Operators>,
    pub tile_count: Option<usize>,
    pub tile_range: Option<RangeInclusive<u32>>,
    pub target_range: Option<RangeInclusive<u32>>,
    /// With `None`, the sheet runs from easy to hard.
    pub difficulty: Option<Level>,
}

pub fn worksheet(base: &Ruleset, options: &SheetOptions) -> Result<Sheet, DealError> {
    let ruleset = adjusted(base, options)?;
    let drill = drill::operator(&ruleset);
    let count = options.count.unwrap_or_else(|| default_count(&ruleset));
    if !(1..=MAX_BOARDS).contains(&count) {
        return Err(DealError::Count(MAX_BOARDS));
    }
    // A set's stages share the sheet's boards evenly.
    let (parts, mut chosen) = (Part::all(&ruleset, &options.seed), Vec::new());
    for part in &parts {
        let share = count.saturating_sub(part.index()).div_ceil(parts.len());
        if share == 0 {
            continue;
        }
        let boards =
            Dealer::with_stock_fallback(&part.ruleset, &part.seed, 3 * MAX_BOARDS, |dealer| {
                let sample = sample(
                    &dealer,
                    part.waived,
                    MIN_SAMPLE.div_ceil(parts.len()).max(3 * share),
                    &chosen,
                );
                let runs_short = !sample.as_ref().is_ok_and(|sample| sample.len() >= share);
                match drill.filter(|_| runs_short) {
                    Some(operator) => from_every_question(&ruleset, operator, share, options),
                    None => choose(&sample?, share, options.difficulty),
                }
            });
        chosen.extend_from_slice(&boards.map_err(|error| match error {
            DealError::TooFew(found) => DealError::TooFew(chosen.len() + found),
            error => part.locate(error),
        })?);
    }
    if drill.is_none() {
        sort_by_difficulty(&mut chosen);
    }
    let boards = chosen.iter().map(|graded| graded.verify(&ruleset));
    Ok(Sheet { boards: boards.collect::<Result<_, _>>()?, ruleset, gap: drill.map(|_| Gap::Tile) })
}

/// The sheet of `boards`, which [`worksheet`] once dealt under `ruleset`. Gives `None` if they
/// cannot be such a sheet.
pub fn sheet_of(ruleset: Ruleset, boards: &[Board]) -> Option<Sheet> {
    let solved = |&board: &Board| {
        let has_size =
            |index| ruleset.for_board(index).settings().tile_count == board.tiles().len();
        let is_whole = (0..ruleset.boards_a_day()).any(has_size);
        let analysis = is_whole.then(|| analyse(&board, &ruleset))??;
        Some(Dealt { board, solution: analysis.easiest(), rating: analysis.rating() })
    };
    let boards = (1..=MAX_BOARDS).contains(&boards.len()).then_some(boards)?;
    let boards = boards.iter().map(solved).collect::<Option<_>>()?;
    Some(Sheet { boards, gap: drill::operator(&ruleset).map(|_| Gap::Tile), ruleset })
}

/// The number of boards if none is asked for: one page, or every pair of number bonds (a drill with
/// a single target) if they fit on a sheet.
fn default_count(ruleset: &Ruleset) -> usize {
    let targets = &ruleset.settings().target_range;
    let bonds = drill::operator(ruleset).filter(|_| targets.start() == targets.end());
    let pairs = bonds.map(|operator| drill::questions(ruleset, operator).len());
    pairs.filter(|pairs| (1..=MAX_BOARDS).contains(pairs)).unwrap_or(ONE_PAGE)
}

/// Chooses from a full list of a drill's questions. This finds more than the dealer, which gives
/// each pair in only one order and may miss some.
fn from_every_question(
    ruleset: &Ruleset,
    operator: Operator,
    count: usize,
    options: &SheetOptions,
) -> Result<Vec<Graded>, DealError> {
    let grade = |board| Some(Graded::new(board, &analyse(&board, ruleset)?));
    let mut all: Vec<_> = drill::questions(ruleset, operator).into_iter().flat_map(grade).collect();
    if all.is_empty() {
        return Err(DealError::Unmet(Constraint::Reachable));
    }
    let mut rng = Seed::new(&[&options.seed]).stream(Seed::WORKSHEET);
    rng.shuffle(&mut all);
    sort_by_difficulty(&mut all);
    let mut chosen = choose(&all, count, options.difficulty)?;
    // Sorted by difficulty, `3 + □ = 10` would be next to `7 + □ = 10` and give its answer away.
    rng.shuffle(&mut chosen);
    Ok(chosen)
}

/// Chooses `count` boards of a `level` from `ranked`, which is sorted easiest first.
fn choose(ranked: &[Graded], count: usize, level: Option<Level>) -> Result<Vec<Graded>, DealError> {
    if ranked.len() < count {
        return Err(DealError::TooFew(ranked.len()));
    }
    let width = level.map_or(ranked.len(), |_| count.max(ranked.len() / 3));
    let start = match level {
        None | Some(Level::Easy) => 0,
        Some(Level::Medium) => (ranked.len() - width) / 2,
        Some(Level::Hard) => ranked.len() - width,
    };
    Ok(spread(&ranked[start..start + width], count))
}

/// Takes one board from each of `count` equal slices, avoiding repeated targets where possible.
fn spread(boards: &[Graded], count: usize) -> Vec<Graded> {
    let mut chosen: Vec<Graded> = Vec::new();
    for place in 0..count {
        let stretch = &boards[place * boards.len() / count..(place + 1) * boards.len() / count];
        let (easier, harder) = stretch.split_at(stretch.len() / 2);
        let is_new = |new: &&Graded| chosen.iter().all(|c| c.board.target() != new.board.target());
        chosen.push(*harder.iter().chain(easier).find(is_new).unwrap_or(&harder[0]));
    }
    chosen
}

/// `base` with the teacher's options applied.
fn adjusted(base: &Ruleset, options: &SheetOptions) -> Result<Ruleset, DealError> {
    let mut settings = base.extend();
    settings.operators = options.operators.unwrap_or(settings.operators);
    if let Some(range) = &options.tile_range {
        settings.tile_source = TilePool::Range(range.clone()).into();
    }
    settings.target_range = options.target_range.clone().unwrap_or(settings.target_range);
    settings.tile_count = options.tile_count.unwrap_or(settings.tile_count);
    // What the teacher chooses holds for every stage of a set.
    for stage in &mut settings.stages {
        stage.tile_count.take_if(|_| options.tile_count.is_some());
        stage.tile_source.take_if(|_| options.tile_range.is_some());
        stage.target_range.take_if(|_| options.target_range.is_some());
    }
    // Two-tile sheets practise number facts, which are exactly the trivial boards that the games'
    // filters reject.
    if settings.tile_count == MIN_TILES {
        settings.set_game(Game::FOR_TWO_TILE_SHEETS);
        settings.ratings = Ratings::ALL;
        // No group may claim both tiles, or `countdown-timed` would have no large number to offer.
        if let TileSource::Groups(groups) = &mut settings.tile_source {
            for group in groups {
                let (fewest, most) = group.count().into_inner();
                let relaxed = TileGroup::new(fewest.min(1)..=most, group.pool().clone());
                *group = relaxed.map_err(DealError::Rules)?;
            }
        }
    }
    if settings.tile_count == MIN_TILES || settings.operators.iter().count() == 1 {
        (settings.allow_plain_sum, settings.allow_leftmost) = (true, true);
    }
    Ruleset::new(settings).map_err(DealError::Rules)
}

/// Up to `size` different boards that are not `taken`, easiest first.
fn sample(
    dealer: &Dealer,
    waived: PreferenceSet,
    size: usize,
    taken: &[Graded],
) -> Result<Vec<Graded>, DealError> {
    // A sheet has its own stream, so that one made with the site's seed does not reveal any day's
    // boards.
    let mut drawing = dealer.drawing(Seed::WORKSHEET);
    drawing.waive(waived);
    let mut boards: Vec<Graded> = Vec::new();
    while boards.len() < size {
        let criteria = Criteria {
            preferences: Preferences::on_sheet(dealer.ruleset, boards.len()),
            turn: Some(boards.len() as i64),
            ..Criteria::plain(dealer.ruleset)
        };
        let is_taken = |graded: &Graded| graded.is_among(&boards) || graded.is_among(taken);
        match dealer.draw_new(&criteria, &mut drawing, &is_taken) {
            Ok((graded, true)) => boards.push(graded),
            Err(constraint) if boards.is_empty() => return Err(DealError::Unmet(constraint)),
            _ => break,
        }
    }
    sort_by_difficulty(&mut boards);
    Ok(boards)
}
