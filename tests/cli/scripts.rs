//! A publisher's scripts beside the built-in ones.

use crate::fixture::{Site, assert_has, assert_lacks, errors_for};

const HEAD: &str = "templates/hooks/head.html";

#[test]
fn an_added_script_is_published_as_written_and_may_import_the_publishers_others() {
    let code =
        "import './ui/größe.js';\nimport 'https://example.org/a.js';\n// import './old.js';\n";
    let site = Site::new()
        .file(HEAD, "{{ module_script('js/club.js') }}")
        .file("templates/assets/js/club.js", code)
        .file("templates/assets/js/ui/größe.js", "import '../club.js';")
        .built();
    assert_eq!(site.asset("js/club.js"), code);
    assert_has(&site.read("site/index.html"), "/js/club.js\"></script>");
    assert_lacks(&site.on_today("check").succeeds().stderr, ".js");
}

#[test]
fn a_built_in_script_cannot_be_replaced() {
    for name in [
        "js/play/daily.js",
        "js/Menu.js",
        "js/dom.js",
        "js/engine.js",
        "js/forge/anvil.js",
        "bundle/core.js",
        "strings/en/game.js",
    ] {
        let path = format!("templates/assets/{name}");
        let error = Site::new().file(&path, "export {};").build_error();
        assert_has(&error, &format!("`{path}` has the name of a built-in script"));
        assert_has(&error, "listen to the `sumsmith:` events");
    }
    let error = Site::new().file("templates/assets/sumsmith.wasm", "other").build_error();
    assert_has(&error, "`templates/assets/sumsmith.wasm` would replace the built-in engine");
    let refusal = Site::new().refusal("theme copy assets/js/dom.js");
    assert_has(&refusal, "built-in scripts cannot be copied");
}

#[test]
fn an_import_of_a_built_in_or_missing_script_is_named_with_its_line() {
    let imports = [
        "\nimport { t } from './strings.js';",
        "import {\n  today,\n} from \"./calendar.js\";",
        "export * from '../bundle/core.js';",
        "import './typo.js'",
    ];
    insta::assert_snapshot!(errors_for("templates/assets/js/club.js", &imports));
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
    let error = Site::new().file(HEAD, "{{ module_script('js/gone.js') }}").build_error();
    assert_has(&error, "there is no script `assets/js/gone.js`");
}
