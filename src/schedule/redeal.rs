//! Replaces boards of one day: in its file, and if it has begun, in the lock.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use super::daily_boards::{DailyBoards, Days, DealInputs, Solved};
use super::lock::{self, LOCK_FILE, LockText};
use super::plan::Plan;
use super::{Schedule, hand_set};
use crate::common::atomic_write::write_files;
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::notice::Observer;
use crate::deal::{DealError, Replacement, YEAR};
use crate::input::Root;
use crate::project::config::Config;
use crate::project::content::{BoardIndex, Content, DayFileEditor};
use crate::puzzle::Board;

/// The arguments of `sumsmith redeal`.
pub struct Redeal<'a> {
    pub date: Date,
    pub name: &'a str,
    /// With `None`, the whole day.
    pub index: Option<BoardIndex>,
    /// With `None`, the dealer chooses.
    pub board: Option<Board>,
    /// Whether a day that has begun may change.
    pub published: bool,
}

pub struct Redealt {
    /// The old board and the new one, by index.
    pub changes: BTreeMap<BoardIndex, (Board, Board)>,
    /// The day file that the new boards were written to.
    pub path: PathBuf,
    pub has_changed_lock: bool,
}

#[derive(Debug, thiserror::Error)]
enum RedealError {
    #[error(
        "there is no site here to change: it has neither sumsmith.toml nor sumsmith.lock\nrun this in the site's folder, or name that folder with `--root`"
    )]
    NoSite,
    #[error(
        "{0} has begun, at least in the east, so players may have seen its boards\nto correct it all the same, add `--published`; games in progress and results are kept"
    )]
    Begun(Date),
    #[error("a day of `{0}` has {1} boards\nsay which to set with `--index`, counting from 0")]
    WhichIndex(String, usize),
    #[error(
        "`{0}` has no board to spare: all that it can deal are in use within a year of that day\nwiden its tiles or its targets, or give a board with `--board`"
    )]
    NoneLeft(String),
}

/// One ruleset's boards on one day, and what is dealt or inherited for the year that starts on that day.
struct RulesetDay<'a> {
    date: Date,
    daily: &'a DailyBoards,
    /// The inputs that the day would have without any boards set by hand.
    base_inputs: &'a DealInputs,
    seed: &'a str,
    dealt_days: BTreeMap<Date, Vec<Solved>>,
}

impl Redeal<'_> {
    pub fn apply(
        &self,
        root: &Root,
        config: &Config,
        content: &Content,
        schedule: &Schedule,
        observer: &dyn Observer,
    ) -> Result<Redealt> {
        if !config.found && !schedule.had_lock() {
            return Err(RedealError::NoSite.into());
        }
        let daily = schedule.find(self.date, self.name)?;
        let DealInputs { name, ruleset, .. } = &*daily.inputs;
        let indexes = self.indexes(&daily.inputs)?;
        if schedule.has_begun(self.date) && !self.published {
            return Err(RedealError::Begun(self.date).into());
        }
        let plan = Plan::new(config, content, schedule.start);
        let base_inputs = plan.base_inputs_of(daily);
        // If the day's file sets boards that were ignored because the day had begun, those boards
        // are the intended correction.
        let by_hand =
            plan.hand_set(name, self.date).map(|by_hand| hand_set::verify(by_hand, ruleset));
        let mut chosen = by_hand.transpose()?.unwrap_or_default();
        chosen.retain(|index, by_hand| {
            indexes.contains(index) && !daily.has_board_at(*index, by_hand.board)
        });
        if let Some(board) = self.board {
            chosen = [(indexes[0], hand_set::solve_and_check(board, name, ruleset)?)].into();
        }

        // Days past the site's end count too, or a later build could deal the new board again.
        let last = self.date.plus_days(YEAR as u32 - 1);
        let dealt_days = plan.dealt_days(daily, self.date, last, &schedule.days, observer)?;
        let day = RulesetDay {
            date: self.date,
            daily,
            base_inputs: &base_inputs,
            seed: &config.seed,
            dealt_days,
        };
        if chosen.is_empty() {
            chosen = day.replacements(&indexes, &schedule.days)?;
        }
        let editor = DayFileEditor::open(root, content, self.date)?;
        day.save(&chosen, editor, root, schedule)
    }

    fn indexes(&self, DealInputs { name, ruleset, .. }: &DealInputs) -> Result<Vec<BoardIndex>> {
        match (self.index, ruleset.boards_a_day()) {
            (Some(index), _) => {
                Ok(hand_set::check_index(index, name, ruleset).map(|()| vec![index])?)
            }
            (None, many @ 2..) if self.board.is_some() => {
                Err(RedealError::WhichIndex(name.clone(), many).into())
            }
            (None, all) => Ok((0..all).collect()),
        }
    }
}

