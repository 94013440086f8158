//! Notes and boards that a publisher sets for a day.

use crate::fixture::{Site, TODAY, assert_has, assert_lacks, day_file, errors_for};

#[test]
fn hand_set_boards_replace_dealt_ones_and_shift_nothing_else() {
    let dealt = Site::new().built();
    let run = dealt.boards("2027-03-06", "forge-easy");
    let boards = format!(
        "reach-standard = ['3,1,4,1,5=96']\nForge-Easy = ['1, 2, 3, 4 = 10', '{}']",
        run[9]
    );
    let site = Site::new().built().file("content/days/2027-03-06.md", day_file(&boards)).built();
    assert_eq!(site.boards("2027-03-06", "reach-standard"), ["3,1,4,1,5=96"]);
    let filled = site.boards("2027-03-06", "forge-easy");
    assert_eq!(filled[..2], ["1,2,3,4=10", &run[9]]);
    assert_eq!(filled[2..], run[1..9]);
    for date in ["2027-03-05", "2027-03-07"] {
        assert_eq!(site.day(date), dealt.day(date));
    }
    assert_eq!(
        site.without("content/days/2027-03-06.md").built().day("2027-03-06"),
        dealt.day("2027-03-06")
    );
}

#[test]
fn a_note_is_shown_with_links_that_work_from_each_page() {
    let site = Site::new()
        .file(&format!("content/days/{TODAY}.md"), "Happy *day*! [Rules](../forge/)")
        .built();
    assert_has(&site.read("site/index.html"), "Happy <em>day</em>! <a href=\"./forge/\">");
    assert_has(&site.read("site/2027-03-03/index.html"), "<a href=\"../forge/\">Rules");
    assert_eq!(
        (&site.day(TODAY)["note"], &site.day("2027-03-04")["note"]),
        (&true.into(), &false.into())
    );
}

#[test]
fn a_day_that_has_begun_accepts_a_note_but_no_new_boards() {
    let site = Site::new().built();
    let before = site.boards(TODAY, "reach-standard");
    let site = site.file(
        "content/days/2027-03-03.md",
        day_file("reach-standard = '3,1,4,1,5=96'") + "Late news",
    );
    let notes = site.build().succeeds().stderr;
    assert_has(&notes, "the boards in `content/days/2027-03-03.md` are ignored");
    assert_lacks(&notes, "settings have changed");
    assert_eq!(site.boards(TODAY, "reach-standard"), before);
    assert_has(&site.read("site/index.html"), "Late news");
}

#[test]
fn a_past_days_file_stays_valid_after_its_ruleset_is_removed() {
    let site = Site::new().config("rulesets = ['club']\n[ruleset.club]");
    let site = site.file("content/days/2027-03-01.md", day_file("club = ['3,1,4,1,5=96']")).built();
    let site = site.config("");
    assert_lacks(&site.build().succeeds().stderr, "ignored");
    assert_eq!(site.boards("2027-03-01", "club"), ["3,1,4,1,5=96"]);
}

#[test]
fn boards_outside_front_matter_are_an_error() {
    let site = Site::new().file("content/days/2027-03-06.md", "\n[Boards]\nforge-easy = ['1,2=3']");
    let error = site.build_error();
    assert_has(&error, "2027-03-06.md:2");
    assert_has(&error, "put a line of +++ above `[boards]`");
}

#[test]
fn an_invalid_board_fails_the_build_however_far_off_its_day() {
    let boards = [
        "reach-standard = ['1,1,1,1=24']",
        "forge-easy = [\n  '1,2,3,4=10',\n  '2,4,6,8=13',\n]",
        "reach-standard = ['3,1,4,1,5']",
        "reach-standard = ['3,1,4,1,5=96', '1,2=3']",
        "forge-easy = { 10 = '1,2,3,4=10' }",
        "forge-easy = { fourth = '1,2,3,4=10' }",
        "forge-easy = ['1,2,3,4=10', { 0 = '2,3,4,5=14' }]",
        "reach-standrad = ['3,1,4,1,5=96']",
    ];
    insta::assert_snapshot!(errors_for("content/days/2031-03-14.md", &boards.map(day_file)));
}

#[test]
fn a_day_file_must_be_named_after_a_day() {
    let errors = ["03-04-2027", "2027-02-30"]
        .map(|name| Site::new().file(&format!("content/days/{name}.md"), "").build_error());
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn boards_that_nobody_will_see_get_a_warning() {
    let site = Site::new().file("content/days/2026-03-05.md", "Too early");
    let notes = site
        .file("content/days/2027-03-05.md", day_file("countdown = ['1,2=3']"))
        .build()
        .succeeds()
        .stderr;
    assert_has(&notes, "`content/days/2026-03-05.md` is for a day before the site's start");
    assert_has(&notes, "sets boards for `countdown`, which the site does not publish");
}

#[test]
fn with_hand_set_days_daily_builds_deal_the_same_as_a_fresh_build() {
    let site = |days_ahead: u32| {
        let by_hand = "+++\nboards.forge-easy = ['1,2,3,4=10']\nboards.reach-standard = '15,2,4,8,9=142'\n+++";
        let rulesets = "rulesets = ['forge-easy', 'reach-beginner', 'reach-standard']";
        Site::new()
            .config(&format!("days_ahead = {days_ahead}\n{rulesets}"))
            .file("content/days/2027-06-09.md", by_hand)
            .file("content/days/2028-04-12.md", by_hand)
    };
    let daily = site(400).built();
    for day in 4..=18 {
        daily.run(&format!("build --today 2027-03-{day:02}")).succeeds();
    }
    assert_eq!(daily.read("sumsmith.lock"), site(415).built().read("sumsmith.lock"));
}

#[test]
fn one_board_of_a_run_is_set_by_its_index_in_any_form_of_table() {
    let mut run = Site::new().built().boards("2027-03-06", "forge-easy");
    (run[0], run[7]) = ("1,2,3,4=10".into(), "2,3,4,5=14".into());
    for boards in [
        "forge-easy = { 7 = '2,3,4,5=14', 0 = '1,2,3,4=10' }",
        "forge-easy.0 = '1,2,3,4=10'\nforge-easy.7 = '2,3,4,5=14'",
        "[boards.forge-easy]\n0 = '1,2,3,4=10'\n'07' = '2,3,4,5=14'",
        "forge-easy = ['1,2,3,4=10', { 7 = '2,3,4,5=14' }]",
    ] {
        let site = Site::new().file("content/days/2027-03-06.md", day_file(boards)).built();
        assert_eq!(site.boards("2027-03-06", "forge-easy"), run, "{boards}");
    }
}

#[test]
fn a_run_keeps_its_length_when_its_ruleset_has_only_one_board() {
    let rules = "rulesets = ['one']\n[ruleset.one]\nextends = 'forge-easy'\ndeck = [1, 2, 3, 9]\ntarget_range = 13";
    let site = Site::new()
        .config(rules)
        .file("content/days/2027-03-06.md", day_file("one.4 = '9,3,2,1=13'"));
    let run = site.built().built().boards("2027-03-06", "one");
    assert_eq!((run.len(), run[4].as_str()), (10, "9,3,2,1=13"));
}
