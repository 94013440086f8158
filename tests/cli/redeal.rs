//! `sumsmith redeal`.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::fixture::{Run, Site, TODAY, assert_has, assert_lacks, assert_same, day_file};

const DAY: &str = "2027-03-06";
const FILE: &str = "content/days/2027-03-06.md";

fn rows(site: &Site) -> Vec<Value> {
    site.on_today("boards --json").succeeds().json_lines()
}

/// The rows that `redeal` with these `arguments` changes, as they were and as they are.
#[track_caller]
fn redeal(site: &Site, arguments: &str) -> Vec<(Value, Value)> {
    let before = rows(site);
    assert_lacks(&site.on_today(&format!("redeal {arguments}")).succeeds().stderr, "warning");
    before.into_iter().zip(rows(site)).filter(|(old, new)| old != new).collect()
}

fn sorted(row: &Value) -> (Vec<u32>, u64) {
    let mut tiles: Vec<u32> = serde_json::from_value(row["tiles"].clone()).unwrap();
    tiles.sort();
    (tiles, row["target"].as_u64().unwrap())
}

fn text(row: &Value) -> String {
    format!("{}={}", row["tiles"], row["target"]).replace(['[', ']'], "")
}

#[test]
fn a_board_is_replaced_by_an_unused_one_of_the_same_difficulty() {
    let site =
        Site::new().config("rulesets = ['forge-hard', 'reach-standard']\ndays_ahead = 60").built();
    let mut seen: BTreeSet<_> = rows(&site).iter().map(sorted).collect();
    for (name, index) in
        [("forge-hard", 0), ("forge-hard", 9), ("forge-hard", 9), ("reach-standard", 0)]
    {
        let [(old, new)] = &redeal(&site, &format!("{DAY} --ruleset {name} --index {index}"))[..]
        else {
            panic!()
        };
        assert_eq!(
            (&new["date"], &new["ruleset"], &new["index"]),
            (&DAY.into(), &name.into(), &index.into())
        );
        assert_eq!(old["rating"], new["rating"]);
        assert!(
            (old["difficulty"].as_f64().unwrap() - new["difficulty"].as_f64().unwrap()).abs() < 1.0,
            "{old} {new}"
        );
        assert!(seen.insert(sorted(new)), "{new}");
    }
    let chosen = rows(&site);
    assert_eq!(rows(&site.built().without("sumsmith.lock")), chosen);
}

#[test]
fn without_an_index_the_whole_run_is_replaced_within_its_rules() {
    let site = Site::new();
    let changes = redeal(&site, &format!("{DAY} --ruleset Forge-Easy"));
    assert_eq!(changes.iter().map(|(_, new)| sorted(new)).collect::<BTreeSet<_>>().len(), 10);
    for (tiles, target) in changes.iter().map(|(_, new)| sorted(new)) {
        assert!(tiles.len() == 4 && tiles[3] <= 20 && tiles[1] > 1 && (6..=30).contains(&target));
    }
    assert_eq!(site.read(FILE).lines().count(), 15);
}

#[test]
fn a_replacement_is_not_a_board_that_the_coming_year_will_deal() {
    let config = |days: u32| format!("days_ahead = {days}\nrulesets = ['twenty-four']");
    let year: BTreeSet<_> = rows(&Site::new().config(&config(368))).iter().map(sorted).collect();
    let site = Site::new().config(&config(5));
    for _ in 0..8 {
        assert!(
            !year.contains(&sorted(&redeal(&site, &format!("{DAY} --ruleset twenty-four"))[0].1))
        );
    }
}

