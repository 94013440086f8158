//! A menu that is too long to use is replaced by an index page.

use crate::fixture::{Site, assert_has, assert_lacks};

fn with_pages(site: Site, count: usize) -> Site {
    (0..count).fold(site, |site, n| site.file(&format!("content/story-{n:03}.md"), "Text"))
}

#[test]
fn thirty_pages_are_all_in_the_menu() {
    let site = with_pages(Site::new(), 24).built();
    assert_has(&site.read("site/index.html"), "story-023/");
    assert!(!site.has("site/all-pages"));
}

#[test]
fn more_than_thirty_pages_are_listed_on_an_index_page_in_each_language() {
    let site = with_pages(Site::new().config("languages = ['en', 'fr']"), 23)
        .file("content/club.md", "+++\norder = 7\n+++")
        .file("content/q&a 100%.md", "+++\ntitle = '<b>*Q*</b> [A]'\n+++")
        .file("content/unlisted.md", "+++\nnav = false\n+++")
        .built();
    let home = site.read("site/index.html");
    for link in ["./about/\"", "./club/\"", "./all-pages/\">All pages"] {
        assert_has(&home, link);
    }
    assert_lacks(&home, "story-");
    let index = site.read("site/fr/all-pages/index.html");
    assert_has(&index, "<h1>Toutes les pages</h1>");
    assert_eq!(index.matches("\"../../fr/story-").count(), 23);
    assert_has(&index, ">&lt;b&gt;*Q*&lt;/b&gt; [A]</a>");
    assert_lacks(&index, "unlisted");
    site.on_today("check").succeeds();
}

#[test]
fn a_page_does_not_grow_with_the_number_of_pages() {
    let page = |count| with_pages(Site::new(), count).built().read("site/story-000/index.html");
    assert_eq!(page(30), page(90));
}

#[test]
fn the_index_can_be_replaced() {
    let site = with_pages(Site::new(), 30).file("content/all-pages.md", "Our own list").built();
    assert_has(&site.read("site/all-pages/index.html"), "Our own list");
    assert_has(&site.read("site/index.html"), "./all-pages/\"");
}
