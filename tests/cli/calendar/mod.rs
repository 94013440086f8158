//! `[schedule]`: which levels run on which days.

mod devices;
mod edits;
mod twins;

use std::collections::{BTreeMap, HashSet};

use sumsmith::Board;

use crate::fixture::{Site, TODAY, assert_has, assert_lacks, assert_same, day_file};
use crate::upgrade::locked;

/// Today is Wednesday the third, so the fourth has begun in the east.
const LAST_BEGUN: &str = "2027-03-04";
const SUNDAYS: &str = "reach-standard = { weekdays = ['sun'] }";

/// A site of `forge-easy` and `reach-standard` that runs from 2027-03-01 to 2027-03-14.
fn with_schedule(site: Site, entries: &str) -> Site {
    site.config(&format!("days_ahead = 12\n[schedule]\n{entries}"))
}

/// One level's boards in the lock, by date.
fn days_of(site: &Site, name: &str) -> BTreeMap<String, Vec<Board>> {
    let own = locked(site).into_iter().filter(|((_, other), _)| other == name);
    own.map(|((date, _), boards)| (date, boards)).collect()
}

/// Asserts that no board comes twice in the levels `names`, which must span less than a year.
#[track_caller]
fn assert_all_differ(site: &Site, names: &[&str]) {
    let mut seen = HashSet::new();
    for name in names {
        let days = days_of(site, name);
        assert!(!days.is_empty(), "{name} has no boards");
        for (date, board) in
            days.iter().flat_map(|(date, day)| day.iter().map(move |it| (date, it)))
        {
            let mut tiles = board.tiles().to_vec();
            tiles.sort_unstable();
            assert!(seen.insert((tiles, board.target())), "{board} in {name} on {date}");
        }
    }
}

#[test]
fn a_level_runs_on_the_days_that_its_entry_gives_however_they_are_typed() {
    let daily = with_schedule(Site::new(), "").built();
    for (entry, days) in [
        ("weekdays = ['sun']", &[7, 14][..]),
        ("Weekdays = 'SUNDAYS'", &[7, 14]),
        ("weekdays = ['Tues.', 'thurs', 'Tuesday'], until = 2027-03-09", &[2, 4, 9]),
        ("weekdays = 'sa, su', from = '2027-03-07'", &[7, 13, 14]),
        ("weekdays = 'fri-mon', until = '2027/3/8'", &[1, 5, 6, 7, 8]),
        ("from = 2027-03-10, until = 2027-03-10", &[10]),
        ("from = 2030-01-01", &[]),
    ] {
        let site = with_schedule(Site::new(), &format!("Reach-Standard = {{ {entry} }}")).built();
        let mut expected = days_of(&daily, "reach-standard");
        expected.retain(|date, _| days.iter().any(|day| *date == format!("2027-03-{day:02}")));
        assert_eq!(days_of(&site, "reach-standard"), expected, "{entry}");
        assert_eq!(days_of(&site, "forge-easy"), days_of(&daily, "forge-easy"));
    }
}

