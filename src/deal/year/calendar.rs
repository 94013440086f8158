//! Keeps the boards of one part of the day from returning within a year.
//!
//! Each week is first *drafted* on its own, which can be done in parallel. The weeks are then
//! *settled* in date order, which replaces any board that was dealt too recently. A week whose
//! boards are already known can be *recalled* instead of going through either stage.
//!
//! A week is always dealt whole, so that a day has the same boards whichever other days its level
//! runs on. Only the boards of the days that are played are remembered.

use std::collections::{BTreeMap, HashMap};

use super::avoided::AvoidedBoards;
use crate::deal::dealer::{Dealer, Drawing};
use crate::deal::filters::{Criteria, grade, prefilter};
use crate::deal::graded::{Graded, sort_by_difficulty};
use crate::deal::part::{Part, WeekByPart};
use crate::deal::preferences::{Preference, PreferenceSet, Preferences, has_target};
use crate::deal::rng::{Rng, Seed};
use crate::deal::stock::Stock;
use crate::deal::week::{arrange, boards_a_week, criteria_at, distinct_criteria};
use crate::deal::{Constraint, DealError};
use crate::puzzle::{Board, Ruleset, Tiles};
use crate::solve::{Effort, Solver, selection_count, selections};

pub const YEAR: i64 = 365;
/// How many weeks before a week can hold a board that it must not repeat.
pub const WEEKS_REMEMBERED: i32 = (YEAR as i32 - 1) / 7;
/// How many boards are drawn, for each kind of day, to estimate how many unused boards are left.
const PROBE_COUNT: usize = 128;
/// Listing every board stops at this many. It is several years of Forge, so no board need repeat.
const AMPLE_STOCK: usize = 20_000;
/// How often a search that finds no board is retried, in the first week and in later weeks.
const FIRST_RETRIES: usize = 1;
const LATER_RETRIES: usize = 16;
/// Shuffles tried for an order of the tiles that passes the filters. Four tiles have 24 orders.
const SHUFFLES: usize = 200;

/// Two years of boards, so that at least half of a stock this large is always free to deal.
pub fn stock_for_a_year(ruleset: &Ruleset) -> usize {
    2 * YEAR as usize * ruleset.boards_a_day()
}

/// For each day of a week, from Monday, whether players get the boards that are dealt for it.
pub type PlayedDays = [bool; 7];
pub const WHOLE_WEEK: PlayedDays = [true; 7];

/// A drafted week, with the drawing that supplies replacements for its repeats. `boards` is
/// incomplete if a search failed.
pub struct WeekDraft {
    number: i32,
    boards: Vec<Graded>,
    drawing: Drawing,
}

struct KnownBoard {
    graded: Graded,
    /// Where the board was last dealt in the sequence of all the ruleset's boards. Far below zero
    /// if it has never been dealt.
    position: i64,
}

/// Why a week could not be settled.
pub enum SettleError {
    Undealable(DealError),
    /// The week depends on earlier weeks in a way that recalling cannot reproduce, so they must all
    /// be dealt.
    NeedsAllWeeks,
}

pub struct Calendar<'a> {
    dealer: Dealer<'a>,
    /// The preferences that gave way in the first week. No later week asks for them.
    waived: PreferenceSet,
    /// Every board dealt or listed so far, keyed by the board with its tiles sorted.
    known: BTreeMap<Board, KnownBoard>,
    /// The positions of the boards of recalled weeks. `None` until a week is recalled.
    recalled: Option<HashMap<Board, i64>>,
    avoided: AvoidedBoards,
    /// Whether a candidate has had to be replaced since a week was recalled.
    has_redrawn: bool,
    position: i64,
    /// The day on which the first week begins. A restart moves it, as positions only ever rise.
    first_monday: i64,
    /// Whether random search has stopped finding new boards. From then on, a repeat is replaced
    /// from `known`.
    exhausted: bool,
    shortest_gap: Option<u32>,
}

impl<'a> Calendar<'a> {
    /// Settles the `first` week at once, so that a ruleset which can deal nothing fails early.
    pub fn open(part: &'a Part, first: i32) -> Result<(Self, Vec<Graded>), DealError> {
        let Part { ruleset, seed, .. } = part;
        Dealer::with_stock_fallback(ruleset, seed, stock_for_a_year(ruleset), |dealer| {
            let mut calendar = Self {
                dealer,
                waived: part.waived,
                known: BTreeMap::new(),
                recalled: None,
                avoided: AvoidedBoards::default(),
                has_redrawn: false,
                position: 0,
                first_monday: 0,
                exhausted: false,
                shortest_gap: None,
            };
            match calendar.settle(calendar.draft(first), &WeekByPart::default(), WHOLE_WEEK) {
                Ok(week) => Ok((calendar, week)),
                Err(SettleError::Undealable(error)) => Err(error),
                Err(SettleError::NeedsAllWeeks) => unreachable!("no week has been recalled"),
            }
        })
    }