impl RulesetDay<'_> {
    /// Writes the `chosen` boards to the day's file, and to the lock if the day is frozen.
    fn save(
        &self,
        chosen: &BTreeMap<BoardIndex, Solved>,
        mut editor: DayFileEditor,
        root: &Root,
        schedule: &Schedule,
    ) -> Result<Redealt> {
        let DealInputs { name, ruleset, .. } = self.base_inputs;
        let mut boards = self.daily.boards.clone();
        let mut changes = BTreeMap::new();
        for (&index, new) in chosen {
            changes.insert(
                index,
                (std::mem::replace(&mut boards[index], new.clone()).board, new.board),
            );
        }
        let mut by_hand =
            editor.set(name, &changes.iter().map(|(&index, &(_, new))| (index, new)).collect())?;
        let mut lock = lock::read(root)?;
        if let Some((_, days)) = &mut lock {
            // The next build would lock these days as devices dealt them, and ignore the day's file.
            let device_dates = schedule.device_dates.iter();
            days.extend(device_dates.map(|date| (*date, schedule.days[date].clone())));
        }
        let has_begun = schedule.has_begun(self.date);
        let lock = lock.filter(|(_, days)| has_begun && days.contains_key(&self.date));
        let has_changed_lock = lock.is_some();

        let dealt = self.dealt_days[&self.date].clone();
        let filled = hand_set::merge_with_dealt(hand_set::verify(&by_hand, ruleset)?, dealt);
        let as_played = || boards.iter().map(|solved| solved.board);
        // If the file moves a dealt board to another index, the other boards would shift. Listing
        // every board in the file prevents that.
        if !has_changed_lock && !filled.iter().map(|solved| solved.board).eq(as_played()) {
            by_hand = editor.set(name, &as_played().enumerate().collect())?;
        }
        let mut files = vec![(editor.path.clone(), editor.bytes())];
        if let Some((mut header, mut days)) = lock {
            header.overrides.merge(&schedule.header.overrides);
            header.overrides.add_correction(self.date);
            let mut dailies = days.get_mut(&self.date).into_iter().flatten();
            if let Some(locked) = dailies.find(|locked| locked.inputs.name == *name) {
                *locked = DailyBoards { inputs: self.base_inputs.with_hand_set(&by_hand), boards };
            }
            files.push((root.entry(LOCK_FILE)?, LockText(&header, &days).to_string().into_bytes()));
        }
        write_files(&files)?;
        Ok(Redealt { changes, path: editor.path, has_changed_lock })
    }

    /// New boards for `indexes`, which no ruleset has on any of the site's `days`. A small ruleset
    /// may have to repeat a board, though never within a year.
    fn replacements(
        &self,
        indexes: &[BoardIndex],
        days: &Days,
    ) -> Result<BTreeMap<BoardIndex, Solved>> {
        let DealInputs { name, ruleset, .. } = &*self.daily.inputs;
        let mut distances = self.distances(days);
        let mut current = self.daily.bare_boards();
        let mut chosen = BTreeMap::new();
        for &index in indexes {
            let replacement = Replacement {
                ruleset,
                seed: self.seed,
                day: self.date.day_number(),
                place: index,
                dealt: self.dealt_days[&self.date][index].board,
                current: &current,
            };
            let is_near = |board: &Board| {
                distances.get(board).is_some_and(|&distance| i64::from(distance) < YEAR)
            };
            let dealt = match replacement
                .deal(&|board| distances.contains_key(board))
                .or_else(|_| replacement.deal(&is_near))
            {
                Err(DealError::TooFew(_)) => return Err(RedealError::NoneLeft(name.clone()).into()),
                dealt => dealt?,
            };
            distances.insert(dealt.board.sorted(), 0);
            current[index] = dealt.board;
            // The board is now set by hand, so it gets the solution that a build would give it.
            chosen.insert(index, hand_set::solve_and_check(dealt.board, name, ruleset)?);
        }
        Ok(chosen)
    }

    /// For each board in use, with its tiles sorted, the number of days to its nearest use.
    fn distances(&self, days: &Days) -> HashMap<Board, u32> {
        let published = days
            .iter()
            .flat_map(|(date, dailies)| dailies.iter().map(move |daily| (date, &daily.boards)));
        let mut distances = HashMap::new();
        for (date, boards) in published.chain(&self.dealt_days) {
            let distance = date.days_apart(self.date);
            for Solved { board, .. } in boards {
                let nearest = distances.entry(board.sorted()).or_insert(distance);
                *nearest = distance.min(*nearest);
            }
        }
        distances
    }
}
