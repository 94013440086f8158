//! A site in another language, or in other words.

use crate::fixture::{Site, assert_has, assert_lacks, assert_same, errors_for};

const POLISH: &str = r#"
[commands]
days = { one = "{count} dzień", few = "{count} dni (few)", many = "{count} dni (many)", other = "{count} dnia" }
date.months.mar = "marca"
date.weekdays.wed = "środa"
"#;

#[test]
fn one_file_adds_a_language_and_the_rest_falls_back_to_english() {
    let site = Site::new().config("language = 'PL'").file("strings/pl.toml", POLISH);
    assert_has(&site.build().succeeds().stdout, "Built 7 dni (many)");
    let page = site.read("site/2027-03-03/index.html");
    assert_has(&page, "<html lang=\"pl\"");
    assert_has(&page, "środa 3 marca 2027");

    let warning = site.on_today("check").succeeds().stderr;
    assert_has(&warning, "strings/pl.toml lacks these strings");
    assert_has(&warning, "\n  commands.date.months.apr\n");
    assert_lacks(&warning, "commands.date.months.mar");
    assert_has(&warning, "content/pl/ lacks these pages, so they stay in English:\n  about.md\n");
    let site = site.file("content/pl/about.md", "O nas");
    assert_lacks(&site.on_today("check").succeeds().stderr, "about.md");
}

#[test]
fn check_lists_the_plural_forms_that_the_language_needs_and_lacks() {
    let strings = format!("{POLISH}boards = {{ one = 'plansza', other = '{{count}} planszy' }}");
    let site = Site::new().config("language = 'pl'").file("strings/pl.toml", strings);
    let warnings = site.on_today("check").succeeds().stderr;
    assert_has(&warnings, "so `other` stands in:\n  commands.boards: few, many\nwarning");
}

#[test]
fn an_override_reaches_pages_scripts_and_commands() {
    let site = Site::new()
        .file(
            "strings/en.toml",
            "rules.name.forge-easy = 'Gentle </script>'\n[commands.census]\ndone = '{boards}!'",
        )
        .built();
    assert_eq!(site.day("2027-03-01")["rulesets"][0]["title"], "Gentle </script>");
    assert_has(
        &site.asset("strings/en/pages.js"),
        "\"rules.name.forge-easy\":\"Gentle </script>\"",
    );
    assert_eq!(site.run("census --ruleset twenty-four").stdout, "1362!\n");
}

#[test]
fn pages_are_taken_from_the_folder_of_the_sites_language() {
    let site = Site::new()
        .file("strings/pl.toml", "")
        .file("content/club.md", "Hello")
        .file("content/pl/club.md", "Cześć");
    let site = site.config("language = 'pl-PL'").built();
    assert_has(&site.read("site/club/index.html"), "Cześć");
    let site = site.config("").built();
    assert_has(&site.read("site/club/index.html"), "Hello");
    assert!(!site.has("site/pl"));
}

#[test]
fn the_output_of_strings_is_a_complete_language() {
    let catalogue = Site::new().run("strings").succeeds().stdout;
    let site = Site::new()
        .config("language = 'it'\nbase_url = 'https://example.org/'")
        .file("strings/it.toml", &catalogue);
    assert_lacks(&site.on_today("check").succeeds().stderr, "strings");
    assert_eq!(site.run("strings").stdout, catalogue);
    assert_same(
        &Site::new().built().tree("site"),
        &Site::new().file("strings/en.toml", catalogue).built().tree("site"),
    );
}

#[test]
fn each_built_in_language_has_all_its_strings_and_pages() {
    let english = Site::new().built();
    let languages = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/strings")).unwrap();
    for language in languages.map(|folder| folder.unwrap().file_name().into_string().unwrap()) {
        let site = Site::new()
            .config(&format!("language = '{language}'\nbase_url = 'https://example.org/'"))
            .built();
        assert_eq!(site.on_today("check").succeeds().stderr, "");
        assert_eq!(
            site.asset(&format!("strings/{language}/game.js"))
                == english.asset("strings/en/game.js"),
            language == "en"
        );
    }
}

#[test]
fn a_language_without_strings_is_an_error() {
    assert_has(
        &Site::new().config("language = 'it'").build_error(),
        "there are no strings for the language `it`",
    );
}

#[test]
fn a_misspelt_key_gets_a_warning() {
    let notes = Site::new()
        .file("strings/en.toml", "commands.descripton = 'Sums'")
        .build()
        .succeeds()
        .stderr;
    assert_has(
        &notes,
        "sets `commands.descripton`, which the site does not use; did you mean `commands.description`?",
    );
}

#[test]
fn an_invalid_string_is_shown_with_its_line_and_cause() {
    let files = [
        "[commands.feed]\ntitle = 'No. {numero}'",
        "commands.days = { one = 'a day' }",
        "commands.description = ['a']",
        "commands.description = ''",
    ];
    insta::assert_snapshot!(errors_for("strings/en.toml", &files));
}

#[test]
fn a_file_that_is_not_named_after_a_language_gets_a_warning() {
    for path in ["strings/english.toml", "strings/en.toml.txt"] {
        let notes = Site::new().file(path, "site.menu = 'More'").build().succeeds().stderr;
        assert_has(&notes, &format!("warning: `{path}` is not named after a language"));
    }
}
