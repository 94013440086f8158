//! Deals a replacement for one of a day's boards, about as hard as the original.

use super::calendar::stock_for_a_year;
use crate::deal::dealer::Dealer;
use crate::deal::graded::Graded;
use crate::deal::part::{Part, WeekByPart};
use crate::deal::preferences::third_of;
use crate::deal::week::{criteria_at, week_of};
use crate::deal::{DealError, Dealt};
use crate::puzzle::{Board, MAX_TILES, Ruleset};
use crate::solve::{analyse, rating};

/// How many boards are drawn to choose from. The closest of this many is close enough to keep a
/// week's 70 boards in order of difficulty.
const CANDIDATES: usize = 400;
/// The same for six tiles, which take a hundred times as long to grade.
const CANDIDATES_OF_SIX_TILES: usize = 60;

pub struct Replacement<'a> {
    pub ruleset: &'a Ruleset,
    pub seed: &'a str,
    /// Counted from 1970-01-01.
    pub day: i32,
    /// The board's index within its day.
    pub place: usize,
    /// The board originally dealt there. Matching its difficulty, rather than the current board's,
    /// keeps repeated replacements from drifting.
    pub dealt: Board,
    /// The day's boards as they are now. The one at `place` is part of the seed, so that asking
    /// again gives another board.
    pub current: &'a [Board],
}

impl Replacement<'_> {
    /// Deals the replacement. `is_taken` is called with boards whose tiles are sorted.
    pub fn deal(&self, is_taken: &dyn Fn(&Board) -> bool) -> Result<Dealt, DealError> {
        let Self { ruleset, seed, day, place, dealt, current } = *self;
        let parts = Part::all(ruleset, seed);
        let part = parts.iter().find(|part| part.deals_board(place));
        let part = part.expect("the place is within the day");
        let Part { ruleset, seed, waived, .. } = part;
        let aim = analyse(&dealt, ruleset).ok_or(DealError::Unverified(dealt))?;
        let tiles = ruleset.settings().tile_count;
        let (week, weekday) = week_of(day);
        let place_in_week = weekday * ruleset.boards_a_day() + place - part.index();
        let mut criteria = criteria_at(ruleset, week, place_in_week, &[], &WeekByPart::default())
            .for_any_mix()
            .without(*waived);
        let grade = |&board| match analyse(&board, ruleset) {
            Some(analysis) => Ok(Graded::new(board, &analysis)),
            None => Err(DealError::Unverified(board)),
        };
        let run: Vec<Graded> = current.iter().map(grade).collect::<Result<_, _>>()?;
        criteria.preferences = criteria.preferences.in_run(ruleset, &run, place);
        criteria.preferences.third = third_of(dealt.target(), ruleset);
        let distance = |graded: &Graded| {
            (
                criteria.preferences.unmet(graded, ruleset),
                rating(graded.difficulty, tiles) != aim.rating(),
                graded.difficulty.abs_diff(aim.hundredths()),
            )
        };
        let candidates = if tiles == MAX_TILES { CANDIDATES_OF_SIX_TILES } else { CANDIDATES };

        let seed = format!("{seed} {place} {}", current[place]);
        let nearest =
            Dealer::with_stock_fallback(ruleset, &seed, 2 * stock_for_a_year(ruleset), |dealer| {
                let mut drawing = dealer.drawing(day);
                let is_taken = |graded: &Graded| is_taken(&graded.board.sorted());
                let drawn = (0..candidates).map_while(|_| {
                    let (graded, is_new) =
                        dealer.draw_new(&criteria, &mut drawing, &is_taken).ok()?;
                    is_new.then_some(graded)
                });
                drawn.min_by_key(distance).ok_or(DealError::TooFew(0))
            })?;
        nearest.verify(ruleset)
    }
}
