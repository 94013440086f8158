//! `sumsmith worksheet`.

use serde_json::Value;
use sumsmith::{Board, Ruleset, check};

use crate::fixture::{Site, assert_has, assert_lacks};

const SHEET: &str = "worksheet --ruleset reach-beginner --count 6 --output sheet.html";
const PLAIN_TEMPLATE: &str = "{% for board in sheet.boards %}\
    {{ sheet.ruleset.rules }};{{ board.tiles | join(',') }}={{ board.target }};{{ board.solution }};{{ board.steps[-1].result }}\n\
    {% endfor %}";

fn sheet(site: &Site, options: &str) -> String {
    site.run(&format!("{SHEET} {options}")).succeeds();
    site.read("sheet.html")
}

#[test]
fn the_boards_follow_the_options_and_each_has_its_answer() {
    let site = Site::empty().file("templates/sheet.html", PLAIN_TEMPLATE);
    let text = sheet(
        &site,
        "--seed a --operators -+ --tile-range 11-19 --target-range 20-40 --difficulty Easy",
    );
    assert_eq!(text.lines().count(), 6);
    for line in text.lines() {
        let [rules, board, solution, result] = line.split(';').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let board: Board = board.parse().unwrap();
        assert!(
            board.tiles().iter().all(|tile| (11..=19).contains(tile))
                && (20..=40).contains(&board.target())
        );
        assert!(
            !solution.contains('×')
                && check(&board, &rules.parse::<Ruleset>().unwrap(), solution).is_correct()
        );
        assert_eq!(result, board.target().to_string());
    }
}

#[test]
fn the_seed_decides_the_sheet() {
    let site = Site::empty().file("templates/sheet.html", PLAIN_TEMPLATE);
    assert_eq!(sheet(&site, "--seed a"), sheet(&site, "--seed a"));
    assert_ne!(sheet(&site, "--seed a"), sheet(&site, "--seed b"));
}

#[test]
fn the_built_in_sheet_is_self_contained_and_escapes_its_seed() {
    let site = Site::empty();
    site.run(&SHEET.replace("sheet.html", "term/1.html --seed <b>&")).succeeds();
    let html = site.read("term/1.html");
    assert_has(&html, "&lt;b&gt;&amp;");
    assert!(!html.contains("src=") && !html.contains("href="));
}

#[test]
fn the_task_gives_only_the_rules_that_can_matter() {
    let site = Site::empty().file("templates/sheet.html", "{{ sheet.summary }}");
    for (options, task) in [
        (
            "reach-beginner --count 2 --operators +",
            "Use + to make each target. Use each number once at most.",
        ),
        (
            "forge-easy --count 1",
            "Use + and − to make the target. Use each number exactly once. Do not go below zero.",
        ),
        (
            "reach-standard --count 2 --operators +x/",
            "Use +, × and ÷ to make each target. Use each number exactly once. \
             Divide only if there is no remainder.",
        ),
    ] {
        site.run(&format!("worksheet --seed a -o sheet.html --ruleset {options}")).succeeds();
        assert_eq!(site.read("sheet.html").trim(), task);
    }
}

#[test]
fn two_tiles_make_a_sheet_of_number_bonds_under_its_own_title() {
    let template = "{{ sheet.title }}{% for board in sheet.boards %} {{ board.tiles | length }}:{{ board.tiles | sum }}{% endfor %}";
    let site = Site::empty().file("templates/sheet.html", template);
    let options =
        "--title Bonds --tile-count 2 --operators + --tile-range 1-19 --target-range 20-20";
    assert_eq!(
        sheet(&site, &format!("--seed a {options}")),
        format!("Bonds{}\n", " 2:20".repeat(6))
    );
}

#[test]
fn a_template_can_inline_its_own_styles() {
    let site = Site::empty()
        .file("templates/sheet.html", "<style>{{ inline_asset('css/a.css') }}</style>");
    assert_eq!(
        sheet(&site.file("templates/assets/css/a.css", "a > b {}"), "--seed a"),
        "<style>a > b {}</style>\n"
    );
}

