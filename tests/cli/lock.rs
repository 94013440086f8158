//! Published days never change.

#[cfg(unix)]
mod clones;
#[cfg(unix)]
mod history;
#[cfg(unix)]
mod interleaving;
#[cfg(unix)]
mod merges;

use crate::fixture::{Site, TODAY, assert_has, assert_lacks, assert_same};

/// Today is the third, so the fourth has begun in the east.
const BEGUN: [&str; 4] = ["2027-03-01", "2027-03-02", "2027-03-03", "2027-03-04"];
const NOT_BEGUN: &str = "2027-03-05";
/// A lock from the first release. No dealer gives its boards for these days, as after an upgrade.
const VERSION_1: &str = include_str!("../stored/version-1.lock");
const VERSION_1_CONFIG: &str = "rulesets = ['twenty-four']\ndays_ahead = 3";

#[test]
fn days_that_have_begun_survive_any_change_of_settings() {
    let club =
        |rules| format!("rulesets = ['club']\n[ruleset.club]\nextends = 'forge-easy'\n{rules}");
    for (before, after) in [
        ("seed = 'one'", "seed = 'two'"),
        ("", "rulesets = ['reach-standard', 'forge-normal']"),
        (&club(""), &club("operators = '+-*'")),
        (&club(""), ""),
    ] {
        let site = Site::new().config(before).built();
        let (begun, later) = (BEGUN.map(|date| site.day(date)), site.day(NOT_BEGUN));
        let site = site.config(after);
        let notes = site.build().succeeds().stderr;
        assert_has(&notes, "days up to 2027-03-04 have begun and stay as they were");
        assert_lacks(&notes, "delet");
        assert_eq!(BEGUN.map(|date| site.day(date)), begun);
        assert_ne!(site.day(NOT_BEGUN), later);
        assert_eq!(site.day(NOT_BEGUN), Site::new().config(after).built().day(NOT_BEGUN));
    }
}

#[test]
fn the_note_about_changed_settings_stops_once_today_follows_them() {
    let is_mentioned = |site: &Site, date| {
        site.run(&format!("build --today {date}")).succeeds().stderr.contains("have changed")
    };
    let site = Site::new().built().config("seed = 'new'");
    let dates = ["2027-03-03", "2027-03-04", "2027-03-05"];
    assert_eq!(dates.map(|date| is_mentioned(&site, date)), [true, true, false]);

    let lapsed = Site::new().built().config("seed = 'new'");
    assert_eq!(["2027-04-01"; 2].map(|date| is_mentioned(&lapsed, date)), [true, false]);
}

#[test]
fn a_past_today_cannot_reopen_days_that_really_began() {
    let site = Site::empty();
    site.run("init").succeeds();
    let config = site.read("sumsmith.toml").replace("days_ahead = 365", "days_ahead = 5");
    let site = site.file("sumsmith.toml", &config);
    let begun_date = |site: &Site| {
        site.read("sumsmith.lock")
            .lines()
            .find_map(|line| Some(line.strip_prefix("begun ")?.to_owned()))
    };
    site.run("build --today 2020-01-01").succeeds();
    assert_eq!(begun_date(&site), None);
    site.run("build").succeeds();
    let begun = begun_date(&site).unwrap();
    let published = site.day(&begun);

    let site = site.file("sumsmith.toml", config.replace("seed = \"", "seed = \"new"));
    assert_has(&site.run("build --today 2020-01-01").succeeds().stderr, "have begun");
    assert_eq!(site.day(&begun), published);
    assert_eq!(begun_date(&site), Some(begun));
}

#[test]
fn the_locks_begun_date_never_moves_back() {
    let site = Site::new().config("start = 2999-01-01").built();
    let lock = site.read("sumsmith.lock").replace("version 1\n", "version 1\nbegun 2999-01-02\n");
    let site = site.file("sumsmith.lock", &lock);
    site.run("build --today 2998-12-31").succeeds();
    assert_eq!(site.read("sumsmith.lock"), lock);
}

