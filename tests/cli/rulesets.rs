//! A publisher's own rulesets.

use std::collections::BTreeSet;

use crate::fixture::{Site, TODAY, assert_has, assert_lacks, errors_for};

/// Its boards are 2,2,3=7, 2,3,3=8 and 3,3,3=9.
const TINY: &str = "[ruleset.tiny]\ntile_count = 3\ntile_range = [2, 3]\noperators = '+'\n\
    target_range = [7, 9]\nallow_plain_sum = true";

#[test]
fn a_faulty_ruleset_is_shown_with_its_line_and_cause() {
    let definitions = [
        "[ruleset.a]\nextends = 'reach-begginer'",
        "[ruleset.a]\nextends = 'b'\n[ruleset.b]\nextends = 'a'",
        "[ruleset.'Year 3']",
        "[ruleset.a]\ntiles_range = [1, 9]",
        "[ruleset.a]\ndays_ahead = 30",
        "time_limit = 45",
        "[ruleset.a]\noperators = '+^'",
        "[ruleset.a]\ntile_count = 7",
        "[ruleset.a]\ntile_range = [20, 1]",
        "[ruleset.a]\ntile_range = [1, 9]\ndeck = [1, 2, 3, 4, 5]",
        "[ruleset.a]\ngame = 'forge'\nuse_all = false",
        "[ruleset.a]\nrating = [1, 6]",
        "[ruleset.a]\nrating = []",
        "[ruleset.a]\nscoring = 'closest'",
        "[ruleset.a]\ntime_limit = 0",
        "[ruleset.a]\ngame = 'forge'\nscoring = 'nearest'",
        "[ruleset.a]\ngame = 'forge'\ntime_limit = 30",
    ];
    insta::assert_snapshot!(errors_for("sumsmith.toml", &definitions));
}

#[test]
fn a_ruleset_can_extend_one_defined_later_and_change_its_game() {
    let site = Site::new().config(
        "rulesets = ['run']\n\
         [ruleset.run]\nextends = 'base'\ngame = 'forge'\nunique = true\n\
         [ruleset.base]\nextends = 'twenty-four'\ndeck = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11]\ntarget_range = [20, 40]",
    );
    let rows = site.on_today("boards --json --from 2027-03-07").succeeds().json_lines();
    assert_eq!(rows.len(), 10);
    assert!(rows.iter().all(|row| row["routes"] == 1));
}

/// The rules text that a site with these `definitions` publishes for the ruleset `name`.
fn published_rules(name: &str, definitions: &str) -> String {
    let site = Site::new().config(&format!("rulesets = ['{name}']\n{definitions}")).built();
    site.day(TODAY)["rulesets"][0]["rules"].as_str().unwrap().to_owned()
}

#[test]
fn groups_ratings_scoring_and_the_clock_are_inherited_until_replaced() {
    let base = "[ruleset.base]\ntile_count = 4\nrating = [3, 1]\nscoring = 'nearest'\ntime_limit = 45\n\
        groups = [{ count = 1, deck = [50, 25] }, { count = 3, tile_range = [1, 9] }]";
    for (keys, tiles, flags) in [
        ("", "1-1x25_50p3-3x1-9", ".nearest.r13.t45"),
        ("game = 'forge'\nrating = 2", "1-1x25_50p3-3x1-9", ".r2"),
        ("tile_range = [1, 50]\ntime_limit = false", "1-50", ".nearest.r13"),
        (
            "deck = [2, 3, 5, 7, 9]\nscoring = 'exact'\nrating = [1, 2, 3, 4, 5]",
            "2_3_5_7_9",
            ".t45",
        ),
    ] {
        let rules = published_rules("a", &format!("{base}\n[ruleset.a]\nextends = 'base'\n{keys}"));
        assert_eq!(rules[5..], format!(".4.{tiles}.asmd.positive.all.30-300{flags}"));
    }
}

#[test]
fn a_redefined_built_in_ruleset_replaces_the_original_and_can_extend_it() {
    for name in ["forge-easy", "countdown-timed"] {
        let own = format!("[ruleset.{name}]\nextends = 'twenty-four'");
        let child = format!("[ruleset.a]\nextends = '{name}'\n{own}");
        assert_eq!(published_rules(name, &own), "reach.4.1-13.asmd.any.all.24-24");
        assert_eq!(published_rules("a", &child), "reach.4.1-13.asmd.any.all.24-24");
    }
    let slower = "[ruleset.countdown-timed]\nextends = 'countdown-timed'\ntime_limit = 60";
    assert!(published_rules("countdown-timed", slower).ends_with(".100-999.nearest.t60"));
}

