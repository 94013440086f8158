//! A publisher's scripts among the built-in ones.

use crate::fixture::{Site, assert_has, assert_lacks, assert_same, errors_for};

const DOM: &str = include_str!("../../web/lib/dom.js");
const BUNDLED: &str = "bundle/play-daily.js";

fn home_page(site: Site) -> String {
    site.built().read("site/index.html")
}

#[test]
fn a_replacement_is_loaded_in_place_of_the_bundle_with_all_that_it_imports() {
    assert_has(&home_page(Site::new()), BUNDLED);
    let site = Site::new()
        .file("templates/assets/js/dom.js", format!("import './club/größe.js';\n{DOM}"))
        .file("templates/assets/js/club/größe.js", "import '../dom.js';")
        .built();
    let page = site.read("site/index.html");
    assert_lacks(&page, BUNDLED);
    for script in
        ["js/play/daily.js", "js/dom.js", "js/club/gr%C3%B6%C3%9Fe.js", "js/reach/field.js"]
    {
        assert_has(&page, script);
    }
    let is_bundled = |path: &String| path.contains("bundle/") && path.ends_with(".js");
    assert!(!site.tree("site/assets").keys().any(is_bundled));
    site.on_today("check").succeeds();
}

#[test]
fn an_added_script_keeps_the_bundle_unless_it_imports_a_built_in_one() {
    let with = |code| home_page(Site::new().file("templates/assets/js/club.js", code));
    assert_has(&with("import 'https://example.org/a.js'; import 'mapped';"), BUNDLED);
    assert_has(&with("with (window) { var old = 010 }"), BUNDLED);
    assert_lacks(&with("import { button } from './play/parts.js';"), BUNDLED);
}

#[test]
fn a_script_that_does_not_fit_is_named() {
    let replacements = [
        "export const h = (;".to_owned(),
        DOM.replace("export function fill", "function fill"),
        format!("import './siet.js';\n{DOM}"),
        format!("import('./gone.js');\n{DOM}"),
        format!("import 'site.js';\n{DOM}"),
        format!("import {{ siteURL }} from './site.js';\n{DOM}"),
        format!("export {{ nothing }} from './play/parts.js';\n{DOM}"),
    ];
    insta::assert_snapshot!(
        [
            errors_for("templates/assets/js/dom.js", &replacements),
            errors_for("templates/assets/js/reach/game.js", &["export function begin() {}"]),
            errors_for("templates/assets/js/play/boot.js", &["import '../dom.js';"]),
            errors_for("templates/assets/js/play/parts.js", &["export const button = 1;"]),
            errors_for("templates/assets/strings/play.js", &[""]),
            errors_for("templates/assets/js/play/daily.js", &["\n"]),
            errors_for("templates/assets/js/club.js", &["import 'dom.js';"]),
            errors_for("templates/page.html", &["{{ module_script('js/gone.js') }}"]),
        ]
        .join("\n")
    );
}

#[test]
fn every_mistake_that_stops_a_browser_from_loading_a_script_is_named_with_its_line() {
    for mistake in [
        "import { today } from '../calendar.js'; import { today } from '../calendar.js';",
        "const a = 1; const a = 2;",
        "export { missing };",
        "const pattern = /(/;",
        "const month = 08;",
        "function stop() { break; }",
    ] {
        let site = Site::new().file("templates/assets/js/play/daily.js", format!("\n{mistake}"));
        let error = site.build_error();
        assert_has(&error, "this script cannot run");
        assert_has(&error, "daily.js:2:");
    }
}

#[test]
fn a_page_script_of_comments_alone_is_refused() {
    for script in ["daily", "boot"] {
        let site = Site::new().file(&format!("templates/assets/js/play/{script}.js"), "// todo");
        assert_has(&site.build_error(), &format!("{script}.js` holds no code"));
    }
}

#[test]
fn a_file_that_is_no_script_is_imported_only_with_its_type() {
    let with = |code: &str| {
        Site::new()
            .file("templates/assets/js/club.json", "{}")
            .file("templates/assets/js/club.js", format!("\n{code}"))
    };
    for code in
        ["import '../css/base.css';", "import a from './club.json'", "import('./club.json')"]
    {
        let error = with(code).build_error();
        assert_has(&error, "is not a script");
        assert_has(&error, "club.js:2:");
    }
    with("import a from './club.json' with { type: 'json' };").built();
    with("import('./club.json', { with: { type: 'json' } });").built();
}

#[test]
fn a_template_that_loads_a_missing_script_is_named_with_its_line() {
    let page = |script| format!("\n<script src='{{{{ assets }}}}js/play/{script}'></script>");
    let days_only = format!("{{% if not is_home %}}{}{{% endif %}}", page("bot.js"));
    for (template, text) in [
        ("game-page.html", page("bot.js")),
        ("404.html", page("bot.js")),
        ("pages/club.html", page("bot.js")),
        ("play.html", days_only),
    ] {
        let error = Site::new().file(&format!("templates/{template}"), text).build_error();
        assert_has(&error, "did you mean `assets/js/play/boot.js`?");
        assert_has(&error, &format!("templates/{template}:2:"));
    }
    Site::new().file("templates/pages/club.html", page("boot.js?v=2")).built();
}

#[test]
fn a_script_at_the_root_is_checked_as_it_is_rendered() {
    let with = |code| Site::new().file("templates/root/sw.js", code);
    let error = with("const title = {{ site.title | tojson }};\nconst a = ;").build_error();
    assert_has(&error, "this script cannot run");
    assert_has(&error, "templates/root/sw.js (as rendered):2:");
    with("const title = {{ site.title | tojson }};").built();
}

#[test]
fn endless_brackets_get_an_error_and_no_crash() {
    let site = Site::new().file("templates/assets/js/club.js", "[".repeat(50_000));
    assert_has(&site.build_error(), "this script cannot run");
    let closed = "[".repeat(50_000) + &"]".repeat(50_000);
    Site::new().file("templates/assets/js/club.js", closed).built();
}

#[test]
fn unedited_copies_give_way_to_the_built_in_files() {
    let plain = Site::new().built().tree("site");
    assert_same(&plain, &Site::new().copy_of("tests/released/copies").built().tree("site"));
    let saved_on_windows = format!("\u{FEFF}{}", DOM.replace('\n', "\r\n"));
    let site = Site::new().file("templates/assets/js/dom.js", saved_on_windows);
    assert_same(&plain, &site.built().tree("site"));
}