#[test]
fn a_mistake_in_the_schedule_names_its_line_and_cause() {
    let errors = [
        "reach-standrad = { weekdays = 'sun' }",
        "countdown = { weekdays = 'sun' }",
        "reach-standard = ['sun']",
        "reach-standard = { days = 'sun' }",
        "reach-standard = { weekdays = [] }",
        "reach-standard = { weekdays = ['sat', 'sundy'] }",
        "reach-standard = { weekdays = [0] }",
        "reach-standard = { from = '01/04/2027' }",
        "reach-standard = { from = 2027-04-02, until = 2027-04-01 }",
        "reach-standard = { weekdays = 'sun', from = 2027-04-01, until = 2027-04-03 }",
        "reach-standard = { until = 2027-02-28 }",
        "weekdays = 'sun'",
        "title = 'Sums'",
        "[ruleset.mine]\nuntil = 2027-04-01",
        "forge-easy = { weekdays = 'mon-fri' }\nreach-standard = { weekdays = 'sun' }",
        "forge-easy = { until = 2031-03-30 }\nreach-standard = { from = 2031-04-01 }",
    ];
    let errors = errors.map(|entries| with_schedule(Site::new(), entries).build_error());
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn a_line_in_the_wrong_place_or_a_day_first_date_is_explained() {
    for (config, advice) in [
        ("forge-easy = { weekdays = ['sun'] }", "belongs under `[schedule]`"),
        ("[ruleset.mine]\nforge-easy = { weekdays = ['sun'] }", "belongs under `[schedule]`"),
        ("[extra]\nforge-easy = { weekdays = ['sun'] }", "belongs under `[schedule]`"),
        ("[schedule]\ncountdown.weekdays = 'sun'\nrulesets = ['countdown']", "move it above"),
        ("[schedule]\nforge-easy = { time_limit = 60 }", "put it under `[ruleset.forge-easy]`"),
        ("[schedule]\ntime_limit = 60", "is a setting of a ruleset, and not of the schedule"),
        ("[rulesets.pi]\nextends = 'countdown'", "as in `[ruleset.mine]`"),
        ("rulesets = ['pi']\n[rulesets.pi]\nextends = 'countdown'", "as in `[ruleset.mine]`"),
        ("[schedule]\nforge-easy = { from = 14/03/2027 }", "write it as in 2027-01-31"),
        ("[schedule]\nforge-easy = { from = 2027-03-01, until = 4.5.2027 }", "is ambiguous"),
    ] {
        assert_has(&Site::new().config(config).build_error(), advice);
    }
}

#[test]
fn every_command_names_the_first_empty_day_that_has_not_begun() {
    let from = |date| format!("forge-easy.from = {date}\nreach-standard.from = {date}");
    let site = with_schedule(Site::new().built(), &from("2027-03-06"));
    for command in ["build", "check", "boards", "redeal --from today"] {
        let error = site.refusal(&format!("{command} --today {TODAY}"));
        assert_has(&error, "nothing to play on Friday 2027-03-05");
    }
    let site = with_schedule(site, &from("2027-03-05")).built();
    assert_eq!(site.boards(LAST_BEGUN, "forge-easy").len(), 10);
}

#[test]
fn editing_the_schedule_changes_no_board_of_a_day_that_still_runs() {
    let site = with_schedule(Site::new(), "").built();
    let before = locked(&site);
    let site = with_schedule(site, SUNDAYS).built();
    let mut expected = before.clone();
    expected.retain(|(date, name), _| {
        name == "forge-easy" || **date <= *LAST_BEGUN || ["07", "14"].contains(&&date[8..])
    });
    assert_eq!(locked(&site), expected);
    assert_has(&site.on_today("build --locked").succeeds().stdout, "(0 new)");
    assert_eq!(locked(&with_schedule(site, "").built()), before);
}

#[test]
fn days_that_a_level_gains_repeat_none_of_those_that_it_had() {
    let config = |weekdays| {
        format!(
            "days_ahead = 200\nrulesets = ['reach-beginner', 'twenty-four']\n\
            schedule.twenty-four.weekdays = '{weekdays}'"
        )
    };
    let mut site = Site::new();
    for weekdays in ["sun", "sat-sun", "mon-sun"] {
        let before = if site.has("sumsmith.lock") { locked(&site) } else { BTreeMap::new() };
        site = site.config(&config(weekdays)).built();
        let after = locked(&site);
        assert!(before.iter().all(|(day, boards)| after[day] == *boards), "{weekdays}");
        assert_all_differ(&site, &["twenty-four"]);
    }
}

#[test]
fn daily_builds_of_a_weekly_level_make_the_same_lock_as_one_build() {
    let site = || Site::new().config("schedule.forge-easy.weekdays = 'sun'");
    let (daily, once) = (site(), site());
    for date in ["2027-03-03", "2027-03-04", "2027-03-10", "2027-06-01", "2027-09-01"] {
        daily.run(&format!("build --today {date}")).succeeds();
    }
    once.run("build --today 2027-09-01").succeeds();
    assert_eq!(daily.read("sumsmith.lock"), once.read("sumsmith.lock"));
    assert_all_differ(&once, &["forge-easy"]);
}

#[test]
fn the_page_the_feed_and_the_list_of_boards_follow_the_schedule() {
    let site = Site::new()
        .config("base_url = 'https://example.org/'\n[schedule]\nreach-standard = { weekdays = 'tue', until = 2027-12-31 }")
        .built();
    assert_has(&site.read("site/index.html"), r#""until": "2027-12-31""#);
    assert_has(&site.read("site/index.html"), r#""weekdays": [2]"#);
    let feed = site.read("site/feed.xml");
    let entries = feed.split("<entry>").skip(1).map(|entry| entry.contains("Reach"));
    assert_eq!(Vec::from_iter(entries), [false, true, false]);
    let listed = site.on_today("boards --ruleset reach-standard --json").succeeds().json_lines();
    assert_eq!(Vec::from_iter(listed.iter().map(|row| &row["date"])), ["2027-03-02"]);
    site.on_today("check").succeeds();
}

#[test]
fn a_levels_day_off_has_no_boards_to_print_redeal_or_set() {
    let site = with_schedule(Site::new(), SUNDAYS).built();
    for command in ["print 2027-03-12 --output day.svg", "redeal 2027-03-12"] {
        let error = site.refusal(&format!("{command} --ruleset reach-standard --today {TODAY}"));
        assert_has(&error, "`reach-standard` does not run on 2027-03-12");
        assert_has(&error, "2027-03-14");
    }
    let before = locked(&site);
    let by_hand = day_file("reach-standard = '3,1,4,1,5=96'");
    let site = site
        .file("content/days/2027-03-02.md", &by_hand)
        .file("content/days/2027-03-12.md", &by_hand);
    let warnings = site.build().succeeds().stderr;
    assert_eq!(warnings.matches("`reach-standard`, which does not run on that day").count(), 2);
    assert_eq!(locked(&site), before);
}

#[test]
fn a_weekly_level_can_be_redealt_and_restored() {
    let site = with_schedule(Site::new(), SUNDAYS).built();
    let (before, tree) = (locked(&site), site.tree(""));
    assert_has(&site.on_today("redeal --from today").succeeds().stdout, "No board changed.");
    assert_same(&tree, &site.tree(""));

    let site = site.without("sumsmith.lock");
    site.on_today("restore").succeeds();
    site.on_today("redeal 2027-03-07 --ruleset reach-standard").succeeds();
    let after = locked(&site.built());
    let changed = Vec::from_iter(after.keys().filter(|day| before.get(day) != after.get(day)));
    assert_eq!(changed, [&("2027-03-07".to_owned(), "reach-standard".to_owned())]);
}

#[test]
fn the_help_says_when_a_level_runs_and_leaves_out_one_that_has_ended() {
    let config = "rulesets = ['forge-easy', 'weekend', 'gala', 'season', 'old']\n\
        [ruleset]\nweekend = {}\ngala = {}\nseason = {}\nold.title = 'Bygone'\n\
        [schedule]\nweekend = { weekdays = 'sun, sat', from = 2027-03-01 }\n\
        gala = { from = 2027-06-01, until = 2027-06-01 }\n\
        season = { from = 2027-07-01, until = 2027-08-31 }\nold.until = 2027-03-02";
    let site = Site::new().config(config).built();
    let help = site.read("site/reach/index.html");
    assert_has(&help, "Days: Saturday, Sunday</td>");
    assert_has(&help, "Only on Tuesday 1 June 2027.");
    assert_has(&help, "From Thursday 1 July 2027 to Tuesday 31 August 2027.");
    let table = help.split("<table").nth(1).unwrap();
    assert_lacks(table.split("</table>").next().unwrap(), "Bygone");
}
