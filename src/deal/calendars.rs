//! Keeps the calendars of a day's parts in step, and tells each what the others have dealt.

use super::DealError;
use super::calendar::{Calendar, SettleError, WeekCandidates};
use super::graded::Graded;
use super::part::{Part, WeekByPart, in_playing_order};
use crate::puzzle::{Board, Ruleset};

/// Each method does for whole days what the [`Calendar`] method of its name does for one part.
pub struct Calendars<'a> {
    ruleset: &'a Ruleset,
    parts: &'a [Part],
    calendars: Vec<Calendar<'a>>,
}

impl<'a> Calendars<'a> {
    /// Opens a calendar for each of the ruleset's `parts`. The `inherited` boards come with their
    /// days, counted from the `first` week's Monday.
    ///
    /// Opening deals each part's first week on its own. That week is returned if there was nothing
    /// else for it to avoid. Otherwise the calendars begin again, and the week is still to be dealt.
    pub fn open(
        ruleset: &'a Ruleset,
        parts: &'a [Part],
        first: i32,
        inherited: &[(i64, Board)],
    ) -> Result<(Self, Option<Vec<Graded>>), DealError> {
        let open = |part| Calendar::open(part, first).map_err(|error| part.locate(error));
        let (mut calendars, mut first_weeks): (Vec<_>, Vec<_>) =
            parts.iter().map(open).collect::<Result<_, _>>()?;
        let first_week = first_weeks.pop().filter(|_| parts.len() == 1 && inherited.is_empty());
        if first_week.is_none() {
            for calendar in &mut calendars {
                calendar.restart();
                inherited.iter().for_each(|&(day, board)| calendar.avoid(board, day));
            }
        }
        Ok((Self { ruleset, parts, calendars }, first_week))
    }

    pub fn draft(&self, week: i32) -> Vec<WeekCandidates> {
        self.calendars.iter().map(|calendar| calendar.draft(week)).collect()
    }

    pub fn settle(&mut self, drafts: Vec<WeekCandidates>) -> Result<Vec<Graded>, SettleError> {
        let mut week = WeekByPart::default();
        for (part, draft) in drafts.into_iter().enumerate() {
            let boards =
                self.calendars[part].settle(draft, &week).map_err(|error| match error {
                    SettleError::Undealable(error) => {
                        SettleError::Undealable(self.parts[part].locate(error))
                    }
                    other => other,
                })?;
            self.tell_others(part, &Vec::from_iter(boards.iter().map(|graded| graded.board)));
            week.0.push(boards);
        }
        let day = |weekday| in_playing_order(&week.on(weekday), self.parts, self.ruleset);
        Ok((0..7).flat_map(day).collect())
    }

    pub fn recall(&mut self, boards: &[Board]) {
        let count = self.calendars.len();
        for part in 0..count {
            let from_first = boards.iter().copied().skip(self.parts[part].index());
            let own: Vec<Board> = from_first.step_by(count).collect();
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

    /// Keeps the other parts from repeating the `week` that `part` has just passed. Where there are
    /// other parts, each has one board a day.
    fn tell_others(&mut self, part: usize, week: &[Board]) {
        let monday = self.calendars[part].days_passed() - 7;
        for (_, other) in self.calendars.iter_mut().enumerate().filter(|(at, _)| *at != part) {
            (monday..).zip(week).for_each(|(day, &board)| other.avoid(board, day));
        }
    }
}
