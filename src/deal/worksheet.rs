//! The boards of a worksheet: all different, and rising in difficulty.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::dealer::Dealer;
use super::draws::Seed;
use super::filters::{Criteria, Graded};
use super::week::rank;
use super::{DealError, Dealt};
use crate::puzzle::{
    Board, Game, MIN_TILES, Operator, Operators, Ratings, Ruleset, TilePool, named_enum,
};
use crate::solve::analyse;

const MAX_BOARDS: usize = 200;
/// A third of fewer boards than this would say little about the ruleset.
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
    pub count: usize,
    pub seed: String,
    pub operators: Option<Operators>,
    pub tile_count: Option<usize>,
    pub tile_range: Option<RangeInclusive<u32>>,
    pub target_range: Option<RangeInclusive<u32>>,
    /// With `None`, the sheet runs from easy to hard.
    pub difficulty: Option<Level>,
}

pub struct Sheet {
    /// The ruleset with the options applied.
    pub ruleset: Ruleset,
    /// Each with its easiest solution.
    pub boards: Vec<Dealt>,
}

impl Sheet {
    /// The operator of a drill, whose second tile is left as a gap to fill in. Two numbers to add,
    /// or to multiply, would otherwise leave nothing to work out.
    pub fn drill(&self) -> Option<Operator> {
        let settings = self.ruleset.settings();
        let mut operators = settings.operators.iter();
        let only = operators.next().filter(|_| operators.next().is_none())?;
        (settings.tile_count == MIN_TILES && !only.is_inverse()).then_some(only)
    }
}

pub fn worksheet(base: &Ruleset, options: &SheetOptions) -> Result<Sheet, DealError> {
    let count = options.count;
    if !(1..=MAX_BOARDS).contains(&count) {
        return Err(DealError::Count(MAX_BOARDS));
    }
    let ruleset = adjusted(base, options)?;
    let sample = sample(&ruleset, &options.seed, MIN_SAMPLE.max(3 * count))?;
    if sample.len() < count {
        return Err(DealError::TooFew(sample.len()));
    }
    let width = options.difficulty.map_or(sample.len(), |_| count.max(sample.len() / 3));
    let start = match options.difficulty {
        None | Some(Level::Easy) => 0,
        Some(Level::Medium) => (sample.len() - width) / 2,
        Some(Level::Hard) => sample.len() - width,
    };
    let easiest = |board: &Board, ruleset: &Ruleset| Some(analyse(board, ruleset)?.easiest());
    let chosen = spread(&sample[start..start + width], count);
    let boards = chosen.iter().map(|graded| graded.verify(&ruleset, easiest));
    Ok(Sheet { boards: boards.collect::<Result<_, _>>()?, ruleset })
}

/// One board from each of `count` equal stretches, with a target of its own where there is one.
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

fn adjusted(base: &Ruleset, options: &SheetOptions) -> Result<Ruleset, DealError> {
    let mut settings = base.extend();
    settings.operators = options.operators.unwrap_or(settings.operators);
    if let Some(range) = &options.tile_range {
        settings.set_pool(TilePool::Range(range.clone()));
    }
    settings.target_range = options.target_range.clone().unwrap_or(settings.target_range);
    settings.tile_count = options.tile_count.unwrap_or(settings.tile_count);
    // A sheet of number facts is made of just the plain boards that the games reject.
    if settings.tile_count == MIN_TILES {
        settings.set_game(Game::OF_TWO_TILES);
        settings.ratings = Ratings::ALL;
    }
    if settings.tile_count == MIN_TILES || settings.operators.iter().count() == 1 {
        (settings.allow_plain_sum, settings.allow_leftmost) = (true, true);
    }
    Ruleset::new(settings).map_err(DealError::Rules)
}

/// Up to `size` different boards, easiest first.
fn sample(ruleset: &Ruleset, seed: &str, size: usize) -> Result<Vec<Graded>, DealError> {
    let dealer = Dealer::new(ruleset, seed);
    // With a stream of its own, a sheet made with the site's seed gives away no day.
    let mut draws = dealer.seed.stream(Seed::WORKSHEET);
    let mut boards: Vec<Graded> = Vec::new();
    while boards.len() < size {
        let criteria = Criteria {
            all_tiles: !boards.len().is_multiple_of(3),
            turn: Some(boards.len() as i64),
            ..Criteria::plain(ruleset)
        };
        match dealer.draw_new(&criteria, &mut draws, &|graded| graded.is_among(&boards)) {
            Ok((graded, true)) => boards.push(graded),
            Err(constraint) if boards.is_empty() => return Err(DealError::Unmet(constraint)),
            _ => break,
        }
    }
    rank(&mut boards);
    Ok(boards)
}
