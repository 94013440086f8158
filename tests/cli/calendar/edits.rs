//! Which edits of a ruleset keep the boards that the lock holds.

use super::{LAST_BEGUN, assert_all_differ, days_of};
use crate::fixture::{Site, assert_has, day_file};

const NOT_BEGUN: &str = "2027-03-06";
/// Every key that changes a ruleset's settings must be in one of these two lists.
const KEYS_OF_PLAY: [&str; 3] = ["scoring", "near", "time_limit"];
const KEYS_OF_DEALING: [&str; 14] = [
    "game",
    "tile_count",
    "tile_range",
    "deck",
    "groups",
    "operators",
    "step_results",
    "use_all",
    "target_range",
    "unique",
    "allow_plain_sum",
    "allow_leftmost",
    "rating",
    "stages",
];

fn club(site: Site, base: &str, keys: &str) -> Site {
    site.config(&format!("rulesets = ['club']\n[ruleset.club]\nextends = '{base}'\n{keys}"))
}

/// A unit test sees that the table of examples has every key.
#[test]
fn a_key_keeps_the_locked_boards_unless_it_plays_a_part_in_dealing() {
    let unedited = club(Site::new(), "reach-beginner", "").built();
    let (lock, before) = (unedited.read("sumsmith.lock"), days_of(&unedited, "club"));
    for row in include_str!("../../core/ruleset-keys.tsv").lines().skip(1) {
        let (setting, rules) = row.split_once('\t').unwrap();
        let key = setting.split(' ').next().unwrap();
        let is_of_play = KEYS_OF_PLAY.contains(&key);
        assert_ne!(is_of_play, KEYS_OF_DEALING.contains(&key), "which list has `{key}`?");

        let site = Site::new().file("sumsmith.lock", &lock);
        let site = club(site, "reach-beginner", &setting.replace("; ", "\n")).built();
        assert_eq!(days_of(&site, "club") == before, is_of_play, "{key}");
        assert_eq!(site.day(LAST_BEGUN), unedited.day(LAST_BEGUN));
        // A key of play also keeps the level's band of difficulty.
        let published = site.day(NOT_BEGUN)["rulesets"][0]["rules"].as_str().unwrap().to_owned();
        assert_eq!(published.replace(".d0-1399", ""), rules);
        assert_eq!(published != rules, is_of_play, "{key}");
        site.on_today("build --locked").succeeds();
    }
}

#[test]
fn a_built_in_level_keeps_its_boards_under_a_title_or_a_clock() {
    for name in ["reach-standard", "reach-ladder"] {
        let listed = format!("rulesets = ['{name}']");
        let mut site = Site::new().config(&listed).built();
        let before = days_of(&site, name);
        let redefined = |keys| format!("{listed}\n[ruleset.{name}]\nextends = '{name}'\n{keys}");
        for config in [redefined("title = 'Ours'"), redefined("time_limit = 60"), listed.clone()] {
            site = site.config(&config).built();
            assert_eq!(days_of(&site, name), before, "{config}");
        }
    }
}

#[test]
fn a_new_clock_keeps_hand_set_days_and_those_beyond_the_last_that_is_built() {
    let config = |days_ahead, keys| {
        format!("days_ahead = {days_ahead}\nrulesets = ['club']\n[ruleset.club]\n{keys}")
    };
    let site = Site::new()
        .config(&config(9, "stages = [{}, {}]"))
        .file(&format!("content/days/{NOT_BEGUN}.md"), day_file("club = '3,1,4,1,5=96'"))
        .built();
    let before = days_of(&site, "club");
    let site = site.config(&config(5, "stages = [{}, {}]\ntime_limit = 60")).built();
    assert_eq!(days_of(&site, "club"), before);
}

#[test]
fn later_days_repeat_no_board_that_was_kept() {
    let site = club(Site::new(), "twenty-four", "");
    site.run("build --today 2027-07-01").succeeds();
    let site = club(site, "twenty-four", "time_limit = 60");
    for date in ["2027-07-01", "2027-07-02", "2027-10-01", "2028-02-01"] {
        site.run(&format!("build --today {date}")).succeeds();
    }
    assert_all_differ(&site, &["club"]);
}

#[test]
fn redeal_from_gives_a_level_the_boards_of_its_new_rules() {
    let site =
        club(club(Site::new(), "reach-beginner", "").built(), "reach-beginner", "time_limit = 60");
    assert_has(&site.built().on_today("redeal --from today").succeeds().stdout, "on 3 days");
}

#[test]
fn a_lock_from_when_an_adjusted_built_in_took_the_default_settings_keeps_its_boards() {
    let config =
        "rulesets = ['countdown-timed']\n[ruleset.countdown-timed]\ntarget_range = [40, 90]";
    let site = Site::new().config(&format!("{config}\ngame = 'reach'")).built();
    let lock = site.read("sumsmith.lock");
    let released = Vec::from_iter(lock.lines().filter(|line| !line.starts_with("#:"))).join("\n");
    let site = site.config(config).file("sumsmith.lock", released);
    site.on_today("build --locked").succeeds();
}