    pub fn draft(&self, week: i32) -> WeekDraft {
        let mut drawing = self.dealer.drawing(week);
        drawing.waive(self.waived);
        let (ruleset, mut boards) = (self.dealer.ruleset, Vec::new());
        for place in 0..boards_a_week(ruleset) {
            let criteria = criteria_at(ruleset, week, place, &boards, &WeekByPart::default());
            match self.dealer.draw_new(&criteria, &mut drawing, &|_| false) {
                Ok((graded, _)) => boards.push(graded),
                Err(_) => break,
            }
        }
        WeekDraft { number: week, boards, drawing }
    }

    /// Replaces the repeats in the next week's draft, and returns its boards in playing order.
    /// They go `beside` the boards of the earlier parts.
    pub fn settle(
        &mut self,
        WeekDraft { number, boards, mut drawing }: WeekDraft,
        beside: &WeekByPart,
        played: PlayedDays,
    ) -> Result<Vec<Graded>, SettleError> {
        let per_day = self.dealer.ruleset.boards_a_day();
        let monday = self.position;
        let recent_from = self.recent_from();
        let mut week = Vec::new();
        let mut earlier_positions = HashMap::new();
        let mut has_no_repeat = true;
        for place in 0..boards_a_week(self.dealer.ruleset) {
            let criteria = criteria_at(self.dealer.ruleset, number, place, &week, beside);
            let graded = self.choose(boards.get(place), &criteria, recent_from, &mut drawing)?;
            let earlier = self.record(graded, self.position);
            earlier_positions.entry(graded.board.sorted()).or_insert(earlier);
            let last = earlier.max(self.avoided_position(&graded));
            if let Some(last) = last.filter(|&last| last >= recent_from) {
                has_no_repeat = false;
                if played[place / per_day] {
                    self.note_gap(self.position / per_day as i64 - last / per_day as i64);
                }
            }
            self.position += 1;
            week.push(graded);
        }
        if has_no_repeat {
            let chosen = week.clone();
            let is_recent = |graded: &Graded| self.is_recent(graded, recent_from);
            arrange(&mut week, beside, &self.dealer, &mut drawing, &is_recent);
            for &dropped in chosen.iter().filter(|graded| !graded.is_among(&week)) {
                self.record(dropped, i64::MIN);
            }
            for (position, &graded) in (monday..).zip(&week) {
                self.record(graded, position);
            }
        } else {
            // Sort only within each day. Moving a repeated board to another day could shorten its
            // gap, and the gap matters more than the order of difficulty.
            week.chunks_mut(per_day).for_each(sort_by_difficulty);
        }
        // A board that nobody plays goes on resting, as if it had not been dealt.
        let days = || week.chunks(per_day).zip(played);
        for graded in days().filter(|(_, is_played)| !is_played).flat_map(|(day, _)| day) {
            if !days().any(|(day, is_played)| is_played && graded.is_among(day)) {
                let earlier = earlier_positions.get(&graded.board.sorted()).copied().flatten();
                self.record(*graded, earlier.unwrap_or(i64::MIN));
            }
        }
        if monday == 0 {
            self.waived = drawing.waived;
        }
        Ok(week)
    }

    /// Records the next week as already dealt. `days` has the boards of each day from Monday. It may
    /// be empty if no week within the following year will be settled.
    pub fn recall(&mut self, days: &[Vec<Board>]) {
        let recalled = self.recalled.get_or_insert_default();
        let day_starts = (self.position..).step_by(self.dealer.ruleset.boards_a_day());
        for (boards, first) in days.iter().zip(day_starts) {
            recalled.extend(boards.iter().map(|board| board.sorted()).zip(first..));
        }
        self.skip();
    }

    /// Passes over the next week, which deals nothing.
    pub fn skip(&mut self) {
        self.position += boards_a_week(self.dealer.ruleset) as i64;
    }

    /// Begins again from the first week. What `open` learnt of the ruleset is kept.
    pub fn restart(&mut self) {
        self.known.values_mut().for_each(|known| known.position = known.position.min(i64::MIN / 2));
        self.shortest_gap = None;
        self.first_monday += self.days_passed();
    }

    /// From now on, avoids a `board` that this calendar did not deal. Its `day` is counted from the
    /// first week's Monday.
    pub fn avoid(&mut self, board: Board, day: i64) {
        self.avoided.add(board, self.first_monday + day);
    }

    /// The days from the first week's Monday to the next week's.
    pub fn days_passed(&self) -> i64 {
        self.position / self.dealer.ruleset.boards_a_day() as i64 - self.first_monday
    }

