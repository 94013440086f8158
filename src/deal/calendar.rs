//! Keeps a ruleset's boards from returning within a year.
//!
//! Weeks are drafted independently, so in parallel, and then settled one by one in date order.
//! A week whose boards are already known can be recalled in place of both.

use std::collections::{BTreeMap, HashMap};

use super::dealer::Dealer;
use super::filters::{Criteria, Graded, grade, prefilter};
use super::rng::{Rng, Seed};
use super::week::{arrange, distinct_criteria, sort_by_difficulty, week_criteria};
use super::{Constraint, DealError};
use crate::puzzle::{Board, Ruleset, Tiles};
use crate::solve::{Solver, selection_count, selections};

pub const YEAR: i64 = 365;
/// How many weeks before a week can hold a board that it must not repeat.
pub const WEEKS_REMEMBERED: i32 = (YEAR as i32 - 1) / 7;
/// Draws that measure how much room a ruleset has left, for each kind of day.
const PROBE_COUNT: usize = 128;
/// Several years of Forge. A stock this large never needs to repeat.
const AMPLE_STOCK: usize = 20_000;
/// Searches repeated after one that finds no board at all.
const FIRST_RETRIES: usize = 1;
const LATER_RETRIES: usize = 16;
/// Shuffles tried for an order of the tiles that passes the filters. Four tiles have 24 orders.
const SHUFFLES: usize = 200;

/// A stock of this many boards is never more than half in use.
pub fn stock_for_a_year(ruleset: &Ruleset) -> usize {
    2 * YEAR as usize * ruleset.boards_a_day()
}

/// A week's candidates, short if the draws gave out, and the stream to draw replacements from.
pub struct WeekCandidates {
    number: i32,
    boards: Vec<Graded>,
    rng: Rng,
}

struct KnownBoard {
    graded: Graded,
    /// When it was last dealt, counted in boards from the first. Far below zero if never.
    position: i64,
}

/// Why a week could not be settled.
pub enum SettleError {
    Undealable(DealError),
    /// Its boards depend on more than was recalled.
    NeedsAllWeeks,
}

pub struct Calendar<'a> {
    dealer: Dealer<'a>,
    /// Every board known, by its sorted spelling.
    known: BTreeMap<Board, KnownBoard>,
    /// The turns of the boards of recalled weeks. `None` while every week has been settled here.
    recalled: Option<HashMap<Board, i64>>,
    /// Whether a candidate has had to be replaced since a week was recalled.
    has_redrawn: bool,
    position: i64,
    /// Whether the draws have run dry, so that boards come from the known ones instead.
    exhausted: bool,
    shortest_gap: Option<u32>,
}

impl<'a> Calendar<'a> {
    /// Settles the `first` week at once, so that a ruleset which can deal nothing fails early.
    pub fn open(
        ruleset: &'a Ruleset,
        seed: &str,
        first: i32,
    ) -> Result<(Self, Vec<Graded>), DealError> {
        Dealer::with_stock_fallback(ruleset, seed, stock_for_a_year(ruleset), |dealer| {
            let mut calendar = Self {
                dealer,
                known: BTreeMap::new(),
                recalled: None,
                has_redrawn: false,
                position: 0,
                exhausted: false,
                shortest_gap: None,
            };
            match calendar.settle(calendar.draft(first)) {
                Ok(week) => Ok((calendar, week)),
                Err(SettleError::Undealable(error)) => Err(error),
                Err(SettleError::NeedsAllWeeks) => unreachable!("no week has been recalled"),
            }
        })
    }

    pub fn draft(&self, week: i32) -> WeekCandidates {
        let mut rng = self.dealer.seed.stream(week);
        let draw = |criteria| self.dealer.draw(&criteria, &mut rng).ok();
        WeekCandidates {
            number: week,
            boards: week_criteria(self.dealer.ruleset, week).map_while(draw).collect(),
            rng,
        }
    }

    /// Replaces the repeats in the next week's draft, and returns its boards in playing order.
    pub fn settle(
        &mut self,
        WeekCandidates { number, boards, mut rng }: WeekCandidates,
    ) -> Result<Vec<Graded>, SettleError> {
        let per_day = self.dealer.ruleset.boards_a_day();
        let monday = self.position;
        let recent_from = self.recent_from();
        let mut week = Vec::new();
        let mut has_no_repeat = true;
        for (place, criteria) in week_criteria(self.dealer.ruleset, number).enumerate() {
            let graded = self.choose(boards.get(place), &criteria, recent_from, &mut rng)?;
            if let Some(last) =
                self.record(graded, self.position).filter(|&last| last >= recent_from)
            {
                has_no_repeat = false;
                self.note_gap(self.position / per_day as i64 - last / per_day as i64);
            }
            self.position += 1;
            week.push(graded);
        }
        if has_no_repeat {
            arrange(&mut week);
            for (position, &graded) in (monday..).zip(&week) {
                self.record(graded, position);
            }
        } else {
            // Moving a board to another day would shorten its gap, which matters more.
            week.chunks_mut(per_day).for_each(sort_by_difficulty);
        }
        Ok(week)
    }

    /// Takes the next week as dealt. One that no later week looks back to needs no `boards`.
    pub fn recall(&mut self, boards: &[Board]) {
        let positions = boards.iter().map(|board| board.sorted()).zip(self.position..);
        self.recalled.get_or_insert_default().extend(positions);
        self.position += 7 * self.dealer.ruleset.boards_a_day() as i64;
    }

