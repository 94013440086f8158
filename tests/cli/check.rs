//! `sumsmith check`.

use crate::fixture::{Site, assert_has, assert_lacks, assert_same};

#[test]
fn the_default_site_passes_and_nothing_is_written() {
    for config in ["", "base_url = 'https://example.org/sums/'\naccent = '#0b6e4f'"] {
        let site = Site::new().config(config);
        let before = site.tree("");
        assert_has(
            &site.on_today("check").succeeds().stdout,
            "Checked 7 days (2027-03-01 to 2027-03-07) with 77 boards",
        );
        assert_same(&before, &site.tree(""));
    }
}

#[test]
fn check_fails_with_the_same_error_as_a_build() {
    let site = Site::new()
        .file("content/days/2027-03-05.md", "+++\nboards.forge-easy = ['1,1,1,1=24']\n+++");
    assert_eq!(site.refusal("check --today 2027-03-03"), site.build_error());
}

#[test]
fn every_broken_link_is_reported_once() {
    let page = "## Top\n\n[Good](/about/), [good](../forge), [good](/#forge-hard), [good](/a/#top), [good](#top) and `<a href=\"code\">`.\n\n\
                [Typo](/abuot/)\n\n![Gone](/photo.png)\n\n[Source](about.md)\n\n[Heading](#tpo)\n\n[Heading](/a#tpo)\n\n[Out](../../x)";
    let site =
        Site::new().config("base_url = 'https://example.org/'").file("content/a.md", page).file(
            "templates/pages/b.html",
            "<a href='{{ root }}nowhere/'></a> <a href=\"https://example.com/\"></a>",
        );
    insta::assert_snapshot!(site.refusal("check --today 2027-03-03"));
}

#[test]
fn links_are_found_as_a_browser_finds_them() {
    let valid = Site::new()
        .file("templates/pages/a.html", "<!-- <b> <a href=\"gone/\"> -->")
        .file("content/b.md", "Text[^1], [z](#footnote:1) and [up](#top).\n\n[^1]: A note.");
    valid.on_today("check").succeeds();
    for html in ["<a href = \"gone/\">", "<a title=\"3 > 2\" href=\"gone/\">", "<A HREF=gone/>"] {
        let site = Site::new().file("templates/pages/a.html", html);
        assert_has(&site.refusal("check --today 2027-03-03"), "has the link `gone/`");
    }
}

#[test]
fn a_build_warns_of_what_check_fails_on() {
    let site = Site::new().file("content/a.md", "[Typo](/abuot/)").file(
        "templates/hooks/below-game.html",
        "{% if day is defined and day.number == 2 %}<a href='{{ root }}gone/'></a>{% endif %}",
    );
    let errors = site.refusal("check --today 2027-03-03");
    assert_eq!(errors.matches("error: ").count(), 2);
    let errors = &errors[errors.find("error: ").unwrap()..];
    assert_has(&site.build().succeeds().stderr, &errors.replace("error: ", "warning: "));
}

#[test]
fn what_the_security_policy_would_block_is_named_with_its_remedy() {
    let head = "<script src=\"https://stats.example.org/s.js\"></script>\n<script>count()</script>\n\
                <link rel=\"stylesheet\" href=\"//fonts.example.org/a.css\">\n<script type=\"application/ld+json\">{}</script>";
    let footer = "<p style=\"color: red\">\n<img src=\"https://ads.example.com/a.png\" alt=\"\">";
    let site = Site::new()
        .file("templates/hooks/head.html", head)
        .file("templates/hooks/footer.html", footer);
    insta::assert_snapshot!(site.refusal("check --today 2027-03-03"));

    let site = site
        .config("allow_origins = ['https://*.example.org', 'HTTPS://Ads.Example.com/']")
        .file("templates/hooks/head.html", head.replace("<script>count()</script>", ""))
        .file("templates/hooks/footer.html", footer.replace(" style=\"color: red\"", ""))
        .file("content/a.md", "![A](https://ads.example.com/b.png)");
    assert_lacks(&site.on_today("check").succeeds().stderr, "warning");
    let listed = "-src 'self' https://*.example.org https://ads.example.com";
    assert_eq!(site.built().read("site/index.html").matches(listed).count(), 3);
}

#[test]
fn a_link_to_the_feed_is_valid_only_with_a_base_url() {
    let site = Site::new().file("content/news.md", "[Follow us](/feed.xml)");
    site.on_today("check").exits(2);
    site.on_today("check --base-url https://example.org/sums/").succeeds();
}

#[test]
fn a_note_is_checked_however_far_off_it_is() {
    let site = Site::new()
        .config("languages = ['en', 'fr']")
        .file("content/days/cake.svg", "<svg/>")
        .file(
            "content/days/2031-05-02.md",
            "![Cake](cake.svg) [Top](#top) [Eve](/2031-05-01/) [Veille](/fr/2031-05-01)",
        );
    site.on_today("check").succeeds();
    // The first build that includes a note may end on that note's day, so the next day is missing.
    let note = "[Typo](/abuot/)\n\n[Tomorrow](/2031-05-03/)\n\n![Gone](gone.svg)";
    let errors =
        site.file("content/fr/days/2031-05-02.md", note).refusal("check --today 2027-03-03");
    for line in [1, 3, 5] {
        assert_has(&errors, &format!("content/fr/days/2031-05-02.md:{line}:1"));
    }
}

#[test]
fn a_page_cannot_take_the_address_of_a_distant_day() {
    let site = Site::new().file("content/2031-05-02.md", "Happy birthday");
    assert_has(&site.refusal("check --today 2027-03-03"), "a page is published as `/2031-05-02/`");
}

#[test]
fn a_seed_under_extra_fails() {
    let error = Site::new().config("[extra]\nseed = 'ours'").refusal("check --today 2027-03-03");
    assert_has(&error, "`seed` is under `[extra]`");
    assert_has(&error, "sumsmith.toml:5:1");
}

#[test]
fn the_time_zone_gmt_is_refused_with_suggestions() {
    let error = Site::new().config("timezone = 'GMT'").refusal("check --today 2027-03-03");
    assert_has(&error, "`GMT` keeps winter time all year");
    assert_has(&error, "Europe/London");
}
