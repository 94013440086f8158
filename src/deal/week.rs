//! A week's boards are drawn together and then ordered, so that difficulty rises through the week.

use alloc::vec::Vec;

use super::dealer::{Dealer, Drawing};
use super::filters::Criteria;
use super::graded::{Graded, sort_by_difficulty, sort_by_difficulty_where};
use super::part::{Part, WeekByPart, in_playing_order};
use super::preferences::{Preference, PreferenceSet, Preferences, has_runs, has_target};
use super::run::mend_runs;
use super::{DealError, Dealt};
use crate::puzzle::Ruleset;

const FRIDAY: usize = 4;
/// With weekend fractions, boards from Friday on have at least this difficulty, in hundredths, and
/// earlier boards have less.
const FRACTION_FLOOR: u32 = 3_400;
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
    LoneWeek::deal(ruleset, seed, week)?.day(weekday)
}

/// A week that is dealt without regard to any other, as a device deals it.
pub struct LoneWeek<'a> {
    ruleset: &'a Ruleset,
    parts: Vec<Part>,
    dealt: WeekByPart,
}

impl<'a> LoneWeek<'a> {
    pub fn deal(ruleset: &'a Ruleset, seed: &str, week: i32) -> Result<Self, DealError> {
        let (parts, mut dealt) = (Part::all(ruleset, seed), WeekByPart::default());
        for part in &parts {
            dealt.0.push(deal_week(part, week, &dealt).map_err(|error| part.locate(error))?);
        }
        Ok(Self { ruleset, parts, dealt })
    }

    /// The boards of one day, counted from Monday.
    pub fn day(&self, weekday: usize) -> Result<Vec<Dealt>, DealError> {
        let day = in_playing_order(&self.dealt.on(weekday), &self.parts, self.ruleset);
        day.iter().map(|graded| graded.verify(self.ruleset)).collect()
    }
}

/// One part's boards for a week, to go `beside` those of the earlier parts.
fn deal_week(part: &Part, week: i32, beside: &WeekByPart) -> Result<Vec<Graded>, DealError> {
    let (ruleset, count) = (&part.ruleset, boards_a_week(&part.ruleset));
    let is_beside = |graded: &Graded| beside.0.iter().any(|week| graded.is_among(week));
    Dealer::with_stock_fallback(ruleset, &part.seed, WEEKS_IN_STOCK * count, |dealer| {
        let mut drawing = dealer.drawing(week);
        drawing.waive(part.waived);
        let mut boards: Vec<Graded> = Vec::new();
        for place in 0..count {
            let criteria = criteria_at(ruleset, week, place, &boards, beside);
            let is_taken = |graded: &Graded| graded.is_among(&boards) || is_beside(graded);
            let drawn = dealer.draw_new(&criteria, &mut drawing, &is_taken);
            boards.push(drawn.map_err(DealError::Unmet)?.0);
        }
        arrange(&mut boards, beside, &dealer, &mut drawing, &|_| false);
        Ok(boards)
    })
}

/// The criteria for the board at `place` in a week, which should differ from the `earlier` boards
/// and from those that the day has `beside` it.
pub fn criteria_at(
    ruleset: &Ruleset,
    week: i32,
    place: usize,
    earlier: &[Graded],
    beside: &WeekByPart,
) -> Criteria {
    let weekday = place / ruleset.boards_a_day();
    let turn = i64::from(week) * boards_a_week(ruleset) as i64 + place as i64;
    // Adding the week keeps the thirds from falling into step with three mixes.
    let third = (turn + i64::from(week)).rem_euclid(3) as u32;
    let preferences =
        Preferences::on_day(ruleset, weekday, third).beside(ruleset, beside.on(weekday));
    let mut criteria = Criteria { turn: Some(turn), preferences, ..Criteria::plain(ruleset) };
    let (easiest, hardest) = criteria.difficulty.clone().into_inner();
    if ruleset.settings().weekend_fractions {
        if weekday >= FRIDAY {
            // These boards all have one idea, and are too rare to insist on every tile as well.
            let all_tiles = PreferenceSet::NONE.with(Preference::AllTiles, true);
            let difficulty = FRACTION_FLOOR..=hardest;
            return Criteria { fraction: true, difficulty, ..criteria.without(all_tiles) };
        }
        criteria.difficulty = easiest..=FRACTION_FLOOR - 1;
    }
    Criteria { preferences: criteria.preferences.after(ruleset, earlier), ..criteria }
}

pub fn boards_a_week(ruleset: &Ruleset) -> usize {
    7 * ruleset.boards_a_day()
}

/// The distinct criteria in a week, ignoring preferences and whose turn it is among the mixes.
pub fn distinct_criteria(ruleset: &Ruleset) -> Vec<Criteria> {
    let on_day = |weekday| {
        criteria_at(ruleset, 0, weekday * ruleset.boards_a_day(), &[], &WeekByPart::default())
    };
    let bare = |weekday| on_day(weekday).for_any_mix().without(PreferenceSet::ALL);
    let mut kinds: Vec<Criteria> = (0..7).map(bare).collect();
    kinds.dedup_by_key(|criteria| criteria.fraction);
    kinds
}

/// Orders a week so that difficulty rises through each day and from day to day. A board that does
/// not suit its run may be replaced with one that is not taken. No board moves to a day that has
/// its target `beside` it.
pub fn arrange(
    boards: &mut [Graded],
    beside: &WeekByPart,
    dealer: &Dealer,
    drawing: &mut Drawing,
    is_taken: &dyn Fn(&Graded) -> bool,
) {
    if !has_runs(dealer.ruleset) {
        let suits = |day, graded: &Graded| !has_target(&beside.on(day), graded.board.target());
        let can_swap = |week: &[Graded], day: usize| {
            week[day].board.target() == week[day + 1].board.target()
                || (suits(day + 1, &week[day]) && suits(day, &week[day + 1]))
        };
        return sort_by_difficulty_where(boards, &can_swap);
    }
    let per_day = boards.len() / 7;
    let mut ranked = boards.to_vec();
    sort_by_difficulty(&mut ranked);
    // A day later counts as much as a board later, so one day's run spans over half of the week's
    // range of difficulty. With narrower runs, Normal's Monday is sometimes easier than Easy's.
    let mut places: Vec<usize> = (0..boards.len()).collect();
    places.sort_by_key(|place| place / per_day + place % per_day);
    for (place, graded) in places.into_iter().zip(ranked) {
        boards[place] = graded;
    }
    mend_runs(boards, dealer, drawing, is_taken);
}
