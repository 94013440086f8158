//! Rulesets that draw their tiles from groups.

use std::collections::{BTreeMap, BTreeSet};

use crate::fixture::{Site, assert_has, errors_for};

/// How many of a year's boards have each number of tiles from 25 up.
fn large_tiles_over_a_year(name: &str, definition: &str) -> BTreeMap<usize, usize> {
    let config = format!("days_ahead = 363\nrulesets = ['{name}']\n{definition}");
    let (mut counts, mut seen) = (BTreeMap::new(), BTreeSet::new());
    for row in Site::new().config(&config).on_today("boards --json").succeeds().json_lines() {
        let mut tiles: Vec<u32> = serde_json::from_value(row["tiles"].clone()).unwrap();
        *counts.entry(tiles.iter().filter(|&&tile| tile >= 25).count()).or_default() += 1;
        tiles.sort();
        assert!(seen.insert((tiles, row["target"].as_u64())), "{row} returns");
    }
    counts
}

#[test]
fn each_mix_is_dealt_equally_often_over_a_year() {
    let own = |keys: &str| {
        let groups = "{ count = [0, 2], deck = [25, 50, 75, 100] }, { count = [2, 4], tile_range = [1, 12] }";
        format!("[ruleset.own]\ntile_count = 4\ngroups = [{groups}]\n{keys}")
    };
    for (name, definition, mixes, share) in [
        ("countdown-timed", String::new(), 0..=4, 365 / 5),
        // These filters let far more boards of one mix through than of another.
        ("own", own("unique = true\nrating = [2, 5]"), 0..=2, 365 / 3),
        ("own", own("game = 'forge'"), 0..=2, 3_650 / 3),
    ] {
        let counts = large_tiles_over_a_year(name, &definition);
        assert!(counts.keys().copied().eq(mixes), "{counts:?} for {definition}");
        let is_even = |count: &usize| count.abs_diff(share) <= share / 20;
        assert!(counts.values().all(is_even), "{counts:?} for {definition}");
    }
}

#[test]
fn a_mix_that_runs_out_of_boards_is_skipped_rather_than_repeated() {
    let counts = large_tiles_over_a_year(
        "own",
        "[ruleset.own]\ntile_count = 3\n\
         groups = [{ count = [0, 3], deck = [25, 50, 75] }, { count = [0, 3], tile_range = [2, 20] }]",
    );
    assert!((0..=2).all(|large| counts[&large] > 100), "{counts:?}");
    assert!(counts[&3] < 20 && counts.values().sum::<usize>() == 365, "{counts:?}");
}

#[test]
fn groups_too_small_for_a_year_deal_all_their_boards_in_turn() {
    let site = Site::new().config(
        "days_ahead = 28\nrulesets = ['tiny']\n\
         [ruleset.tiny]\ntile_count = 3\noperators = '+'\ntarget_range = [1, 99]\n\
         [[ruleset.tiny.groups]]\ncount = [1, 2]\ndeck = [25, 50]\n\
         [[ruleset.tiny.groups]]\ncount = [1, 2]\ndeck = [2, 3]",
    );
    let run = site.on_today("boards --json").succeeds();
    assert_has(&run.stderr, "in days, is 4\n");
    let targets = run.json_lines().into_iter().filter_map(|row| row["target"].as_u64());
    assert_eq!(BTreeSet::from_iter(targets), BTreeSet::from([30, 55, 77, 78]));
}

#[test]
fn a_faulty_group_is_shown_with_its_line_and_cause() {
    let second = |group| {
        format!("[ruleset.a]\ngroups = [\n  {{ count = 3, tile_range = [1, 9] }},\n  {group},\n]")
    };
    let groups = [
        "{ count = 1, deck = [25, 50] }",
        "{ count = [3, 4], tile_range = [1, 9] }",
        "{ count = [1, 3], deck = [25, 50] }",
        "{ count = [2, 1], deck = [25, 50] }",
        "{ count = 'two', deck = [25, 50] }",
        "{ count = 2, deck = [25, 5000] }",
        "{ count = 2, tile_range = [9, 1] }",
        "{ count = 2, deck = [25, 50], tile_range = [1, 9] }",
        "{ count = 2 }",
        "{ deck = [25, 50] }",
        "{ count = 2, dek = [25, 50] }",
        "[25, 50]",
    ];
    let others = [
        "[ruleset.a]\ngroups = []",
        "[ruleset.a]\ndeck = [1, 2, 3, 4, 5]\ngroups = [{ count = 5, tile_range = [1, 9] }]",
        "[ruleset.a]\nextends = 'countdown-timed'\ngroups = [{ count = 5, tile_range = [1, 9] }]",
        "[ruleset.a]\ngroups = [{ count = 4, tile_range = [1, 9] }, { count = 1, deck = 25 }]\n\
         [ruleset.b]\nextends = 'a'\ntile_count = 4",
    ];
    let definitions = [&groups.map(second)[..], &others.map(String::from)].concat();
    insta::assert_snapshot!(errors_for("sumsmith.toml", &definitions));
}

#[test]
fn census_counts_a_selection_once_however_it_can_be_drawn() {
    let site = Site::new().config(
        "[ruleset.halves]\nextends = 'twenty-four'\n\
         groups = [{ count = [0, 4], tile_range = [1, 9] }, { count = [0, 4], tile_range = [5, 13] }]",
    );
    let census = |name| site.run(&format!("census --ruleset {name} --json")).succeeds().json();
    assert_eq!(census("halves"), census("twenty-four"));
    let timed = census("countdown-timed");
    assert_eq!([&timed["selections"], &timed["solvable_boards"]], [13_243, 10_871_986]);
}

#[test]
fn a_worksheet_keeps_the_groups_unless_given_a_range() {
    let site = Site::new().config(
        "[ruleset.a]\ngroups = [{ count = 1, deck = [777] }, { count = [3, 4], tile_range = [1, 9] }]",
    );
    let sheet = |options| format!("worksheet --count 3 --seed s -o a.html --ruleset {options}");
    for (options, has_groups) in [
        ("a", true),
        ("a --tile-count 4", true),
        ("a --tile-count 3 --tile-range 1-9", false),
        ("countdown-timed --tile-count 2", false),
    ] {
        site.run(&sheet(options)).succeeds();
        assert_eq!(site.read("a.html").contains("777"), has_groups, "{options}");
    }
    assert_has(&site.refusal(&sheet("a --tile-count 3")), "`--tile-range` to replace the groups");
}