#[test]
fn bad_options_are_named_and_no_other_file_is_overwritten() {
    let site = Site::new();
    for (options, cause) in [
        ("--operators +^", "`^` is not an operator"),
        ("--tile-range ten", "a lowest and a highest number"),
        ("--tile-range 9-1", "from low to high"),
        ("--operators + --tile-range 1-2 --target-range 500-600", "nothing in `--target-range`"),
        ("--tile-count 7", "2 to 6 tiles"),
    ] {
        assert_has(&site.refusal(&format!("{SHEET} --seed a {options}")), cause);
    }
    let site = site.file("notes", "Keep me");
    for name in ["sumsmith.toml", "notes", "sheet.pdf"] {
        let refusal = site.refusal(&SHEET.replace("sheet.html", &format!("{name} --seed a")));
        assert_has(&refusal, &format!("will not write `{name}`"));
        assert_has(&refusal, "Save as PDF");
    }
}

#[test]
fn a_short_sheet_has_a_different_target_on_each_board() {
    let template = "{{ sheet.boards | map(attribute='target') | unique | length }}";
    let site = Site::empty().file("templates/sheet.html", template);
    for seed in ["monday", "tuesday", "wednesday", "thursday", "friday"] {
        assert_eq!(sheet(&site, &format!("--seed {seed}")), "6\n");
    }
}

/// Each board of the sheet, as `3,7=21`, and as its solution.
fn listed(options: &str) -> (Vec<String>, Vec<String>) {
    let sheet = Site::empty().run(&format!("worksheet --json {options}")).succeeds().json();
    let describe = |board: &serde_json::Value| {
        let tiles = board["tiles"].to_string();
        let text = format!("{}={}", tiles.trim_matches(['[', ']']), board["target"]);
        (text, board["solution"].as_str().unwrap().to_owned())
    };
    sheet["boards"].as_array().unwrap().iter().map(describe).unzip()
}

fn sorted(texts: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut texts: Vec<_> = texts.into_iter().collect();
    texts.sort();
    texts
}

#[test]
fn a_key_that_is_written_alone_names_the_code_to_look_for() {
    let site = Site::empty();
    let run = |options| site.run(&format!("worksheet --key-output key.html {options}")).succeeds();
    let alone = run("--ruleset forge-easy --seed plum --json");
    assert_has(&alone.stderr, &format!("for sheet {}.", alone.json()["code"].as_str().unwrap()));
    for options in ["--ruleset forge-easy --seed plum --output pupils.html", "--bonds 10"] {
        assert_lacks(&run(options).stderr, "for sheet");
    }
}

#[test]
fn a_times_table_has_each_fact_once_for_each_operator() {
    for table in [1, 7, 50] {
        let products = || (1..=12).map(|by| format!("{by} * {table}"));
        let quotients = || (1..=12).map(|by| format!("{} / {table}", by * table));
        let facts = |options| sorted(listed(&format!("--table {table} {options}")).1);
        assert_eq!(facts(""), sorted(products()));
        assert_eq!(facts("--operators /"), sorted(quotients()));
        assert_eq!(facts("--operators x/"), sorted(products().chain(quotients())));
    }
}

#[test]
fn only_the_seed_shuffles_a_times_table_and_every_fact_appears_before_any_repeats() {
    let order = |options| listed(&format!("--table 7 {options}")).0;
    assert_eq!(order("--operators x/")[..3], ["28,7=4", "3,7=21", "9,7=63"]);
    assert_ne!(order("--seed a"), order("--seed b"));
    assert_eq!(order("--seed a"), order("--seed a --ruleset countdown --count 12"));
    for cycle in order("--count 36").chunks(12) {
        assert_eq!(sorted(cycle.to_vec()), sorted(order("")));
    }
}

#[test]
fn a_table_needs_no_other_flag_and_a_bad_one_is_named() {
    let site = Site::empty();
    assert_has(&site.run("worksheet --table 7").succeeds().stderr, "12 questions");
    assert_has(&site.read("table-7.html"), "<h2>7 times table</h2>");
    for (options, cause) in [
        ("--table 0", "from 1 to 50"),
        ("--table 51", "from 1 to 50"),
        ("--table 7 --operators +x", "only × and ÷"),
        ("--table 7 --count 201", "1 to 200 boards"),
        ("--table 7 --tile-range 1-5", "cannot be used with"),
        ("--seed a -o a.html", "--ruleset"),
    ] {
        assert_has(&site.refusal(&format!("worksheet {options}")), cause);
    }
}

