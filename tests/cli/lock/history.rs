//! Which commits count as a record of what was published. These tests use the real clock, and give
//! each day as an offset from today.

use crate::fixture::{Run, Site, assert_has};
use crate::git::{git, isolated};
use crate::reopen::in_days;

use super::clones::{RECIPE_SUBJECT, RULESET};

fn config(seed: &str) -> String {
    format!("seed = '{seed}'\nstart = {}\ndays_ahead = 12\nrulesets = ['{RULESET}']", in_days(-6))
}

/// A repository in `me`, with a site that began six days ago.
fn repository() -> Site {
    let top = Site::empty().file("me/sumsmith.toml", config("one")).file("me/.gitignore", "site");
    git(&top, "init me");
    top
}

/// As `repository`, but a recipe deployed the site on its first day.
fn deployed() -> Site {
    let top = repository().file("me/deploy.yml", format!("subject='{RECIPE_SUBJECT}'"));
    commit(&top, -6, "Start");
    run_on(&top, -6, "build");
    commit(&top, -6, RECIPE_SUBJECT);
    top
}

#[track_caller]
fn run_on(top: &Site, day: i32, command: &str) {
    top.run(&format!("{command} --root me --today {}", in_days(day))).succeeds();
}

/// Commits everything on `day`, and returns the start of the commit's hash.
fn commit(top: &Site, day: i32, subject: &str) -> String {
    git(top, "-C me add --all");
    let time = format!("{} 12:00 +0000", in_days(day));
    let mut command = isolated(top, "git");
    command.env("GIT_AUTHOR_DATE", &time).env("GIT_COMMITTER_DATE", &time);
    command.args(["-C", "me", "-c", "user.name=Jo", "-c", "user.email=jo@example.org"]);
    Run::of(command.args(["commit", "--allow-empty", "--message", subject])).succeeds();
    git(top, "-C me rev-parse --short=10 HEAD")
}

/// Redeals `day` on the site's first day, and builds into `output`.
fn redeal_early(top: &Site, day: i32, output: &str) {
    run_on(top, -6, &format!("redeal {} --ruleset {RULESET}", in_days(day)));
    run_on(top, -6, &format!("build --output {output}"));
}

fn boards(top: &Site, output: &str, day: i32) -> String {
    top.read(&format!("{output}/{}/boards.json", in_days(day)))
}

fn remove_output(top: &Site) {
    std::fs::remove_dir_all(top.path("me/site")).unwrap();
}

#[test]
fn a_redeal_of_tomorrow_is_refused_unless_it_was_deployed_in_time() {
    let top = deployed();
    redeal_early(&top, 1, "me/site");
    commit(&top, -6, "Redeal");
    assert_has(&top.refusal("check --root me"), &format!("{} would change", in_days(1)));
    commit(&top, -1, RECIPE_SUBJECT);
    top.run("check --root me").succeeds();
}

#[test]
fn a_redeal_of_the_day_after_tomorrow_is_in_time() {
    let top = deployed();
    redeal_early(&top, 2, "me/site");
    commit(&top, -6, "Redeal");
    top.run("build --root me").succeeds();
}

#[test]
fn a_deploy_whose_recipe_was_deleted_does_not_freeze_later_days() {
    let top = deployed().without("me/deploy.yml");
    redeal_early(&top, -1, "www");
    commit(&top, -6, "Redeal");
    let played = boards(&top, "www", -1);
    top.run("check --root me").succeeds();
    assert_has(&top.run("restore --root me --output www").succeeds().stdout, "nothing to restore");
    top.run("build --root me --output www").succeeds();
    assert_eq!(boards(&top, "www", -1), played);
}

#[test]
fn a_served_folder_takes_over_from_a_recipe_that_no_longer_runs() {
    let top = deployed();
    redeal_early(&top, -1, "www");
    commit(&top, -6, "Redeal");
    let played = boards(&top, "www", -1);
    top.run("build --root me --output www").succeeds();
    assert_eq!(boards(&top, "www", -1), played);
}

#[test]
fn one_sites_deploy_does_not_freeze_another_site_in_the_repository() {
    let top = deployed().file("me/kids/sumsmith.toml", config("kids"));
    let build_kids = format!("build --root me/kids --today {}", in_days(-6));
    top.run(&build_kids).succeeds();
    commit(&top, -6, "Add a site");
    run_on(&top, -5, "build");
    commit(&top, -5, RECIPE_SUBJECT);
    let top = top.file("me/kids/sumsmith.toml", config("new"));
    top.run(&build_kids).succeeds();
    commit(&top, -5, "Change the seed");
    top.run("build --root me/kids").succeeds();
}

#[test]
fn a_revert_cannot_change_a_day_that_no_build_saw_begin() {
    let top = repository();
    run_on(&top, -6, "build");
    commit(&top, -6, "Start");
    redeal_early(&top, -1, "me/site");
    let redeal = commit(&top, -6, "Redeal");
    let played = boards(&top, "me/site", -1);
    remove_output(&top);
    git(&top, "-C me revert --no-edit HEAD");

    assert_has(&top.refusal("build --root me"), &format!("{} would change", in_days(-1)));
    let said = top.run("restore --root me").succeeds().stdout;
    assert_has(&said, &format!("Restored 1 day, {}, from commit {redeal}.", in_days(-1)));
    top.run("build --root me").succeeds();
    assert_eq!(boards(&top, "me/site", -1), played);
}

#[test]
fn boards_that_were_uploaded_in_time_may_be_committed_late() {
    let top = repository();
    run_on(&top, -6, "build");
    commit(&top, -6, "Start");
    redeal_early(&top, -1, "me/site");
    commit(&top, 0, "Redeal");
    remove_output(&top);
    top.run("build --root me").succeeds();
}

#[test]
fn a_correction_by_the_first_release_survives_the_upgrade() {
    let as_first_release = |top: Site| {
        let lock = top.read("me/sumsmith.lock");
        let lock: String =
            lock.split_inclusive('\n').filter(|line| !line.starts_with("#:")).collect();
        top.file("me/sumsmith.lock", lock)
    };
    let top = repository();
    top.run("build --root me").succeeds();
    let top = as_first_release(top);
    commit(&top, 0, "Record the boards of new days");
    top.run(&format!("redeal {} --ruleset {RULESET} --published --root me", in_days(0))).succeeds();
    top.run("build --root me").succeeds();
    let corrected = boards(&top, "me/site", 0);
    let top = as_first_release(top);
    commit(&top, 0, "Correct today");

    top.run("check --root me").succeeds();
    top.run("build --root me").succeeds();
    assert_eq!(boards(&top, "me/site", 0), corrected);
}
