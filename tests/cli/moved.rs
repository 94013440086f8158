//! A build with `moved_to`, for a site's old address.

use crate::fixture::{Site, TODAY, assert_has, assert_lacks};

const MOVED: &str =
    "base_url = 'https://example.org/old/'\nmoved_to = 'https://sums.example.org/new'";

#[test]
fn every_page_leads_to_its_own_new_address() {
    let site = Site::new().config(&format!("{MOVED}\nlanguages = ['en', 'fr']")).built();
    for path in ["", "2027-03-02/", "stats/", "embed/", "about/", "fr/", "fr/2027-03-06/"] {
        let page = site.read(&format!("site/{path}index.html"));
        let address = format!("https://sums.example.org/new/{path}");
        assert_has(&page, &format!(r#"<link rel="canonical" href="{address}">"#));
        assert_has(&page, &format!(r#"content="0; url={address}""#));
        assert_has(&page, "js/moving/old-address.js");
        assert_lacks(&page, r#"id="stage""#);
    }
    assert_has(&site.read("site/404.html"), r#"href="https://sums.example.org/new/""#);
    site.on_today("check").succeeds();
}

#[test]
fn moving_changes_no_board() {
    let site = Site::new().built();
    let (lock, day) = (site.read("sumsmith.lock"), site.day(TODAY));
    let site = site.config(MOVED).built();
    assert_eq!((site.read("sumsmith.lock"), site.day(TODAY)), (lock, day));
}

#[test]
fn a_bad_address_is_shown_with_its_line_and_cause() {
    for (config, cause) in [
        ("moved_to = '/sums/'", "does not start with https://"),
        ("moved_to = 'javascript:go()'", "does not start with https://"),
        ("moved_to = 'https://example.org/#sums'", "not the address of a folder"),
        ("moved_to = 'https://me:pw@example.org/'", "user name or password"),
        ("moved_to = 'https://example.org/a'\nbase_url = 'https://Example.org/a/'", "own address"),
    ] {
        let error = Site::new().config(config).build_error();
        assert_has(&error, cause);
        assert_has(&error, "sumsmith.toml:4");
    }
    let at_new_address = format!("build --today {TODAY} --base-url https://sums.example.org/new/");
    assert_has(&Site::new().config(MOVED).refusal(&at_new_address), "own address");
}
