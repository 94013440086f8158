//! Several languages in one build.

use crate::fixture::{Site, assert_has, assert_lacks, assert_same};

const BILINGUAL: &str = "languages = ['en', 'fr']\nbase_url = 'https://example.org/sums/'";

#[test]
fn a_second_language_moves_no_address_and_changes_no_board() {
    let site = Site::new().config("base_url = 'https://example.org/sums/'").built();
    let (before, lock) = (site.tree("site"), site.read("sumsmith.lock"));
    let site = site.config(BILINGUAL).built();
    assert_lacks(&site.on_today("check").succeeds().stderr, "warning");
    // The assets gain the second language's strings, and so a new hash.
    let mut paths = before.keys().filter(|path| !path.starts_with("assets/"));
    assert!(paths.all(|path| site.has(&format!("site/{path}"))));
    assert_eq!(
        Vec::from_iter(site.tree("site/fr/assets").into_values()).len(),
        1,
        "only the worker"
    );
    assert_eq!(site.read("sumsmith.lock"), lock);
    assert_eq!(site.boards("fr/2027-03-02", "forge-easy"), site.boards("2027-03-02", "forge-easy"));

    let page = site.read("site/fr/2027-03-02/index.html");
    assert_has(&page, "<html lang=\"fr\"");
    assert_has(&page, "<link rel=\"canonical\" href=\"https://example.org/sums/fr/2027-03-02/\">");
    assert_has(&page, "hreflang=\"en\" href=\"https://example.org/sums/2027-03-02/\"");
    assert_has(&page, "hreflang=\"fr\" href=\"https://example.org/sums/fr/2027-03-02/\"");
    assert_has(&site.read("site/fr/feed.xml"), "<id>https://example.org/sums/fr/2027-03-02/</id>");
    assert_has(&site.read("site/fr/feed.xml"), "mardi 2 mars");
    assert_has(&site.read("site/sitemap.xml"), "<loc>https://example.org/sums/fr/about/</loc>");
    assert_has(&site.read("site/_headers"), "\n/sums/fr/sw.js\n");
}

#[test]
fn pages_notes_and_the_configs_words_can_be_translated() {
    let site = Site::new()
        .config(&format!("{BILINGUAL}\ntitle = 'Sums'\nlogo = 'logo.svg'\nrulesets = ['mine']\n[ruleset.mine]\ntitle = 'Mine'"))
        .file("strings/fr.toml", "site.title = 'Calculs'\nrules.name.mine = 'Le mien'")
        .file("static/logo.svg", "<svg viewBox='0 0 9 9'><circle r='9'/></svg>")
        .file("content/club/index.md", "English")
        .file("content/club/map.svg", "<svg/>")
        .file("content/fr/club/index.md", "[a](/about/) [b](/en/about/) ![c](/logo.svg) ![d](map.svg) [e](../seul.md)")
        .file("content/fr/seul.md", "Seul")
        .file("content/days/2027-03-05.md", "+++\nboards.mine = ['3,1,4,1,5=96']\n+++\nPi")
        .file("content/fr/days/2027-03-05.md", "Tarte");
    assert_lacks(&site.on_today("check").succeeds().stderr, "warning");
    let site = site.built();
    for link in ["fr/about/", "about/", "logo.svg", "club/map.svg", "fr/seul/"] {
        assert_has(&site.read("site/fr/club/index.html"), &format!("=\"../../{link}\""));
    }
    assert_has(&site.read("site/fr/index.html"), "data-title=\"Calculs\"");
    assert_has(&site.read("site/index.html"), "data-title=\"Sums\"");
    let [english, french] = ["2027-03-05", "fr/2027-03-05"].map(|day| site.day(day));
    assert_eq!([&english["note_html"], &french["note_html"]], ["<p>Pi</p>\n", "<p>Tarte</p>\n"]);
    assert_eq!(
        [&english["rulesets"][0]["title"], &french["rulesets"][0]["title"]],
        ["Mine", "Le mien"]
    );
    assert_eq!(french["rulesets"][0]["boards"], "3,1,4,1,5=96");

    let only_french = site.read("site/fr/seul/index.html");
    assert_has(&only_french, "<a href=\"../../\" hreflang=\"en\"");
    assert_lacks(&only_french, "rel=\"alternate\" hreflang=\"en\"");
}

#[test]
fn a_translated_note_keeps_the_days_boards_and_cannot_change_them() {
    let set = |board: &str| format!("+++\nboards.reach-standard = ['{board}']\n+++\nNote");
    let site = Site::new()
        .config("languages = ['fr', 'de']")
        .file("content/days/2027-03-05.md", set("3,1,4,1,5=96"))
        .file("content/fr/days/2027-03-05.md", "Tarte")
        .file("content/de/days/2027-03-05.md", set("15,2,4,8,9=142"));
    assert_has(
        &site.build().succeeds().stderr,
        "the boards in `content/de/days/2027-03-05.md` are ignored",
    );
    for day in ["2027-03-05", "de/2027-03-05"] {
        assert_eq!(site.boards(day, "reach-standard"), ["3,1,4,1,5=96"]);
    }
}

#[test]
fn a_fault_in_a_shared_file_is_reported_once() {
    let site = Site::new()
        .config(BILINGUAL)
        .file("content/a.md", "[a](/gone/)")
        .file("templates/spare.html", "");
    assert_eq!(site.build().succeeds().stderr.matches("warning").count(), 2);
}

#[test]
fn days_are_the_same_whether_or_not_each_is_rendered_whole() {
    let site = Site::new()
        .config(&format!("{BILINGUAL}\ntitle = '<A> & \"B\"'\nextra.nul = \"\\u0000title\\u0000\""))
        .file("content/days/2027-03-02.md", "See [the rules](/forge/).")
        .file("templates/hooks/footer.html", "{{ site.extra.nul }}{{ is_home | default }}")
        .built();
    let from_a_stencil = site.tree("site");
    let whole = site.file("templates/play.html", "{% extends 'builtin/play.html' %}").built();
    assert_same(&from_a_stencil, &whole.tree("site"));
}