    /// Whether the weeks settled are those that would have been with none recalled.
    ///
    /// Recalling misses one fact: whether the draws once ran dry, which changes how a repeat is
    /// replaced. That takes 65 repeats or 17 failures in a row. So where a repeat was replaced,
    /// draws must now never fail, and be new half the time. The chance that a ruleset does both is
    /// under one in a billion.
    pub fn matches_full_deal(&self) -> bool {
        let mut rng = self.dealer.seed.stream(Seed::PROBES);
        let has_room = |criteria: &Criteria| {
            let new = (0..PROBE_COUNT).try_fold(0, |new, _| {
                let graded = self.dealer.draw(criteria, &mut rng).ok()?;
                Some(new + usize::from(!self.is_recent(&graded, self.recent_from())))
            });
            new.is_some_and(|new| 2 * new >= PROBE_COUNT)
        };
        !self.has_redrawn || distinct_criteria(self.dealer.ruleset).iter().all(has_room)
    }

    /// The fewest days in which a board has returned, if that is under a year.
    pub fn shortest_gap(&self) -> Option<u32> {
        self.shortest_gap
    }

    fn choose(
        &mut self,
        drafted: Option<&Graded>,
        criteria: &Criteria,
        recent_from: i64,
        rng: &mut Rng,
    ) -> Result<Graded, SettleError> {
        let is_recent = |graded: &Graded| self.is_recent(graded, recent_from);
        if let Some(&graded) = drafted.filter(|graded| !is_recent(graded)) {
            return Ok(graded);
        }
        let mut unmet = Constraint::Reachable;
        if !self.exhausted {
            // A ruleset whose boards are too rare should fail in its first week, and never later.
            let is_first_week = self.position < 7 * self.dealer.ruleset.boards_a_day() as i64;
            let mut search = || self.dealer.draw_new(criteria, rng, &is_recent);
            let mut found = search();
            for _ in 0..if is_first_week { FIRST_RETRIES } else { LATER_RETRIES } {
                found = found.or_else(|_| search());
            }
            match found {
                Ok((graded, true)) => {
                    self.has_redrawn = self.recalled.is_some();
                    return Ok(graded);
                }
                _ if self.recalled.is_some() => return Err(SettleError::NeedsAllWeeks),
                Ok((_, false)) => {}
                Err(constraint) => unmet = constraint,
            }
            // An empty search, unlike a run of repeats, does not show that all boards are known.
            self.exhausted = self.list_every_board(criteria, rng) || found.is_ok();
            if !self.exhausted && is_first_week {
                return Err(SettleError::Undealable(DealError::Unmet(unmet)));
            }
        } else if self.recalled.is_some() {
            return Err(SettleError::NeedsAllWeeks);
        }
        let suits = |record: &&KnownBoard| criteria.difficulty.contains(&record.graded.difficulty);
        let least_recent = self.known.values().filter(suits).min_by_key(|record| record.position);
        least_recent
            .map(|record| record.graded)
            .ok_or(SettleError::Undealable(DealError::Unmet(unmet)))
    }

    /// A board last dealt before this turn may go on any day of the next week.
    fn recent_from(&self) -> i64 {
        self.position - (YEAR - 1) * self.dealer.ruleset.boards_a_day() as i64
    }

    fn is_recent(&self, graded: &Graded, recent_from: i64) -> bool {
        let board = graded.board.sorted();
        let settled = self.known.get(&board).map(|known| known.position);
        let recalled = self.recalled.as_ref().and_then(|positions| positions.get(&board).copied());
        settled.max(recalled).is_some_and(|position| position >= recent_from)
    }

    /// Records every board that the ruleset can deal, unless its selections are too many to try.
    fn list_every_board(&mut self, criteria: &Criteria, rng: &mut Rng) -> bool {
        let ruleset = self.dealer.ruleset;
        let settings = ruleset.settings();
        let affordable = match settings.tile_count {
            6 => 120,
            5 => 3_000,
            _ => 30_000,
        };
        let supply = ruleset.supply();
        if selection_count(&supply) > affordable {
            return false;
        }
        for tiles in selections(&supply) {
            let tiles = Tiles::new(&tiles).expect("a ruleset's pool holds only valid tiles");
            let solver = Solver::for_many_targets(&tiles, ruleset);
            for target in solver.targets(&settings.target_range) {
                let shuffled = |_| Board::with(tiles.arranged(|t| rng.shuffle(t)), target).ok();
                let mut orders =
                    (0..SHUFFLES).filter_map(shuffled).map(|b| (b, prefilter(&b, ruleset)));
                let Some((board, Ok(()))) = orders.find(|o| o.1 != Err(Constraint::Leftmost))
                else {
                    continue;
                };
                if let Ok(graded) = grade(board, ruleset, &solver, criteria) {
                    let position = i64::MIN + i64::from(rng.below(u32::MAX));
                    self.known.entry(board.sorted()).or_insert(KnownBoard { graded, position });
                }
            }
            if self.known.len() > AMPLE_STOCK {
                break;
            }
        }
        true
    }

    /// Returns the turn on record before.
    fn record(&mut self, graded: Graded, position: i64) -> Option<i64> {
        Some(self.known.insert(graded.board.sorted(), KnownBoard { graded, position })?.position)
    }

    fn note_gap(&mut self, days: i64) {
        if days < self.shortest_gap.map_or(YEAR, i64::from) {
            self.shortest_gap = Some(days as u32);
        }
    }
}
