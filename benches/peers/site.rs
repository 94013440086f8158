//! Building a site, beside Hugo rendering a year of plain pages. Needs `hugo` on the `PATH`.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::{TempDir, tempdir};

use crate::measure::{Cost, compare, process, sumsmith};

const PAGE_BYTES: usize = 8_000;

pub fn run() {
    assert!(Command::new("hugo").arg("version").output().is_ok(), "hugo is not on the PATH");
    let built = site_of(365);
    build(&built);
    let from_lock = || {
        fs::remove_dir_all(built.path().join("site")).unwrap();
        build(&built)
    };
    compare(
        "A default year",
        &[
            ("Hugo, 365 plain pages", &hugo),
            ("sumsmith, from nothing", &|| build(&site_of(365))),
            ("sumsmith, from the lock", &from_lock),
            ("sumsmith, over the last build", &|| build(&built)),
        ],
    );
    compare(
        "Scale, from nothing",
        &[("one year", &|| build(&site_of(365))), ("ten years", &|| build(&site_of(3_650)))],
    );
    languages();
    next_day();
}

fn languages() {
    let site_in = |languages: &str| {
        let root = tempdir().unwrap();
        write(root.path(), "sumsmith.toml", &format!("languages = [{languages}]\n"));
        root
    };
    let all = "'en', 'fr', 'de', 'es'";
    compare(
        "Languages, from nothing",
        &[("one", &|| build(&site_in("'en'"))), ("four", &|| build(&site_in(all)))],
    );
    let (one, four) = (site_in("'en'"), site_in(all));
    build(&one);
    build(&four);
    compare(
        "Languages, over the last build",
        &[("one", &|| build(&one)), ("four", &|| build(&four))],
    );
}

fn next_day() {
    let (today, tomorrow) = ("2036-12-01", "2036-12-02");
    let old = site_of(365);
    build_on(&old, today);
    let lock = fs::read_to_string(old.path().join("sumsmith.lock")).unwrap();
    let from_lock = |date| {
        let root = site_of(365);
        write(root.path(), "sumsmith.lock", &lock);
        build_on(&root, date)
    };
    let over_last_build = |date| {
        write(old.path(), "sumsmith.lock", &lock);
        build_on(&old, today);
        build_on(&old, date)
    };
    compare(
        "A ten-year-old site, from the lock",
        &[("nothing to deal", &|| from_lock(today)), ("the next day", &|| from_lock(tomorrow))],
    );
    compare(
        "A ten-year-old site, over the last build",
        &[
            ("nothing to deal", &|| over_last_build(today)),
            ("the next day", &|| over_last_build(tomorrow)),
        ],
    );
}

fn site_of(days: u32) -> TempDir {
    let root = tempdir().unwrap();
    write(root.path(), "sumsmith.toml", &format!("days_ahead = {days}\n"));
    root
}

fn build(root: &TempDir) -> Cost {
    build_on(root, "2026-12-01")
}

fn build_on(root: &TempDir, today: &str) -> Cost {
    process(sumsmith().args(["build", "--today", today]).current_dir(root))
}

/// One template, and none of the lists, feeds or sitemaps that Hugo would add by default.
fn hugo() -> Cost {
    let root = tempdir().unwrap();
    let kinds = r#"disableKinds = ["home", "section", "taxonomy", "term", "rss", "sitemap"]"#;
    write(root.path(), "hugo.toml", kinds);
    write(root.path(), "layouts/page.html", "<title>{{ .Title }}</title>{{ .Content }}");
    for page in 1..=365 {
        let sentence = format!("Page {page} holds a few plain words about numbers. ");
        let paragraph = sentence.repeat(10) + "\n\n";
        let body = paragraph.repeat(PAGE_BYTES / paragraph.len());
        let text = format!("+++\ntitle = 'Page {page}'\n+++\n{body}");
        write(root.path(), &format!("content/{page}.md"), &text);
    }
    let cost = process(Command::new("hugo").current_dir(&root));
    assert!(root.path().join("public/365/index.html").exists(), "Hugo rendered nothing");
    cost
}

fn write(root: &Path, path: &str, text: &str) {
    let path = root.join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}
