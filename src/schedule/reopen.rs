//! Handles a lock that is ahead of the clock: decides which of the two is wrong, and repairs the
//! lock.

use std::collections::BTreeSet;

use super::clock::Clock;
use super::daily_boards::Days;
use super::lock::{self, LockHeader};
use super::published::PublishedRecords;
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::notice::{Notice, Observer};
use crate::input::Root;
use crate::project::config::Config;

pub struct Reopened {
    /// Today's date by the real clock.
    pub today: Date,
    /// How many days no longer count as begun.
    pub freed: usize,
    /// How many days were removed from the lock because they are beyond the site's last day.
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

/// Moves the lock's `begun` date back to the real date. Every day that has really begun keeps its
/// boards.
pub fn reopen(
    root: &Root,
    config: &Config,
    is_clock_right: bool,
    observer: &dyn Observer,
) -> Result<Reopened> {
    let clock = Clock::read(config, None);
    let Some((mut header, mut days)) = lock::read(root)? else {
        return Ok(Reopened { today: clock.today, freed: 0, dropped: 0 });
    };
    let records = PublishedRecords::gather(root, config, clock, Some(&header), None, observer)?;
    let begun_dates = records.history.locks.iter().filter_map(|lock| lock.summary.begun);
    let future_dates: BTreeSet<Date> =
        begun_dates.filter(|date| *date > clock.latest_on_earth).collect();
    if !is_clock_right {
        verify_clock(config, clock, &header, &days)?;
        // A single build may have had a wrong clock, but that is unlikely of the deploy, or of
        // builds on several days.
        let deployed = records.history.locks.iter().find(|lock| lock.deploy.is_some());
        let is_deployed =
            deployed.is_some_and(|lock| lock.summary.begun > Some(clock.latest_on_earth));
        if let Some(last) = future_dates.last().filter(|_| is_deployed || future_dates.len() > 1) {
            let reason = format!("git's history shows that days up to {last} have begun");
            return Err(WrongClock { today: clock.today, reason }.into());
        }
    }

    let before = header.clone();
    let is_freed = |date: &&Date| **date > clock.latest_on_earth && Some(**date) <= header.begun;
    let freed = days.keys().filter(is_freed).count();
    let mut begun = days.range(..=clock.latest_on_earth).map(|(date, _)| *date);
    let (first, last) = (begun.clone().next(), begun.next_back());
    header.begun = header.begun.min(last);
    header
        .overrides
        .reopened
        .extend(future_dates.iter().map(|&date| (date, clock.latest_on_earth)));
    let horizon = clock.horizon(config, first.unwrap_or(config.start.value));
    let dropped = days.split_off(&horizon.plus_days(1)).len();
    if header != before || dropped > 0 {
        lock::write(root, &header, &days)?;
    }
    Ok(Reopened { today: clock.today, freed, dropped })
}

/// Fails if the real `clock` is earlier than the first day of a site that has been running.
pub fn verify_clock(config: &Config, clock: Clock, header: &LockHeader, days: &Days) -> Result<()> {
    let (Some(&first), Some(&last)) = (days.keys().next(), days.keys().next_back()) else {
        return Ok(());
    };
    // Builds with `--today` record no `begun` date. But a lock that starts over a year from now,
    // and is over a year longer than one build makes, must come from a running site.
    let has_grown =
        first.days_since(clock.today) > 365 && last.days_since(clock.horizon(config, first)) > 365;
    let has_run = header.begun >= Some(first) || has_grown;
    if !clock.is_pretended && clock.latest_on_earth < first && has_run {
        let reason = format!("the lock says that the site has been running since {first}");
        return Err(WrongClock { today: clock.today, reason }.into());
    }
    Ok(())
}

/// Suggests `sumsmith reopen` if the lock is ahead of both the real clock and `clock`, which may
/// come from `--today`.
pub fn report_if_needed(
    config: &Config,
    clock: Clock,
    start: Date,
    header: &LockHeader,
    days: &Days,
    observer: &dyn Observer,
) {
    let clocks = [clock, Clock::read(config, None)];
    let is_to_come = |date: &Date| clocks.iter().all(|clock| *date > clock.latest_on_earth);
    // A change of time zone can move the horizon back by a day.
    let is_surplus =
        |date: &&Date| clocks.iter().all(|clock| date.days_since(clock.horizon(config, start)) > 1);
    if let Some(begun) = header.begun.filter(is_to_come) {
        observer.notice(Notice::LockAheadOfClock { begun, today: clocks[1].today });
    } else if let Some(&last) = days.keys().next_back().filter(is_surplus) {
        observer.notice(Notice::LockTooLong { last });
    }
}
