//! A site holds, links to and describes only what it offers.

use crate::fixture::{Site, assert_has, assert_lacks};

const TOOLS: [&str; 5] = ["practice", "solver", "worksheet", "projector", "embed"];
const SCHOOL: &str = "rulesets = ['year-3']\npractice_rulesets = ['year-3', 'year-4']\n\
    [ruleset.year-3]\nextends = 'reach-beginner'\ntitle = 'Year *3* | <b>'\noperators = '+-'\ntile_range = [1, 20]\n\
    [ruleset.year-4]\nextends = 'countdown'\ntitle = 'Year 4'";

#[test]
fn a_tool_that_is_left_out_leaves_no_page_link_or_cached_file() {
    let all_but = |tool| TOOLS.into_iter().filter(|other| *other != tool).collect::<Vec<_>>();
    for kept in TOOLS.map(all_but).into_iter().chain([vec![]]) {
        let site = Site::new().built().config(&format!("tools = {kept:?}\nlanguages = ['en', 'fr', 'de', 'es']\nbase_url = 'https://example.org/'"));
        assert_lacks(&site.build().succeeds().stderr, "warning");
        let mut gone: Vec<_> = TOOLS.into_iter().filter(|tool| !kept.contains(tool)).collect();
        gone.extend(kept.is_empty().then_some("classroom"));
        if gone == ["projector"] {
            assert_lacks(&site.read("site/classroom/index.html"), "on the wall");
        }
        let files = site.tree("site");
        for tool in gone {
            assert!(!site.has(&format!("site/{tool}")) && !site.has(&format!("site/fr/{tool}")));
            for (path, bytes) in files.iter().filter(|(path, _)| !path.contains("assets/")) {
                let text = String::from_utf8_lossy(bytes);
                for trace in [
                    format!("{tool}/\""),
                    format!("{tool}/<"),
                    format!("{tool}/page.js"),
                    format!("/{tool}.css"),
                ] {
                    assert!(!text.contains(&trace), "{path} has {trace}");
                }
            }
        }
    }
}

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
