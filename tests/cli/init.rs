//! `sumsmith init`.

use crate::fixture::{Site, assert_has, assert_lacks};

#[test]
fn a_new_site_starts_today_with_its_own_seed_and_passes_its_check() {
    let site = Site::empty();
    site.on_today("init one").succeeds();
    site.on_today("init deep/two").succeeds();
    assert_has(&site.read("one/sumsmith.toml"), "\nstart = 2027-03-03\n");
    assert_ne!(site.read("one/sumsmith.toml"), site.read("deep/two/sumsmith.toml"));
    assert!(
        !site
            .read("one/.gitignore")
            .lines()
            .any(|line| !line.starts_with('#') && line.contains("lock"))
    );
    assert_lacks(&site.on_today("check --root one").succeeds().stderr, "warning");
}

#[test]
fn every_suggestion_in_the_new_config_works() {
    let logo = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle r='2'/></svg>";
    let site = Site::empty().file("static/logo.svg", logo);
    site.on_today("init").succeeds();
    let config = site.read("sumsmith.toml").replace("= 365", "= 2");
    let is_setting = |line: &&str| line.starts_with('[') || line.contains(" = ");
    let uncommented: Vec<&str> =
        config.lines().map(|line| line.trim_start_matches("# ")).filter(is_setting).collect();
    let site = site.file("sumsmith.toml", uncommented.join("\n"));
    assert_eq!(site.on_today("check").succeeds().stderr, "");
}

#[test]
fn nothing_is_overwritten() {
    let site = Site::empty().file(".gitignore", "mine");
    assert_has(&site.run("init").succeeds().stdout, "Kept your .gitignore");
    assert_eq!(site.read(".gitignore"), "mine");
    assert_has(&site.refusal("init"), "there is already a site here");
}

#[test]
fn the_help_and_the_workflow_name_the_same_revision_or_none() {
    let site = Site::empty();
    let (advice, help) =
        (site.run("init").succeeds().stderr, site.run("init --help").succeeds().stdout);
    let workflow = site.read(".github/workflows/deploy.yml");
    let (revision, rust) = (env!("SUMSMITH_REVISION"), env!("CARGO_PKG_RUST_VERSION"));
    let pin = format!("  SUMSMITH_REV: \"{revision}\"\n  RUST_VERSION: \"{rust}\"\n");
    assert_has(&workflow, &pin);
    assert_has(&help, if revision.is_empty() { "does not know which commit" } else { &pin });
    assert_eq!(advice.contains("SUMSMITH_REV"), revision.is_empty());
    let version = format!("sumsmith {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(site.run("--version").succeeds().stdout, version);
}

#[test]
fn the_first_page_is_in_the_sites_language_until_it_is_edited() {
    let site = Site::empty();
    site.on_today("init").succeeds();
    let site = site.config("languages = ['fr', 'en']").built();
    assert_has(&site.read("site/welcome/index.html"), "<h1>Bienvenue</h1>");
    assert_has(&site.read("site/en/welcome/index.html"), "<h1>Welcome</h1>");
    let edited = site.read("content/welcome.md") + "\nOur own words.\n";
    assert_has(
        &site.file("content/welcome.md", edited).built().read("site/welcome/index.html"),
        "Our own words.",
    );

    let site = Site::empty();
    site.on_today("init --language de").succeeds();
    assert_has(&site.read("content/welcome.md"), "Willkommen");
    assert_has(&site.read("sumsmith.toml"), "\nlanguage = \"de\"");
}
