//! Every command writes whole files or none, keeps their modes, and never overwrites the
//! publisher's sources.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use crate::fixture::{BINARY, Run, Site, TODAY, assert_has, assert_same};

const PRINT: &str = "print 2027-03-06 --ruleset forge-easy --today 2027-03-03";
const REDEAL: &str = "redeal 2027-03-06 --ruleset reach-standard --today 2027-03-03";
const NOTE: &str = "content/days/2027-03-06.md";

/// A limit on the size of files makes writing fail as on a full disk, or kills the writer.
fn run_with_limit(site: &Site, arguments: &str, blocks: u32, is_killed: bool) -> Run {
    let trap = if is_killed { "" } else { "trap '' XFSZ;" };
    let script = format!("{trap} ulimit -c 0; ulimit -f {blocks}; exec \"$0\" {arguments}");
    Run::of(site.program("sh").args(["-c", &script, BINARY]))
}

/// Stops a command at its first byte, and then after `blocks` of a file, both by a full disk and by
/// a kill. Each must change nothing. The command must then run to its end and leave no temporary
/// file.
#[track_caller]
fn assert_all_or_nothing(site: &Site, arguments: &str, blocks: u32) {
    let is_temporary = |path: &str| path.contains(".sumsmith-draft") || path.contains("-staging/");
    let before = site.tree("");
    for is_killed in [false, true] {
        for blocks in [0, blocks] {
            let run = run_with_limit(site, arguments, blocks, is_killed);
            let mut after = site.tree("");
            if is_killed {
                assert_eq!(run.code, None, "{}", run.stderr);
                after.retain(|path, _| !is_temporary(path));
            } else {
                assert_has(&run.exits(2).stderr, "cannot write");
            }
            assert_same(&before, &after);
        }
    }
    site.run(arguments).succeeds();
    let after = site.tree("");
    assert!(before != after);
    assert_eq!(after.keys().find(|path| is_temporary(path)), None);
}

#[test]
fn init_on_a_full_disk() {
    assert_all_or_nothing(&Site::empty(), "init", 1);
}

#[test]
fn theme_copy_on_a_full_disk() {
    // The first of these fits.
    assert_all_or_nothing(&Site::new(), "theme copy hooks/footer.html navigation.html", 2);
}

#[test]
fn print_on_a_full_disk() {
    let site = Site::new().file("day.svg", "<svg/>");
    assert_all_or_nothing(&site, &format!("{PRINT} -o day.svg"), 1);
}

#[test]
fn worksheet_on_a_full_disk() {
    // The pupils' pages fit, and would not match the old key.
    let template = "{{ sheet.part }}{{ 'answer ' * 999 if sheet.part == 'key' }}";
    let site = Site::new().file("templates/sheet.html", template);
    let site = site.file("sheet.html", "Old sheet").file("key.html", "Old key");
    assert_all_or_nothing(&site, "worksheet --table 7 -o sheet.html --key-output key.html", 1);
}

#[test]
fn redeal_on_a_full_disk() {
    let site = Site::new().file(NOTE, "A long note. ".repeat(200)).built();
    assert_all_or_nothing(&site, REDEAL, 1);
}

#[test]
fn redeal_of_a_published_day_on_a_full_disk() {
    // The day's file fits, and the lock does not.
    let redeal = format!("redeal {TODAY} --ruleset reach-standard --published --today {TODAY}");
    assert_all_or_nothing(&Site::new().built(), &redeal, 1);
}

#[test]
fn reopen_on_a_full_disk() {
    let config = |days| format!("start = 2900-01-01\ndays_ahead = {days}");
    let site = Site::new().config(&config(9));
    site.run("build").succeeds();
    assert_all_or_nothing(&site.config(&config(6)), "reopen --clock-is-right", 1);
}

#[test]
fn build_on_a_full_disk() {
    // Each page fits in 120 blocks, and the lock does not.
    let config = "title = 'New'\ndays_ahead = 400";
    let site = Site::new().built().config(config);
    assert_all_or_nothing(&site, &format!("build --today {TODAY}"), 120);
    assert_same(&Site::new().config(config).built().tree(""), &site.tree(""));
}