#[test]
fn a_file_keeps_its_comments_layout_and_note() {
    let new = "5,6,7,8=26";
    for (index, before, after) in [
        (0, "A note\n", "+++\n[boards]\nforge-easy = [\"NEW\"]\n+++\n\nA note\n"),
        (
            3,
            "+++\n# Ours\n+++\nA note",
            "+++\n[boards]\nforge-easy = { 3 = \"NEW\" }\n# Ours\n+++\nA note",
        ),
        (
            0,
            "+++\n[Boards] # a\nFORGE-EASY = '1,2,3,4=10' # b\n+++\n",
            "+++\n[Boards] # a\nFORGE-EASY = \"NEW\" # b\n+++\n",
        ),
        (
            1,
            "\u{FEFF}+++\r\nboards.forge-easy = [\r\n  '1,2,3,4=10' # a\r\n]\r\n+++\r\nÉté\r\n",
            "\u{FEFF}+++\r\nboards.forge-easy = [\r\n  '1,2,3,4=10', # a\r\n  \"NEW\",\r\n]\r\n+++\r\nÉté\r\n",
        ),
        (
            5,
            "+++\nboards.forge-easy = '1,2,3,4=10' # a\n+++\n",
            "+++\nboards.forge-easy = [\"1,2,3,4=10\", { 5 = \"NEW\" }] # a\n+++\n",
        ),
        (
            5,
            "+++\nboards.forge-easy = { 2 = '1,2,3,4=10' }\n+++\n",
            "+++\nboards.forge-easy = { 2 = '1,2,3,4=10', 5 = \"NEW\" }\n+++\n",
        ),
        (
            2,
            "+++\n[boards.forge-easy]\n# a\n02 = '1,2,3,4=10' # b\n+++\n",
            "+++\n[boards.forge-easy]\n# a\n02 = \"NEW\" # b\n+++\n",
        ),
    ] {
        let site = Site::new().file(FILE, before);
        let changes =
            redeal(&site, &format!("{DAY} --ruleset forge-easy --index {index} --board {new}"));
        assert_eq!(changes.iter().map(|(_, row)| text(row)).collect::<Vec<_>>(), [new]);
        assert_eq!(site.read(FILE), after.replace("NEW", new));
    }
}

#[test]
fn the_rest_of_a_run_is_unchanged_even_if_its_file_moved_a_dealt_board() {
    let last = Site::new().built().boards(DAY, "forge-easy").remove(9);
    let site = Site::new().file(FILE, day_file(&format!("forge-easy = ['{last}']")));
    assert_eq!(redeal(&site, &format!("{DAY} --ruleset forge-easy --index 0")).len(), 1);
}

#[test]
fn boards_go_in_the_file_that_every_language_reads() {
    let site = Site::new()
        .config("languages = ['fr', 'en']")
        .file("content/fr/days/2027-03-06.md", "Bonjour");
    redeal(&site, &format!("{DAY} --ruleset reach-standard"));
    assert_has(&site.read(FILE), "reach-standard = [");
    assert_lacks(&site.build().succeeds().stderr, "warning");
    assert_has(&site.read("site/2027-03-06/index.html"), "Bonjour");
}

#[test]
fn a_begun_day_changes_only_with_the_published_flag_and_the_change_lasts() {
    let site = Site::new().built();
    for date in ["2027-03-01", "2027-03-04"] {
        assert_has(
            &site.refusal(&format!("redeal {date} --ruleset forge-easy --today {TODAY}")),
            "add `--published`",
        );
    }
    let lock = site.read("sumsmith.lock");
    let [(_, new)] =
        &redeal(&site, &format!("{TODAY} --ruleset forge-easy --index 4 --published"))[..]
    else {
        panic!()
    };
    let corrected = site.read("sumsmith.lock");
    let days = |lock: &str| lock.split_once("\n\n").unwrap().1.to_owned();
    let (old, new_days) = (days(&lock), days(&corrected));
    assert_eq!(old.lines().zip(new_days.lines()).filter(|(old, new)| old != new).count(), 2);

    let notes = site.on_today("build --locked").succeeds().stderr;
    assert!(!notes.contains("warning") && !notes.contains("settings have changed"), "{notes}");
    assert_eq!(site.boards(TODAY, "forge-easy")[4], text(new));
    assert_eq!(days(&site.without("sumsmith.lock").built().read("sumsmith.lock")), new_days);
}

#[test]
fn the_published_flag_applies_hand_set_boards_that_came_too_late() {
    let late = day_file("forge-easy.2 = '1, 2, 3, 4 = 10' # ours");
    let site = Site::new().built().file("content/days/2027-03-03.md", &late);
    assert_has(
        &site.build().stderr,
        "run `sumsmith redeal 2027-03-03 --ruleset forge-easy --published`",
    );
    let [(_, new)] = &redeal(&site, &format!("{TODAY} --ruleset forge-easy --published"))[..]
    else {
        panic!()
    };
    assert_eq!((text(new), &new["index"]), ("1,2,3,4=10".into(), &2.into()));
    assert_has(&site.read("content/days/2027-03-03.md"), "# ours");
    assert_lacks(&site.build().stderr, "warning");
}

