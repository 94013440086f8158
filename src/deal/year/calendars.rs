//! Keeps the calendars of a day's parts in step, and tells each what the others have dealt.

use super::calendar::{Calendar, PlayedDays, SettleError, WHOLE_WEEK, WeekDraft};
use crate::deal::DealError;
use crate::deal::graded::Graded;
use crate::deal::part::{Part, WeekByPart, in_playing_order};
use crate::puzzle::{Board, Ruleset};

/// Each method does for whole days what the [`Calendar`] method of its name does for one part.
pub struct Calendars<'a> {
    ruleset: &'a Ruleset,
    parts: &'a [Part],
    calendars: Vec<Calendar<'a>>,
}

impl<'a> Calendars<'a> {
    /// Opens a calendar for each of the ruleset's `parts`. The `avoided` boards come with their
    /// days, counted from the `first` week's Monday.
    ///
    /// Opening deals each part's first week on its own. That week is returned if all of it is
    /// `played` and it had nothing else to avoid. Otherwise the calendars begin again, and the week
    /// is still to be dealt.
    pub fn open(
        ruleset: &'a Ruleset,
        parts: &'a [Part],
        first: i32,
        played: PlayedDays,
        avoided: &[(i64, Board)],
    ) -> Result<(Self, Option<Vec<Graded>>), DealError> {
        let open = |part| Calendar::open(part, first).map_err(|error| part.locate(error));
        let (mut calendars, mut first_weeks): (Vec<_>, Vec<_>) =
            parts.iter().map(open).collect::<Result<_, _>>()?;
        let is_final = parts.len() == 1 && avoided.is_empty() && played == WHOLE_WEEK;
        let first_week = first_weeks.pop().filter(|_| is_final);
        if first_week.is_none() {
            for calendar in &mut calendars {
                calendar.restart();
                avoided.iter().for_each(|&(day, board)| calendar.avoid(board, day));
            }
        }
        Ok((Self { ruleset, parts, calendars }, first_week))
    }

    pub fn draft(&self, week: i32) -> Vec<WeekDraft> {
        self.calendars.iter().map(|calendar| calendar.draft(week)).collect()
    }

    pub fn settle(
        &mut self,
        drafts: Vec<WeekDraft>,
        played: PlayedDays,
    ) -> Result<Vec<Graded>, SettleError> {
        let mut week = WeekByPart::default();
        for (part, draft) in drafts.into_iter().enumerate() {
            let boards =
                self.calendars[part].settle(draft, &week, played).map_err(|error| match error {
                    SettleError::Undealable(error) => {
                        SettleError::Undealable(self.parts[part].locate(error))
                    }
                    other => other,
                })?;
            let days = boards.chunks(boards.len() / 7).zip(played).map(|(day, is_played)| {
                day.iter().filter(|_| is_played).map(|graded| graded.board).collect()
            });
            self.tell_others(part, &Vec::from_iter(days));
            week.0.push(boards);
        }
        let day = |weekday| in_playing_order(&week.on(weekday), self.parts, self.ruleset);
        Ok((0..7).flat_map(day).collect())
    }

    pub fn recall(&mut self, days: &[Vec<Board>]) {
        let count = self.calendars.len();
        for part in 0..count {
            let index = self.parts[part].index();
            let own_of =
                |day: &Vec<Board>| day.iter().copied().skip(index).step_by(count).collect();
            let own: Vec<Vec<Board>> = days.iter().map(own_of).collect();
            self.calendars[part].recall(&own);
            self.tell_others(part, &own);
        }
    }

    pub fn skip(&mut self) {
        self.calendars.iter_mut().for_each(Calendar::skip);
    }

    pub fn matches_full_deal(&self) -> bool {
        self.calendars.iter().all(Calendar::matches_full_deal)
    }

    pub fn shortest_gap(&self) -> Option<u32> {
        self.calendars.iter().filter_map(Calendar::shortest_gap).min()
    }

    /// Keeps the other parts from repeating the `days` of the week that `part` has just passed.
    fn tell_others(&mut self, part: usize, days: &[Vec<Board>]) {
        let monday = self.calendars[part].days_passed() - 7;
        for (_, other) in self.calendars.iter_mut().enumerate().filter(|(at, _)| *at != part) {
            for (day, boards) in (monday..).zip(days) {
                boards.iter().for_each(|&board| other.avoid(board, day));
            }
        }
    }
}
