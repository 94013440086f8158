//! A build harms nothing in or around its output folder, whatever goes wrong.

use std::fs;
use std::process::Stdio;
use std::time::SystemTime;

use crate::fixture::{BINARY, Run, Site, TODAY, assert_has, assert_lacks, assert_same};

#[test]
fn files_placed_by_hand_survive() {
    let site = Site::new().file("site/.git/HEAD", "ref").file("site/CNAME", "example.org").built();
    let site = site.file("site/2027-03-07/mine.txt", "mine").config("days_ahead = 3").built();
    assert_eq!(site.read("site/.git/HEAD"), "ref");
    assert_eq!(site.read("site/CNAME"), "example.org");
    assert_eq!(Vec::from_iter(site.tree("site/2027-03-07").keys()), ["mine.txt"]);
}

#[test]
fn a_folder_of_sources_or_of_other_files_is_refused() {
    let site = Site::new().file("content/a.md", "A").file("letters/to-jo.txt", "Dear Jo");
    let folders =
        [".", "..", "content", "static/out", "letters/../templates", "letters", "sumsmith.toml"];
    let errors = folders.map(|folder| site.refusal(&format!("build --output {folder}")));
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn a_file_placed_by_hand_is_never_overwritten() {
    let site =
        Site::new().built().file("site/club/index.html", "mine").file("content/club.md", "Hi");
    assert_has(&site.build_error(), "the site needs the place of `site/club/index.html`");
}

#[test]
fn deleted_pages_and_days_leave_the_site_and_its_indexes() {
    let config = |days| format!("base_url = 'https://example.org/'\ndays_ahead = {days}");
    let site = Site::new().config(&config(5)).file("content/club.md", "Hi").built();
    assert_has(&site.read("site/sitemap.xml"), "/club/");
    let site = site.without("content/club.md").config(&config(3)).built();
    assert!(site.has("site/2027-03-05") && !site.has("site/2027-03-06") && !site.has("site/club"));
    for index in ["index.html", "sitemap.xml", "sw.js", "archive/index.html"] {
        assert_lacks(&site.read(&format!("site/{index}")), "club/");
        assert_lacks(&site.read(&format!("site/{index}")), "2027-03-07");
    }
    assert_same(&site.tree("site"), &Site::new().config(&config(3)).built().tree("site"));
}

#[test]
fn a_file_can_become_a_folder_and_back_or_change_its_case() {
    let site = Site::new().file("static/notes", "one").built();
    let site = site.without("static/notes").file("static/notes/a.txt", "two").built();
    let site = site.without("static/notes/a.txt").file("static/notes/A.txt", "two").built();
    assert_eq!(Vec::from_iter(site.tree("site/notes").keys()), ["A.txt"]);
    fs::remove_dir_all(site.path("static/notes")).unwrap();
    assert_eq!(site.file("static/notes", "three").built().read("site/notes"), "three");
}

#[test]
fn unchanged_files_are_not_touched() {
    let site = Site::new().built();
    let age = |path: &str| {
        let file = fs::File::options().append(true).open(site.path(path)).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    };
    let is_old = |path: &str| {
        site.path(path).metadata().unwrap().modified().unwrap() == SystemTime::UNIX_EPOCH
    };
    site.tree("").keys().for_each(|path| age(path));
    assert_has(&site.build().succeeds().stdout, "0 written, 0 removed");
    assert!(site.tree("").keys().all(|path| is_old(path)));

    site.run("build --today 2027-03-04").succeeds();
    assert!(!is_old("site/index.html"));
    assert!(is_old("site/2027-03-03/index.html") && is_old("site/2027-03-07/index.html"));
}

#[test]
fn a_damaged_or_deleted_output_file_is_written_again() {
    let site = Site::new().built();
    let good = site.tree("");
    assert_same(&good, &site.file("site/index.html", "").without("site/404.html").built().tree(""));
}

#[test]
fn a_template_error_leaves_the_site_and_the_lock_as_they_were() {
    let site =
        Site::new().built().config("days_ahead = 9").file("templates/page.html", "{{ nope }}");
    assert_has(&site.build_error(), "templates/page.html:1");
    assert!(site.without("templates/page.html").built().has("site/2027-03-11"));
}

#[test]
fn builds_at_the_same_time_take_turns() {
    let site = Site::new().config("days_ahead = 60");
    let command = |host| {
        site.command(&format!("build --today {TODAY} --base-url https://{host}.example.org/"))
    };
    let builds = ["a", "b", "c"]
        .map(|host| command(host).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
    for mut build in builds {
        assert!(build.wait().unwrap().success());
    }
    let robots = site.read("site/robots.txt");
    let winner = robots.split_whitespace().last().unwrap().trim_end_matches("sitemap.xml");
    let alone = Site::new().config("days_ahead = 60");
    alone.on_today(&format!("build --base-url {winner}")).succeeds();
    assert_same(&alone.tree(""), &site.tree(""));
}

#[test]
fn a_manifest_that_points_outside_the_folder_deletes_nothing() {
    let site = Site::new().built();
    let manifest = site.read("site/.sumsmith-files") + "../sumsmith.toml\n";
    assert_has(
        &site.file("site/.sumsmith-files", manifest).build_error(),
        ".sumsmith-files` is damaged",
    );
}

#[cfg(unix)]
#[test]
fn a_folder_that_cannot_be_written_to_stops_the_build_before_anything_changes() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, lchown};
    use std::os::unix::process::CommandExt;
    const NOBODY: u32 = 65_534;

    for (folder, change) in
        [("site/2027-03-05", "title = 'New'\nseed = 'new'"), ("site/2027-03-07", "days_ahead = 4")]
    {
        let site = Site::new().built().config(change);
        let mut build = site.command(&format!("build --today {TODAY}"));
        // Root may write anywhere, and another user may not be able to reach the binary.
        let elsewhere = Site::empty();
        if site.path("site").metadata().unwrap().uid() == 0 {
            fs::copy(BINARY, elsewhere.path("sumsmith")).unwrap();
            for top in [&site, &elsewhere].map(|folder| folder.path("")) {
                for entry in walkdir::WalkDir::new(top) {
                    lchown(entry.unwrap().path(), Some(NOBODY), None).unwrap();
                }
            }
            build = site.program("env");
            build.arg(elsewhere.path("sumsmith")).args(["build", "--today", TODAY]).uid(NOBODY);
        }
        let allow = |mode| fs::set_permissions(site.path(folder), fs::Permissions::from_mode(mode));
        allow(0o555).unwrap();
        let before = site.tree("");
        assert_has(
            &Run::of(&mut build).exits(2).stderr,
            &format!("cannot write to the folder `{folder}`"),
        );
        assert_same(&before, &site.tree(""));
        allow(0o755).unwrap();
        Run::of(&mut build).succeeds();
    }
}

#[test]
fn every_day_that_can_begin_before_the_next_daily_build_is_built() {
    // Late on the 4th in UTC, it is the 5th in Tokyo.
    let site = Site::new().config("days_ahead = 1").built();
    assert!(site.has("site/2027-03-05/boards.json") && !site.has("site/2027-03-06"));
}
