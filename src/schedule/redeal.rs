//! Replaces boards of one day: in its file, and if it has begun, in the lock.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use super::daily_boards::{DailyBoards, Days, DealInputs, Solved};
use super::lock::{self, LOCK_FILE, Lock};
use super::plan::WantedDays;
use super::{Schedule, hand_set};
use crate::common::atomic_write::write_files;
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::notice::Observer;
use crate::deal::{DealError, Dealt, Replacement, YEAR};
use crate::input::Root;
use crate::project::config::Config;
use crate::project::content::{BoardIndex, Content, DayFileEditor};
use crate::puzzle::Board;

/// What an editor asks for.
pub struct Redeal<'a> {
    pub date: Date,
    pub name: &'a str,
    /// With `None`, the whole day.
    pub place: Option<BoardIndex>,
    /// With `None`, the dealer chooses.
    pub board: Option<Board>,
    /// Whether a day that has begun may change.
    pub published: bool,
}

pub struct Redealt {
    /// The old board and the new, by place.
    pub changes: BTreeMap<BoardIndex, (Board, Board)>,
    /// The file that keeps them.
    pub path: PathBuf,
    pub has_changed_lock: bool,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(
        "there is no site here to change: it has neither sumsmith.toml nor sumsmith.lock\nrun this in the site's folder, or name that folder with `--root`"
    )]
    NoSite,
    #[error(
        "{0} has begun, at least in the east, so players may have seen its boards\nto correct it all the same, add `--published`; games in progress and results are kept"
    )]
    Begun(Date),
    #[error("a day of `{0}` has {1} boards\nsay which to set with `--index`, counting from 0")]
    WhichPlace(String, usize),
    #[error(
        "`{0}` has no board to spare: all that it can deal are in use within a year of that day\nwiden its tiles or its targets, or give a board with `--board`"
    )]
    NoneLeft(String),
}

/// One ruleset's part of one day, and what the dealer has for the year that starts there.
struct Slot<'a> {
    date: Date,
    daily: &'a DailyBoards,
    /// The day's recipe, had it no boards set by hand.
    usual: &'a DealInputs,
    seed: &'a str,
    dealt_days: Vec<Vec<Dealt>>,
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
            return Err(Fault::NoSite.into());
        }
        let daily = schedule.find(self.date, self.name)?;
        let DealInputs { name, ruleset, .. } = &*daily.inputs;
        let places = self.places(&daily.inputs)?;
        if schedule.has_begun(self.date) && !self.published {
            return Err(Fault::Begun(self.date).into());
        }
        let wanted = WantedDays::new(config, content, schedule.start);
        let usual = wanted.usual_recipe(name, ruleset);
        // Boards that came too late for their day are the correction that was meant.
        let own = wanted.hand_set(name, self.date).map(|own| hand_set::verify(own, ruleset));
        let mut chosen = own.transpose()?.unwrap_or_default();
        chosen.retain(|place, own| places.contains(place) && !daily.holds(*place, own.board));
        if let Some(board) = self.board {
            chosen = [(places[0], hand_set::prove(board, name, ruleset)?)].into();
        }

        // Days past the site's end count too, or a later build could deal the new board again.
        let year: Vec<Date> = self.date.through(self.date.plus_days(YEAR as u32 - 1)).collect();
        let no_days = Days::new();
        let order = wanted.order(&usual, &year, [&schedule.days, &no_days]);
        observer.dealing(order.workload());
        let dealt_days = order.deal(&|boards| observer.dealt(boards))?.days;
        let slot = Slot { date: self.date, daily, usual: &usual, seed: &config.seed, dealt_days };
        if chosen.is_empty() {
            chosen = slot.replacements(&places, &schedule.days)?;
        }
        let draft = DayFileEditor::open(root, content, self.date)?;
        slot.keep(&chosen, draft, root, schedule)
    }

    fn places(&self, DealInputs { name, ruleset, .. }: &DealInputs) -> Result<Vec<BoardIndex>> {
        match (self.place, ruleset.boards_a_day()) {
            (Some(place), _) => {
                Ok(hand_set::check_place(place, name, ruleset).map(|()| vec![place])?)
            }
            (None, many @ 2..) if self.board.is_some() => {
                Err(Fault::WhichPlace(name.clone(), many).into())
            }
            (None, all) => Ok((0..all).collect()),
        }
    }
}

