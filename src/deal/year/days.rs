//! Deals the requested days of one ruleset, in parallel. Earlier days are taken from the history
//! where possible, so that they are not dealt again.

use std::array;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use rayon::prelude::*;

use super::calendar::{PlayedDays, SettleError, WEEKS_REMEMBERED, YEAR};
use super::calendars::Calendars;
use crate::deal::graded::Graded;
use crate::deal::part::Part;
use crate::deal::week::{day_of, week_of};
use crate::deal::{DealError, Dealt};
use crate::puzzle::{Board, Ruleset};

/// Raise this whenever a seed deals other boards. A lock records it, and the days that have another
/// version are inherited.
pub const DEALER_VERSION: u32 = 2;

pub type BoardsByDay = BTreeMap<i32, Vec<Board>>;

/// A request for some days' boards. Days are counted from 1970-01-01.
pub struct DealRequest<'a> {
    pub ruleset: &'a Ruleset,
    pub seed: &'a str,
    pub start: i32,
    /// The days wanted, in ascending order. None may be before `start`.
    pub days: Vec<i32>,
    /// The days that this dealer has already dealt from the same ruleset, seed and start.
    pub history: BoardsByDay,
    /// The days on which nobody plays what this ruleset deals, because its level does not run or
    /// has inherited boards. None may be among `days` or in `history`.
    pub off_days: BTreeSet<i32>,
    /// Other boards that players get, which must not be dealt within a year of their days.
    pub avoided: BoardsByDay,
}

pub struct Deal {
    /// The boards of each requested day, in playing order.
    pub days: Vec<Vec<Dealt>>,
    /// The fewest days between repeats of a board, if the ruleset is too small to go a year without
    /// one.
    pub shortest_gap: Option<u32>,
}

/// What to do with one week.
enum WeekAction {
    Deal,
    /// Takes each day's boards from the history.
    Recall(Vec<Vec<Board>>),
    /// No day of the week is played.
    Skip,
}

impl WeekAction {
    fn is_recall(&self) -> bool {
        matches!(self, Self::Recall(_))
    }
}

/// The boards of each week from the first. A week that was not dealt is empty.
struct Weeks {
    boards: Vec<Vec<Graded>>,
    shortest_gap: Option<u32>,
}

/// Called with the number of boards drawn since the last call.
type Progress<'a> = &'a (dyn Fn(u64) + Sync);

