//! Decides which boards each day has. Days that have begun keep the lock's boards, and so do later
//! days whose settings are unchanged. The rest are dealt.

mod board_report;
mod built_days;
mod clock;
mod daily_boards;
mod device_level;
mod git;
mod hand_set;
mod history;
mod lock;
mod overrides;
mod plan;
mod published;
mod redeal;
mod redeal_from;
mod reopen;
mod restore;
mod update;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

pub use board_report::BoardReport;
pub use clock::Clock;
pub use daily_boards::{DailyBoards, Solved};
pub use lock::LOCK_FILE;
pub use redeal::Redeal;
pub use redeal_from::{RedealFrom, RedealtDays};
pub use reopen::reopen;
pub use restore::{RestoredDays, RestoredFrom};

use self::daily_boards::Days;
use self::lock::LockHeader;
use self::plan::Plan;
use self::published::PublishedRecords;
use crate::common::date::Date;
use crate::common::diagnostic::{Result, suggestion};
use crate::common::limits;
use crate::common::notice::{Notice, Observer};
use crate::input::Root;
use crate::project::config::Config;
use crate::project::content::{BoardIndex, Content};
use crate::puzzle::Board;

/// Where a site is built unless `--output` names another folder.
pub const DEFAULT_OUTPUT: &str = "site";

#[derive(Clone)]
pub struct Schedule {
    /// The day of puzzle No. 1.
    pub start: Date,
    /// The last day that is built.
    pub last: Date,
    /// In the site's time zone, if it has one.
    pub today: Date,
    /// The last day that has begun anywhere on earth.
    latest_on_earth: Date,
    /// How many boards were not in the lock.
    pub new_boards: usize,
    /// The first day on which this differs from the lock.
    pub first_change: Option<Date>,
    /// The first day up to today that the last build lacked, unless it was dealt as devices dealt it.
    pub first_dealt_late: Option<Date>,
    /// The days that devices dealt after the last build, which the lock does not hold yet.
    device_dates: Vec<Date>,
    /// The [`Plan::cache_keys`] when these days were dealt.
    cache_keys: BTreeMap<String, String>,
    /// From `start` to `last` without a gap, and then any later days that the lock keeps.
    days: Days,
    header: LockHeader,
    /// The header as it was read, if there was a lock.
    locked_header: Option<LockHeader>,
}

/// Where `sumsmith build` writes the site. Other commands write no site.
#[derive(Clone, Copy)]
pub struct BuildOutput<'a> {
    /// The folder's contents may show what was published.
    pub folder: &'a Path,
    /// Whether to ignore what that folder and git's history show.
    pub start_over: bool,
}

#[derive(Debug, thiserror::Error)]
enum ScheduleError {
    #[error("from {start} to {last} is more than the limit of {limit} days", limit = limits::DAYS)]
    TooLong { start: Date, last: Date },
    #[error(
        "there is no sumsmith.toml here, but `{0}` was made with one\nrestore sumsmith.toml, or build the default site in another folder"
    )]
    ForeignLock(String),
    #[error("the site has no day {date}: it runs from {start} to {last}{}", if date > last { "\n`days_ahead` sets how far it goes" } else { "" })]
    NoDay { date: Date, start: Date, last: Date },
    #[error("the site does not publish `{name}` on {date}\n{suggestion}")]
    Unpublished { name: String, date: Date, suggestion: String },
    #[error("`{name}` does not run on {date}\nthe nearest day that it runs on is {nearest}")]
    DayOff { name: String, date: Date, nearest: Date },
}