#[test]
fn a_published_day_is_redealt_by_the_rules_that_it_was_played_under() {
    let club = |tiles| {
        format!(
            "rulesets = ['club']\n[ruleset.club]\nextends = 'reach-beginner'\ntile_count = {tiles}"
        )
    };
    let site = Site::new().config(&club(3)).built().config(&club(5)).built();
    let [(_, new)] = &redeal(&site, "2027-03-02 --ruleset club --published")[..] else { panic!() };
    assert_eq!(sorted(new).0.len(), 3);
}

#[test]
fn an_impossible_redeal_is_explained_and_changes_nothing() {
    let tiny = "rulesets = ['forge-easy', 'tiny']\n[ruleset.tiny]\ntile_count = 3\ntile_range = [1, 4]\ntarget_range = [9, 30]";
    let site = Site::new().config(tiny).built();
    let before = site.tree("");
    let errors = [
        "2027-03-06 --ruleset forge-esay",
        "2027-03-06 --ruleset forge-easy --index 10",
        "2027-03-06 --ruleset forge-easy --board 1,2,3,4=10",
        "2027-03-06 --ruleset forge-easy --index 1 --board 2,4,6,8=13",
        "2027-03-06 --ruleset tiny",
        "2027-03-04 --ruleset forge-easy",
        "2027-02-28 --ruleset forge-easy",
        "2027-03-08 --ruleset forge-easy",
    ];
    insta::assert_snapshot!(
        errors
            .map(|arguments| site.on_today(&format!("redeal {arguments}")).exits(2).stderr)
            .join("\n")
    );
    assert_same(&before, &site.tree(""));
}

#[test]
fn a_given_board_is_rated_and_gets_a_warning_if_it_looks_mistaken() {
    let site = Site::new().built();
    let set = |board: &str| {
        site.on_today(&format!("redeal {DAY} --ruleset forge-easy --index 1 --board {board}"))
            .succeeds()
    };
    let odd = set("1,2,30=33");
    assert_has(&odd.stdout, "-> 1,2,30=33  30 + 2 + 1  rating ");
    assert!(odd.stdout.ends_with(" -> 1\n"), "{}", odd.stdout);
    assert_has(&odd.stderr, "does not deal such tiles as 1,2,30");
    assert_has(
        &set(&site.boards("2027-03-07", "forge-easy")[4]).stderr,
        "also on 2027-03-07, in `forge-easy` at index 4",
    );
}

#[test]
fn the_warning_about_a_repeated_board_names_its_nearest_use() {
    let site = Site::new();
    let set = |date, index| {
        let position = format!("{date} --ruleset forge-easy --index {index}");
        site.on_today(&format!("redeal {position} --board 5,6,7,8=26")).succeeds().stderr
    };
    set("2027-03-05", 0);
    set("2027-03-07", 0);
    set(DAY, 3);
    assert_has(&set(DAY, 4), "also on 2027-03-06, in `forge-easy` at index 3");
}

#[test]
fn a_folder_is_a_site_only_if_it_has_a_config_or_a_lock() {
    let folder = Site::empty();
    let command = "redeal 2026-12-06 --ruleset reach-standard --today 2026-12-01";
    assert_has(&folder.run(command).exits(2).stderr, "name that folder with `--root`");
    assert!(folder.tree("").is_empty());

    folder.run("build --today 2026-12-01").succeeds();
    folder.run(command).succeeds();
    assert!(folder.has("content/days/2026-12-06.md"));
}

#[test]
fn a_given_board_may_be_written_with_spaces() {
    let site = Site::new();
    let mut command =
        site.command(&format!("redeal {DAY} --ruleset reach-standard --today {TODAY}"));
    let run = Run::of(command.args(["--board", "3 11, 5 2 = 56"])).succeeds();
    assert_has(&run.stdout, "-> 3,11,5,2=56");
}
