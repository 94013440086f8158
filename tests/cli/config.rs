//! `sumsmith.toml`, however it was saved.

use crate::fixture::{Site, TODAY, assert_has, assert_same, errors_for};

const CONFIG: &str = r#"title = "Größe"
seed = "2027"
start = 2027-03-01
days_ahead = 2
rulesets = ["forge-easy", "year-3"]

[ruleset.year-3]
extends = "reach-beginner"
title = "Year 3"
operators = "+-"
tile_range = [1, 20]
target_range = [10, 50]
use_all = true
"#;

fn built_from(config: &str) -> Site {
    Site::empty().file("sumsmith.toml", config).built()
}

#[test]
fn every_way_of_writing_a_config_gives_the_same_site() {
    let expected = built_from(CONFIG).tree("site");
    for variant in [
        format!("\u{FEFF}{}", CONFIG.replace('\n', "\r\n")),
        CONFIG.replace('\n', "\r"),
        CONFIG.replace('ö', "o\u{308}"),
        CONFIG.replace('\n', " \t\n  ").replace("\"Größe\"", "\" Größe \""),
        CONFIG
            .replace("title", "Title")
            .replace("forge-easy", " Forge-Easy")
            .replace("ruleset.year", "RULESET.Year"),
        CONFIG
            .replace("2027-03-01", "\"2027-03-01\"")
            .replace("\"2027\"", "2027")
            .replace("= 2\n", "= \"2\"\n"),
        CONFIG
            .replace("[1, 20]", "\"1-20\"")
            .replace("[10, 50]", "[\"10\", \"50\"]")
            .replace("true", "\"True\""),
        CONFIG.replace("\"+-\"", "[\"−\", \"+\"]"),
    ] {
        assert_same(&expected, &built_from(&variant).tree("site"));
    }
    assert_same(&expected, &Site::empty().file("Sumsmith.TOML", CONFIG).built().tree("site"));
}

#[test]
fn a_mistake_is_shown_with_its_line_and_cause() {
    insta::assert_snapshot!(errors_for(
        "sumsmith.toml",
        &[
            "title = 'Sums'\nstart = \"01/02/2027\"",
            "start = 01/02/2027",
            "start = 2027-02-30",
            "start = 2027-02-01T09:00:00",
            "start = 1970-01-01",
            "days_ahead = 9999999",
            "days_ahead = 0",
            "days_ahead = 1.5",
            "days_ahaed = 30",
            "colour = 'red'",
            "title = 'A'\nTitle = 'B'",
            "title = “Sums”",
            "title = \"Sums”",
            "title\u{A0}= 'Sums'",
            "```toml\ntitle = 'Sums'\n```",
            "title = Daily Sums",
            "title = ''",
            "title = \"a\\nb\"",
            "base_url = 'example.org/sums'",
            "base_url = 'https://example.org/?page=1'",
            "language = 'French'",
            "accent = 'teal'",
            "accent=#0b6e4f",
            "logo = 'logo.png'",
            r#"logo="img\logo.png""#,
            r#"logo = "img\title.png""#,
            r#"logo = "C:\Users\logo.png""#,
            "rulesets = []",
            "rulesets = ['forge-easy', 'reach-standart']",
            "rulesets = ['forge-easy', 'Forge-Easy']",
        ]
    ));
}

#[test]
fn an_encoding_is_read_if_it_is_marked_and_named_if_not() {
    let in_utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let site = Site::new().file("content/a.md", in_utf_16("\u{FEFF}# Größe\r\n")).built();
    assert_has(&site.read("site/a/index.html"), "<h1>Größe</h1>");
    let utf_16 = in_utf_16("title = 'Sums'");
    insta::assert_snapshot!(errors_for(
        "sumsmith.toml",
        &[&utf_16[..], b"seed = 'a'\ntitle = 'Gr\xF6\xDFe'"]
    ));
}

#[test]
fn input_past_a_limit_is_refused() {
    let rulesets: String = (0..33).map(|n| format!("[ruleset.r{n}]\n")).collect();
    for (path, contents, cause) in [
        ("sumsmith.toml", rulesets, "more rulesets than the limit of 32"),
        ("sumsmith.toml", "#".repeat(3 << 20), "larger than the limit of 2 MiB"),
        ("sumsmith.toml", format!("title = {}", "[".repeat(50_000)), "recurs"),
        ("content/a.md", "a".repeat(3 << 20), "larger than the limit of 2 MiB"),
        ("content/a.md", ">".repeat(50_000), "nested deeper than the limit of 32"),
        (
            &format!("static/{}a", "d/".repeat(40)),
            String::new(),
            "deeper than the limit of 32 folders",
        ),
    ] {
        let error = Site::new().file(path, contents).build_error();
        assert_has(&error, cause);
        assert!(error.len() < 1_000, "the message is {} bytes long", error.len());
    }
}

#[test]
fn a_custom_ruleset_deals_by_its_own_rules() {
    let site = built_from(CONFIG);
    assert_eq!(site.day(TODAY)["rulesets"][1]["title"], "Year 3");
    let rows = site.on_today("boards --json --ruleset year-3").succeeds().json_lines();
    assert_eq!(rows.len(), 5);
    for row in rows {
        assert!((10..=50).contains(&row["target"].as_u64().unwrap()));
        assert!(
            row["tiles"]
                .as_array()
                .unwrap()
                .iter()
                .all(|tile| (1..=20).contains(&tile.as_u64().unwrap()))
        );
        assert_eq!(row["solution"].as_str().unwrap().matches(['+', '-']).count(), 3, "{row}");
    }
}
