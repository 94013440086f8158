//! A publisher's words are used everywhere.

use crate::fixture::{Site, assert_has, assert_lacks};

/// The text of a built page, in lower case and on one line.
fn text_of(site: &Site, page: &str) -> String {
    site.read(&format!("site/{page}/index.html")).to_lowercase().replace('\n', " ")
}

#[test]
fn the_classroom_page_shows_the_publishers_lead_whatever_its_tools() {
    for tool in ["solver", "worksheet", "projector"] {
        let site = Site::new().config(&format!("tools = ['{tool}']"));
        let site = site.file("strings/en.toml", "classroom.teachers.lead = 'Our lead.'").built();
        assert_has(&site.read("site/classroom/index.html"), ">Our lead.");
    }
}

#[test]
fn the_help_has_the_publishers_nouns_in_every_language() {
    let built_in = [
        ("en", ["ingot", "scrap", "anvil"]),
        ("fr", ["lingot", "rebut", "enclume"]),
        ("de", ["barren", "schrott", "amboss"]),
        ("es", ["lingote", "chatarra", "yunque"]),
    ];
    for (language, nouns) in built_in {
        let strings = "play.forge = { ingots = 'Bricks', scrap = 'Hearts' }";
        let site = Site::new().config(&format!("language = '{language}'"));
        let site = site.file(&format!("strings/{language}.toml"), strings).built();
        assert_has(&text_of(&site, "forge"), "<strong>bricks</strong>");
        for page in ["forge", "reach", "strategy", "mistakes", "questions", "about"] {
            nouns.iter().for_each(|noun| assert_lacks(&text_of(&site, page), noun));
        }
    }
}

#[test]
fn the_help_quotes_a_reworded_button_as_text() {
    let strings = "play.hint = '<Clue> *{{ 1 }}*'\neditor.review.title = 'Desk'";
    let site = Site::new().file("strings/en.toml", strings);
    let site = site.file("content/own.md", "**Hint**").built();
    for page in ["forge", "reach"] {
        let text = text_of(&site, page);
        assert_has(&text, "<strong>&lt;clue&gt; *{{ 1 }}*</strong>");
        assert_lacks(&text, "<strong>hint</strong>");
        // The editor's page has the same title as this button, but is another thing.
        assert_has(&text, "<strong>review</strong>");
    }
    assert_has(&text_of(&site, "own"), "<strong>hint</strong>");
}

#[test]
fn check_lists_what_still_has_a_renamed_noun() {
    let warnings = |strings: &str| {
        Site::new().built().file("strings/en.toml", strings).on_today("check").succeeds().stderr
    };
    let ingots = warnings("play.forge.ingots = 'Blocks'\nplay.forge.help = 'Make {target}.'");
    assert_has(&ingots, "`play.forge.ingots` has your own word");
    assert_has(&ingots, "  play.forge.left\n");
    // One is reworded, and the other has the word only as a placeholder's name.
    for key in ["play.forge.help", "play.forge.next_board"] {
        assert_lacks(&ingots, key);
    }
    assert_has(&warnings("play.reach.tiles = 'Cards'"), "the page /reach/");
    assert_lacks(&warnings("play.forge.ingots = 'Gold ingots'"), "warning");
}
