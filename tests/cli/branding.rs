//! A site of one's own, with no copy of a built-in file.

use crate::fixture::{Site, assert_has, assert_lacks, errors_for};

const GAME_PAGES: [&str; 6] = ["", "2027-03-02/", "practice/", "board/", "embed/", "homework/"];

fn with_hooks(site: Site) -> Site {
    let hooks = ["head", "footer", "above-game", "below-game"].iter();
    hooks.fold(site, |site, name| {
        site.file(&format!("templates/hooks/{name}.html"), format!("<!-- in {name} -->"))
    })
}

#[test]
fn hooks_and_custom_styles_reach_every_page_that_they_are_for() {
    let site =
        with_hooks(Site::new()).file("templates/assets/css/custom.css", "h1 { color: teal }");
    assert_lacks(&site.build().succeeds().stderr, "warning");
    for (path, bytes) in site.tree("site").into_iter().filter(|(path, _)| path.ends_with(".html")) {
        let page = String::from_utf8(bytes).unwrap();
        let folder = path.trim_end_matches("index.html");
        let has_game = GAME_PAGES.contains(&folder) || folder.starts_with("2027-");
        let found = ["head", "footer", "above-game", "below-game"]
            .map(|name| page.contains(&format!("in {name} -->")));
        assert_eq!(found, [true, true, has_game, has_game], "{path}");
        assert_has(&page, "css/custom.css\" data-custom>\n</head>");
    }
}

#[test]
fn a_hook_that_a_copied_template_does_not_include_gets_a_warning() {
    let base = include_str!("../../templates/base.html");
    let base = base.replace("{% include \"hooks/footer.html\" %}", "");
    let notes = with_hooks(Site::new().file("templates/base.html", base)).build().succeeds().stderr;
    assert_has(
        &notes,
        "`templates/hooks/footer.html` is not shown, because your `templates/base.html` does not",
    );
}

#[test]
fn extra_values_keep_their_shape_and_stay_text() {
    let config = "[extra]\nSponsor = '<b>\"A\" & B</b>'\nyear = 2_027\nsince = 2020-01-02\nlinks = [{ to = '<x>', top = true }]\ntimezone = 'UTC'";
    let hook = "{{ site.extra.Sponsor }}|{{ site.extra.year + 1 }}|{{ site.extra.since }}|{{ site.extra.links[0].to if site.extra.links[0].top }}|";
    let site = Site::new().config(config).file("templates/hooks/footer.html", hook);
    assert_has(&site.build().succeeds().stderr, "`timezone` is under `[extra]`");
    assert_has(
        &site.read("site/index.html"),
        "&lt;b&gt;&quot;A&quot; &amp; B&lt;/b&gt;|2028|2020-01-02|&lt;x&gt;|",
    );
}

#[test]
fn a_renamed_game_has_no_other_name_in_any_language() {
    let names = "[rules.game]\nforge = 'An*vil* <1>'\nreach = 'Bullseye'";
    let site = ["en", "fr", "de", "es"]
        .iter()
        .fold(Site::new(), |site, code| site.file(&format!("strings/{code}.toml"), names));
    let site = site
        .config("languages = ['en', 'fr', 'de', 'es']\nbase_url = 'https://example.org/'")
        .built();
    assert_has(&site.read("site/forge/index.html"), "<h1>How to play An*vil* &lt;1&gt;</h1>");
    for (path, bytes) in site
        .tree("site")
        .into_iter()
        .filter(|(path, _)| !path.contains("assets/") || path.contains("/strings/"))
    {
        let text = String::from_utf8_lossy(&bytes);
        assert!(
            !text
                .split(|c: char| !c.is_alphabetic())
                .any(|word| ["Forge", "Reach"].contains(&word)),
            "{path}"
        );
    }
}

#[test]
fn the_feed_follows_the_time_zone_across_its_clock_change() {
    let site = Site::new().config("timezone = 'europe/paris'\nbase_url = 'https://example.org/'");
    site.run("build --today 2027-03-29").succeeds();
    assert_has(&site.read("site/feed.xml"), "<updated>2027-03-28T00:00:00+01:00</updated>");
    assert_has(&site.read("site/feed.xml"), "<updated>2027-03-29T00:00:00+02:00</updated>");
    assert_has(&site.read("site/index.html"), "data-timezone=\"Europe/Paris\"");
    assert_has(&site.read("site/questions/index.html"), "Europe/Paris");
}

#[test]
fn a_bad_value_is_shown_with_its_line_and_cause() {
    insta::assert_snapshot!(errors_for(
        "sumsmith.toml",
        &[
            "timezone = 'Europe/Pari'",
            "timezone = 'New York'",
            "timezone = 'UTC+1'",
            "timezone = 'EST'",
            "languages = ['en', 'xx']",
            "languages = ['en', 'EN']",
            "languages = []",
            "language = 'de'\nlanguages = ['en', 'de']",
            "tools = ['solvr']",
            "practice_rulesets = ['countdwn']",
            "color_scheme = 'blue'",
            "logo_dark = 'white.svg'",
            "allow_origins = ['stats.example.org']",
            "allow_origins = ['https://example.org/count.js']",
            "allow_origins = ['https://a;script-src']",
            "base_url = 'https://:::'",
            "base_url = 'https://example.org:99999/'",
            "extra = 3",
        ]
    ));
}

#[test]
fn every_colour_and_font_is_a_property_in_the_manual() {
    let manual = include_str!("../../docs/manual/branding.md");
    let sheets = Site::empty().copy_of("templates/assets/css").tree("");
    for (name, bytes) in sheets.into_iter().filter(|(name, _)| name != "sheet.css") {
        let text = String::from_utf8(bytes).unwrap();
        // Paper is black on white.
        let on_screen = text.split("@media print").next().unwrap();
        for (property, value) in on_screen.lines().filter_map(|line| line.trim().split_once(": ")) {
            let mut colours = value
                .split('#')
                .skip(1)
                .map(|rest| rest.split(|c: char| !c.is_ascii_hexdigit()).next().unwrap());
            let is_shading = |digits: &str| {
                matches!(digits.len(), 4 | 8)
                    && ["000", "fff"].iter().any(|grey| digits.starts_with(grey))
            };
            let is_fixed = !colours.all(is_shading)
                || value.contains("system-ui")
                || value.contains("Georgia");
            let is_documented = manual.contains(&format!("`{property}`"));
            assert!(
                !is_fixed
                    || is_documented
                    || property == "mask"
                    || value.starts_with("color-mix(in srgb, var(")
                    || value.starts_with("var(--logo"),
                "{name}: {property}: {value}"
            );
        }
    }
}

#[test]
fn the_example_sites_pass_with_no_warning_and_copy_no_built_in_file() {
    let built_in = Site::empty().run("theme list").succeeds().stdout;
    for name in ["newspaper", "club", "school"] {
        let site = Site::empty().copy_of(&format!("examples/sites/{name}"));
        assert_lacks(&site.on_today("check").succeeds().stderr, "warning");
        for (path, bytes) in site.tree("templates") {
            let is_meant_to_be_replaced =
                path.starts_with("hooks/") || path.starts_with("assets/icons/");
            let replaces = built_in.lines().any(|line| line == path) && !is_meant_to_be_replaced;
            assert!(
                !replaces || String::from_utf8_lossy(&bytes).contains("extends \"builtin/"),
                "{name}: {path}"
            );
        }
    }
}
