//! Pages that were written for Zola, Hugo, Jekyll or GitHub.

use crate::fixture::{Site, assert_has, assert_lacks, assert_same, errors_for};
use crate::privacy::{assert_nothing_leaks, bilingual};

fn yaml(settings: &str) -> String {
    format!("---\n{settings}\n---\n")
}

#[test]
fn yaml_json_and_toml_give_the_same_site() {
    let built = |page: &str, day: &str| {
        let site = Site::new().file("content/a.md", format!("{page}Text"));
        site.file("content/days/2027-03-05.md", format!("{day}Note")).built().tree("site")
    };
    let from_toml = built(
        "+++\ntitle = 'Café: 1'\ndescription = 'One two'\norder = 2\nnav = 'Us'\n+++\n",
        "+++\n[boards]\nreach-standard = ['3,1,4,1,5=96']\nforge-easy = { 3 = '1,2,3,4=10' }\n+++\n",
    );
    let day =
        yaml("boards:\n  reach-standard:\n    - 3,1,4,1,5=96\n  forge-easy: {3: '1,2,3,4=10'}");
    for page in [
        "---\n# Ours\nTitle: 'Café: 1'\ndescription: >\n  One\n  two\nweight: 2\nnav: Us\ndraft: no\n---\n",
        "\u{FEFF}\r\n--- \r\nx: &x {nav: Us}\r\n<<: *x\r\ntitle: \"Café: 1\"\r\ndescription: |\r\n  One\r\n  two\r\norder: '2'\r\ndraft:\r\n...\r\n",
        "{\n\t\"title\": \"Café: 1\",\n\t\"description\": \"One two\", \"weight\": 2, \"nav\": \"Us\"\n}\n",
    ] {
        assert_same(&from_toml, &built(page, &day));
    }
}

#[test]
fn other_generators_keys_are_passed_over_with_one_note() {
    let zola = "+++\ntitle = 'Z'\ndescription = ''\ndate = 2020-01-02\npath = 'x'\ntemplate = 'post.html'\nweight = 9\n[taxonomies]\ntags = ['a']\n+++\n[H](@/blog/h.md)";
    let site = bilingual()
        .file("content/_index.md", "+++\nsort_by = 'date'\n+++\nHome")
        .file("content/blog/_index.md", "+++\ntitle = 'Blog'\n+++")
        .file("content/blog/z.md", zola)
        .file(
            "content/blog/h.md",
            yaml("title: H\ndate: March 3, 2019\nweight: -5\nheight: 2\npublisher: P"),
        )
        .file("content/blog/unlisted.md", yaml("build: {list: never}\npublished: true"));
    site.on_today("check").succeeds();
    let notes = site.build().succeeds().stderr;
    assert_eq!(notes.matches("passed over").count(), 1);
    assert_has(
        &notes,
        "`date`, `height`, `path`, `publisher`, `taxonomies`, `template`; a page's address",
    );
    assert_has(
        &notes,
        "warning: `content/_index.md` is left out, because the home page is the game",
    );
    assert_has(
        &site.read("site/blog/index.html"),
        "<li><a href=\"../blog/h/\">H</a></li>\n<li><a href=\"../blog/z/\">Z</a></li>\n</ul>",
    );
    assert_has(&site.read("site/blog/z/index.html"), "<a href=\"../../blog/h/\">H</a>");
    assert!(site.has("site/blog/unlisted"));
    assert_lacks(&site.read("site/index.html"), "unlisted");
}

#[test]
fn a_page_that_its_own_generator_withholds_is_a_draft() {
    let settings = [
        "draft: \"true\"",
        "Draft: yes",
        "published: false",
        "published: No",
        "published: 2027-03-04",
        "render: false",
        "headless: true",
        "private: true",
        "build: {render: never}",
        "_build:\n  Render: false",
        "build: {render: link}",
        "date: 2020-01-01\npublishDate: 2027-03-04",
        "PUBDATE: 2027-03-03T09:00:00Z",
        "date: 2027-03-02 23:30:00 -0100",
        "expiryDate: 2027-03-03",
        "unpublishdate: 02 Jan 2006",
        "hide: &hide {published: false}\n<<: [*hide]",
        "cascade: {draft: true}",
        "\nPublishDate: 2030-01-01",
    ];
    let mut site = bilingual();
    for (number, settings) in settings.iter().enumerate() {
        site = site
            .file(&format!("content/embargo-{number}.md"), yaml(settings) + "![](embargo.svg)")
            .file(&format!("content/fr/embargo-{number}.md"), "Texte")
            .file(&format!("content/embargo-{number}.fr.md"), "Texte");
    }
    let site = site
        .file("content/embargo.svg", "")
        .file("content/embargo-toml.md", "+++\npublishDate = 2027-03-04T00:00:00Z\n+++")
        .file("content/embargo-json.md", "{ \"draft\": true }")
        .file("content/_drafts/embargo.md", "Text")
        .file("content/_posts/2027-03-04-embargo.md", "Text");
    let notes = site.build().succeeds().stderr;
    assert_nothing_leaks(&site);
    assert_eq!(notes.matches("treated as drafts").count(), 1);
    assert_has(&notes, "content/embargo-11.md: `publishDate` is still to come");
    assert_lacks(&notes, "warning");
}