#[test]
fn past_days_keep_the_last_title_of_a_ruleset_that_is_gone() {
    let club = |name, title| format!("rulesets = ['{name}']\n[ruleset.{name}]\ntitle = '{title}'");
    let site = Site::new().config(&club("club", "Club")).built();
    let lock = site.read("sumsmith.lock");
    let site = site.config(&club("club", "Our  club # 1"));
    site.on_today("build --locked").succeeds();
    assert_eq!(site.read("sumsmith.lock"), lock);

    let site = site.built().config(&club("team", "Team")).built().built();
    assert_eq!(site.day(BEGUN[0])["rulesets"][0]["title"], "Our  club # 1");
    assert_eq!(site.day(NOT_BEGUN)["rulesets"][0]["title"], "Team");
}

#[test]
fn with_no_sign_of_an_earlier_build_a_start_in_the_past_gets_a_warning() {
    let warning =
        "warning: there is no sumsmith.lock, so the days since 2027-03-01 are dealt afresh";
    let site = Site::new();
    assert_has(&site.on_today("build").succeeds().stderr, warning);
    assert_lacks(&site.on_today("build").succeeds().stderr, "warning");
    assert_lacks(&Site::new().run("build --today 2027-03-01").succeeds().stderr, "warning");
}

#[test]
fn a_lost_lock_stops_the_build_and_is_restored_from_the_output_folder() {
    let site = Site::new().built();
    let played = BEGUN.map(|date| site.day(date));
    let site = site.config("seed = 'new'").without("sumsmith.lock");
    insta::assert_snapshot!(site.build_error());
    for command in ["check", "boards", "print 2027-03-02 --ruleset reach-standard --output day.svg"]
    {
        let error = site.refusal(&format!("{command} --today {TODAY}"));
        assert_has(&error, "4 days from 2027-03-01 would change");
    }
    let said = site.on_today("restore").succeeds().stdout;
    assert_has(&said, "Restored 4 days, 2027-03-01 to 2027-03-04, from site.");
    assert_lacks(&site.build().succeeds().stderr, "delet");
    assert_eq!(BEGUN.map(|date| site.day(date)), played);
    assert_has(&site.on_today("restore").succeeds().stdout, "nothing to restore");
}

#[test]
fn another_sites_lock_cannot_change_the_live_folder() {
    let other = Site::new().config("seed = 'other'").built().read("sumsmith.lock");
    assert_has(&Site::new().built().file("sumsmith.lock", other).build_error(), "would change");
}

#[test]
fn restore_leaves_a_lock_alone_if_it_is_newer_or_there_is_nothing_to_restore_from() {
    let restore = |site: Site, lock: &str| site.file("sumsmith.lock", lock).refusal("restore");
    assert_has(&restore(Site::new().built(), "version 2\n"), "upgrade Sumsmith");
    assert_has(&restore(Site::new(), &VERSION_1[..300]), "from a backup");
}

#[test]
fn a_running_site_keeps_its_start_and_so_its_puzzle_numbers() {
    for start in ["2027-02-01", "2027-03-03", "2028-01-01"] {
        let site = Site::new().built();
        let before = site.tree("site");
        let site = site.config(&format!("start = {start}"));
        let notes = site.build().succeeds().stderr;
        assert_has(&notes, "`start` is ignored, because the site began on 2027-03-01");
        assert_lacks(&notes, "delet");
        assert_same(&before, &site.tree("site"));
    }
}

#[test]
fn before_launch_everything_may_change() {
    let build = |site: Site| {
        assert_lacks(&site.run("build --today 2027-02-27").succeeds().stderr, "begun");
        site
    };
    let config = "seed = 'new'\nstart = 2027-03-04";
    let changed = build(build(Site::new()).config(config));
    assert_same(&changed.tree(""), &build(Site::new().config(config)).tree(""));
}

