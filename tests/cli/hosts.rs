//! What hosts, feed readers and search engines are given.

use roxmltree::Document;

use crate::fixture::{Site, assert_has, assert_lacks, assert_same};

const BASE: &str = "https://example.org/sums/";

fn published(config: &str) -> Site {
    Site::new().config(&format!("base_url = '{BASE}'\n{config}"))
}

/// The text of every element called `name`. The XML must be well formed.
fn texts(xml: &str, name: &str) -> Vec<String> {
    let document = Document::parse(xml).unwrap();
    let elements = document.descendants().filter(|node| node.tag_name().name() == name);
    elements.map(|node| node.text().unwrap_or_default().to_owned()).collect()
}

#[test]
fn the_feed_and_the_sitemap_stop_at_today() {
    let site =
        published("").file("content/days/2027-03-02.md", "See [this](/about/) & that").built();
    let feed = site.read("site/feed.xml");
    assert_eq!(
        texts(&feed, "id"),
        ["", "2027-03-03/", "2027-03-02/", "2027-03-01/"].map(|path| format!("{BASE}{path}"))
    );
    assert_eq!(texts(&feed, "title")[1], "No. 3: Wednesday 3 March 2027");
    assert_has(
        &texts(&feed, "content")[1],
        "<a href=\"https://example.org/sums/about/\">this</a> &amp; that",
    );

    let listed = texts(&site.read("site/sitemap.xml"), "loc");
    let is_listed = |path| listed.contains(&format!("{BASE}{path}"));
    assert_eq!(["", "about/", "archive/", "2027-03-01/", "2027-03-03/"].map(is_listed), [true; 5]);
    assert_eq!(["2027-03-04/", "404.html", "offline/"].map(is_listed), [false; 3]);
}

#[test]
fn the_feed_does_not_reveal_a_timed_board() {
    let feed = published("rulesets = ['countdown-timed']").built().read("site/feed.xml");
    assert_eq!(
        texts(&feed, "content")[0].trim(),
        "<ul>\n<li>Reach, Timed: 30 seconds on the clock</li>\n</ul>"
    );
}

#[test]
fn before_the_start_the_feed_is_empty() {
    let site = published("");
    site.run("build --today 2027-01-01").succeeds();
    assert!(texts(&site.read("site/feed.xml"), "entry").is_empty());
}

#[test]
fn robots_headers_and_canonical_links_use_the_base_url() {
    let site = published("").built();
    assert_has(&site.read("site/robots.txt"), "Sitemap: https://example.org/sums/sitemap.xml");
    assert_has(
        &site.read("site/_headers"),
        "/*\n  Cache-Control: public, max-age=31536000, immutable",
    );
    assert_has(
        &site.read("site/2027-03-02/index.html"),
        "rel=\"canonical\" href=\"https://example.org/sums/2027-03-02/\"",
    );
    assert_has(&site.read("site/_headers"), "/sums/*\n  Access-Control-Allow-Origin: *\n");
    assert!(site.has("site/.nojekyll"));
}

#[test]
fn without_a_base_url_nothing_names_an_address() {
    let site = Site::new().built();
    assert!(!site.has("site/feed.xml") && !site.has("site/sitemap.xml"));
    assert_lacks(&site.read("site/index.html"), "canonical");
    assert_lacks(&site.read("site/robots.txt"), "Sitemap");
}

#[test]
fn links_work_under_a_base_path_with_or_without_its_last_slash() {
    let with_pages = |site: Site| {
        site.file("content/rules.md", "Rules").file("content/a/b.md", "[Rules](/rules/)")
    };
    let site = with_pages(published("")).built();
    assert_has(&site.read("site/a/b/index.html"), "<a href=\"../../rules/\">Rules</a>");
    let not_found = site.read("site/404.html");
    assert_has(&not_found, "<link rel=\"stylesheet\" href=\"/sums/assets/");
    assert_has(&not_found, "href=\"/sums/\"");

    let by_flag = with_pages(Site::new().config("base_url = 'https://example.com/'"));
    let notes = by_flag.on_today("build --base-url https://example.org/sums").succeeds().stderr;
    assert_has(&notes, "overrides the config's https://example.com/");
    assert_same(&site.tree("site"), &by_flag.tree("site"));
}

#[test]
fn a_title_is_escaped_everywhere() {
    let title = r#"Tom & "Jo" </script>"#;
    let site = published(&format!(
        "title = '{title}'\nseed = '{title}'\nrulesets = ['a']\n[ruleset.a]\ntitle = '{title}'"
    ));
    let site = site.file("content/a.md", format!("+++\ntitle = '{title}'\n+++\n{title}")).built();
    for (path, bytes) in site.tree("site").iter().filter(|(path, _)| path.ends_with(".html")) {
        let html = String::from_utf8_lossy(bytes);
        assert_lacks(&html, "Tom & ");
        // The line to paste for embedding is HTML shown as text, so it alone is escaped twice.
        for line in html.lines().filter(|line| !line.contains("&lt;iframe")) {
            assert_lacks(line, "&amp;amp;");
        }
        assert_eq!(html.matches("</script>").count(), html.matches("<script").count(), "{path}");
    }
    assert_has(&site.read("site/index.html"), "Tom &amp; &quot;Jo&quot; &lt;/script&gt;");
    assert_eq!(texts(&site.read("site/feed.xml"), "title")[0], title);
    assert_has(
        &texts(&site.read("site/feed.xml"), "content")[0],
        "Tom &amp; &quot;Jo&quot; &lt;/script&gt;",
    );
    let manifest: serde_json::Value =
        serde_json::from_str(&site.read("site/manifest.webmanifest")).unwrap();
    assert_eq!(manifest["name"], title);
}

#[test]
fn a_month_holds_its_days_and_the_service_worker_names_its_fingerprint() {
    let site = Site::new().config("days_ahead = 31").built();
    let april: serde_json::Value =
        serde_json::from_str(&site.read("site/months/2027-04.json")).unwrap();
    assert_eq!(april["days"], serde_json::json!([site.day("2027-04-01"), site.day("2027-04-02")]));
    assert_has(&site.read("site/sw.js"), &april["hash"].to_string());
}