#[test]
fn a_page_is_published_from_its_date_until_it_expires() {
    let site = Site::new().config("timezone = 'Asia/Tokyo'").file(
        "content/a.md",
        yaml("date: 2030-01-01\npublishDate: 2027-03-03T15:00:00Z\nexpiryDate: 2027-03-05"),
    );
    let is_published = ["03", "04", "05"].map(|day| {
        site.run(&format!("build --today 2027-03-{day}")).succeeds();
        site.has("site/a")
    });
    assert_eq!(is_published, [false, true, false]);
}

#[test]
fn a_section_withholds_its_pages_unless_it_is_only_not_rendered() {
    let site = bilingual()
        .file("content/a/_index.md", yaml("cascade:\n- build: {render: never}"))
        .file("content/a/deep/embargo.md", "Text")
        .file("content/fr/a/embargo.md", "Texte")
        .file("content/b/index.md", yaml("render: false") + "embargo")
        .file("content/b/embargo.md", "Text")
        .file("content/c/_index.md", yaml("render: false") + "embargo")
        .file("content/c/_index.fr.md", "embargo")
        .file("content/c/open.md", "Text")
        .file("content/d/_index.fr.md", yaml("draft: true"))
        .file("content/d/embargo.fr.md", "Texte")
        .built();
    assert_nothing_leaks(&site);
    assert!(site.has("site/c/open") && site.has("site/fr/c/open"));
    let site = site.file("content/_index.md", yaml("cascade: {draft: true}")).built();
    assert!(!site.has("site/c/open") && site.has("site/about"));
}

#[test]
fn a_page_may_start_with_a_rule() {
    for text in ["---\nHello", "---\nHello there.\n\n---\nBye", "---\n\nDate: Friday\n\n---\nHello"]
    {
        let page = Site::new().file("content/a.md", text).built().read("site/a/index.html");
        assert_has(&page, "</h1>\n<hr />");
        assert_has(&page, "Hello");
    }
}

#[test]
fn faulty_yaml_is_shown_with_its_line_and_cause() {
    let repeats = (1..9).map(|n| format!("\nk{n}: &k{n} [{}]", format!("*k{}, ", n - 1).repeat(9)));
    let pages = [
        "---\ntitle: A\n\nText".to_owned(),
        yaml("title: Café\ndescription: Sums: a club"),
        yaml("title = \"A\""),
        yaml("title: A\ndraft:true"),
        yaml("tags:\n\t- a"),
        yaml("title: \"A"),
        yaml("draft: true\ndraft: false"),
        yaml("title: Café\ndrafts: true"),
        yaml("publish_date: 2030-01-01"),
        yaml("draft: maybe"),
        yaml("publishDate: next week"),
        yaml("date: 01/02/2027"),
        yaml("boards: {a: b}"),
        "+++\n[extra]\ndraft = true\n+++".to_owned(),
        "# A\n\n---\nlayout: post\n---".to_owned(),
        "{\n\"title\": \"A\",\n}".to_owned(),
        yaml("a: &a [*a]"),
        yaml(&format!("k0: &k0 a{}", String::from_iter(repeats))),
    ];
    insta::assert_snapshot!(errors_for("content/a.md", &pages));
    let pasted = Site::new().file("content/a.md", yaml("draft:\u{A0}true"));
    assert_has(&pasted.build_error(), "U+00A0");
    for nested in ["[".repeat(100_000), "\n  ".to_owned() + &"- ".repeat(100_000)] {
        let site = Site::new().file("content/a.md", yaml(&format!("a: {nested}")));
        assert_has(&site.build_error(), "limit");
    }
}

#[test]
fn redeal_edits_yaml_and_keeps_the_rest_of_the_file() {
    let new = "{\"2\":\"3,11,5,2=21\"}";
    for (before, after) in [
        ("# Ours", format!("# Ours\nboards:\n  forge-easy: {new}")),
        ("boards: # None", format!("boards: {{\"forge-easy\":{new}}} # None")),
        (
            "boards:\n    reach-standard: 3,1,4,1,5=96 # Pi",
            format!("boards:\n    forge-easy: {new}\n    reach-standard: 3,1,4,1,5=96 # Pi"),
        ),
        (
            "boards:\n  Forge-Easy:\n  - '1,2,3,4=10' # Ten\n# End",
            "boards:\n  Forge-Easy: {\"0\":\"1,2,3,4=10\",\"2\":\"3,11,5,2=21\"} # Ten\n# End"
                .to_owned(),
        ),
        ("boards: { forge-easy: { 2: '1,2,3,4=10' } }", format!("boards: {{ forge-easy: {new} }}")),
    ] {
        let path = "content/days/2027-03-06.md";
        let site = Site::new().file(path, yaml(before) + "Note");
        site.on_today("redeal 2027-03-06 --ruleset forge-easy --index 2 --board 3,11,5,2=21")
            .succeeds();
        assert_eq!(site.read(path), yaml(&after) + "Note");
    }
}

