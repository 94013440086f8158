//! Changing the look, from the config alone or file by file.

use crate::fixture::{Site, assert_has, assert_lacks, errors_for};

#[test]
fn the_config_alone_sets_the_accent_and_the_logo() {
    let site = Site::new()
        .config("accent = '#0B6E4F'\nlogo = 'static/our logo.svg'")
        .file("static/our logo.svg", "<svg/>")
        .built();
    assert_has(&site.asset("css/accent.css"), "--accent: #0b6e4f;");
    let page = site.read("site/about/index.html");
    assert_has(&page, "css/accent.css");
    assert_has(&page, "src=\"../our%20logo.svg\"");
    assert_lacks(&Site::new().built().read("site/index.html"), "accent.css");
}

#[test]
fn one_file_replaces_its_namesake_and_renames_the_assets_folder() {
    let site = Site::new().built();
    let before = site.tree("site/assets");
    let css = "/* Mine. */\n  a { color: red }\n";
    let site = site
        .file("templates/assets/css/page.css", css)
        .file("templates/Page.html", "Mine: {{ page.title }}")
        .built();
    assert_eq!(site.asset("css/page.css"), css);
    assert!(site.read("site/about/index.html").starts_with("Mine: "));
    let after = site.tree("site/assets");
    assert_eq!(after.len(), before.len());
    assert!(after.keys().all(|path| !before.contains_key(path)));
}

#[test]
fn a_replaced_style_sheet_is_not_hidden_by_the_joined_one() {
    let joined = "bundle/game-page.css";
    assert_has(&Site::new().built().read("site/index.html"), joined);
    let site = Site::new().file("templates/assets/css/game.css", "a { color: red }").built();
    let page = site.read("site/index.html");
    assert_lacks(&page, joined);
    for sheet in ["base", "masthead", "game-page", "game"] {
        assert_has(&page, &format!("/css/{sheet}.css"));
    }
}

#[test]
fn a_template_can_add_a_page_or_a_file_and_a_blank_one_removes_it() {
    let page = "{{ root }} {{ path }} {{ days[-1].date | date('short') }} {{ t('custom.cups', count=days | length) }}";
    let site = Site::new()
        .file("templates/pages/prizes.html", page)
        .file("templates/root/humans.txt", "{{ site.title }} & co")
        .file("templates/root/_headers", "")
        .file("strings/en.toml", "custom.cups = { one = 'a cup', other = '{count} <cups>' }")
        .built();
    assert_eq!(site.read("site/prizes/index.html"), "../ prizes/ Wed 3 Mar 3 &lt;cups&gt;\n");
    assert_eq!(site.read("site/humans.txt"), "Sumsmith & co\n");
    assert!(!site.has("site/_headers"));
}

const BASE: &str = include_str!("../../templates/base.html");
const CUSTOM_STYLES: &str = "templates/assets/css/custom.css";

#[test]
fn a_page_is_as_its_template_says_however_that_is_laid_out() {
    let base = BASE.replace(" data-root=", "\n\tdata-root=");
    let site = Site::new()
        .config("timezone = 'Asia/Tokyo'")
        .file("templates/base.html", base)
        .file(CUSTOM_STYLES, "")
        .built();
    let page = site.read("site/index.html");
    assert_has(&page, "\n\tdata-root=");
    assert_has(&page, "data-timezone=\"Asia/Tokyo\"");
    assert_has(&page, "css/custom.css");
}

#[test]
fn a_template_that_lacks_what_the_config_needs_fails_by_name() {
    for (config, removed) in [
        ("timezone = 'Asia/Tokyo'", "data-timezone"),
        ("languages = ['en', 'fr']", "data-top"),
        ("tools = ['solver']", "data-without"),
        ("practice_rulesets = ['countdown']", "data-offered"),
    ] {
        let site = || Site::new().file("templates/base.html", BASE.replace(removed, "data-other"));
        let error = site().config(config).build_error();
        assert_has(&error, &format!("`templates/base.html` lacks `{removed}`"));
        assert_has(&error, config.split(' ').next().unwrap());
        site().built();
    }
    let base = BASE.replace("{{ assets }}css/custom.css", "{{ assets }}css/page.css");
    let error = Site::new().file("templates/base.html", base).file(CUSTOM_STYLES, "").build_error();
    assert_has(&error, "`templates/base.html` lacks the link to custom.css");
}

#[test]
fn a_root_file_that_looks_for_the_assets_in_its_languages_folder_fails_by_name() {
    let (path, icon) = ("templates/root/manifest.webmanifest", "assets/{{ asset_hash }}/icon.png");
    Site::new().file(path, icon).built();
    let error = Site::new().config("languages = ['en', 'fr']").file(path, icon).build_error();
    assert_has(&error, &format!("`{path}` lacks the variable `assets`"));
}