impl Schedule {
    /// Combines the lock with the config and the day files, and deals whatever is missing. Fails
    /// rather than change a day that was published.
    ///
    /// Boards in `cached` are reused where they fit, to save dealing them again. Unlike the lock,
    /// `cached` freezes no day.
    pub fn resolve(
        root: &Root,
        config: &Config,
        content: &Content,
        clock: Clock,
        cached: Option<&Self>,
        build_output: Option<BuildOutput>,
        observer: &dyn Observer,
    ) -> Result<Self> {
        let lock = lock::read(root)?;
        let locked_header = lock.as_ref().map(|(header, _)| header.clone());
        let (header, mut days) = lock.unwrap_or_default();
        reopen::verify_clock(config, clock, &header, &days)?;
        let clock = if header.begun.is_some() { clock.never_behind() } else { clock };
        let Clock { today, latest_on_earth, .. } = clock;
        let last_begun = header.begun.into_iter().fold(latest_on_earth, Date::max);
        let mut begun: Vec<Date> = days.range(..=last_begun).map(|(date, _)| *date).collect();
        // Moving the start of a running site would renumber its puzzles.
        let start = begun.first().copied().unwrap_or(config.start.value);
        let horizon = clock.horizon(config, start);
        let last = begun.last().map_or(horizon, |last| horizon.max(*last));
        reopen::report_if_needed(config, clock, start, &header, &days, observer);
        if last.days_since(start) >= limits::DAYS {
            return Err(config.start.error(ScheduleError::TooLong { start, last }));
        }

        let plan = Plan::new(config, content, start);
        if !config.found && plan.is_contradicted_by(&days) {
            return Err(
                ScheduleError::ForeignLock(root.entry(LOCK_FILE)?.display().to_string()).into()
            );
        }
        let locked = locked_header.as_ref();
        // The default output folder may contain only an old trial build. Commands that do not write
        // to it consult it only when the lock is lost.
        let default_output = root.entry(DEFAULT_OUTPUT).ok().filter(|_| locked.is_none());
        let output = build_output.map(|output| output.folder).or(default_output.as_deref());
        let records = PublishedRecords::gather(root, config, clock, locked, output, observer)?;

        // Devices take over where the last build ended, unless the records show a later build. A
        // site that is only ever built with `--today` is not taken to be live, because its bytes
        // must not depend on the real date.
        let is_live = header.begun.is_some() || !clock.is_pretended;
        let device_days = if is_live && records.last_day() <= days.keys().next_back().copied() {
            plan.device_days(
                &header.device_levels,
                &days,
                clock.surely_begun().min(last),
                observer,
            )?
        } else {
            Days::new()
        };
        let device_dates: Vec<Date> = device_days.keys().copied().collect();
        let new_boards = device_days.values().flatten().map(|daily| daily.boards.len()).sum();
        begun.extend(&device_dates);
        days.extend(device_days);
        let starts_over = build_output.is_some_and(|build_output| build_output.start_over);
        // Without a lock, only the records show where the last build ended.
        let first_missing = match locked {
            Some(_) => start.through(last).find(|date| !days.contains_key(date)),
            None if starts_over => None,
            None => records.last_day().map(|last| last.plus_days(1)),
        };

        let is_open = |date| begun.binary_search(&date).is_err();
        plan.verify_run_days(is_open)?;
        plan.verify_hand_set(is_open, observer)?;
        plan.report_ignored_changes(&days, &begun, today, observer);

        let mut schedule = Self {
            start,
            last,
            today,
            latest_on_earth,
            new_boards,
            first_change: device_dates.first().copied(),
            first_dealt_late: first_missing.filter(|&first| first <= today),
            device_dates,
            cache_keys: plan.cache_keys(),
            days,
            locked_header,
            header,
        };
        schedule.bring_up_to_date(&plan, is_open, cached, observer)?;
        plan::report_shared_boards(&schedule.days, is_open, observer);
        schedule.remember_device_levels(&plan);
        schedule.remember_titles(config);
        schedule.verify_published(&records, build_output, observer)?;
        Ok(schedule)
    }

    /// Fails if `records` shows other boards for a begun day, unless the publisher starts over.
    fn verify_published(
        &mut self,
        records: &PublishedRecords,
        build_output: Option<BuildOutput>,
        observer: &dyn Observer,
    ) -> Result<()> {
        self.header.overrides = records.overrides.clone();
        if build_output.is_some_and(|build_output| build_output.start_over) {
            // This build overwrites the output folder, but git's history remains. The lock
            // therefore records that the history is to be ignored from now on.
            if !records.history.locks.is_empty() && !records.conflicts(&self.days).is_empty() {
                self.header.overrides.restarts = records.overrides.restarts.saturating_add(1);
            }
            return Ok(());
        }
        if build_output.is_some()
            && !self.had_lock()
            && records.is_empty()
            && self.start < self.today
        {
            observer.notice(Notice::NoLock { start: self.start });
        }
        records.verify(&self.days)
    }

    /// Records the titles of the levels on these days, and of those recorded for devices.
    fn remember_titles(&mut self, config: &Config) {
        let locked = self.days.values().flatten().map(|daily| &daily.inputs.name);
        let on_devices = self.header.device_levels.iter().map(|level| &level.name);
        let names: BTreeSet<&String> = locked.chain(on_devices).collect();
        let titles = names.into_iter().filter_map(|name| {
            let title = match config.rulesets.get(name) {
                Some(named) => named.title.as_ref(),
                None => self.header.titles.get(name),
            };
            Some((name.clone(), title?.clone()))
        });
        self.header.titles = titles.collect();
    }

