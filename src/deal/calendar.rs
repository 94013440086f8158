//! Keeps a ruleset's boards from returning within a year.
//!
//! Weeks are drafted independently, so in parallel, and then settled one by one in date order.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::dealer::Dealer;
use super::draws::Draws;
use super::filters::{Graded, Wish, grade, screen};
use super::week::{arrange, rank, wishes};
use super::{Constraint, DealError};
use crate::puzzle::{Board, Ruleset, Tiles};
use crate::solve::{Effort, Solver, selection_count, selections};

const YEAR: i64 = 365;
/// Several years of Forge. A stock this large never needs to repeat.
const AMPLE_STOCK: usize = 20_000;
/// Searches repeated after one that finds no board at all.
const FIRST_RETRIES: usize = 1;
const LATER_RETRIES: usize = 16;
/// Shuffles tried for an order of the tiles that passes the filters. Four tiles have 24 orders.
const SHUFFLES: usize = 200;

/// A week's candidates, short if the draws gave out, and the stream to draw replacements from.
pub struct Draft {
    boards: Vec<Graded>,
    draws: Draws,
}

struct Record {
    graded: Graded,
    /// When it was last dealt, counted in boards from the first. Far below zero if never.
    turn: i64,
}

pub struct Calendar<'a> {
    dealer: Dealer<'a>,
    /// Every board known, by its sorted spelling.
    records: BTreeMap<Board, Record>,
    turn: i64,
    /// Whether the draws have run dry, so that boards come from the records instead.
    dry: bool,
    shortest_gap: Option<u32>,
}

impl<'a> Calendar<'a> {
    pub fn new(ruleset: &'a Ruleset, seed: &str) -> Self {
        let dealer = Dealer::new(ruleset, seed);
        Self { dealer, records: BTreeMap::new(), turn: 0, dry: false, shortest_gap: None }
    }

    pub fn draft(&self, week: i32) -> Draft {
        let mut draws = self.dealer.seed.stream(week);
        let draw = |wish| self.dealer.draw(&wish, &mut draws).ok();
        Draft { boards: wishes(self.dealer.ruleset).map_while(draw).collect(), draws }
    }

    /// Replaces the repeats in the next week's draft, and returns its boards in playing order.
    pub fn settle(&mut self, Draft { boards, mut draws }: Draft) -> Result<Vec<Graded>, DealError> {
        let per_day = self.dealer.ruleset.boards_a_day();
        let monday = self.turn;
        // A board last dealt before this turn may go on any day of the week.
        let rested = monday - (YEAR - 1) * per_day as i64;
        let mut week = Vec::new();
        let mut all_rested = true;
        for (place, wish) in wishes(self.dealer.ruleset).enumerate() {
            let graded = self.choose(boards.get(place), &wish, rested, &mut draws)?;
            if let Some(last) = self.record(graded, self.turn).filter(|&last| last >= rested) {
                all_rested = false;
                self.note_gap(self.turn / per_day as i64 - last / per_day as i64);
            }
            self.turn += 1;
            week.push(graded);
        }
        if all_rested {
            arrange(&mut week);
            for (turn, &graded) in (monday..).zip(&week) {
                self.record(graded, turn);
            }
        } else {
            // Moving a board to another day would shorten its gap, which matters more.
            week.chunks_mut(per_day).for_each(rank);
        }
        Ok(week)
    }

    /// The fewest days in which a board has returned, if that is under a year.
    pub fn shortest_gap(&self) -> Option<u32> {
        self.shortest_gap
    }

    fn choose(
        &mut self,
        drafted: Option<&Graded>,
        wish: &Wish,
        rested: i64,
        draws: &mut Draws,
    ) -> Result<Graded, DealError> {
        let is_recent = |graded: &Graded| {
            self.records.get(&graded.board.sorted()).is_some_and(|record| record.turn >= rested)
        };
        if let Some(&graded) = drafted.filter(|graded| !is_recent(graded)) {
            return Ok(graded);
        }
        let mut unmet = Constraint::Reachable;
        if !self.dry {
            // A ruleset whose boards are too rare should fail in its first week, and never later.
            let is_first_week = self.turn < 7 * self.dealer.ruleset.boards_a_day() as i64;
            let mut search = || self.dealer.draw_new(wish, draws, &is_recent);
            let mut found = search();
            for _ in 0..if is_first_week { FIRST_RETRIES } else { LATER_RETRIES } {
                found = found.or_else(|_| search());
            }
            match found {
                Ok((graded, true)) => return Ok(graded),
                Ok((_, false)) => {}
                Err(constraint) => unmet = constraint,
            }
            // An empty search, unlike a run of repeats, does not show that all boards are known.
            self.dry = self.take_stock(wish, draws) || found.is_ok();
            if !self.dry && is_first_week {
                return Err(DealError::Unmet(unmet));
            }
        }
        let suits = |record: &&Record| wish.difficulty.contains(&record.graded.difficulty);
        let longest_rested = self.records.values().filter(suits).min_by_key(|record| record.turn);
        longest_rested.map(|record| record.graded).ok_or(DealError::Unmet(unmet))
    }

    /// Records every board that the ruleset can deal, unless its selections are too many to try.
    fn take_stock(&mut self, wish: &Wish, draws: &mut Draws) -> bool {
        let ruleset = self.dealer.ruleset;
        let settings = ruleset.settings();
        let affordable = match settings.tile_count {
            6 => 120,
            5 => 3_000,
            _ => 30_000,
        };
        if selection_count(&settings.pool, settings.tile_count) > affordable {
            return false;
        }
        for tiles in selections(&settings.pool, settings.tile_count) {
            let tiles = Tiles::new(&tiles).expect("a ruleset's pool holds only valid tiles");
            let solver = Solver::for_tiles(&tiles, ruleset, Effort::Thorough);
            for target in solver.targets(&settings.target_range) {
                let shuffled = |_| Board::with(tiles.arranged(|t| draws.shuffle(t)), target).ok();
                let mut orders =
                    (0..SHUFFLES).filter_map(shuffled).map(|b| (b, screen(&b, ruleset)));
                let Some((board, Ok(()))) = orders.find(|o| o.1 != Err(Constraint::Leftmost))
                else {
                    continue;
                };
                if let Ok(graded) = grade(board, ruleset, &solver, wish) {
                    let turn = i64::MIN + i64::from(draws.below(u32::MAX));
                    self.records.entry(board.sorted()).or_insert(Record { graded, turn });
                }
            }
            if self.records.len() > AMPLE_STOCK {
                break;
            }
        }
        true
    }

    /// Returns the turn on record before.
    fn record(&mut self, graded: Graded, turn: i64) -> Option<i64> {
        Some(self.records.insert(graded.board.sorted(), Record { graded, turn })?.turn)
    }

    fn note_gap(&mut self, days: i64) {
        if days < self.shortest_gap.map_or(YEAR, i64::from) {
            self.shortest_gap = Some(days as u32);
        }
    }
}
