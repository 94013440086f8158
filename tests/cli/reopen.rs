//! `sumsmith reopen`. The command uses the real clock, so these tests do too.

use std::time::SystemTime;

use chrono::NaiveDate;

use crate::fixture::{Site, assert_has, assert_lacks};
#[cfg(unix)]
use crate::git::git;

pub fn in_days(days: i32) -> String {
    let today = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / (24 * 60 * 60);
    NaiveDate::from_epoch_days(today as i32 + days).unwrap().to_string()
}

fn config(seed: &str) -> String {
    format!("seed = '{seed}'\nstart = {}\nrulesets = ['reach-beginner']", in_days(-3))
}

#[test]
fn days_frozen_by_a_clock_that_ran_ahead_are_freed_and_begun_ones_kept() {
    let (site, ahead) = (Site::new().config(&config("one")), in_days(400));
    site.run(&format!("build --today {ahead}")).succeeds();
    let lock =
        site.read("sumsmith.lock").replace("version 1\n", &format!("version 1\nbegun {ahead}\n"));
    let site = site.file("sumsmith.lock", lock).config(&config("two"));
    let notes = site.run("build").succeeds().stderr;
    assert_has(&notes, &format!("warning: the lock says that days up to {ahead} have begun"));
    assert_has(&notes, "`sumsmith reopen`");
    let [begun, to_come] = [[-3, 0, 1].map(in_days), [3, 4, 3].map(in_days)];
    let days = |dates: &[String; 3]| dates.clone().map(|date| site.day(&date));
    let (kept, frozen) = (days(&begun), days(&to_come));

    assert_has(&site.run("reopen").succeeds().stdout, "Days reopened: 39");
    assert_lacks(&site.run("build").succeeds().stderr, "reopen");
    assert_eq!(days(&begun), kept);
    assert_ne!(days(&to_come), frozen);
    assert!(!site.has(&format!("site/{}", in_days(10))));
    // The lock's `begun` date still protects the days that have really begun.
    let site = site.config(&config("three"));
    site.run(&format!("build --today {}", in_days(-3))).succeeds();
    assert_eq!(site.day(&begun[2]), kept[2]);
}

#[test]
fn a_lock_lengthened_by_a_distant_today_gets_a_note_and_is_trimmed() {
    let site = Site::new().config(&config("one"));
    site.run(&format!("build --today {}", in_days(400))).succeeds();
    let notes = site.run("build").succeeds().stderr;
    assert_has(&notes, "note: the lock holds days up to");
    assert_has(&notes, "`sumsmith reopen` trims it");

    assert_has(&site.run("reopen").succeeds().stdout, "Days reopened: 0.");
    assert_lacks(&site.read("sumsmith.lock"), &in_days(7));
    assert_has(&site.read("sumsmith.lock"), &in_days(3));
    assert_lacks(&site.run("build").succeeds().stderr, "reopen");
}

#[test]
fn a_correct_or_missing_lock_is_left_as_it_is() {
    let site = Site::new().config(&config("one"));
    assert_has(&site.run("reopen").succeeds().stdout, "nothing to reopen");
    assert!(!site.has("sumsmith.lock"));
    site.run("build").succeeds();
    let lock = site.read("sumsmith.lock");
    assert_has(&site.run("reopen").succeeds().stdout, "nothing to reopen");
    assert_eq!(site.read("sumsmith.lock"), lock);
}

/// Builds as a computer would whose clock was `days` ahead of the real one.
fn built_ahead(site: Site, days: i32) -> Site {
    site.run(&format!("build --today {}", in_days(days))).succeeds();
    let lock = site.read("sumsmith.lock");
    let lock: String =
        lock.split_inclusive('\n').filter(|line| !line.starts_with("begun")).collect();
    let marked = format!("version 1\nbegun {}\n", in_days(days + 1));
    site.file("sumsmith.lock", lock.replace("version 1\n", &marked))
}

#[test]
fn a_clock_that_is_earlier_than_a_running_site_changes_nothing() {
    let config = format!("start = {}\nrulesets = ['reach-beginner']", in_days(1400));
    let site = built_ahead(Site::new().config(&config), 1430);
    for command in ["build", "reopen"] {
        assert_has(&site.refusal(command), "this computer's clock looks wrong");
    }
    assert_has(&site.run("reopen --clock-is-right").succeeds().stdout, "Days reopened: 32");
    site.run("build").succeeds();
}

#[test]
fn a_past_today_cannot_change_a_day_that_began_since_the_last_build() {
    let site = built_ahead(Site::new().config(&config("one")), -3);
    let served = site.day(&in_days(0));
    let site = site.config(&config("two"));
    site.run(&format!("build --output elsewhere --today {}", in_days(-3))).succeeds();
    site.run("build").succeeds();
    assert_eq!(site.day(&in_days(0)), served);
}

#[cfg(unix)]
fn committed(site: Site) -> Site {
    for arguments in ["init", "add sumsmith.lock", "commit -m Lock"] {
        git(&site, arguments);
    }
    site
}

#[cfg(unix)]
#[test]
fn reopen_doubts_a_clock_that_is_behind_several_days_of_history() {
    let site = committed(built_ahead(Site::new().config(&config("one")), 10));
    let site = committed(built_ahead(site, 11));
    assert_has(&site.refusal("reopen"), "git's history shows that days up to");
}

#[cfg(unix)]
#[test]
fn reopened_days_may_differ_from_gits_history() {
    let site = committed(built_ahead(Site::new().config(&config("one")), 20));
    let frozen = site.day(&in_days(3));
    site.run("reopen").succeeds();
    let site = committed(site).config(&config("two"));
    site.run("build").succeeds();
    assert_ne!(site.day(&in_days(3)), frozen);
}

#[test]
fn a_site_that_starts_years_from_now_may_shrink_without_doubts_about_the_clock() {
    let config =
        |days| format!("start = 2900-01-01\ndays_ahead = {days}\nrulesets = ['reach-beginner']");
    let site = Site::new().config(&config(20));
    site.run("build").succeeds();
    assert_has(&site.config(&config(5)).run("reopen").succeeds().stdout, "lock: 15.");
}