#[test]
fn number_bonds_give_every_pair() {
    for (total, count) in [(2, ""), (10, "--count 9"), (20, ""), (100, "")] {
        let options = format!(
            "--ruleset forge-easy --seed a --tile-count 2 --operators + \
             --tile-range 1-99 --target-range {total} {count}"
        );
        let pairs = (1..total).map(|given| format!("{given},{}={total}", total - given));
        assert_eq!(sorted(listed(&options).0), sorted(pairs.clone()));
        assert_eq!(sorted(listed(&format!("--bonds {total}")).0), sorted(pairs));
    }
    let site = Site::empty();
    site.run("worksheet --bonds 12").succeeds();
    assert_has(&site.read("bonds-12.html"), "Number bonds to 12");
    assert_has(&site.refusal("worksheet --bonds 1"), "from 2 to 1000");
    assert_has(&site.refusal("worksheet --bonds 9 --table 9"), "cannot be used with");
}

#[test]
fn every_bond_appears_before_any_repeats() {
    let every_pair = sorted(listed("--bonds 10").0);
    let boards = listed("--bonds 10 --count 20").0;
    assert_eq!(boards.len(), 20);
    for cycle in boards.chunks_exact(9) {
        assert_eq!(sorted(cycle.to_vec()), every_pair);
    }
    assert_ne!(boards[..9], boards[9..18]);
    assert_eq!(listed("--bonds 2 --count 3").0, ["1,1=2"; 3]);
    for count in [0, 201] {
        let refusal = Site::empty().refusal(&format!("worksheet --bonds 10 --count {count}"));
        assert_has(&refusal, "1 to 200 boards");
    }
}

#[test]
fn each_choice_of_operators_for_a_times_table_has_its_own_file() {
    let site = Site::empty();
    for signs in ["x", "/", "/x"] {
        site.run(&format!("worksheet --table 7 --operators {signs}")).succeeds();
    }
    let signs = |way: &str| {
        let page = site.read(&format!("table-7{way}.html"));
        ["</span> × <span>", "</span> ÷ <span>"].map(|sign| page.matches(sign).count())
    };
    assert_eq!(["", "-division", "-mixed"].map(signs), [[12, 0], [0, 12], [12, 12]]);
}

#[test]
fn the_key_can_be_written_alone() {
    for options in ["--table 7", "--bonds 10", "--ruleset reach-beginner --seed plum"] {
        let site = Site::empty();
        let run = site.run(&format!("worksheet {options} --key-output key.html")).succeeds();
        assert_eq!(run.stderr.matches("Wrote").count(), 1, "{}", run.stderr);
        assert_has(&site.read("key.html"), "Answer key");
    }
}

#[test]
fn a_range_may_have_thousands_separators() {
    let options = "--ruleset countdown --seed a --count 2 --tile-range";
    assert_eq!(
        listed(&format!("{options} 1-1,000 --target-range 1,000-12,500")),
        listed(&format!("{options} 1-1000 --target-range 1000-12500"))
    );
    assert_has(&Site::empty().refusal(&format!("worksheet --json {options} 1,20")), "as in 1-20");
}

#[test]
fn a_separate_key_has_the_answers_and_the_seed_and_shares_a_code_with_the_sheet() {
    let site = Site::empty();
    let run = site.run(&format!("{SHEET} --seed walnut --key-output key.html --json")).succeeds();
    let (pupils, key) = (site.read("sheet.html"), site.read("key.html"));
    let code = format!("Sheet {}", run.json()["code"].as_str().unwrap());
    for secret in ["walnut", "Answer key", "=&nbsp;"] {
        assert_lacks(&pupils, secret);
        assert_has(&key, secret);
    }
    assert_has(&pupils, &code);
    assert_has(&key, &code);
    assert_lacks(&key, "class=\"exercises\"");
}

#[test]
fn a_template_that_would_give_pupils_the_key_is_refused() {
    let site = Site::empty().file("templates/sheet.html", "{{ sheet.boards[0].solution }}");
    let error = site.refusal(&format!("{SHEET} --seed a --key-output key.html"));
    assert_has(&error, "`templates/sheet.html` does not read `sheet.part`");
    assert!(!site.has("sheet.html") && !site.has("key.html"));
    site.run(&format!("{SHEET} --seed a")).succeeds();
}

