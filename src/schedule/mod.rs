//! Which boards each day has: the lock's where they must or may stay, and new ones elsewhere.

mod board_report;
mod built_days;
mod clock;
mod daily_boards;
mod git;
mod hand_set;
mod history;
mod lock;
mod overrides;
mod plan;
mod published;
mod redeal;
mod reopen;
mod restore;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

pub use board_report::BoardReport;
pub use clock::Clock;
pub use daily_boards::{DailyBoards, Solved};
pub use lock::LOCK_FILE;
pub use redeal::Redeal;
pub use reopen::reopen;
pub use restore::{RestoredDays, RestoredFrom};

use self::daily_boards::Days;
use self::lock::Memory;
use self::plan::WantedDays;
use self::published::Evidence;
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
    /// From `start` to `last` without a gap, and then any later days that the lock keeps.
    days: Days,
    memory: Memory,
    /// The memory as it was read, if there was a lock.
    locked_memory: Option<Memory>,
}

/// What `build` adds to a plan.
#[derive(Clone, Copy)]
pub struct BuildTarget<'a> {
    /// The folder that it writes to, which may show what was published.
    pub output: &'a Path,
    /// Whether to disown what that folder and git's history show.
    pub start_over: bool,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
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
}

impl Schedule {
    /// Fails rather than change a day that was published.
    ///
    /// Unlike the lock, `spare` binds nothing: it only saves dealing the same boards twice.
    pub fn resolve(
        root: &Root,
        config: &Config,
        content: &Content,
        clock: Clock,
        spare: Option<&Self>,
        target: Option<BuildTarget>,
        observer: &dyn Observer,
    ) -> Result<Self> {
        let lock = lock::read(root)?;
        let locked_memory = lock.as_ref().map(|(memory, _)| memory.clone());
        let (memory, days) = lock.unwrap_or_default();
        reopen::verify_clock(config, clock, &memory, &days)?;
        let clock = if memory.begun.is_some() { clock.never_behind() } else { clock };
        let Clock { today, latest_on_earth, .. } = clock;
        let last_begun = memory.begun.into_iter().fold(latest_on_earth, Date::max);
        let begun: Vec<Date> = days.range(..=last_begun).map(|(date, _)| *date).collect();
        // Moving the start of a running site would renumber its puzzles.
        let start = begun.first().copied().unwrap_or(config.start.value);
        let horizon = clock.horizon(config, start);
        let last = begun.last().map_or(horizon, |last| horizon.max(*last));
        reopen::report_need(config, clock, start, &memory, &days, observer);
        if last.days_since(start) >= limits::DAYS {
            return Err(config.start.error(Fault::TooLong { start, last }));
        }

        let wanted = WantedDays::new(config, content, start);
        if !config.found && wanted.are_foreign_to(&days) {
            return Err(Fault::ForeignLock(root.entry(LOCK_FILE)?.display().to_string()).into());
        }
        let is_open = |date| begun.binary_search(&date).is_err();
        wanted.verify_hand_set(is_open, observer)?;
        wanted.report_overruled(&days, &begun, today, observer);
        let outdated: Vec<Date> = days
            .iter()
            .filter(|(date, dailies)| is_open(**date) && !wanted.are_met_by(**date, dailies))
            .map(|(date, _)| *date)
            .collect();

        let mut schedule = Self {
            start,
            last,
            today,
            latest_on_earth,
            new_boards: 0,
            first_change: None,
            days,
            locked_memory,
            memory,
        };
        let spare = spare.map(|spare| spare.days.clone()).unwrap_or_default();
        schedule.bring_up_to_date(&outdated, spare, &wanted, observer)?;
        schedule.remember_titles(config);
        let locked = schedule.locked_memory.as_ref();
        // The usual folder may be only an old trial build, so it never overrules a lock unasked.
        let usual_output = root.entry(DEFAULT_OUTPUT).ok().filter(|_| locked.is_none());
        let output = target.map(|to| to.output).or(usual_output.as_deref());
        let evidence = Evidence::gather(root, config, clock, locked, output, observer)?;
        schedule.answer_to(&evidence, target, observer)?;
        Ok(schedule)
    }

    /// Fails if `evidence` shows other boards for a begun day, unless the publisher starts over.
    fn answer_to(
        &mut self,
        evidence: &Evidence,
        target: Option<BuildTarget>,
        observer: &dyn Observer,
    ) -> Result<()> {
        self.memory.overrides = evidence.overrides.clone();
        if target.is_some_and(|target| target.start_over) {
            // Only git's history outlasts this build, and has to be disowned for good.
            if !evidence.history.locks.is_empty() && !evidence.conflicts(&self.days).is_empty() {
                self.memory.overrides.restarts = evidence.overrides.restarts.saturating_add(1);
            }
            return Ok(());
        }
        if target.is_some() && !self.had_lock() && evidence.is_empty() && self.start < self.today {
            observer.notice(Notice::NoLock { start: self.start });
        }
        evidence.verify(&self.days)
    }