    /// Records the levels for devices, unless that would be the only change to a lock that has none.
    /// An upgrade alone thus leaves a publisher nothing to commit.
    fn remember_device_levels(&mut self, plan: &Plan) {
        if self.first_change.is_some() || !self.header.device_levels.is_empty() {
            self.header.device_levels = plan.device_levels();
        }
    }

    /// Records which days have begun, so that no `--today` can reopen them. Call this only when
    /// `today` is the real date.
    pub fn remember_begun(&mut self) {
        self.header.begun = self.header.begun.max(self.last_begun());
    }

    /// The days that are built, in order.
    pub fn days(&self) -> impl DoubleEndedIterator<Item = (Date, &[DailyBoards])> {
        self.days.range(..=self.last).map(|(date, dailies)| (*date, dailies.as_slice()))
    }

    /// The boards of the ruleset `name` on `date`. `name` is as the user typed it.
    pub fn find(&self, date: Date, name: &str) -> Result<&DailyBoards> {
        let Self { start, last, .. } = *self;
        let dailies = self.days.get(&date).filter(|_| self.covers(date));
        let dailies = dailies.ok_or(ScheduleError::NoDay { date, start, last })?;
        let name = name.trim().to_lowercase();
        if let Some(daily) = dailies.iter().find(|daily| daily.inputs.name == name) {
            return Ok(daily);
        }
        let other_days = self.days_of(&name).map(|(other, _)| other);
        Err(match other_days.min_by_key(|other| other.days_apart(date)) {
            Some(nearest) => ScheduleError::DayOff { name, date, nearest }.into(),
            None => {
                let names = dailies.iter().map(|daily| daily.inputs.name.as_str());
                let suggestion = suggestion(&name, names);
                ScheduleError::Unpublished { name, date, suggestion }.into()
            }
        })
    }

    /// The built days on which the ruleset `name` runs, in order.
    pub fn days_of(&self, name: &str) -> impl DoubleEndedIterator<Item = (Date, &DailyBoards)> {
        self.days().filter_map(move |(date, dailies)| {
            Some((date, dailies.iter().find(|daily| daily.inputs.name == name)?))
        })
    }

    /// The date, ruleset and index of each use of `board`, with its tiles in any order.
    pub fn uses_of(&self, board: &Board) -> impl Iterator<Item = (Date, &String, BoardIndex)> {
        let board = board.sorted();
        let dailies =
            self.days().flat_map(|(date, dailies)| dailies.iter().map(move |daily| (date, daily)));
        dailies.flat_map(move |(date, DailyBoards { inputs, boards })| {
            let same =
                boards.iter().enumerate().filter(move |(_, solved)| solved.board.sorted() == board);
            same.map(move |(index, _)| (date, &inputs.name, index))
        })
    }

    /// Whether a player may have seen `date`, even if this copy of the lock does not have that day
    /// yet.
    pub fn has_begun(&self, date: Date) -> bool {
        date <= self.latest_on_earth || Some(date) <= self.header.begun
    }

    pub fn covers(&self, date: Date) -> bool {
        (self.start..=self.last).contains(&date)
    }

    pub fn puzzle_number(&self, date: Date) -> u32 {
        date.days_since(self.start) + 1
    }

    pub fn board_count(&self) -> usize {
        self.days().flat_map(|(_, dailies)| dailies).map(|daily| daily.boards.len()).sum()
    }

    /// The last of the site's days that has begun anywhere on earth by `today`.
    fn last_begun(&self) -> Option<Date> {
        self.days.range(..=self.latest_on_earth).next_back().map(|(date, _)| *date)
    }

    /// The publisher's titles for the rulesets of these days, even those no longer defined.
    pub fn titles(&self) -> &BTreeMap<String, String> {
        &self.header.titles
    }

    pub fn had_lock(&self) -> bool {
        self.locked_header.is_some()
    }

    /// The text of the lock, or `None` if it is unchanged.
    pub fn new_lock(&self) -> Option<String> {
        let is_new =
            self.first_change.is_some() || self.locked_header.as_ref() != Some(&self.header);
        is_new.then(|| lock::LockText(&self.header, &self.days).to_string())
    }
}