#[test]
fn a_replaced_file_keeps_its_mode_and_a_new_one_has_the_default() {
    let site = Site::new().file(NOTE, "A note.").file("day.svg", "").file("sheet.html", "").built();
    let mode = |site: &Site, path: &str| site.path(path).metadata().unwrap().permissions().mode();
    let site = site.config("title = 'New'\ndays_ahead = 6");
    let (print, build) = (format!("{PRINT} -o day.svg"), format!("build --today {TODAY}"));
    for (arguments, paths) in [
        (REDEAL, &[NOTE][..]),
        (&print, &["day.svg"]),
        ("worksheet --table 7 -o sheet.html", &["sheet.html"]),
        (&build, &["sumsmith.lock", "site/index.html"]),
    ] {
        let before = site.tree("");
        for path in paths {
            fs::set_permissions(site.path(path), fs::Permissions::from_mode(0o660)).unwrap();
        }
        site.run(arguments).succeeds();
        for &path in paths {
            assert_ne!(site.read(path).as_bytes(), before[path]);
            assert_eq!(mode(&site, path) & 0o777, 0o660, "{path}");
        }
    }
    site.run("worksheet --table 8").succeeds();
    assert_eq!(mode(&site, "table-8.html"), mode(&site, "sumsmith.toml"));
}

#[test]
fn writing_through_a_symbolic_link_keeps_the_link() {
    let site = Site::new().file("sheets/monday.html", "Old").link("a.html", "sheets/monday.html");
    site.run("worksheet --table 7 -o a.html").succeeds();
    assert!(site.path("a.html").is_symlink());
    assert_has(&site.read("sheets/monday.html"), "<!doctype html>");
}

#[test]
fn standard_output_can_be_named_as_the_file() {
    let run = Site::new().run("worksheet --table 7 -o /dev/stdout").succeeds();
    assert_has(&run.stdout, "<!doctype html>");
}

#[test]
fn commands_that_write_to_one_folder_at_once_do_not_mix_their_files() {
    let (together, in_turn) = (Site::new(), Site::new());
    let commands = [2, 3, 4, 5].map(|table| format!("worksheet --table {table}"));
    let start = |arguments| together.command(arguments).stderr(Stdio::null()).spawn().unwrap();
    for mut process in commands.each_ref().map(|arguments| start(arguments.as_str())) {
        assert!(process.wait().unwrap().success());
    }
    for arguments in &commands {
        in_turn.run(arguments).succeeds();
    }
    assert_same(&in_turn.tree(""), &together.tree(""));
}

#[test]
fn a_worksheet_replaces_none_of_the_sites_sources() {
    let site = Site::new()
        .file("static/about-us.html", "Us")
        .file("templates/sheet.html", "{{ sheet.part }}")
        .file("shared/terms.html", "Terms")
        .link("static/terms.html", "../shared/terms.html")
        .file("art/a.html", "Art")
        .link("static/art", "../art")
        .link("shortcut.html", "sumsmith.toml");
    for target in [
        "-o static/about-us.html",
        "-o templates/sheet.html",
        "-o new.html --key-output content/../static/about-us.html",
        "-o static/terms.html",
        "-o shared/terms.html",
        "-o art/a.html",
        "-o shortcut.html",
        "-o static/about-us.html --root art",
    ] {
        let error = site.refusal(&format!("worksheet --table 7 {target}"));
        assert_has(&error, "one of the site's sources");
    }
}

#[test]
fn a_worksheet_in_static_is_replaced_by_the_next() {
    let site = Site::new();
    for table in [7, 8] {
        site.run(&format!("worksheet --table {table} -o static/homework.html")).succeeds();
        assert_has(&site.read("static/homework.html"), &format!("{table} times table"));
    }
}

#[test]
fn no_output_may_replace_a_built_in_template() {
    let print = format!("{PRINT} -o templates/print.svg");
    for arguments in ["worksheet --table 7 -o templates/sheet.html", &print] {
        assert_has(&Site::new().refusal(arguments), "that file of the built-in theme");
    }
}

#[test]
fn an_empty_template_is_an_error_and_the_earlier_output_is_kept() {
    let mut site = Site::new().file("sheet.html", "Old").file("day.svg", "Old").built();
    let (print, build) = (format!("{PRINT} -o day.svg"), format!("build --today {TODAY}"));
    for (name, arguments) in [
        ("play.html", &*build),
        ("game-page.html", &build),
        ("base.html", &build),
        ("page.html", &build),
        ("sheet.html", "worksheet --table 7 -o sheet.html"),
        ("print.svg", &print),
    ] {
        let path = format!("templates/{name}");
        site = site.file(&path, "");
        assert_has(&site.refusal(arguments), &format!("`{path}` renders nothing"));
        site = site.without(&path);
    }
}

#[test]
fn git_ignores_what_a_killed_command_leaves_in_a_new_site() {
    let site = Site::empty();
    site.run("init").succeeds();
    let git = |arguments: &[&str]| Run::of(site.program("git").args(arguments)).succeeds().stdout;
    git(&["init", "--quiet"]);
    let untracked = || git(&["ls-files", "--others", "--exclude-standard"]);
    let (files, listed) = (site.tree("").len(), untracked());
    run_with_limit(&site, "theme copy base.html", 1, true);
    assert_eq!(site.tree("").len(), files + 1);
    assert_eq!(untracked(), listed);
}