impl DealRequest<'_> {
    /// How many boards `deal` expects to draw.
    pub fn workload(&self) -> u64 {
        let weeks =
            self.shortest_plan().iter().filter(|action| matches!(action, WeekAction::Deal)).count();
        (weeks * self.boards_a_week()) as u64
    }

    /// Deals the days, so that none repeats an avoided board within a year.
    ///
    /// The history affects only how long this takes, unless it turns out not to be what the dealer
    /// deals, as when the off days have changed since. Then its boards are merely avoided.
    pub fn deal(&self, on_progress: Progress) -> Result<Deal, DealError> {
        let weeks = self.deal_weeks(on_progress)?;
        if !self.agrees_with_history(&weeks) || self.repeats_history(&weeks) {
            return self.avoiding_history().deal(on_progress);
        }
        let verify = |&day: &i32| {
            let boards = self.boards_on(day, &weeks).iter();
            boards.map(|graded| graded.verify(self.ruleset)).collect()
        };
        let days = self.days.par_iter().map(verify).collect::<Result<_, _>>()?;
        Ok(Deal { days, shortest_gap: weeks.shortest_gap })
    }

    fn deal_weeks(&self, on_progress: Progress) -> Result<Weeks, DealError> {
        let mut actions = self.shortest_plan();
        loop {
            match self.carry_out(&actions, on_progress) {
                Ok(weeks) => return Ok(weeks),
                Err(SettleError::Undealable(error)) => return Err(error),
                Err(SettleError::NeedsAllWeeks) => {
                    let recalled = actions.iter_mut().filter(|action| action.is_recall());
                    recalled.for_each(|action| *action = WeekAction::Deal);
                }
            }
        }
    }

    /// An action for each week from the first. Dealing a week needs the year before it. A week of
    /// that year is recalled if the history has all of its played days, and otherwise is dealt too,
    /// as when it has a board set by hand.
    fn shortest_plan(&self) -> Vec<WeekAction> {
        let (first, _) = week_of(self.start);
        let requested: Vec<i32> = self.days.iter().map(|&day| week_of(day).0).collect();
        let mut needed_from = i32::MAX;
        let action = |week| {
            let days = day_of(week, 0)..=day_of(week, 6);
            let is_off = |day| day < self.start || self.off_days.contains(&day);
            let action = if days.clone().all(is_off) {
                WeekAction::Skip
            } else if week == first || requested.binary_search(&week).is_ok() {
                WeekAction::Deal
            } else if week < needed_from {
                WeekAction::Recall(Vec::new())
            } else {
                let played = |day| self.history.get(&day).cloned().or(is_off(day).then(Vec::new));
                days.map(played).collect::<Option<_>>().map_or(WeekAction::Deal, WeekAction::Recall)
            };
            if matches!(action, WeekAction::Deal) {
                needed_from = week - WEEKS_REMEMBERED;
            }
            action
        };
        let last = requested.last().copied().unwrap_or(first);
        let mut actions: Vec<WeekAction> = (first..=last).rev().map(action).collect();
        actions.reverse();
        actions
    }

    fn carry_out(
        &self,
        actions: &[WeekAction],
        on_progress: Progress,
    ) -> Result<Weeks, SettleError> {
        let (first, _) = week_of(self.start);
        let parts = Part::all(self.ruleset, self.seed);
        let avoided = Vec::from_iter(self.avoided.iter().flat_map(|(day, boards)| {
            boards.iter().map(move |&board| (i64::from(day - day_of(first, 0)), board))
        }));
        // Opening always deals the first week, which decides whether a dealer needs a stock.
        let (mut calendar, first_week) =
            Calendars::open(self.ruleset, &parts, first, self.played(first), &avoided)
                .map_err(SettleError::Undealable)?;
        let mut boards =
            Vec::from_iter(first_week.inspect(|_| on_progress(self.boards_a_week() as u64)));
        // Each week is a job of its own, or the last thread would finish a long series alone.
        let remaining = actions.par_iter().enumerate().skip(boards.len()).with_max_len(1);
        let drafts = remaining.map(|(place, action)| {
            let week = first + place as i32;
            let draft = matches!(action, WeekAction::Deal).then(|| calendar.draft(week));
            (week, action, draft.inspect(|_| on_progress(self.boards_a_week() as u64)))
        });
        for (week, action, draft) in drafts.collect::<Vec<_>>() {
            match action {
                WeekAction::Deal => {}
                WeekAction::Recall(days) => calendar.recall(days),
                WeekAction::Skip => calendar.skip(),
            }
            let settled = draft.map(|draft| calendar.settle(draft, self.played(week)));
            boards.push(settled.transpose()?.unwrap_or_default());
        }
        if actions.iter().any(WeekAction::is_recall) && !calendar.matches_full_deal() {
            return Err(SettleError::NeedsAllWeeks);
        }
        Ok(Weeks { boards, shortest_gap: calendar.shortest_gap() })
    }

    fn played(&self, week: i32) -> PlayedDays {
        array::from_fn(|weekday| !self.off_days.contains(&day_of(week, weekday)))
    }

    /// The boards of `day`, or none if its week was not dealt.
    fn boards_on<'w>(&self, day: i32, weeks: &'w Weeks) -> &'w [Graded] {
        let (week, weekday) = week_of(day);
        let week = weeks.boards.get((week - week_of(self.start).0) as usize);
        week.and_then(|week| week.chunks(self.ruleset.boards_a_day()).nth(weekday)).unwrap_or(&[])
    }

    /// Whether each day of the history that was dealt again came out the same.
    fn agrees_with_history(&self, weeks: &Weeks) -> bool {
        self.history.iter().all(|(&day, kept)| {
            let dealt = self.boards_on(day, weeks);
            dealt.is_empty() || dealt.iter().map(|graded| &graded.board).eq(kept)
        })
    }

    /// Whether a requested day needlessly has a board that the history has within a year of it. That
    /// can happen to a day that used to be off, since the later days were dealt without it.
    fn repeats_history(&self, weeks: &Weeks) -> bool {
        if weeks.shortest_gap.is_some() {
            return false;
        }
        let new_days = self.days.iter().filter(|day| !self.history.contains_key(day));
        let dealt_on: HashMap<Board, i32> = new_days
            .flat_map(|&day| {
                self.boards_on(day, weeks).iter().map(move |it| (it.board.sorted(), day))
            })
            .collect();
        self.history.iter().any(|(day, boards)| {
            let mut other_days = boards.iter().filter_map(|board| dealt_on.get(&board.sorted()));
            other_days.any(|other| i64::from(day.abs_diff(*other)) < YEAR)
        })
    }

    fn avoiding_history(&self) -> Self {
        let (mut off_days, mut avoided) = (self.off_days.clone(), self.avoided.clone());
        for (&day, boards) in &self.history {
            if self.days.binary_search(&day).is_err() {
                off_days.insert(day);
                avoided.entry(day).or_default().extend(boards);
            }
        }
        Self { days: self.days.clone(), history: BoardsByDay::new(), off_days, avoided, ..*self }
    }

    fn boards_a_week(&self) -> usize {
        7 * self.ruleset.boards_a_day()
    }
}
