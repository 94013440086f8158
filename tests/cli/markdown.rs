//! Markdown syntax, links and file names.

use crate::fixture::{Site, assert_has, assert_lacks};

fn page_of(text: &str) -> String {
    let site = Site::new().file("content/a.md", text);
    site.on_today("check").succeeds();
    site.built().read("site/a/index.html")
}

#[test]
fn a_repeated_heading_gets_a_numbered_id() {
    for above in ["", "Some *text*.\n\n- and\n- more\n\n"] {
        let page = page_of(&format!("{above}## Prizes\n## Prizes\n## Prizes 1"));
        assert_has(
            &page,
            "<h2 id=\"prizes\">Prizes</h2>\n<h2 id=\"prizes-1\">Prizes</h2>\n<h2 id=\"prizes-1-1\">",
        );
    }
}

#[test]
fn a_heading_can_set_its_id_but_no_other_attribute() {
    let page = page_of(
        "## Win\n## Prizes {#win}\n## The set {1, 2}\n## Go {#x onclick=go()}\n\n[To](#win)",
    );
    assert_has(&page, "<h2 id=\"win-1\">Win</h2>\n<h2 id=\"win\">Prizes</h2>");
    assert_has(&page, ">The set {1, 2}</h2>");
    assert_has(&page, ">Go {#x onclick=go()}</h2>");
}

#[test]
fn a_heading_id_that_the_theme_uses_is_renamed_along_with_its_links() {
    let site = Site::new()
        .file("templates/hooks/footer.html", "<p id=\"legal\"></p>")
        .file("content/a.md", "## Menu\n## Legal\n\n[Here](#menu)")
        .file("content/b.md", "[There](a.md#menu) and [our footer](#legal)");
    site.on_today("check").succeeds();
    let site = site.built();
    let page = site.read("site/a/index.html");
    assert_eq!([" id=\"menu\"", " id=\"legal\""].map(|id| page.matches(id).count()), [1, 1]);
    assert_has(&page, "<h2 id=\"menu-1\">Menu</h2>");
    assert_has(&page, "<a href=\"#menu-1\">Here</a>");
    assert_has(
        &site.read("site/b/index.html"),
        "<a href=\"../a/#menu-1\">There</a> and <a href=\"#legal\">",
    );
}

#[test]
fn a_star_is_multiplication_or_emphasis_by_its_context() {
    assert_has(
        &page_of("Try 3*?*4 and 2*?*6.\n\n*Note*s"),
        "<p>Try 3*?*4 and 2*?*6.</p>\n<p><em>Note</em>s</p>",
    );
}

#[test]
fn a_link_may_give_the_path_of_a_source_file() {
    let site = Site::new()
        .file("static/map.svg", "<svg/>")
        .file("content/b.md", "")
        .file(
            "content/a.md",
            "[b](b.md) ![m](../static/map.svg) [t](trip/index.md) [d](days/2027-03-02.md)",
        )
        .file("content/days/2027-03-02.md", "[b](../b.md)")
        .file("content/Trip/index.md", "![m](map.svg) [up](../B.md)")
        .file("content/Trip/map.svg", "<svg id='trip'/>")
        .file("content/Trip/costs.xlsx", "");
    site.on_today("check").succeeds();
    let notes = site.build().succeeds().stderr;
    assert_eq!(notes.matches("warning").count(), 1);
    assert_has(&notes, "`content/Trip/costs.xlsx` is not a Markdown page and is left out");
    for link in ["../b/", "../map.svg", "../trip/", "../2027-03-02/"] {
        assert_has(&site.read("site/a/index.html"), &format!("=\"{link}\""));
    }
    assert_has(&site.read("site/2027-03-02/index.html"), "<a href=\"../b/\">b</a>");
    assert_has(
        &site.read("site/trip/index.html"),
        "<img src=\"../trip/map.svg\" alt=\"m\" /> <a href=\"../b/\">",
    );
    assert_eq!(site.read("site/trip/map.svg"), "<svg id='trip'/>");
    assert!(!site.has("site/trip/costs.xlsx"));
}

#[test]
#[cfg(unix)]
fn an_editors_temporary_files_are_ignored_in_static() {
    let junk = ["x.txt~", "#x.txt#", ".x.txt.swp", "._x.txt", ".~lock.x.txt#"];
    let kept = [".well-known/security.txt", ".htaccess", "#1 fan.png"];
    let site = Site::new().link("static/.#x.txt", "someone@somewhere.1234");
    let site = junk
        .iter()
        .chain(&kept)
        .fold(site, |site, name| site.file(&format!("static/{name}"), ""))
        .built();
    assert_eq!(junk.map(|name| site.has(&format!("site/{name}"))), [false; 5]);
    assert_eq!(kept.map(|name| site.has(&format!("site/{name}"))), [true; 3]);
}

#[test]
fn characters_that_xml_forbids_leave_the_feed_well_formed() {
    let site = Site::new()
        .config("base_url = 'https://example.org/'\ntitle = \"A\\uFFFFB\"")
        .file("content/days/2027-03-02.md", "C\u{FFFF}D&#xFFFE;E&#1;F")
        .built();
    let feed = site.read("site/feed.xml");
    roxmltree::Document::parse(&feed).unwrap();
    assert_has(&feed, "A\u{FFFD}B");
    assert_has(&feed, "C\u{FFFD}D\u{FFFD}E\u{FFFD}F");
}

#[test]
fn names_that_differ_only_in_letter_case_are_refused() {
    for name in ["About/index.html", "About/map.svg", "ABOUT", "Index.html"] {
        let error = Site::new().file(&format!("static/{name}"), "").build_error();
        assert_has(&error, &format!("`static/{name}` would be published as"));
        assert_has(&error, "letter case");
    }
}

#[test]
fn nesting_is_accepted_up_to_its_limit_and_no_further() {
    let sites = |levels: usize| {
        let list: String =
            (0..levels).map(|level| format!("{}- a\n", "  ".repeat(level))).collect();
        [
            Site::new().file("content/a.md", ">".repeat(levels) + " a"),
            Site::new().file("content/a.md", list),
            Site::new().file(&format!("static/{}a.txt", "a/".repeat(levels)), ""),
        ]
    };
    for (within, beyond) in sites(32).iter().zip(sites(33)) {
        assert_lacks(&within.build().succeeds().stderr, "warning");
        assert_has(&beyond.build_error(), "the limit of 32");
    }
    let include = |level: usize| format!("{{% include \"{level}.html\" %}}");
    let site = (1..32).fold(Site::new(), |site, level| {
        site.file(&format!("templates/{level}.html"), include(level + 1))
    });
    let site = site.file("templates/32.html", "Deep").file("templates/pages/a.html", include(1));
    assert_eq!(site.built().read("site/a/index.html"), "Deep\n");
}