impl Slot<'_> {
    /// Writes the `chosen` boards to the day's file, and to the lock if that has frozen the day.
    fn keep(
        &self,
        chosen: &BTreeMap<BoardIndex, Solved>,
        mut draft: DayFileEditor,
        root: &Root,
        schedule: &Schedule,
    ) -> Result<Redealt> {
        let DealInputs { name, ruleset, .. } = self.usual;
        let mut boards = self.daily.boards.clone();
        let mut changes = BTreeMap::new();
        for (&place, new) in chosen {
            changes.insert(
                place,
                (std::mem::replace(&mut boards[place], new.clone()).board, new.board),
            );
        }
        let mut own =
            draft.set(name, &changes.iter().map(|(&place, &(_, new))| (place, new)).collect())?;
        let has_begun = schedule.has_begun(self.date);
        let lock = lock::read(root)?.filter(|(_, days)| has_begun && days.contains_key(&self.date));
        let has_changed_lock = lock.is_some();

        let dealt = self.dealt_days[0].iter().map(Solved::from).collect();
        let filled = hand_set::fill_up(hand_set::verify(&own, ruleset)?, dealt);
        let as_played = || boards.iter().map(|solved| solved.board);
        // Where the file moves a dealt board to another place, only naming them all keeps the rest still.
        if !has_changed_lock && !filled.iter().map(|solved| solved.board).eq(as_played()) {
            own = draft.set(name, &as_played().enumerate().collect())?;
        }
        let mut files = vec![(draft.path.clone(), draft.bytes())];
        if let Some((mut memory, mut days)) = lock {
            memory.overrides.merge(&schedule.memory.overrides);
            memory.overrides.add_correction(self.date);
            let mut dailies = days.get_mut(&self.date).into_iter().flatten();
            if let Some(locked) = dailies.find(|locked| locked.inputs.name == *name) {
                *locked = DailyBoards { inputs: self.usual.with(&own), boards };
            }
            files.push((root.entry(LOCK_FILE)?, Lock(&memory, &days).to_string().into_bytes()));
        }
        write_files(&files)?;
        Ok(Redealt { changes, path: draft.path, has_changed_lock })
    }

    /// New boards for `places`, which no ruleset has on any of the site's `days`. A small ruleset
    /// may have to bring one back, though never within a year.
    fn replacements(
        &self,
        places: &[BoardIndex],
        days: &Days,
    ) -> Result<BTreeMap<BoardIndex, Solved>> {
        let DealInputs { name, ruleset, .. } = &*self.daily.inputs;
        let mut gaps = self.gaps(days);
        let mut chosen = BTreeMap::new();
        for &place in places {
            let replacement = Replacement {
                ruleset,
                seed: self.seed,
                day: self.date.day_number(),
                place,
                dealt: self.dealt_days[0][place].board,
                unwanted: self.daily.boards[place].board,
            };
            let is_near = |board: &Board| gaps.get(board).is_some_and(|&gap| i64::from(gap) < YEAR);
            let dealt = match replacement
                .deal(&|board| gaps.contains_key(board))
                .or_else(|_| replacement.deal(&is_near))
            {
                Err(DealError::TooFew(_)) => return Err(Fault::NoneLeft(name.clone()).into()),
                dealt => dealt?,
            };
            gaps.insert(dealt.board.sorted(), 0);
            chosen.insert(place, Solved::from(&dealt));
        }
        Ok(chosen)
    }

    /// For each board in use, by its sorted spelling, how many days away its nearest use is.
    fn gaps(&self, days: &Days) -> HashMap<Board, u32> {
        let published = days.iter().flat_map(|(date, dailies)| {
            let gap = date.day_number().abs_diff(self.date.day_number());
            dailies.iter().flat_map(|daily| &daily.boards).map(move |solved| (solved.board, gap))
        });
        let to_come = self
            .dealt_days
            .iter()
            .zip(0..)
            .flat_map(|(day, gap)| day.iter().map(move |dealt| (dealt.board, gap)));
        let mut gaps = HashMap::new();
        for (board, gap) in published.chain(to_come) {
            let nearest = gaps.entry(board.sorted()).or_insert(gap);
            *nearest = gap.min(*nearest);
        }
        gaps
    }
}