#[test]
fn an_img_is_resolved_and_checked_as_any_image_is() {
    let site = Site::new().file("content/trip/map.svg", "<svg/>").file(
        "content/trip/index.md",
        "<img src=\"map.svg\" alt=\"Map\">\n<img src='https://example.com/a.png'>",
    );
    assert_has(
        &site.build().succeeds().stderr,
        "shows the image `https://example.com/a.png` from another",
    );
    assert_has(&site.read("site/trip/index.html"), "<img src=\"../trip/map.svg\" alt=\"Map\" />");
    assert!(site.has("site/trip/map.svg"));
    let site = site.file("content/a.md", "<details>\n  Text\n  <img src=gone.png>\n</details>");
    assert_has(&site.on_today("check").exits(2).stderr, "content/a.md:3:3");
    let site = site.file("content/a.md", "<img src='java&#115;cript:go()'>");
    assert_has(&site.build_error(), "cannot link to a script");
}

#[test]
fn other_html_shortcodes_and_unclosed_tags_get_a_warning_with_their_line() {
    let site = bilingual()
        .file(
            "content/a.md",
            yaml("title: A") + "<div>\nText\n</div>\n\n{{< youtube a >}}\n\n`<b>` {{1, 2}}",
        )
        .file("content/b.md", "Text\n{{ note(a=1) }}\n\n<details>\n\nText <!-- aside");
    let notes = site.build().succeeds().stderr;
    assert_has(&notes, "warning: `content/a.md:4` shows `<div>` as text");
    assert_has(&notes, "see also lines 6, 8\n");
    assert_has(&notes, "warning: `content/b.md:2` shows `{{ note(a=1) }}` as text");
    assert_has(&notes, "warning: `content/b.md:4` has a `<details>` that is never closed");
    assert_has(&notes, "warning: `content/b.md:6` has a `<!--` that is never closed");
    assert_eq!(notes.matches("warning").count(), 4);
}

#[test]
fn an_address_with_a_space_gets_a_warning_and_no_link() {
    let site = Site::new().file("content/a.md", "[Map](https://example.org/our map.png)");
    assert_has(&site.build().succeeds().stderr, "because of the space");
    assert_has(&site.read("site/a/index.html"), "<p>[Map](https://example.org/our map.png)</p>");
}

#[test]
fn an_alert_is_labelled_in_the_readers_language() {
    let site = Site::new().config("languages = ['en', 'fr', 'de', 'es']");
    let site = site
        .file("content/a.md", "> [!WARNING]\n> Hot")
        .file("content/de/a.md", "> [!tip]\n> Heiß")
        .built();
    for (folder, label) in [
        ("", "><strong>Warning<"),
        ("fr/", " lang=\"fr\"><strong>Avertissement<"),
        ("de/", "><strong>Tipp<"),
        ("es/", " lang=\"es\"><strong>Advertencia<"),
    ] {
        assert_has(
            &site.read(&format!("site/{folder}a/index.html")),
            &format!("\"alert-label\"{label}"),
        );
    }
}

#[test]
fn a_notes_spoiler_is_not_in_the_feed_or_a_description() {
    let note = "Hard!\n<details><summary>Hint</summary>embargo <details>embargo</details>\n\nembargo</details>\n\nEnjoy\n\n<details>embargo";
    let site = bilingual().file("content/days/2027-03-02.md", note).built();
    let feed = site.read("site/fr/feed.xml");
    assert_lacks(&feed, "embargo");
    let feed = roxmltree::Document::parse(&feed).unwrap();
    let text: String =
        feed.descendants().filter(|node| node.is_text()).filter_map(|node| node.text()).collect();
    assert_has(
        &text,
        "<p><a href=\"https://example.org/fr/2027-03-02/\">Hint</a></p>\n<p>Enjoy</p>",
    );
    let page = site.read("site/2027-03-02/index.html");
    let (head, body) = page.split_once("<body").unwrap();
    assert_lacks(head, "embargo");
    assert_has(body, "<summary>Hint</summary>\n<p>embargo");
}

#[test]
fn an_untranslated_text_is_marked_with_its_own_language() {
    let site = Site::new()
        .config("languages = ['de', 'fr-CA', 'pl']")
        .file("strings/pl.toml", "[site]\nmenu = 'Menu'")
        .file("content/a.md", "Text")
        .file("content/b.md", "Text")
        .file("content/fr/b.md", "Texte")
        .file("content/days/2027-03-02.md", "Hallo")
        .built();
    for (page, language) in [
        ("a", ""),
        ("fr-ca/a", " lang=\"de\""),
        ("fr-ca/b", ""),
        ("fr-ca/about", ""),
        ("pl/about", " lang=\"en\""),
    ] {
        let html = site.read(&format!("site/{page}/index.html"));
        assert_has(&html, &format!("<article class=\"prose\"{language}>"));
    }
    assert_has(&site.read("site/fr-ca/2027-03-02/index.html"), "<div lang=\"de\"><p>Hallo");
    assert_lacks(&site.read("site/2027-03-02/index.html"), "<div lang");
}
