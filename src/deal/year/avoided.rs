//! Boards that a calendar did not deal, but must keep a year away from: those of inherited days, of
//! twin levels, and of a set's other stages.

use std::collections::HashMap;

use crate::puzzle::Board;

/// When each board is played, counted in days as the calendar counts them: from a Monday.
#[derive(Default)]
pub struct AvoidedBoards(HashMap<Board, Vec<i64>>);

impl AvoidedBoards {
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
