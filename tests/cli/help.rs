//! The built-in help pages, and the facts that a page with `template = true` can use.

use crate::fixture::{Site, assert_has, assert_lacks};

const SCHOOL: &str = "rulesets = ['year-3']\npractice_rulesets = ['year-3', 'year-4']\n\
    [ruleset.year-3]\nextends = 'reach-beginner'\ntitle = 'Year *3* | <b>'\noperators = '+-'\ntile_range = [1, 20]\n\
    [ruleset.year-4]\nextends = 'countdown'\ntitle = 'Year 4'";

#[test]
fn the_help_describes_the_sites_own_rulesets() {
    let site = Site::new().config(SCHOOL);
    assert_lacks(&site.build().succeeds().stderr, "`year-4`");
    let help = site.read("site/reach/index.html");
    assert_has(&help, "<td>Year *3* | &lt;b&gt;</td>");
    assert_has(&help, "<td>Year 4</td>");
    for page in ["reach", "forge", "about", "mistakes", "questions", "strategy"] {
        let page = site.read(&format!("site/{page}/index.html"));
        for level in ["Beginner", "Standard", "Hard", "Easy", "Normal", "Timed"] {
            assert_lacks(&page[page.find("<main>").unwrap()..], level);
        }
    }
    assert_has(&site.read("site/index.html"), "content=\"A number puzzle, new every day.");
}

#[test]
fn help_for_a_game_that_is_offered_nowhere_keeps_only_its_address() {
    for config in [SCHOOL, "rulesets = ['countdown']\ntools = ['embed']"] {
        let site = Site::new().config(config).built();
        assert_has(&site.read("site/forge/index.html"), "<h1>How to play Forge</h1>");
        assert_has(&site.read("site/forge/index.html"), "noindex");
        assert_lacks(&site.read("site/reach/index.html"), "noindex");
        for (path, bytes) in site
            .tree("site")
            .into_iter()
            .filter(|(path, _)| path.ends_with(".html") && !path.starts_with("forge/"))
        {
            let page = String::from_utf8(bytes).unwrap();
            assert!(
                !page.contains("forge/\"")
                    && !page[page.find("<body").unwrap()..].contains("Forge<"),
                "{path}"
            );
        }
    }
    let practised = Site::new().config("rulesets = ['countdown']").built();
    assert_has(&practised.read("site/index.html"), "href=\"./forge/\"");
}

#[test]
fn a_page_is_a_template_only_if_it_says_so() {
    let site = Site::new().file("content/a.md", "{{ forge.name }}").built();
    assert_has(&site.read("site/a/index.html"), "<p>{{ forge.name }}</p>");
    let site = site
        .file("content/a.md", "+++\ntemplate = true\n+++\n## {{ forge.name }} {{ \"{#win}\" }}")
        .built();
    assert_has(&site.read("site/a/index.html"), "<h2 id=\"win\">Forge</h2>");
    let error =
        site.file("content/a.md", "+++\ntemplate = true\n+++\n\n{{ forge.nmae }}").build_error();
    assert_has(&error, "content/a.md:5:");
}
