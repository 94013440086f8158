//! A site that was last built long ago, whose days players' devices have dealt since.

use serde_json::{Value, json};

use crate::fixture::{Site, assert_has, assert_lacks};

const CONFIG: &str = "seed = 'once'\nstart = 2026-06-01\n\
    schedule.reach-standard.weekdays = 'sun'\n\
    rulesets = ['forge-easy', 'reach-standard']\ndays_ahead = 10";
/// 2026-06-14, a Sunday, counted from 1970-01-01.
const FIRST_SUNDAY_ON_DEVICES: i32 = 20_618;

/// A site that is built up to 2026-06-10.
fn built_once() -> Site {
    let site = Site::new().config(CONFIG);
    site.run("build --today 2026-06-01").succeeds();
    site
}

/// `site`, as if its last build had been on the real clock.
fn launched(site: Site) -> Site {
    let lock = site.read("sumsmith.lock").replace("version 1\n", "version 1\nbegun 2026-06-02\n");
    site.file("sumsmith.lock", lock)
}

/// The boards that the page gets from the engine for a built-in ruleset.
fn on_device(name: &str, day: i32) -> Vec<String> {
    let rules = sumsmith::Ruleset::builtin(name).unwrap().to_string();
    let request = json!({ "deal": { "rules": rules, "seed": "once", "day": day } });
    let reply: Value = serde_json::from_str(&sumsmith::respond(&request.to_string())).unwrap();
    reply["deal"]["boards"].as_str().unwrap().split(' ').map(str::to_owned).collect()
}

#[test]
fn a_later_build_locks_the_boards_that_devices_dealt_even_if_the_levels_have_changed() {
    for config in [
        CONFIG.to_owned(),
        CONFIG.replace("forge-easy", "forge-hard"),
        CONFIG.replace("'sun'", "'mon'"),
        format!("{CONFIG}\nschedule.reach-standard.until = 2026-06-20"),
        format!("{CONFIG}\nruleset.reach-standard.time_limit = 60"),
    ] {
        let site = launched(built_once()).config(&config);
        assert_lacks(&site.run("build --today 2026-07-01").succeeds().stderr, "devices");
        for (date, week) in [("2026-06-14", 0), ("2026-06-28", 2)] {
            for name in ["forge-easy", "reach-standard"] {
                let dealt = on_device(name, FIRST_SUNDAY_ON_DEVICES + 7 * week);
                assert_eq!(site.boards(date, name), dealt, "{name} on {date}");
            }
        }
        let monday = on_device("forge-easy", FIRST_SUNDAY_ON_DEVICES + 1);
        assert_eq!(site.boards("2026-06-15", "forge-easy"), monday);
        assert!(site.boards("2026-06-15", "reach-standard").is_empty());
        site.run("build --locked --today 2026-07-01").succeeds();
    }
}

#[test]
fn a_one_off_that_only_devices_dealt_is_locked_although_the_config_no_longer_has_it() {
    let one_off = "schedule.reach-beginner = { from = 2026-06-15, until = 2026-06-15 }";
    let listed = CONFIG.replace("['forge-easy'", "['reach-beginner', 'forge-easy'");
    // This edit changes no built day, so only the lock's record of the levels holds it.
    let site = built_once().config(&format!("{listed}\n{one_off}"));
    site.run("build --today 2026-06-01").succeeds();

    let site = launched(site).config(CONFIG);
    site.run("build --today 2026-07-01").succeeds();
    let dealt = on_device("reach-beginner", FIRST_SUNDAY_ON_DEVICES + 1);
    assert_eq!(site.boards("2026-06-15", "reach-beginner"), dealt);
    assert!(site.boards("2026-06-22", "reach-beginner").is_empty());
}

#[test]
fn a_one_off_that_only_devices_dealt_keeps_its_title() {
    let listed = CONFIG.replace("['forge-easy'", "['pi', 'forge-easy'");
    let one_off = "schedule.pi = { from = 2026-06-15, until = 2026-06-15 }\n\
        ruleset.pi = { extends = 'reach-beginner', title = 'Pi Day' }";
    let site = built_once().config(&format!("{listed}\n{one_off}"));
    site.run("build --today 2026-06-01").succeeds();

    let site = launched(site).config(CONFIG);
    site.run("build --today 2026-07-01").succeeds();
    assert_has(&site.day("2026-06-15").to_string(), "Pi Day");
}

#[test]
fn a_day_that_devices_dealt_can_be_corrected_before_the_next_build() {
    let site = launched(built_once());
    let redeal = "redeal 2026-06-14 --ruleset reach-standard --board 1,2,3,4,25=106 --published";
    let remark = site.run(&format!("{redeal} --today 2026-07-01")).succeeds().stderr;
    assert_has(&remark, "and in sumsmith.lock");

    assert_lacks(&site.run("build --today 2026-07-01").succeeds().stderr, "--published");
    assert_eq!(site.boards("2026-06-14", "reach-standard"), ["1,2,3,4,25=106"]);
    for (date, day) in [("2026-06-13", -1), ("2026-06-14", 0), ("2026-06-15", 1)] {
        let dealt = on_device("forge-easy", FIRST_SUNDAY_ON_DEVICES + day);
        assert_eq!(site.boards(date, "forge-easy"), dealt, "{date}");
    }
}

#[test]
fn with_the_lock_lost_the_build_says_that_devices_dealt_other_boards() {
    let site = built_once().without("sumsmith.lock");
    assert_lacks(&site.run("build --today 2026-06-10").succeeds().stderr, "may have dealt");
    let site = built_once().without("sumsmith.lock");
    let notes = site.run("build --today 2026-07-01").succeeds().stderr;
    assert_has(&notes, "the days from 2026-06-11 to today were not in the last build");
}

#[test]
fn under_a_new_seed_the_build_says_that_devices_dealt_other_boards() {
    let site = launched(built_once()).config(&CONFIG.replace("once", "twice"));
    let notes = site.run("build --today 2026-07-01").succeeds().stderr;
    assert_has(&notes, "the days from 2026-06-11 to today were not in the last build");
}

#[test]
fn the_build_says_the_same_if_devices_had_another_dealer_or_the_lock_does_not_record_their_levels()
{
    for (old, new) in [("\"dealer\":", "\"dealer\":1000"), ("#: level ", "# ")] {
        let site = launched(built_once());
        let lock = site.read("sumsmith.lock");
        assert_has(&lock, old);
        let site = site.file("sumsmith.lock", lock.replace(old, new));
        assert_has(&site.run("build --today 2026-07-01").succeeds().stderr, "devices");
    }
}
