//! A publisher's Markdown pages and `static/` files.

use crate::fixture::{Site, assert_has, assert_lacks, assert_same, errors_for};

const PAGE: &str =
    "+++\ntitle = \"Club rules\"\norder = 0\n+++\n\n## One\n\nBe kind.\n\n    code\n";

#[test]
fn a_page_joins_the_navigation_in_its_order() {
    let site = Site::new()
        .file("content/rules.md", PAGE)
        .file("content/Last Word.MD", "# Goodbye\n\nBye.")
        .file("content/club/index.md", "+++\nnav = 'Us'\n+++")
        .file("content/club/fine-print.md", "+++\nnav = false\n+++")
        .built();
    let home = site.read("site/index.html");
    let positions =
        ["./rules/\">Club rules", "./about/\"", "./club/\">Us", "./last-word/\">Goodbye"]
            .map(|link| home.find(link).expect(link));
    assert!(positions.is_sorted());
    assert_lacks(&home, "fine-print");
    assert_has(&site.read("site/club/fine-print/index.html"), "<h1>Fine print</h1>");
    assert_eq!(site.read("site/last-word/index.html").matches("<h1").count(), 1);
}

#[test]
fn a_built_in_page_can_be_replaced_or_removed() {
    let site = Site::new()
        .file("content/about.md", "Just us.")
        .file("content/mistakes.md", "+++\ndraft = true\n+++")
        .built();
    assert_has(&site.read("site/about/index.html"), "Just us.");
    assert!(!site.has("site/mistakes"));
    assert_lacks(&site.read("site/index.html"), "mistakes/");
}

#[test]
fn a_replaced_page_keeps_its_place_in_the_navigation() {
    let home = Site::new().file("content/forge.md", "Ours.").built().read("site/index.html");
    assert!(home.find("./forge/\"").unwrap() < home.find("./reach/\"").unwrap());
}

#[test]
fn removing_a_built_in_page_breaks_no_link_but_the_publishers_own() {
    let site = Site::new().file("content/about.md", "+++\ndraft = true\n+++").built();
    let questions = site.read("site/questions/index.html");
    assert_has(&questions, "Read how boards are made.");
    assert_has(&questions, "<a href=\"../archive/\">archive</a>");
    site.on_today("check").succeeds();
    let error = site.file("content/a.md", "[Us](/about/)").on_today("check").exits(2).stderr;
    assert_has(&error, "content/a.md:1");
}

#[test]
fn a_title_given_twice_is_shown_once() {
    let site = Site::new().file("content/a.md", "+++\ntitle = 'Club'\n+++\n# Club\n\nHi.").built();
    assert_eq!(site.read("site/a/index.html").matches("<h1").count(), 1);
}

#[test]
fn columns_keep_their_alignment_and_footnotes_their_text() {
    let page = "| Name | Score |\n| - | -: |\n| Jo[^A] | 9 |\n\n[^a]: Captain\n\n`<i style=\"text-align: x\">`";
    let site = Site::new().file("content/a.md", page).built();
    let html = site.read("site/a/index.html");
    assert_has(&html, "<td class=\"align-right\">9</td>");
    assert_has(&html, "<a href=\"#footnote:a\">1</a>");
    assert_has(&html, "id=\"footnote:a\"");
    assert_has(&html, "<p>Captain</p>");
    assert_has(&html, "&lt;i style=\"text-align: x\"&gt;");
    site.on_today("check").succeeds();
}

#[test]
fn a_byte_order_mark_and_windows_line_ends_change_nothing() {
    let files = [
        ("content/rules.md", PAGE),
        (
            "content/days/2027-03-02.md",
            "+++\n[boards]\nreach-standard = ['3,1,4,1,5=96']\n+++\nA\nnote.\n",
        ),
        ("templates/page.html", "<h1>{{ page.title }}</h1>\n{{ page.html }}\n"),
        ("templates/assets/css/page.css", "a {\n  color: red;\n}\n"),
        ("strings/en.toml", "[site]\nmenu = '''\nMore\nlinks'''\n"),
    ];
    let built = |save: fn(&str) -> String| {
        files
            .iter()
            .fold(Site::new(), |site, (path, text)| site.file(path, save(text)))
            .built()
            .tree("site")
    };
    assert_same(
        &built(str::to_owned),
        &built(|text| format!("\u{FEFF}{}", text.replace('\n', "\r\n"))),
    );
}

#[test]
fn stars_between_numbers_read_as_arithmetic() {
    let site = Site::new().file("content/sums.md", "Try 2*3*4, *then* (1+2)*3*(4).").built();
    assert_has(&site.read("site/sums/index.html"), "Try 2*3*4, <em>then</em> (1+2)*3*(4).");
}

