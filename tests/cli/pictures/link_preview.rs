use std::fs;

use resvg::tiny_skia::Pixmap;
use sha2::{Digest, Sha256};

use super::{area_of, picture, red_png, square, svg};
use crate::fixture::{Site, assert_has, assert_lacks};

const PREVIEW: &str = "site/link-preview.png";
const CUSTOM_STYLES: &str = "templates/assets/css/custom.css";
/// Fewer pixels than any logo or band has, and more than a smooth edge could have by chance.
const PATCH: usize = 2000;

fn site(config: &str) -> Site {
    Site::new().config(&format!("base_url = 'https://example.org/sums/'\n{config}"))
}

/// The preview, and the build's messages.
#[track_caller]
fn built(site: &Site) -> (Pixmap, String) {
    let messages = site.build().succeeds().stderr;
    (picture(site, PREVIEW), messages)
}

#[track_caller]
fn quietly_built(site: &Site) -> Pixmap {
    let (preview, messages) = built(site);
    assert_lacks(&messages, "warning");
    preview
}

/// After a change to the design, look at the picture, and then give its new hash here.
#[test]
fn the_default_preview_has_the_same_bytes_everywhere() {
    let site = site("");
    let preview = quietly_built(&site);
    assert_eq!((preview.width(), preview.height()), (1200, 630));
    let hash = Sha256::digest(fs::read(site.path(PREVIEW)).unwrap());
    let hash: String = hash[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(hash, "dce153930edc844d");
}

#[test]
fn each_language_has_a_preview_whose_address_outlasts_the_assets() {
    let site = site("languages = ['en', 'fr']").built();
    let before = picture(&site, PREVIEW);
    let site = site.file(CUSTOM_STYLES, "p { margin: 0 }").built();
    for folder in ["", "fr/"] {
        let tag = format!("og:image\" content=\"https://example.org/sums/{folder}link-preview.png");
        assert_has(&site.read(&format!("site/{folder}2027-03-02/index.html")), &tag);
        assert_lacks(&site.read(&format!("site/{folder}sw.js")), "preview");
    }
    assert!(picture(&site, PREVIEW) == before);
    assert!(picture(&site, "site/fr/link-preview.png") != before);
}

#[test]
fn without_a_base_url_nothing_that_needs_a_full_address_is_written() {
    let site = Site::new().config("languages = ['en', 'fr']").built();
    for part in ["og:image", "og:url", "rel=\"alternate\"", "canonical"] {
        assert_lacks(&site.read("site/fr/index.html"), part);
    }
    assert!(!site.has(PREVIEW));
}

#[test]
fn a_supplied_preview_is_published_as_it_is_and_nothing_is_drawn() {
    for path in ["templates/assets/icons/preview.png", "static/link-preview.png"] {
        let site = site("title = '数字'\nlanguages = ['en', 'fr', 'de']")
            .file(path, "own")
            .file("static/de/link-preview.png", "German");
        assert_lacks(&site.build().succeeds().stderr, "warning");
        let read = |folder| site.read(&format!("site/{folder}link-preview.png"));
        assert_eq!(["", "fr/", "de/"].map(read), ["own", "own", "German"]);
        assert_lacks(&site.read("site/sw.js"), "preview");
    }
}

#[test]
fn check_fails_on_a_link_preview_that_is_not_there() {
    let base = include_str!("../../../templates/base.html").replace("link-preview.png", "gone.png");
    let errors = site("").file("templates/base.html", base).on_today("check").exits(2).stderr;
    assert_has(&errors, "has the link `/sums/gone.png`, which leads to nothing");
}

#[test]
fn the_colours_are_those_that_the_site_shows() {
    let styles = ":root { --paper: var(--mine); --mine: rgb(1 2 3) }
        @media screen and (prefers-color-scheme: dark) { :root { --mine: navy } }";
    for (site, color) in [
        (site("accent = '#0b6e4f'"), 0x0B6E4F),
        (site("color_scheme = 'dark'"), 0x141519),
        (site("").file(CUSTOM_STYLES, styles), 0x010203),
        (site("color_scheme = 'dark'").file(CUSTOM_STYLES, styles), 0x000080),
    ] {
        assert!(area_of(&quietly_built(&site), color) > PATCH, "{color:06x}");
    }
    let (preview, messages) =
        built(&site("").file(CUSTOM_STYLES, ":root { --ink: white; --paper: var(--typo) }"));
    assert_has(&messages, "cannot read `--paper: var(--typo)`");
    assert!(preview == quietly_built(&site("")));
}

#[test]
fn the_logo_is_the_one_for_the_colour_scheme_or_else_the_sites_own_icon() {
    let logos = "logo = 'a.png'\nlogo_dark = 'b.svg'";
    for (config, color) in [
        (logos.to_owned(), 0xFF0000),
        (format!("{logos}\ncolor_scheme = 'dark'"), 0x00FF00),
        (String::new(), 0x0000FF),
    ] {
        let site = site(&config)
            .file("static/a.png", red_png(1500, 100))
            .file("static/b.svg", square("lime"))
            .file("templates/assets/icons/icon.svg", square("blue"));
        assert!(area_of(&quietly_built(&site), color) > PATCH, "{config}");
    }
}

#[test]
fn a_logo_that_cannot_be_drawn_is_left_out_with_a_warning() {
    let plain = quietly_built(&site(""));
    let mut huge = red_png(1, 1);
    huge[16..24].copy_from_slice(&[0, 1, 0, 0, 0, 1, 0, 0]);
    let huge_pattern = "<pattern id='p' width='900' height='900'><circle r='9'/></pattern>\
        <g opacity='.5'><rect width='40' height='40' fill='url(#p)'/></g>";
    for (logo, cause) in [
        (b"words".to_vec(), "not an SVG, PNG, JPEG, GIF or WebP"),
        (red_png(200, 200)[..60].to_vec(), "blank or damaged"),
        (huge, "million pixels"),
        (svg(huge_pattern).into(), "million pixels"),
        (b"<svg".to_vec(), "not valid SVG"),
        (svg(&"<g>".repeat(19_000)).into(), "not valid SVG"),
        (svg(&"<g>".repeat(200_000)).into(), "more than 20000 tags"),
        (svg("<text y='30' font-family='Meiryo'>A 数</text>").into(), "has no `数`"),
    ] {
        let (preview, messages) = built(&site("logo = 'logo.png'").file("static/logo.png", logo));
        assert_has(&messages, cause);
        assert!(preview == plain, "{cause}");
    }
}

#[test]
fn a_logo_reads_no_other_file_and_uses_no_other_font() {
    let site = site("logo = 'logo.svg'").file("static/red.png", red_png(40, 40));
    let logo = svg(&format!(
        "<image href='{}'/><image href='static/red.png'/><text y='30' font-size='40' font-family='Georgia' fill='blue'>W</text>",
        site.path("static/red.png").display()
    ));
    let (preview, messages) = built(&site.file("static/logo.svg", logo));
    assert_has(&messages, "is a link to another file");
    assert_has(&messages, "convert it to outlines");
    assert_eq!(area_of(&preview, 0xFF0000), 0);
    assert!(area_of(&preview, 0x0000FF) > PATCH);
}

#[test]
fn text_that_the_font_lacks_is_left_out_with_a_warning() {
    let titled = |title: &str| built(&site(&format!("title = '{title}'")));
    let [japanese, arabic, emoji, plain] =
        ["数字 1", "ألغاز", "🎲 Q&A </text>", "Q&A </text>"].map(titled);
    assert_has(&japanese.1, "the link preview leaves out `数字 1`");
    assert_has(&japanese.1, "templates/assets/icons/preview.png");
    assert_has(&emoji.1, "leaves out `🎲`");
    assert_lacks(&plain.1, "warning");
    assert!(japanese.0 == arabic.0 && emoji.0 == plain.0 && japanese.0 != plain.0);
}

#[test]
fn a_publishers_template_draws_no_empty_box_and_is_named_if_it_is_faulty() {
    let with = |template: &str| site("title = '数字'").file("templates/link-preview.svg", template);
    let (preview, messages) = built(&with(&svg("<text y='20'>{{ site.title }}</text>")));
    assert_has(&messages, "leaves out `数`");
    assert_eq!(area_of(&preview, 0xFFFFFF), 40 * 40);
    assert_has(&with("<svg>").build_error(), "link-preview.svg` cannot be drawn: it is not valid");
}
