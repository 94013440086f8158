//! The boards of inherited days: days that stay in a site's lock although this dealer would not
//! deal them. The calendar keeps these boards from returning, as it does its own. A stage's calendar
//! treats the boards of the set's other stages in the same way.

use std::collections::HashMap;

use crate::puzzle::Board;

/// When each inherited board is played, counted in days as the calendar counts them: from a Monday.
#[derive(Default)]
pub struct InheritedBoards(HashMap<Board, Vec<i64>>);

impl InheritedBoards {
    pub fn add(&mut self, board: Board, day: i64) {
        self.0.entry(board.sorted()).or_default().push(day);
    }

    /// The day on which `board` counts as last played, for a calendar that is dealing the week of
    /// `today`. A use that is some days after that week counts as one as many days before it.
    pub fn last_played(&self, board: &Board, today: i64) -> Option<i64> {
        let monday = today - today % 7;
        let sunday = monday + 6;
        let as_past = |&day: &i64| if day < monday { day } else { monday - (day - sunday).max(0) };
        self.0.get(&board.sorted())?.iter().map(as_past).max()
    }
}