#[test]
fn a_title_or_a_clock_leaves_a_level_as_hard_as_it_was() {
    for name in ["reach-beginner", "reach-hard"] {
        let original = sumsmith::Ruleset::builtin(name).unwrap().to_string();
        let renamed = format!("[ruleset.a]\nextends = '{name}'\ntitle = 'Mine'");
        assert_eq!(published_rules("a", &renamed), original);
        let timed = format!("[ruleset.{name}]\ntime_limit = 120\nscoring = 'nearest'");
        assert_eq!(published_rules(name, &timed).replace(".nearest.t120", ""), original);
    }
}

#[test]
fn a_redefined_level_keeps_its_place_among_the_default_rulesets() {
    let config = format!(
        "start = {TODAY}\ndays_ahead = 1\n\
         [ruleset.forge-normal]\nextends = 'forge-normal'\ntarget_range = [20, 40]"
    );
    let site = Site::empty().file("sumsmith.toml", config);
    let notes = site.build().succeeds().stderr;
    assert!(!notes.contains("forge-normal"), "{notes}");
    let day = site.day(TODAY);
    let published = day["rulesets"].as_array().unwrap();
    let names: Vec<_> = published.iter().filter_map(|ruleset| ruleset["name"].as_str()).collect();
    assert_eq!(names, Vec::from_iter(sumsmith::Ruleset::builtin_names().take(6)));
    assert_eq!(published[1]["rules"], "forge.4.1-20.asmd.whole.all.20-40.nosum");
}

#[test]
fn a_ruleset_without_extends_starts_from_the_original_built_in_settings() {
    let definitions = "[ruleset.a]\n[ruleset.reach-standard]\ntile_count = 4";
    assert_eq!(published_rules("a", definitions), "reach.5.1-15.asmd.positive.all.30-300");
    assert_eq!(
        published_rules("reach-standard", definitions),
        "reach.4.1-15.asmd.positive.all.30-300"
    );
}

#[test]
fn a_table_that_only_adjusts_a_built_in_ruleset_extends_it() {
    for (name, keys, ending) in [
        ("countdown-timed", "time_limit = 45", ".100-999.nearest.t45"),
        ("reach-beginner", "tile_range = [1, 12]", "reach.4.1-12.asm.positive.some.10-60"),
        ("forge-easy", "tile_range = [1, 12]", "forge.4.1-12.as.whole.all.6-30"),
        ("forge-easy", "target_range = [10, 40]", "forge.4.1-20.as.whole.all.10-40"),
        ("forge-easy", "game = 'reach'", "reach.5.1-15.asmd.positive.all.30-300"),
    ] {
        let rules = published_rules(name, &format!("[ruleset.{name}]\n{keys}"));
        assert!(rules.ends_with(ending), "{name} with {keys}: {rules}");
    }
}

#[test]
fn forge_uses_every_tile_whatever_it_extends() {
    let site = Site::new().config("[ruleset.a]\nextends = 'countdown'\ngame = 'forge'");
    let verdict = site.run("verify 2 3 4 --target 6 --answer 2*3 --ruleset a --json").json();
    assert_eq!(verdict["verdict"], "unused");
}

#[test]
fn unique_deals_only_boards_that_solve_finds_one_route_for() {
    let site = Site::new().config("rulesets = ['one']\n[ruleset.one]\nunique = true");
    let site = site.built();
    for day in 1..=7 {
        let board = site.boards(&format!("2027-03-0{day}"), "one").concat();
        let arguments = board.replace('=', " --ruleset one --all --target ");
        assert_eq!(site.run(&format!("solve {arguments}")).succeeds().stdout.lines().count(), 1);
    }
}

#[test]
fn a_ruleset_too_small_for_a_year_gets_its_longest_gap_and_a_warning() {
    let site = Site::new().config(&format!("days_ahead = 28\nrulesets = ['tiny']\n{TINY}"));
    let run = site.on_today("boards --json").succeeds();
    assert_has(&run.stderr, "warning: `tiny` has too few boards for a year without repeats");
    assert_has(&run.stderr, "in days, is 3\n");
    let targets: Vec<_> = run.json_lines().iter().map(|row| row["target"].as_u64()).collect();
    assert_eq!(targets.len(), 30);
    assert!(targets.windows(3).all(|days| BTreeSet::from_iter(days).len() == 3), "{targets:?}");
}