#[test]
fn the_template_is_not_given_the_seed_for_the_pupils_pages() {
    let site = Site::empty().file("templates/sheet.html", "{{ sheet.part }}:{{ sheet.seed }}");
    assert_eq!(sheet(&site, "--seed a"), "both:a\n");
    assert_eq!(sheet(&site, "--seed a --key-output key.html"), "pupils:\n");
    assert_eq!(site.read("key.html"), "key:a\n");
}

#[test]
fn the_code_comes_from_the_boards_and_not_from_the_seed() {
    let code = |options: &str| {
        let run = Site::empty().run(&format!("worksheet --json {options}")).succeeds();
        run.json()["code"].clone()
    };
    let only_board =
        "--ruleset forge-easy --count 1 --operators + --tile-range 3-3 --target-range 12";
    assert_eq!(code(&format!("{only_board} --seed a")), code(&format!("{only_board} --seed b")));
    assert_ne!(code("--table 7 --seed a"), code("--table 7 --seed b"));
}

#[test]
fn a_key_that_would_reach_the_pupils_is_refused_or_warned_of() {
    let site = Site::empty();
    for (key, cause) in [
        ("./term/../Sheet.html", "would both go to"),
        ("key.pdf", "give `--key-output` a name that ends in .html"),
    ] {
        assert_has(&site.refusal(&format!("{SHEET} --seed a --key-output {key}")), cause);
        assert!(!site.has("sheet.html"));
    }
    let remarks =
        |options| site.run(&format!("{SHEET} --key-output k.html {options}")).succeeds().stderr;
    assert_has(&remarks("--seed Sheet"), "`--output` holds the seed");
    assert_has(&remarks("--seed oak --title Oak-class"), "`--title` holds the seed");
    assert_lacks(&remarks("--seed e"), "warning");
}

#[test]
fn the_json_describes_the_sheet_and_writes_no_file() {
    let site = Site::empty();
    let table = site.run("worksheet --table 7 --count 1 --json").succeeds().json();
    assert_eq!((&table["table"], &table["gap"]), (&7.into(), &"target".into()));
    assert!(!site.has("table-7.html"));
    let bonds = site.run("worksheet --bonds 5 --json").succeeds().json();
    assert!(bonds["bonds"] == 5 && bonds["ruleset"].is_null(), "{bonds}");

    let sheet = site.run("worksheet --ruleset twenty-four --seed a --json").succeeds().json();
    assert_eq!((&sheet["ruleset"], &sheet["seed"]), (&"twenty-four".into(), &"a".into()));
    let rules: Ruleset = sheet["rules"].as_str().unwrap().parse().unwrap();
    let (boards, solutions) = listed("--ruleset twenty-four --seed a");
    assert_eq!(boards.len(), 12);
    for (board, solution) in boards.iter().zip(solutions) {
        assert!(check(&board.parse().unwrap(), &rules, &solution).is_correct());
    }
}

#[test]
fn the_bare_command_shows_all_three_kinds_of_sheet() {
    let usage = Site::empty().run("worksheet").exits(2).stderr;
    for kind in ["--ruleset <NAME>", "--table <N>", "--bonds <N>"] {
        assert_has(&usage, &format!("sumsmith worksheet [OPTIONS] {kind}"));
    }
}

#[test]
fn a_title_or_a_seed_has_at_most_a_thousand_characters() {
    let site = Site::new();
    for flag in ["--title", "--seed"] {
        let command = |length| format!("worksheet --table 7 {flag} {}", "é".repeat(length));
        assert_has(&site.refusal(&command(1_001)), "at most 1000 characters");
        site.run(&command(1_000)).succeeds();
    }
}

#[test]
fn times_tables_and_number_bonds_are_the_sheets_that_were_released() {
    for row in include_str!("../stored/drills.tsv").lines().skip(1) {
        let [options, code, boards] = row.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let sheet = Site::empty().run(&format!("worksheet --json {options}")).succeeds().json();
        let text = |board: &Value| {
            format!("{},{}={}", board["tiles"][0], board["tiles"][1], board["target"])
        };
        let dealt: Vec<_> = sheet["boards"].as_array().unwrap().iter().map(text).collect();
        assert_eq!(
            (dealt.join(" "), &sheet["code"]),
            (boards.to_owned(), &code.into()),
            "{options}"
        );
    }
}
