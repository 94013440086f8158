//! `sumsmith worksheet`.

use sumsmith::{Board, Ruleset, check};

use crate::fixture::{Site, assert_has};

const SHEET: &str = "worksheet --ruleset reach-beginner --count 6 --output sheet.html";
const PLAIN_TEMPLATE: &str = "{% for board in sheet.boards %}\
    {{ sheet.ruleset.rules }};{{ board.tiles | join(',') }}={{ board.target }};{{ board.solution }};{{ board.steps[-1].result }}\n\
    {% endfor %}";

fn sheet(site: &Site, options: &str) -> String {
    site.run(&format!("{SHEET} {options}")).succeeds();
    site.read("sheet.html")
}

#[test]
fn the_options_shape_the_boards_and_each_has_its_answer() {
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
fn the_built_in_sheet_stands_alone_in_a_new_folder_and_keeps_its_seed_as_text() {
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
fn a_template_can_hold_its_own_styles() {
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
