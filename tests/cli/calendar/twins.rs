//! Levels that differ only in their clock or scoring keep off each other's boards.

use super::{LAST_BEGUN, assert_all_differ, days_of};
use crate::fixture::{Site, assert_has, assert_lacks, day_file};

const TIMED: &str = "time_limit = 60";

/// Builds `site` with these levels, each with its extra keys. They extend `twenty-four`, which has
/// so few boards that two levels would share a dozen by chance.
#[track_caller]
fn build(site: Site, levels: &[(&str, &str)], schedule: &str) -> Site {
    let names = Vec::from_iter(levels.iter().map(|(name, _)| name));
    let mut config = format!("days_ahead = 120\nrulesets = {names:?}\n[schedule]\n{schedule}\n");
    for (name, keys) in levels {
        config += &format!("[ruleset.{name}]\nextends = 'twenty-four'\n{keys}\n");
    }
    let site = site.config(&config);
    assert_lacks(&site.build().succeeds().stderr, "warning");
    site
}

/// Asserts that `a` and `b` share no board, neither now nor after some more builds.
#[track_caller]
fn assert_stay_apart(site: &Site) {
    for date in ["2027-03-03", "2027-03-04", "2027-06-01"] {
        site.run(&format!("build --today {date}")).succeeds();
        assert_all_differ(site, &["a", "b"]);
    }
}

#[test]
fn twins_on_a_new_site_share_no_board() {
    for schedule in ["", "a.weekdays = 'mon-thu'\nb.weekdays = 'fri-sun'"] {
        assert_stay_apart(&build(Site::new(), &[("a", TIMED), ("b", "")], schedule));
    }
}

#[test]
fn a_level_that_takes_up_anothers_old_rules_does_not_get_its_boards() {
    for (old, new) in [("", TIMED), (TIMED, "")] {
        for is_one_edit in [true, false] {
            let mut site = build(Site::new(), &[("a", old)], "");
            let before = days_of(&site, "a");
            if !is_one_edit {
                site = build(site, &[("a", new)], "");
            }
            let site = build(site, &[("b", old), ("a", new)], "");
            assert_eq!(days_of(&site, "a"), before);
            assert_stay_apart(&site);
        }
    }
}

#[test]
fn a_renamed_level_does_not_take_the_boards_of_its_twin() {
    let site = build(build(Site::new(), &[("a", "")], ""), &[("a", TIMED), ("c", "")], "");
    assert_stay_apart(&build(site, &[("a", TIMED), ("b", "")], ""));
}

#[test]
fn of_two_levels_with_the_same_boards_the_one_whose_clock_changes_is_dealt_afresh() {
    for (old, new) in [("", TIMED), (TIMED, "")] {
        let site = build(Site::new(), &[("a", old), ("b", old)], "");
        let before = days_of(&site, "a");
        assert_eq!(days_of(&site, "b"), before);
        let site = build(site, &[("a", old), ("b", new)], "");
        assert_eq!(days_of(&site, "a"), before);
        let mut to_come = days_of(&site, "b").into_iter().filter(|(date, _)| **date > *LAST_BEGUN);
        assert!(to_come.all(|(_, boards)| before.values().all(|other| *other != boards)));
    }
}

#[test]
fn redealing_keeps_twins_apart() {
    let site = build(build(Site::new(), &[("a", "")], ""), &[("a", TIMED), ("b", "")], "");
    for arguments in ["2027-03-09 --ruleset b", "--from today --ruleset b", "--from 2027-04-01"] {
        site.on_today(&format!("redeal {arguments}")).succeeds();
        assert_lacks(&site.build().succeeds().stderr, "warning");
        assert_all_differ(&site, &["a", "b"]);
    }
    assert_stay_apart(&site);
}

#[test]
fn a_change_of_rules_from_a_date_replays_no_board() {
    for new in ["", TIMED, "scoring = 'nearest'"] {
        let schedule = "a.until = 2027-04-30\nb.from = 2027-05-01";
        let running = build(Site::new(), &[("a", "")], "");
        for site in [Site::new(), running] {
            assert_stay_apart(&build(site, &[("b", new), ("a", "")], schedule));
        }
    }
}

#[test]
fn a_twins_board_that_is_set_by_hand_gets_a_warning() {
    let site = build(Site::new(), &[("a", TIMED), ("b", "")], "");
    let board = site.boards("2027-03-20", "a").remove(0);
    let site = site.file("content/days/2027-03-10.md", day_file(&format!("b = '{board}'")));
    assert_has(
        &site.build().succeeds().stderr,
        "`b` on 2027-03-10 shares a board with `a` on 2027-03-20",
    );
}