#[test]
fn an_invalid_page_is_shown_with_its_line_and_cause() {
    let pages = [
        "+++\ntitle = 'A'\n\nText",
        "\n+++\ntitel = 'A'\n+++",
        "+++\ntitle = ‘A’\n+++",
        "+++\norder = 'first'\n+++",
        "Some text.\n\n[Click](JavaScript:go())",
    ];
    insta::assert_snapshot!(errors_for("content/a.md", &pages));
}

#[test]
fn two_files_for_one_address_are_refused() {
    let paths = [
        "content/archive.md",
        "content/2027-03-02.md",
        "static/about/index.html",
        "static/assets",
        "content/a/index.md",
    ];
    let errors =
        paths.map(|path| Site::new().file("content/a.md", "A").file(path, "Mine").build_error());
    let hash = Site::new().built().tree("site/assets").into_keys().next().unwrap()[..12].to_owned();
    let errors = errors.join("\n").replace(&hash, "<hash>");
    insta::assert_snapshot!(errors);
}

#[test]
fn static_files_are_copied_as_they_are() {
    let bytes = b"\xEF\xBB\xBF\x00\xFF\r\n";
    let site = Site::new()
        .file("static/größe 1.svg", bytes)
        .file("static/.well-known/a", "a")
        .file("static/robots.txt", "Mine");
    let site = site.file("content/a.md", "![Size](</größe 1.svg>)").built();
    assert_eq!(site.tree("site")["größe 1.svg"], bytes);
    assert_eq!(site.read("site/.well-known/a"), "a");
    assert_eq!(site.read("site/robots.txt"), "Mine");
    assert_has(&site.read("site/a/index.html"), "src=\"../gr%C3%B6%C3%9Fe%201.svg\"");
    site.on_today("check").succeeds();
}

#[test]
fn a_file_name_with_decomposed_accents_matches_a_link_with_composed_ones() {
    let site = Site::new()
        .file("static/gro\u{308}ße.svg", "<svg/>")
        .file("content/cafe\u{301}.md", "![Size](/größe.svg) [Here](/café/)");
    site.on_today("check").succeeds();
}

#[test]
fn an_unlinked_file_gets_a_warning_and_an_editors_backup_does_not() {
    let site = Site::new()
        .file("content/photo.png", "")
        .file("content/.a.md.swp", "")
        .file("content/~$notes.md", b"\x05\x00\xFF")
        .file("content/a.md~", "");
    let notes = site.build().succeeds().stderr;
    assert_has(&notes, "warning: `content/photo.png` is not a Markdown page");
    assert_eq!(notes.matches("warning").count(), 1);
}

#[cfg(unix)]
#[test]
fn symbolic_links_in_static_are_followed_unless_they_are_broken_or_loop() {
    let site = Site::new().file("art/a.txt", "A").link("static/art", "../art").built();
    assert_eq!(site.read("site/art/a.txt"), "A");
    let links = [("static/gone.png", "nowhere"), ("static/me", "me"), ("static/a/up", "..")];
    insta::assert_snapshot!(links.map(|(path, to)| Site::new().link(path, to).build_error()).concat(), @r"
    error: `static/gone.png` is a link to something that does not exist, or to itself
    error: `static/me` is a link to something that does not exist, or to itself
    error: `static/a/up` is a link to a folder that it is inside, so it has no end
    ");
}

#[test]
fn a_folder_of_unlinked_files_gets_one_warning() {
    let files = ["site/404.html", "site/a/index.html", "site/a/boards.json", "club/photo.png"];
    let site =
        files.iter().fold(Site::new(), |site, name| site.file(&format!("content/{name}"), ""));
    let notes = site.build().succeeds().stderr;
    assert_has(&notes, "warning: `content/site` holds 3 files that are not Markdown pages");
    assert_has(&notes, "warning: `content/club/photo.png` is not a Markdown page");
    assert_eq!(notes.matches("warning").count(), 2);
}

#[test]
fn an_image_from_another_site_gets_a_warning() {
    let page = "![A](https://example.com/a.png) ![B](//example.com/b.png) [C](https://example.com/)\n\
                ![D](https://Example.org/d.png) ![E](data:image/png;base64,AA//) ![F](/f.png)";
    let site = Site::new().config("base_url = 'https://example.org/sums/'");
    let notes = site.file("static/f.png", "").file("content/a.md", page).build().succeeds().stderr;
    assert_has(&notes, "`content/a.md` shows the image `https://example.com/a.png` from another");
    assert_has(&notes, "`//example.com/b.png`");
    assert_eq!(notes.matches("warning").count(), 2);
}
