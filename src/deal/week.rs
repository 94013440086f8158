//! A week's boards are drawn together and then ordered, so that difficulty rises through the week.

use alloc::vec::Vec;

use super::dealer::Dealer;
use super::filters::{Criteria, Graded};
use super::{DealError, Dealt};
use crate::puzzle::Ruleset;
use crate::solve::solve;

const WEDNESDAY: usize = 2;
const FRIDAY: usize = 4;
/// With weekend fractions, boards from Friday on have at least this difficulty, in hundredths, and
/// earlier boards have less.
const FRACTION_FLOOR: u32 = 3_500;
/// The size of [`deal`]'s stock, in weeks: enough for variety in practice, and small enough to
/// gather on a phone.
const WEEKS_IN_STOCK: usize = 16;

/// The week that holds a day counted from 1970-01-01, and the day's place in it from Monday.
pub fn week_of(day: i32) -> (i32, usize) {
    let from_monday = i64::from(day) + 3;
    (from_monday.div_euclid(7) as i32, from_monday.rem_euclid(7) as usize)
}

/// The opposite of [`week_of`].
#[cfg(feature = "site")]
pub fn day_of(week: i32, weekday: usize) -> i32 {
    7 * week - 3 + weekday as i32
}

/// The boards of one day, counted from 1970-01-01. Mondays are easiest and Sundays hardest.
///
/// The same arguments give the same boards on every platform. This looks no further back than the
/// day's own week, so unlike a site's calendar it may repeat a board from an earlier one.
///
/// ```
/// let rules = sumsmith::Ruleset::builtin("forge-normal").unwrap();
/// let run = sumsmith::deal(&rules, "any text", 20_819)?;
/// assert_eq!(run.len(), 10);
/// # Ok::<(), sumsmith::DealError>(())
/// ```
pub fn deal(ruleset: &Ruleset, seed: &str, day: i32) -> Result<Vec<Dealt>, DealError> {
    let (week, weekday) = week_of(day);
    let mut boards = Dealer::with_stock_fallback(
        ruleset,
        seed,
        WEEKS_IN_STOCK * 7 * ruleset.boards_a_day(),
        |dealer| {
            let mut rng = dealer.seed.stream(week);
            let mut boards: Vec<Graded> = Vec::new();
            for criteria in week_criteria(ruleset, week) {
                let drawn =
                    dealer.draw_new(&criteria, &mut rng, &|graded| graded.is_among(&boards));
                boards.push(drawn.map_err(DealError::Unmet)?.0);
            }
            Ok(boards)
        },
    )?;
    arrange(&mut boards);
    let day = boards.iter().skip(weekday * ruleset.boards_a_day()).take(ruleset.boards_a_day());
    day.map(|graded| graded.verify(ruleset, solve)).collect()
}

/// The criteria for each of a week's boards, in order.
pub fn week_criteria(ruleset: &Ruleset, week: i32) -> impl Iterator<Item = Criteria> {
    let settings = ruleset.settings();
    let places = 7 * ruleset.boards_a_day();
    (0..places).map(move |place| {
        let weekday = place / ruleset.boards_a_day();
        let turn = i64::from(week) * places as i64 + place as i64;
        let mut criteria = Criteria { turn: Some(turn), ..Criteria::plain(ruleset) };
        // Where tiles may be left over, some days should let the player leave some.
        criteria.prefer_all_tiles = settings.use_all || weekday >= WEDNESDAY;
        let (easiest, hardest) = criteria.difficulty.clone().into_inner();
        if settings.weekend_fractions && weekday >= FRIDAY {
            (criteria.prefer_all_tiles, criteria.fraction) = (false, true);
            criteria.difficulty = FRACTION_FLOOR..=hardest;
        } else if settings.weekend_fractions {
            criteria.difficulty = easiest..=FRACTION_FLOOR - 1;
        }
        criteria
    })
}

/// The distinct criteria in a week, ignoring whose turn it is among the mixes.
pub fn distinct_criteria(ruleset: &Ruleset) -> Vec<Criteria> {
    let any_mix = |criteria: Criteria| criteria.for_any_mix();
    let mut kinds: Vec<Criteria> = week_criteria(ruleset, 0).map(any_mix).collect();
    kinds.dedup();
    kinds
}

/// Orders a week so that difficulty rises through each day, and each place rises through the days.
pub fn arrange(boards: &mut [Graded]) {
    let per_day = boards.len() / 7;
    let mut ranked = boards.to_vec();
    sort_by_difficulty(&mut ranked);
    // A day later counts 3 and a board later counts 2, so six days weigh as much as nine boards.
    // One day's run then spans about half of the week's range of difficulty.
    let mut places: Vec<usize> = (0..boards.len()).collect();
    places.sort_by_key(|place| 3 * (place / per_day) + 2 * (place % per_day));
    for (place, graded) in places.into_iter().zip(ranked) {
        boards[place] = graded;
    }
}

pub fn sort_by_difficulty(boards: &mut [Graded]) {
    boards.sort_by_key(|graded| graded.difficulty);
}
