//! A lock that is ahead of the clock: which of the two is wrong, and how to mend the lock.

use std::collections::BTreeSet;

use super::clock::Clock;
use super::daily_boards::Days;
use super::lock::{self, Memory};
use super::published::Evidence;
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::notice::{Notice, Observer};
use crate::input::Root;
use crate::project::config::Config;

pub struct Reopened {
    /// By the real clock.
    pub today: Date,
    /// How many days no longer count as begun.
    pub freed: usize,
    /// How many lay beyond the last that a build writes, and have left the lock.
    pub dropped: usize,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "this computer's clock looks wrong: it reads {today}, but {reason}\nset the clock, and try again\nonly if the date really is {today}, run `sumsmith reopen --clock-is-right`"
)]
struct WrongClock {
    today: Date,
    reason: String,
}

/// Takes the mark of begun days back to the real date. Every day that has begun keeps its boards.
pub fn reopen(
    root: &Root,
    config: &Config,
    is_clock_right: bool,
    observer: &dyn Observer,
) -> Result<Reopened> {
    let clock = Clock::read(config, None);
    let Some((mut memory, mut days)) = lock::read(root)? else {
        return Ok(Reopened { today: clock.today, freed: 0, dropped: 0 });
    };
    let evidence = Evidence::gather(root, config, clock, Some(&memory), None, observer)?;
    let marks = evidence.history.locks.iter().filter_map(|lock| lock.summary.begun);
    let early_marks: BTreeSet<Date> = marks.filter(|mark| *mark > clock.latest_on_earth).collect();
    if !is_clock_right {
        verify_clock(config, clock, &memory, &days)?;
        // One build may have had a wrong clock, but hardly the deploy, or those of several days.
        let deployed = evidence.history.locks.iter().find(|lock| lock.deploy.is_some());
        let is_deployed =
            deployed.is_some_and(|lock| lock.summary.begun > Some(clock.latest_on_earth));
        if let Some(last) = early_marks.last().filter(|_| is_deployed || early_marks.len() > 1) {
            let reason = format!("git's history shows that days up to {last} have begun");
            return Err(WrongClock { today: clock.today, reason }.into());
        }
    }

    let before = memory.clone();
    let is_freed = |date: &&Date| **date > clock.latest_on_earth && Some(**date) <= memory.begun;
    let freed = days.keys().filter(is_freed).count();
    let mut begun = days.range(..=clock.latest_on_earth).map(|(date, _)| *date);
    let (first, last) = (begun.clone().next(), begun.next_back());
    memory.begun = memory.begun.min(last);
    memory.overrides.reopened.extend(early_marks.iter().map(|&mark| (mark, clock.latest_on_earth)));
    let horizon = clock.horizon(config, first.unwrap_or(config.start.value));
    let dropped = days.split_off(&horizon.plus_days(1)).len();
    if memory != before || dropped > 0 {
        lock::write(root, &memory, &days)?;
    }
    Ok(Reopened { today: clock.today, freed, dropped })
}

/// Fails if the real `clock` is earlier than the first day of a site that has been running.
pub fn verify_clock(config: &Config, clock: Clock, memory: &Memory, days: &Days) -> Result<()> {
    let (Some(&first), Some(&last)) = (days.keys().next(), days.keys().next_back()) else {
        return Ok(());
    };
    // Builds with `--today` leave no mark, but nobody prepares years of days so long before a launch.
    let has_grown =
        first.days_since(clock.today) > 365 && last.days_since(clock.horizon(config, first)) > 365;
    let has_run = memory.begun >= Some(first) || has_grown;
    if !clock.is_pretended && clock.latest_on_earth < first && has_run {
        let reason = format!("the lock says that the site has been running since {first}");
        return Err(WrongClock { today: clock.today, reason }.into());
    }
    Ok(())
}

/// Tells of a lock that is ahead both of `clock`, which may be pretended, and of the real one.
pub fn report_need(
    config: &Config,
    clock: Clock,
    start: Date,
    memory: &Memory,
    days: &Days,
    observer: &dyn Observer,
) {
    let clocks = [clock, Clock::read(config, None)];
    let is_to_come = |date: &Date| clocks.iter().all(|clock| *date > clock.latest_on_earth);
    // A change of time zone can move the horizon back by a day.
    let is_spare =
        |date: &&Date| clocks.iter().all(|clock| date.days_since(clock.horizon(config, start)) > 1);
    if let Some(begun) = memory.begun.filter(is_to_come) {
        observer.notice(Notice::BegunTooSoon { begun, today: clocks[1].today });
    } else if let Some(&last) = days.keys().next_back().filter(is_spare) {
        observer.notice(Notice::LockTooLong { last });
    }
}