    /// Whether the settled weeks are the same as they would be had every week been dealt and none
    /// recalled.
    ///
    /// Recalling loses one fact: whether the search was ever `exhausted`, which changes how repeats
    /// are replaced. Exhaustion takes 65 repeats or 17 failed searches in a row. So if a repeat has
    /// been replaced, this draws a sample, in which no search may fail and half the boards must be
    /// new. The chance that a ruleset both was exhausted and passes is under one in a billion.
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

    /// The `drafted` board, or a replacement if that is missing, was dealt too recently or has a
    /// target that its day has already.
    fn choose(
        &mut self,
        drafted: Option<&Graded>,
        criteria: &Criteria,
        recent_from: i64,
        drawing: &mut Drawing,
    ) -> Result<Graded, SettleError> {
        let is_recent = |graded: &Graded| self.is_recent(graded, recent_from);
        let Preferences { wanted, beside, .. } = &criteria.preferences;
        let shares_target = |graded: &Graded| {
            wanted.contains(Preference::OwnTargetInDay) && has_target(beside, graded.board.target())
        };
        if let Some(&graded) = drafted.filter(|graded| !is_recent(graded) && !shares_target(graded))
        {
            return Ok(graded);
        }
        let mut unmet = Constraint::Reachable;
        if !self.exhausted {
            // A ruleset whose boards are too rare should fail in its first week, and never later.
            let is_first_week = self.position < boards_a_week(self.dealer.ruleset) as i64;
            let mut search = || self.dealer.draw_new(criteria, drawing, &is_recent);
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
            // A run of repeats suggests that every board is already known. A failed search does
            // not.
            let is_listed = self.list_every_board(criteria, &mut drawing.rng);
            self.exhausted = is_listed || found.is_ok();
            if self.exhausted && !is_listed && is_first_week {
                self.add_stock();
            }
            if !self.exhausted && is_first_week {
                return Err(SettleError::Undealable(DealError::Unmet(unmet)));
            }
        } else if self.recalled.is_some() {
            return Err(SettleError::NeedsAllWeeks);
        }
        let suits = |record: &&KnownBoard| criteria.difficulty.contains(&record.graded.difficulty);
        let last_use = |KnownBoard { graded, position }: &&KnownBoard| {
            let last = self.avoided_position(graded).max(Some(*position));
            (graded.is_among(beside), shares_target(graded), last)
        };
        let least_recent = self.known.values().filter(suits).min_by_key(last_use);
        least_recent
            .map(|record| record.graded)
            .ok_or(SettleError::Undealable(DealError::Unmet(unmet)))
    }

    /// The earliest position that counts as recent. A board last dealt before it may go on any day
    /// of the next week.
    fn recent_from(&self) -> i64 {
        self.position - (YEAR - 1) * self.dealer.ruleset.boards_a_day() as i64
    }

    fn is_recent(&self, graded: &Graded, recent_from: i64) -> bool {
        let board = graded.board.sorted();
        let settled = self.known.get(&board).map(|known| known.position);
        let recalled = self.recalled.as_ref().and_then(|positions| positions.get(&board).copied());
        let last = settled.max(recalled).max(self.avoided_position(graded));
        last.is_some_and(|position| position >= recent_from)
    }

    /// Where an avoided board counts as last dealt.
    fn avoided_position(&self, graded: &Graded) -> Option<i64> {
        let per_day = self.dealer.ruleset.boards_a_day() as i64;
        Some(self.avoided.last_played(&graded.board, self.position / per_day)? * per_day)
    }

    /// Adds every board that the ruleset can deal to `known`. Returns false, and adds none, if
    /// there are too many selections to try.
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
            let solver = Solver::for_tiles(&tiles, ruleset, Effort::Thorough);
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

    /// Adds to `known` the boards that random search has missed. With less than a week's boards,
    /// each one more lengthens the gap between repeats.
    fn add_stock(&mut self) {
        let ruleset = self.dealer.ruleset;
        if self.dealer.has_stock() {
            return;
        }
        let Ok(stock) = Stock::gather(ruleset, stock_for_a_year(ruleset)) else { return };
        for graded in stock.0 {
            self.known
                .entry(graded.board.sorted())
                .or_insert(KnownBoard { graded, position: i64::MIN });
        }
    }

    /// Records where a board was dealt, and returns its previous position.
    fn record(&mut self, graded: Graded, position: i64) -> Option<i64> {
        Some(self.known.insert(graded.board.sorted(), KnownBoard { graded, position })?.position)
    }

    fn note_gap(&mut self, days: i64) {
        if days < self.shortest_gap.map_or(YEAR, i64::from) {
            self.shortest_gap = Some(days as u32);
        }
    }
}
