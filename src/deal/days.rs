//! Deals the requested days of one ruleset, in parallel. Earlier days are taken from the history
//! where possible, so that they are not dealt again.

use rayon::prelude::*;

use super::calendar::{Calendar, SettleError, WEEKS_REMEMBERED};
use super::filters::Graded;
use super::week::{day_of, week_of};
use super::{DealError, Dealt};
use crate::puzzle::{Board, Ruleset};
use crate::solve::solve;

/// A request for some days' boards. Days are counted from 1970-01-01.
pub struct DealRequest<'a> {
    pub ruleset: &'a Ruleset,
    pub seed: &'a str,
    pub start: i32,
    /// The days wanted, in ascending order. None may be before `start`.
    pub days: Vec<i32>,
    /// Looks up the boards that the same ruleset, seed and start already dealt for a day.
    pub history: Box<dyn Fn(i32) -> Option<Vec<Board>> + Sync + 'a>,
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

    /// Deals the days. The history affects only how long this takes, and never the boards.
    pub fn deal(&self, on_progress: Progress) -> Result<Deal, DealError> {
        let mut actions = self.shortest_plan();
        loop {
            match self.carry_out(&actions, on_progress) {
                Ok(deal) => return Ok(deal),
                Err(SettleError::Undealable(error)) => return Err(error),
                Err(SettleError::NeedsAllWeeks) => actions.fill_with(|| WeekAction::Deal),
            }
        }
    }

    /// An action for each week from the first. Dealing a week needs the year before it. A week of
    /// that year is recalled from the history if it is all there, and otherwise is dealt too, as
    /// when it has a board set by hand.
    fn shortest_plan(&self) -> Vec<WeekAction> {
        let (first, _) = week_of(self.start);
        let requested: Vec<i32> = self.days.iter().map(|&day| week_of(day).0).collect();
        let mut needed_from = i32::MAX;
        let action = |week| {
            // The first week is always dealt, because it decides whether the dealer needs a stock.
            let action = if week == first || requested.binary_search(&week).is_ok() {
                WeekAction::Deal
            } else if week < needed_from {
                WeekAction::Recall(Vec::new())
            } else {
                let days = (0..7).map(|weekday| (self.history)(day_of(week, weekday)));
                days.collect::<Option<Vec<_>>>()
                    .map_or(WeekAction::Deal, |days| WeekAction::Recall(days.concat()))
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
    ) -> Result<Deal, SettleError> {
        let (first, _) = week_of(self.start);
        let (mut calendar, first_week) =
            Calendar::open(self.ruleset, self.seed, first).map_err(SettleError::Undealable)?;
        on_progress(self.boards_a_week() as u64);
        let mut weeks = vec![first_week];
        let later = actions.par_iter().enumerate().skip(1).map(|(place, action)| match action {
            WeekAction::Deal => {
                let candidates = calendar.draft(first + place as i32);
                on_progress(self.boards_a_week() as u64);
                Ok(candidates)
            }
            WeekAction::Recall(boards) => Err(boards),
        });
        for drafted in later.collect::<Vec<_>>() {
            weeks.push(match drafted {
                Ok(candidates) => calendar.settle(candidates)?,
                Err(boards) => {
                    calendar.recall(boards);
                    Vec::new()
                }
            });
        }
        let took_shortcut = weeks.iter().any(Vec::is_empty);
        if took_shortcut && !(self.agrees_with_history(&weeks) && calendar.matches_full_deal()) {
            return Err(SettleError::NeedsAllWeeks);
        }

        let verify = |&day: &i32| {
            let (week, weekday) = week_of(day);
            let mut days = weeks[(week - first) as usize].chunks(self.ruleset.boards_a_day());
            let boards = days.nth(weekday).unwrap_or_default();
            boards.iter().map(|graded| graded.verify(self.ruleset, solve)).collect()
        };
        let days = self.days.par_iter().map(verify).collect::<Result<_, _>>();
        Ok(Deal {
            days: days.map_err(SettleError::Undealable)?,
            shortest_gap: calendar.shortest_gap(),
        })
    }

    /// Whether the history matches the `weeks` just dealt. If not, another version of the dealer
    /// wrote it, and it cannot be used.
    fn agrees_with_history(&self, weeks: &[Vec<Graded>]) -> bool {
        (week_of(self.start).0..).zip(weeks).all(|(week, boards)| {
            boards.chunks(self.ruleset.boards_a_day()).enumerate().all(|(weekday, dealt)| {
                let dealt = dealt.iter().map(|graded| graded.board);
                (self.history)(day_of(week, weekday)).is_none_or(|kept| dealt.eq(kept))
            })
        })
    }

    fn boards_a_week(&self) -> usize {
        7 * self.ruleset.boards_a_day()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

    use super::*;

    const START: i32 = 20_788;
    const DAYS: i32 = 800;

    /// The boards of `days`, and how many weeks were drawn to get them.
    fn deal(
        rules: &str,
        days: Vec<i32>,
        history: impl Fn(i32) -> Option<Vec<Board>> + Sync,
    ) -> (Vec<Vec<Board>>, u64) {
        let ruleset = &Ruleset::builtin(rules).unwrap_or_else(|| rules.parse().unwrap());
        let request =
            DealRequest { ruleset, seed: "a", start: START, days, history: Box::new(history) };
        let weeks = AtomicU64::new(0);
        let deal = request.deal(&|_| _ = weeks.fetch_add(1, Relaxed)).unwrap();
        let boards = deal.days.iter().map(|day| day.iter().map(|dealt| dealt.board).collect());
        (boards.collect(), weeks.into_inner())
    }

    /// Deals each of `days` as that day's build would, and returns the most weeks that one drew.
    fn most_weeks_drawn(rules: &str, days: impl Iterator<Item = i32>, hand_set: &[i32]) -> u64 {
        let (fresh, _) = deal(rules, (START..START + DAYS).collect(), |_| None);
        let weeks_drawn = days.map(|day| {
            let history = |earlier: i32| {
                let place = earlier - START;
                let is_kept = (0..day).contains(&place) && !hand_set.contains(&place);
                is_kept.then(|| fresh[place as usize].clone())
            };
            let (boards, weeks) = deal(rules, vec![START + day], history);
            assert_eq!(boards[0], fresh[day as usize], "{rules}, day {day}");
            weeks
        });
        weeks_drawn.max().unwrap()
    }

    #[test]
    fn one_more_day_deals_only_its_own_week_and_the_first() {
        for rules in ["forge-easy", "forge-hard", "reach-beginner"] {
            assert_eq!(most_weeks_drawn(rules, (0..DAYS).step_by(11), &[]), 2, "{rules}");
        }
    }

    #[test]
    fn a_week_with_a_hand_set_day_is_dealt_again_while_it_is_within_the_year() {
        assert_eq!(most_weeks_drawn("forge-easy", 780..DAYS, &[200]), 2);
        assert_eq!(most_weeks_drawn("forge-easy", 780..DAYS, &[200, 500, 501]), 4);
    }

    #[test]
    fn rulesets_that_nearly_or_fully_run_out_deal_what_a_fresh_build_does() {
        for highest in [14, 18, 22, 26, 32, 60] {
            let rules = format!("reach.3.1-6.asm.positive.all.1-{highest}");
            most_weeks_drawn(&rules, (0..DAYS).step_by(53), &[30, 400]);
        }
        for highest in [8, 11, 14] {
            let rules = format!("forge.4.1-{highest}.as.whole.all.6-30");
            most_weeks_drawn(&rules, (0..DAYS).step_by(131), &[30, 400]);
        }
    }

    #[test]
    fn groups_with_a_mix_that_runs_out_deal_what_a_fresh_build_does() {
        for highest in [5, 9] {
            let rules = format!("reach.3.0-3x2-{highest}p0-3x25_50_75.asm.positive.all.1-200");
            most_weeks_drawn(&rules, (0..DAYS).step_by(131), &[30, 400]);
        }
    }

    #[test]
    fn a_history_from_another_dealer_is_not_used() {
        let day = vec![START + 400];
        let (foreign, _) = deal("forge-easy", (START..START + 407).collect(), |_| None);
        let history = |day| foreign.get((day - START + 7) as usize).cloned();
        assert_eq!(deal("forge-easy", day.clone(), history).0, deal("forge-easy", day, |_| None).0);
    }
}
