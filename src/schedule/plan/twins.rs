//! Finds boards that a timed level shares with an untimed twin, where players could rehearse them.
//! Twins are rulesets with the same [`board_rules`](crate::puzzle::Ruleset::board_rules).

use std::collections::{BTreeSet, HashMap};

use crate::common::date::Date;
use crate::common::notice::{Notice, Observer};
use crate::deal::YEAR;
use crate::puzzle::Board;
use crate::schedule::daily_boards::{DailyBoards, Days, DealInputs};

/// Where each board is played. The boards have their tiles sorted.
pub struct TwinBoards<'a>(HashMap<Board, Vec<(Date, &'a DealInputs)>>);

impl<'a> TwinBoards<'a> {
    /// The boards that `days` have under any of `board_rules`.
    pub fn of(
        days: impl Iterator<Item = (&'a Date, &'a Vec<DailyBoards>)>,
        board_rules: &BTreeSet<&str>,
    ) -> Self {
        let mut uses: HashMap<_, Vec<_>> = HashMap::new();
        for (&date, dailies) in days {
            for daily in dailies.iter().filter(|it| board_rules.contains(&*it.inputs.board_rules)) {
                for solved in &daily.boards {
                    uses.entry(solved.board.sorted()).or_default().push((date, &*daily.inputs));
                }
            }
        }
        Self(uses)
    }

    /// A twin that has one of the boards of `daily` within a year of `date`, with a clock if
    /// `daily` has none, or the other way about. Gives the twin's day and name.
    pub fn sharing_with(&self, date: Date, daily: &DailyBoards) -> Option<(Date, &'a str)> {
        let own = &daily.inputs;
        let uses = daily.boards.iter().filter_map(|solved| self.0.get(&solved.board.sorted()));
        let &(other_date, twin) = uses.flatten().find(|(other_date, other)| {
            other.name != own.name
                && other.board_rules == own.board_rules
                && other.is_timed() != own.is_timed()
                && i64::from(other_date.days_apart(date)) < YEAR
        })?;
        Some((other_date, &twin.name))
    }
}

/// Warns of the first day that `is_open` and shares a board in this way. The dealer avoids that, so
/// the board was set by hand or by an earlier release, or else the twins have too few boards.
pub fn report_shared_boards(days: &Days, is_open: impl Fn(Date) -> bool, observer: &dyn Observer) {
    let timed = days.values().flatten().filter(|daily| daily.inputs.is_timed());
    let twins = TwinBoards::of(days.iter(), &timed.map(|it| &*it.inputs.board_rules).collect());
    for (&date, dailies) in days.iter().filter(|(date, _)| is_open(**date)) {
        for daily in dailies {
            if let Some((twin_date, twin)) = twins.sharing_with(date, daily) {
                let (name, twin) = (daily.inputs.name.clone(), twin.to_owned());
                return observer.notice(Notice::SharedWithTwin { name, date, twin, twin_date });
            }
        }
    }
}
