//! A folder without `sumsmith.toml` gets the default site, unless that is plainly a mistake.

use crate::fixture::{Site, assert_has};

#[test]
fn the_default_site_can_be_built_again_beside_other_programs_files() {
    let site = Site::empty()
        .file("config.toml", "title = 'A blog'\nbase_url = 'https://example.org/'")
        .file("sumsmith", "")
        .file("sumsmith.html", "")
        .file("sumsmith-boards.json", "");
    for date in ["2026-11-01", "2026-12-02"] {
        let notes = site.run(&format!("build --today {date}")).succeeds().stderr;
        assert_has(&notes, "this is the default site");
    }
}

#[test]
fn a_misnamed_config_is_an_error() {
    for name in [
        "sumsmith.toml.txt",
        "Sumsmith.yaml",
        "sumsmith.tmol",
        "sumsmth.toml",
        ".sumsmith.toml",
        "sumsmith (1).toml",
        "config.toml",
    ] {
        let site = Site::empty().file(name, "days_ahead = 3");
        assert_has(&site.build_error(), &format!("but there is `{name}`"));
        assert_eq!(site.refusal("boards"), site.build_error());
        site.run("solve 2 3 --target 6").succeeds();
    }
}

#[test]
fn a_lock_made_with_a_config_that_is_gone_is_an_error() {
    for setting in ["seed = 'ours'", "start = 2026-11-01", "rulesets = ['forge-easy']"] {
        let site = Site::empty().file("sumsmith.toml", format!("days_ahead = 2\n{setting}"));
        site.run("build --today 2026-11-01").succeeds();
        let error = site.without("sumsmith.toml").refusal("build --today 2026-11-01");
        assert_has(&error, "`sumsmith.lock` was made with one");
    }
}

#[test]
fn a_folder_inside_a_sites_sources_is_an_error() {
    for folder in ["content", "static/img", "templates"] {
        let site = Site::new().file(&format!("{folder}/.gitkeep"), "");
        assert_has(&site.refusal(&format!("build --root {folder}")), "is part of the site in");
    }
}

#[test]
fn a_folder_inside_a_built_site_is_an_error() {
    let site = Site::new().built();
    for folder in ["site", "site/archive"] {
        assert_has(&site.refusal(&format!("build --root {folder}")), "holds a built site");
    }
}
