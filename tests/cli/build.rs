//! What a build writes.

use crate::fixture::{Run, Site, TODAY, assert_has, assert_lacks, assert_same};

#[test]
fn an_empty_folder_builds_a_year_of_the_default_site() {
    let site = Site::empty();
    let run = site.run("build --today 2026-11-01").succeeds();
    assert_has(&run.stdout, "Built 365 days (2026-12-01 to 2027-11-30) with 12045 boards");
    assert_eq!(run.stdout.lines().count(), 1);
    insta::assert_snapshot!(run.stderr, @r"
    note: there is no sumsmith.toml here, so this is the default site; `sumsmith init` starts your own
    note: without a `base_url` the site has no feed, sitemap, link preview or canonical links, and its 404 page works only at the root of a host
    ");
    for page in ["", "2026-12-01/", "2027-11-30/", "archive/", "practice/", "forge/", "about/"] {
        assert!(site.has(&format!("site/{page}index.html")), "{page}");
    }
    assert!(!site.has("site/2027-12-01"));
    assert_eq!(Vec::from_iter(site.tree("site/2027-01-01").keys()), ["boards.json", "index.html"]);
}

#[test]
fn this_repository_builds_the_same_site_as_the_embedded_copy() {
    let (embedded, copied) = (Site::new().built(), Site::new());
    let repository = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let copied = ["content", "strings", "templates"].iter().fold(copied, |site, folder| {
        let files = site.tree(repository.join(folder).to_str().unwrap());
        files.iter().fold(site, |site, (name, bytes)| site.file(&format!("{folder}/{name}"), bytes))
    });
    assert_lacks(&copied.build().succeeds().stderr, "warning");
    assert_same(&embedded.tree("site"), &copied.tree("site"));
}

#[test]
fn the_home_page_shows_today_and_days_are_numbered_from_the_start() {
    let site = Site::new().built();
    assert_has(&site.read("site/index.html"), &site.boards(TODAY, "forge-easy").join(" "));
    assert_eq!(site.day("2027-03-01")["number"], 1);
    assert_eq!(site.day("2027-03-07")["number"], 7);
    assert!(!site.has("site/2027-03-08"));
}

#[test]
fn builds_are_identical_whatever_the_folder_time_zone_and_thread_count() {
    let build = |zone, threads| {
        let site = Site::empty().file("sumsmith.toml", "start = 2027-02-01\ndays_ahead = 20");
        let mut command = site.command("build --today 2027-03-03 --base-url https://example.org/");
        Run::of(command.env("TZ", zone).env("RAYON_NUM_THREADS", threads)).succeeds();
        site.tree("")
    };
    assert_same(&build("Pacific/Kiritimati", "1"), &build("America/Los_Angeles", "5"));
}

#[test]
fn a_day_does_not_depend_on_how_far_ahead_or_what_else_is_built() {
    let all = ["reach-hard", "forge-hard", "reach-beginner", "forge-easy"];
    let large = Site::new().config(&format!("days_ahead = 40\nrulesets = {all:?}"));
    large.run("build --today 2027-01-01").succeeds();
    for name in all {
        let alone = Site::new().config(&format!("days_ahead = 8\nrulesets = ['{name}']")).built();
        // The last is a Wednesday, so its week is only partly built.
        for date in ["2027-03-01", "2027-03-07", "2027-03-10"] {
            assert!(!alone.boards(date, name).is_empty());
            assert_eq!(alone.boards(date, name), large.boards(date, name));
        }
    }
}

#[test]
fn no_built_file_contains_a_solution() {
    let site = Site::new().config("base_url = 'https://example.org/'").built();
    let everything =
        String::from_utf8_lossy(&site.tree("site").into_values().flatten().collect::<Vec<u8>>())
            .replace(' ', "");
    for row in site.on_today("boards --json --ruleset reach-standard").json_lines() {
        let solution = row["solution"].as_str().unwrap().replace(' ', "");
        let pretty = solution.replace('*', "×").replace('/', "÷").replace('-', "−");
        assert!(!everything.contains(&solution) && !everything.contains(&pretty), "{solution}");
    }
}

#[test]
fn root_picks_the_folder_of_the_sources_the_lock_and_the_site() {
    let site = Site::empty().file("club/sumsmith.toml", "start = 2027-03-01\ndays_ahead = 1");
    site.on_today("--root club build").succeeds();
    assert!(site.has("club/site/index.html") && site.has("club/sumsmith.lock"));
    site.on_today("build --root club --output public").succeeds();
    assert_same(&site.tree("club/site"), &site.tree("public"));
    assert_eq!(site.refusal("build --root nowhere"), "error: `nowhere` is not a folder\n");
}