    fn remember_titles(&mut self, config: &Config) {
        let names: BTreeSet<&String> =
            self.days.values().flatten().map(|daily| &daily.inputs.name).collect();
        let titles = names.into_iter().filter_map(|name| {
            let title = match config.rulesets.get(name) {
                Some(named) => named.title.as_ref(),
                None => self.memory.titles.get(name),
            };
            Some((name.clone(), title?.clone()))
        });
        self.memory.titles = titles.collect();
    }

    /// Records which days have begun, so that no `--today` can reopen them. `today` must be real.
    pub fn remember_begun(&mut self) {
        self.memory.begun = self.memory.begun.max(self.last_begun());
    }

    /// Deals what the `outdated` days and the missing ones lack. Their boards, and
    /// those in `loose`, are used where they still hold.
    fn bring_up_to_date(
        &mut self,
        outdated: &[Date],
        mut loose: Days,
        wanted: &WantedDays,
        observer: &dyn Observer,
    ) -> Result<()> {
        for (date, dailies) in outdated.iter().filter_map(|date| self.days.remove_entry(date)) {
            // The lock's boards come first, and so are preferred.
            loose.entry(date).or_default().splice(..0, dailies);
        }
        let vacant: Vec<Date> =
            self.start.through(self.last).filter(|date| !self.days.contains_key(date)).collect();
        self.first_change = outdated.iter().chain(&vacant).min().copied();

        let mut lacking: BTreeMap<String, Vec<Date>> = BTreeMap::new();
        for &date in &vacant {
            let dailies = loose.entry(date).or_default();
            for inputs in wanted
                .recipes(date)
                .filter(|inputs| !dailies.iter().any(|daily| daily.inputs == *inputs))
            {
                lacking.entry(inputs.name.clone()).or_default().push(date);
            }
        }
        for (date, daily) in wanted.deal(&lacking, [&self.days, &loose], observer)? {
            self.new_boards += daily.boards.len();
            loose.entry(date).or_default().push(daily);
        }
        for date in vacant {
            let mut dailies = loose.remove(&date).unwrap_or_default();
            let in_order = wanted
                .recipes(date)
                .filter_map(|inputs| dailies.extract_if(.., |daily| daily.inputs == inputs).next());
            self.days.insert(date, in_order.collect());
        }
        Ok(())
    }

    /// The days that are built, in order.
    pub fn days(&self) -> impl DoubleEndedIterator<Item = (Date, &[DailyBoards])> {
        self.days.range(..=self.last).map(|(date, dailies)| (*date, dailies.as_slice()))
    }

    /// The boards of the ruleset that a user has called `name`.
    pub fn find(&self, date: Date, name: &str) -> Result<&DailyBoards> {
        let Self { start, last, .. } = *self;
        let dailies = self.days.get(&date).filter(|_| self.covers(date));
        let dailies = dailies.ok_or(Fault::NoDay { date, start, last })?;
        let name = name.trim().to_lowercase();
        dailies.iter().find(|daily| daily.inputs.name == name).ok_or_else(|| {
            let names = dailies.iter().map(|daily| daily.inputs.name.as_str());
            Fault::Unpublished { suggestion: suggestion(&name, names), name, date }.into()
        })
    }

    /// The date, ruleset and place of each use of `board`, with its tiles in any order.
    pub fn uses_of(&self, board: &Board) -> impl Iterator<Item = (Date, &String, BoardIndex)> {
        let board = board.sorted();
        let dailies =
            self.days().flat_map(|(date, dailies)| dailies.iter().map(move |daily| (date, daily)));
        dailies.flat_map(move |(date, DailyBoards { inputs, boards })| {
            let same =
                boards.iter().enumerate().filter(move |(_, solved)| solved.board.sorted() == board);
            same.map(move |(place, _)| (date, &inputs.name, place))
        })
    }

    /// Whether a player may have seen it, whether or not this copy of the lock has it yet.
    pub fn has_begun(&self, date: Date) -> bool {
        date <= self.latest_on_earth || Some(date) <= self.memory.begun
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
        &self.memory.titles
    }

    pub fn had_lock(&self) -> bool {
        self.locked_memory.is_some()
    }

    /// The text of the lock, unless the one that was read says the same.
    pub fn new_lock(&self) -> Option<String> {
        let is_new =
            self.first_change.is_some() || self.locked_memory.as_ref() != Some(&self.memory);
        is_new.then(|| lock::Lock(&self.memory, &self.days).to_string())
    }
}