#[test]
fn starting_over_needs_both_the_flag_and_a_deleted_lock() {
    let site = Site::new().built().config("seed = 'new'");
    let played = site.day(BEGUN[0]);
    site.on_today("build --start-over").succeeds();
    assert_eq!(site.day(BEGUN[0]), played);
    let site = site.without("sumsmith.lock");
    site.on_today("build --start-over").succeeds();
    assert_same(&site.tree(""), &Site::new().config("seed = 'new'").built().tree(""));
}

#[test]
fn a_day_that_has_begun_stays_even_when_the_site_shrinks() {
    let site = Site::new().built().config("days_ahead = 1").built();
    assert!(site.has("site/2027-03-04") && !site.has("site/2027-03-06"));
    assert_has(&site.config("").build().succeeds().stdout, "(0 new)");
}

#[test]
fn a_lock_from_the_first_release_keeps_all_its_days() {
    let site = Site::new().config(VERSION_1_CONFIG).file("sumsmith.lock", VERSION_1).built();
    assert_eq!(site.boards("2027-03-01", "twenty-four"), ["3,3,8,8=24"]);
    assert_eq!(site.boards(NOT_BEGUN, "twenty-four"), ["1,5,5,5=24"]);
    assert_eq!(site.read("sumsmith.lock"), VERSION_1);

    let site = site.config("rulesets = ['twenty-four', 'forge-easy']").built();
    assert_eq!(site.boards(NOT_BEGUN, "twenty-four"), ["1,5,5,5=24"]);
    assert_eq!(site.boards(NOT_BEGUN, "forge-easy").len(), 10);
    assert_has(&site.on_today("boards --to 2027-03-01").stdout, "3,3,8,8=24");
}

#[test]
fn a_lock_checked_out_on_windows_is_the_same_lock() {
    let site =
        Site::new().config(VERSION_1_CONFIG).file("sumsmith.lock", VERSION_1.replace('\n', "\r\n"));
    site.on_today("build --locked").succeeds();
}

#[test]
fn daily_builds_make_the_same_lock_as_one_build() {
    let daily = Site::new();
    for date in ["2027-02-20", "2027-03-02", "2027-03-20"] {
        daily.run(&format!("build --today {date}")).succeeds();
    }
    let once = Site::new();
    once.run("build --today 2027-03-20").succeeds();
    assert_same(&daily.tree(""), &once.tree(""));
}

#[test]
fn locked_fails_rather_than_change_the_lock() {
    assert_has(&Site::new().refusal("build --locked --today 2027-03-03"), "starting at 2027-03-01");
    let site = Site::new().built().config("title = 'Renamed'");
    site.on_today("build --locked").succeeds();
    insta::assert_snapshot!(site.refusal("build --locked --today 2027-03-04"));
}

#[test]
fn a_damaged_or_newer_lock_is_an_error_and_is_left_alone() {
    let second_day = VERSION_1.find("\n2027-03-02").unwrap();
    let locks = [
        String::new(),
        VERSION_1.replace("version 1", "version 2"),
        VERSION_1[..second_day].to_owned(),
        VERSION_1.replace("  3,3,8,8=24 8 / (3 - 8 / 3)\n", ""),
        VERSION_1.replace("3,3,8,8=24", "3,3,8,8=25"),
        VERSION_1.replace("2027-03-02", "2027-03-01"),
        VERSION_1.replace("2027-03-02 twenty-four reach", "2027-03-02 twenty-four chess"),
        VERSION_1.replace("2027-03-02 twenty-four reach", "2027-03-02 twenty-four forge"),
        VERSION_1.replace("version 1\n", "version 1\n#: checksum 0123456789ab\n"),
        VERSION_1.replace("\n2027-03-02", "<<<<<<< HEAD\n2027-03-02"),
    ];
    insta::assert_snapshot!(crate::fixture::errors_for("sumsmith.lock", &locks));
}
