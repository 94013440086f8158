//! What a publisher is told who builds once and uploads the folder, with no git.

use crate::fixture::{Site, assert_has, assert_lacks};

#[test]
fn init_names_the_next_commands_and_does_not_ask_for_git() {
    let advice = Site::empty().on_today("init").succeeds().stderr;
    assert_has(&advice, "sumsmith serve --open");
    assert_has(&advice, "sumsmith build");
    assert_lacks(&advice, "commit sumsmith.lock");
}

#[test]
fn only_the_first_build_says_how_to_publish() {
    let site = Site::new();
    let advice = site.build().succeeds().stderr;
    assert_has(&advice, "upload the folder `site` to any web host. After 2027-03-07,");
    assert_has(&advice, "Keep sumsmith.lock");
    assert_lacks(&site.build().succeeds().stderr, "upload");
}

#[test]
fn a_build_after_the_last_built_day_keeps_the_old_days_and_names_those_that_devices_dealt() {
    let site = Site::new().built();
    let last_built = site.day("2027-03-07");
    assert_lacks(&site.run("build --today 2027-03-07").succeeds().stderr, "devices");
    let notes = site.run("build --today 2027-04-01").succeeds().stderr;
    assert_has(&notes, "note: the days from 2027-03-12 to today were not in the last build");
    assert_eq!(site.day("2027-03-07"), last_built);
    assert_lacks(&site.run("build --today 2027-04-01").succeeds().stderr, "devices");
}
