//! Deals the requested days of one ruleset, in parallel. Earlier days are taken from the history
//! where possible, so that they are not dealt again.

use std::collections::{BTreeMap, HashMap};

use rayon::prelude::*;

use super::calendar::{SettleError, WEEKS_REMEMBERED, YEAR};
use super::calendars::Calendars;
use super::graded::Graded;
use super::part::Part;
use super::week::{day_of, week_of};
use super::{DealError, Dealt};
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
    /// The days that stay as another dealer dealt them. None may be among `days`.
    pub inherited: BoardsByDay,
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
    Recall(Vec<Board>),
    /// Every day of the week is inherited.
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

    /// Deals the days, so that none repeats an inherited board within a year.
    ///
    /// The history affects only how long this takes, unless it turns out not to be what the dealer
    /// deals, as when an inherited day has been edited since. Then the history is inherited too.
    pub fn deal(&self, on_progress: Progress) -> Result<Deal, DealError> {
        let weeks = self.deal_weeks(on_progress)?;
        if !self.agrees_with_history(&weeks) || self.repeats_history(&weeks) {
            return self.inheriting_history().deal(on_progress);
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
    /// that year is recalled from the history if it is all there, and otherwise is dealt too, as
    /// when it has a board set by hand. A week that is partly inherited is dealt whole, so its
    /// other days get runs as good as any, whichever of them a build asks for.
    fn shortest_plan(&self) -> Vec<WeekAction> {
        let (first, _) = week_of(self.start);
        let requested: Vec<i32> = self.days.iter().map(|&day| week_of(day).0).collect();
        let mut needed_from = i32::MAX;
        let action = |week| {
            let days = day_of(week, 0)..=day_of(week, 6);
            let is_inherited = |day| day < self.start || self.inherited.contains_key(&day);
            let action = if days.clone().all(is_inherited) {
                WeekAction::Skip
            } else if week == first || requested.binary_search(&week).is_ok() {
                WeekAction::Deal
            } else if week < needed_from {
                WeekAction::Recall(Vec::new())
            } else {
                let days: Option<Vec<_>> =
                    days.map(|day| self.history.get(&day).cloned()).collect();
                days.map_or(WeekAction::Deal, |days| WeekAction::Recall(days.concat()))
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
        let inherited = Vec::from_iter(self.inherited.iter().flat_map(|(day, boards)| {
            boards.iter().map(move |&board| (i64::from(day - day_of(first, 0)), board))
        }));
        // Opening always deals the first week, which decides whether a dealer needs a stock.
        let (mut calendar, first_week) = Calendars::open(self.ruleset, &parts, first, &inherited)
            .map_err(SettleError::Undealable)?;
        let mut boards =
            Vec::from_iter(first_week.inspect(|_| on_progress(self.boards_a_week() as u64)));
        // Each week is a job of its own, or the last thread would finish a long series alone.
        let remaining = actions.par_iter().enumerate().skip(boards.len()).with_max_len(1);
        let drafts = remaining.map(|(place, action)| {
            let draft =
                matches!(action, WeekAction::Deal).then(|| calendar.draft(first + place as i32));
            (action, draft.inspect(|_| on_progress(self.boards_a_week() as u64)))
        });
        for (action, draft) in drafts.collect::<Vec<_>>() {
            match action {
                WeekAction::Deal => {}
                WeekAction::Recall(boards) => calendar.recall(boards),
                WeekAction::Skip => calendar.skip(),
            }
            boards.push(draft.map_or(Ok(Vec::new()), |draft| calendar.settle(draft))?);
        }
        if actions.iter().any(WeekAction::is_recall) && !calendar.matches_full_deal() {
            return Err(SettleError::NeedsAllWeeks);
        }
        Ok(Weeks { boards, shortest_gap: calendar.shortest_gap() })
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
    /// can happen to a day that used to be inherited, since the later days were dealt without it.
    fn repeats_history(&self, weeks: &Weeks) -> bool {
        if self.inherited.is_empty() || weeks.shortest_gap.is_some() {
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

    fn inheriting_history(&self) -> Self {
        let mut inherited = self.history.clone();
        inherited.retain(|day, _| self.days.binary_search(day).is_err());
        inherited.extend(self.inherited.clone());
        Self { days: self.days.clone(), history: BoardsByDay::new(), inherited, ..*self }
    }

    fn boards_a_week(&self) -> usize {
        7 * self.ruleset.boards_a_day()
    }
}