#[test]
fn a_ruleset_that_can_deal_nothing_is_an_error_that_names_the_constraint() {
    for (rules, constraint) in [
        ("operators = '+'\ntile_range = [1, 3]\ntarget_range = [500, 600]", "target_range"),
        ("extends = 'reach-hard'\ntile_range = [1, 9]\ntarget_range = 999983", "target_range"),
        ("game = 'forge'\ntile_count = 6\nunique = true", "unique is true"),
        ("game = 'forge'\ntile_count = 2\nrating = 3", "`rating`"),
        ("extends = 'countdown-timed'\noperators = '+'\ntarget_range = 999", "target_range"),
        ("tile_count = 2", "one step from two tiles"),
        ("game = 'forge'\noperators = '+'", "allow_plain_sum is false"),
        ("extends = 'forge-hard'\noperators = '+'\nallow_plain_sum = true", "allow_leftmost"),
        ("game = 'forge'\ndeck = [1, 1, 9, 8]", "only one 1"),
        (
            "extends = 'countdown'\ndeck = [2, 3, 4, 5, 6, 7]\ntarget_range = 22\nunique = true",
            "unique is true",
        ),
    ] {
        // However many days are asked for, the first week is enough to find out.
        let config = format!("days_ahead = 10000\nrulesets = ['none']\n[ruleset.none]\n{rules}");
        let error = Site::new().config(&config).build_error();
        for part in ["in the ruleset `none`, no board can be dealt", constraint, "sumsmith.toml:4"]
        {
            assert_has(&error, part);
        }
    }
}

#[test]
fn a_ruleset_that_is_defined_but_not_listed_gets_a_warning() {
    let config = format!("start = {TODAY}\ndays_ahead = 1\n{TINY}");
    let notes = Site::empty().file("sumsmith.toml", config).build().succeeds().stderr;
    assert_has(&notes, "`tiny` is not published until `rulesets` lists it");
}

#[test]
fn a_table_for_a_misspelt_built_in_gets_a_warning_although_the_config_has_a_list() {
    let notes = |name| {
        let config = format!("rulesets = ['reach-standard']\n[ruleset.{name}]\ntime_limit = 60");
        Site::new().config(&config).build().succeeds().stderr
    };
    assert_has(&notes("reach-standrd"), "lists it; did you mean `reach-standard`?");
    assert_lacks(&notes("reach-sprint"), "not published");
}

#[test]
fn a_title_that_a_string_replaces_in_the_first_language_gets_a_warning() {
    let notes = |language| {
        Site::new()
            .config("languages = ['en', 'fr']\nruleset.reach-standard.title = 'Ours'")
            .file(&format!("strings/{language}.toml"), "rules.name.reach-standard = 'Other'")
            .build()
            .succeeds()
            .stderr
    };
    assert_has(&notes("en"), "`title` in `[ruleset.reach-standard]` is not shown in `en`");
    assert_lacks(&notes("fr"), "is not shown");
}

fn rare(seed: u32, rules: &str) -> Site {
    Site::new()
        .config(&format!("seed = '{seed}'\nrulesets = ['x']\n[ruleset.x]\ngame = 'forge'\n{rules}"))
}

#[test]
fn a_ruleset_whose_boards_are_rare_deals_for_every_seed() {
    let products = "operators = '*'\ntile_range = [1, 30]";
    for seed in 0..5 {
        assert_has(&rare(seed, products).build().succeeds().stderr, "repeats, in days, is 4");
    }
}

#[test]
fn rare_boards_are_found_among_too_many_selections_to_try() {
    let quotients = "operators = '/'\nstep_results = 'any'\ntile_count = 6\ntile_range = [1, 100]\ntarget_range = [1, 100]";
    assert!(!rare(0, quotients).build().succeeds().stderr.contains("warning"));
    let one_target = "rulesets = ['x']\n[ruleset.x]\nextends = 'countdown'\ntarget_range = 937503";
    Site::new().config(one_target).built();
    let products = "--operators * --tile-range 1-100 --target-range 10-100";
    for name in ["forge-normal", "reach-standard"] {
        Site::new()
            .run(&format!("worksheet --ruleset {name} --count 12 --seed a -o a.html {products}"))
            .succeeds();
    }
}