#[test]
fn a_hook_that_reads_the_day_is_rendered_for_each_day() {
    let hook = "{% if day is defined %}<p>Puzzle {{ day.number }} at {{ path }}</p>{% endif %}";
    let site = Site::new().file("templates/hooks/footer.html", hook).built();
    assert_has(&site.read("site/2027-03-02/index.html"), "Puzzle 2 at 2027-03-02/");
}

#[test]
fn a_faulty_template_is_shown_with_its_line_and_cause() {
    let templates = [
        "<h1>\n{{ page.titel }}</h1>",
        "{{ page.titel | tojson }}",
        "{% if page %}",
        "{% include 'nowhere.html' %}",
        "{{ t('commands.feed.titel') }}",
        "{{ site.start | date('medium') }}",
        "{% include 'page.html' %}",
        "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}",
    ];
    insta::assert_snapshot!(errors_for("templates/page.html", &templates));
}

#[test]
fn the_logo_is_the_favicon_unless_the_icon_is_replaced() {
    let with_logo =
        |name| Site::new().config(&format!("logo = '{name}'")).file(&format!("static/{name}"), "");
    let shows_logo =
        |site: Site| site.built().read("site/index.html").contains("rel=\"icon\" href=\"./logo");
    assert!(shows_logo(with_logo("logo.PNG")));
    assert!(!shows_logo(with_logo("logo.jpg")));
    assert!(!shows_logo(with_logo("logo.svg").file("templates/assets/icons/icon.svg", "<svg/>")));
}

#[test]
fn a_file_that_has_no_effect_gets_a_warning() {
    let page = "{% include 'note.html' %}{% include 'parts/' ~ 'a.html' %}{{ assets }}css/club.css";
    let site = [
        "note.html",
        "parts/a.html",
        "assets/css/club.css",
        "index.html",
        "css/base.css",
        "assets/css/forje.css",
    ]
    .iter()
    .fold(Site::new(), |site, name| site.file(&format!("templates/{name}"), ""))
    .file("templates/pages/club.html", page);
    let notes =
        site.config("base_url = 'https://example.org/'").on_today("check").succeeds().stderr;
    insta::assert_snapshot!(notes, @r"
    warning: `templates/assets/css/forje.css` replaces no built-in file, and nothing uses it; did you mean `templates/assets/css/forge.css`?
    warning: `templates/css/base.css` replaces no built-in file, and nothing uses it; did you mean `templates/assets/css/base.css`?
    warning: `templates/index.html` replaces no built-in file, and nothing uses it; did you mean `templates/play.html`?
    ");
}

#[test]
fn the_examples_in_the_manual_work_as_printed() {
    let manual = include_str!("../../docs/manual/theming.md");
    let examples =
        manual.split("```jinja").skip(1).map(|rest| rest.split("```").next().unwrap().trim());
    let [extension, page, link] = examples.collect::<Vec<_>>()[..] else {
        panic!("three examples")
    };
    let navigation = include_str!("../../templates/navigation.html");
    let site = Site::new()
        .file("templates/page.html", extension)
        .file("templates/pages/prizes.html", page)
        .file("templates/navigation.html", navigation.replace("<ul>", &format!("<ul>{link}")));
    assert_lacks(&site.on_today("check").succeeds().stderr, "warning");
    let site = site.built();
    assert_has(&site.read("site/index.html"), "<a href=\"./prizes/\">Prizes</a>");
    assert_has(&site.read("site/about/index.html"), "<h1>How boards are made</h1>");
    assert_has(&site.read("site/about/index.html"), "Printed in Kiln Street.");
}

#[test]
fn files_are_listed_copied_and_compared() {
    let site = Site::new();
    let listed = site.run("theme list").succeeds().stdout;
    assert_has(&listed, "hooks/footer.html\n");
    assert_lacks(&listed, ".wasm");
    site.run("theme copy templates/404.html assets/icons/icon-192.png").succeeds();
    assert_eq!(site.read("templates/404.html"), include_str!("../../templates/404.html"));
    assert_eq!(site.run("theme diff").succeeds().stdout, "");

    let edited =
        site.read("templates/404.html").replace("<b>404</b>", "<b>?</b>").replace('\n', "\r\n");
    let site = site.file("templates/404.html", edited);
    assert_has(&site.run("theme list").stdout, "404.html  (yours)\n");
    let diff = site.run("theme diff").succeeds().stdout;
    let changed: Vec<_> = diff.lines().filter(|line| line.starts_with(['-', '+'])).collect();
    assert_eq!(
        changed,
        [
            "--- builtin/404.html",
            "+++ templates/404.html",
            "-<p class=\"plaque\" aria-hidden=\"true\"><b>404</b></p>",
            "+<p class=\"plaque\" aria-hidden=\"true\"><b>?</b></p>",
        ]
    );
    assert_has(&site.refusal("theme copy page.html 404.html"), "holds changes of yours");
    assert_has(&site.refusal("theme copy base.css"), "did you mean `assets/css/base.css`?");
    assert_has(&site.refusal("theme copy ../sumsmith.toml"), "there is no built-in file");
}
