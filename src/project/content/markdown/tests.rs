use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::*;
use crate::common::html::Tags;
use crate::project::content::link_resolver::LinkResolver;

fn html_of(text: &str) -> String {
    let source = Source::decode("page.md".to_owned(), text.as_bytes()).unwrap();
    let mut markdown = Markdown::parse(&source, 0, "page/", ContentPath::default()).unwrap();
    markdown.name_headings(&BTreeSet::new());
    markdown.resolve_links(&LinkResolver::new(&[], &[], BTreeMap::new()), "");
    markdown.to_html("../").trim().to_owned()
}

#[test]
fn a_star_between_operands_is_arithmetic() {
    assert_eq!(
        html_of("2*3*4, (1+2)*3*(4) and `5*6`"),
        "<p>2*3*4, (1+2)*3*(4) and <code>5*6</code></p>"
    );
    assert_eq!(html_of("*try 2*3* or **4*5**"), "<p><em>try 2*3</em> or <strong>4*5</strong></p>");
}

#[test]
fn a_star_beside_a_blank_is_arithmetic_and_one_inside_a_word_ends_emphasis() {
    for (text, html) in [
        ("Try 3*?*4 and 2*?*6.", "Try 3*?*4 and 2*?*6."),
        ("?*4 = 8 and 2*? = 6, □*2*□", "?*4 = 8 and 2*? = 6, □*2*□"),
        ("*Note*s and *Note*s", "<em>Note</em>s and <em>Note</em>s"),
        ("Is it *10*? *Why?*", "Is it <em>10</em>? <em>Why?</em>"),
        ("width*height*depth, *a*b*", "width*height*depth, <em>a*b</em>"),
    ] {
        assert_eq!(html_of(text), format!("<p>{html}</p>"));
    }
}

#[test]
fn raw_html_is_escaped() {
    assert_eq!(html_of("<script>go()</script>"), "<p>&lt;script&gt;go()&lt;/script&gt;</p>");
    assert_eq!(
        html_of("<kbd>Z</kbd> <b>x</b><!-- aside -->"),
        "<p><kbd>Z</kbd> &lt;b&gt;x&lt;/b&gt;</p>"
    );
    assert_eq!(html_of("<!-- one\ntwo -->\n\nText"), "<p>Text</p>");
}

#[test]
fn links_inside_the_site_become_relative() {
    assert_eq!(html_of("[a](/rules/#top)"), r#"<p><a href="../rules/#top">a</a></p>"#);
    assert_eq!(
        html_of("[a](https://example.org/2*3)"),
        r#"<p><a href="https://example.org/2*3">a</a></p>"#
    );
    assert_eq!(
        html_of("<jo@example.org>"),
        r#"<p><a href="mailto:jo@example.org">jo@example.org</a></p>"#
    );
}

#[test]
fn headings_get_distinct_ids() {
    let html = html_of("## Why 24?\n## Why 24");
    assert_eq!(html, "<h2 id=\"why-24\">Why 24?</h2>\n<h2 id=\"why-24-1\">Why 24</h2>");
}

/// The HTML of `text`, without the line ends between its tags.
fn flat(text: &str) -> String {
    html_of(text).replace(">\n", ">").replace("\n<", "<")
}

#[track_caller]
fn assert_renders(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter(|(text, html)| flat(text) != *html);
    let wrong: Vec<_> =
        wrong.map(|(text, _)| format!("{text:?}\n  gave {:?}", flat(text))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_star_beside_any_kind_of_number_is_arithmetic() {
    let sums = [
        "3*¼*8",
        "½*6*2½",
        "2*3²*4",
        "3*-2*4",
        "3*−2*4",
        "3*.5*8",
        "50%*8*2",
        "2*4!*3",
        "2*[3+1]*4",
        "2*√9*4",
        "2*π*r",
        "2*£3*4",
        "3*__*4",
        "2**3 + 4**2",
    ];
    assert_eq!(html_of("__*Note*__"), "<p><strong><em>Note</em></strong></p>");
    for sum in sums {
        assert_eq!(html_of(sum), format!("<p>{sum}</p>"));
    }
    assert_renders(&[(
        "*¼* of **8**, *10*-15",
        "<p><em>¼</em> of <strong>8</strong>, <em>10</em>-15</p>",
    )]);
}

#[test]
fn lines_of_working_stay_one_under_another() {
    assert_renders(&[
        (
            "75 + 4 = 79\n79 × 5 = 395\n- 6 = 389",
            "<p>75 + 4 = 79<br />79 × 5 = 395<br />- 6 = 389</p>",
        ),
        (
            "79\n* 5 = 395\n+ 6 = 401\n÷ 1 = 401",
            "<p>79<br />* 5 = 395<br />+ 6 = 401<br />÷ 1 = 401</p>",
        ),
        (
            "Start with 395\n- 6 = 389\n- 9 = 380",
            "<p>Start with 395<br />- 6 = 389<br />- 9 = 380</p>",
        ),
        ("79 × 5 = 395\n\n- 6 = 389", "<p>79 × 5 = 395</p><p>- 6 = 389</p>"),
        (
            "So:\n2 + 2 = 4\n4*3 = **12**\nDone",
            "<p>So:<br />2 + 2 = 4<br />4*3 = <strong>12</strong><br />Done</p>",
        ),
        (
            "Step 1: 2 + 2 = 4\nStep 2: 4 × 3 = 12",
            "<p>Step 1: 2 + 2 = 4<br />Step 2: 4 × 3 = 12</p>",
        ),
        ("(2 + 2) × 3\n= 4 × 3\n= 12", "<p>(2 + 2) × 3<br />= 4 × 3<br />= 12</p>"),
        ("2 + 2 =\n3 + 3 =", "<p>2 + 2 =<br />3 + 3 =</p>"),
        ("395\n- 6\n---\n389", "<p>395<br />- 6<br />---<br />389</p>"),
        ("> 5 × 4 = 20\n> - 6 = 14", "<blockquote><p>5 × 4 = 20<br />- 6 = 14</p></blockquote>"),
        ("1. 5 × 4 = 20\n   - 6 = 14", "<ol><li>5 × 4 = 20<br />- 6 = 14</li></ol>"),
        ("```\n5 × 4 = 20\n- 6 = 14\n```", "<pre><code>5 × 4 = 20\n- 6 = 14</code></pre>"),
    ]);
}

#[test]
fn wrapped_prose_and_real_lists_are_not_working() {
    for prose in [
        "The quickest way there is to see that\n25 × 4 = 100\nand to go on from that.",
        "Most people begin with the fact that 25 × 4 = 100\nand 3 + 4 = 7 is all that they need after it.",
        "Note that\n25 × 4 =\n100.",
        "It ran in\n2024,\n2025.",
    ] {
        assert_eq!(html_of(prose), format!("<p>{prose}</p>"));
    }
    assert_renders(&[
        ("- 6 + 4 = 10\n- 3 × 3 = 9", "<ul><li>6 + 4 = 10</li><li>3 × 3 = 9</li></ul>"),
        ("Week 3\n- 6 + 4 = 10", "<p>Week 3</p><ul><li>6 + 4 = 10</li></ul>"),
        ("Points:\n- 1 = 10\n- 2 = 7", "<p>Points:</p><ul><li>1 = 10</li><li>2 = 7</li></ul>"),
        ("2 + 2 = 4\n- 6 apples", "<p>2 + 2 = 4</p><ul><li>6 apples</li></ul>"),
        ("24\n- 6 × 4\n- 8 × 3", "<p>24</p><ul><li>6 × 4</li><li>8 × 3</li></ul>"),
        ("2026\n---\n5", "<h2 id=\"2026\">2026</h2><p>5</p>"),
    ]);
}

#[test]
fn a_spoiler_holds_markdown_however_it_is_laid_out() {
    let html = "<details><summary>The <em>key</em></summary><p>It is <strong>42</strong></p></details><p>Next</p>";
    assert_renders(&[
        ("<details>\n<summary>The *key*</summary>\n\nIt is **42**\n\n</details>\n\nNext", html),
        ("<details>\n<summary>The *key*</summary>\nIt is **42**\n</details>\nNext", html),
        ("<details><summary>The *key*</summary>It is **42**</details>Next", html),
        ("<details>\n    <summary>The *key*</summary>\n    It is **42**\n</details>\n\nNext", html),
        (
            "<DETAILS ontoggle='go()'>\n\n<Summary>\n\nThe *key*\n\n</Summary>\n\nIt is **42**</DETAILS>\n\nNext",
            html,
        ),
        ("<details>\n<summary>The *key*\nIt is **42**\n</details>\n\nNext", html),
        (
            "So<details open><summary>A</summary>b</details>c",
            "<p>So</p><details open><summary>A</summary><p>b</p></details><p>c</p>",
        ),
        (
            "<details>\n- a\n- [b]\n</details>\n<details>\n4 × 5\n- 6 = 14\n</details>\n\n[b]: #top",
            "<details><ul><li>a</li><li><a href=\"#top\">b</a></li></ul></details><details><p>4 × 5<br />- 6 = 14</p></details>",
        ),
        ("<details>\n\n- a</details>\n\nb", "<details><ul><li>a</li></ul></details><p>b</p>"),
        ("<details>\n\na\n\nb", "<details><p>a</p><p>b</p></details>"),
        ("> <details>\n> a\n\nb", "<blockquote><details><p>a</p></details></blockquote><p>b</p>"),
        ("</details>", "&lt;/details&gt;"),
        ("`<details>`", "<p><code>&lt;details&gt;</code></p>"),
    ]);
}

#[test]
fn an_img_keeps_only_harmless_attributes() {
    assert_renders(&[
        (
            "<img src=/a.png alt='A \"b\" &amp; c' width=200px height='1\" onload=\"go()' onerror=go() style='x' srcset='//x'>",
            "<p><img width=\"200\" src=\"../a.png\" alt=\"A &quot;b&quot; &amp; c\" /></p>",
        ),
        (
            "[<img\nsrc=\"/a.png\"/>](/b/)",
            "<p><a href=\"../b/\"><img src=\"../a.png\" alt=\"\" /></a></p>",
        ),
        ("<img onerror=go()>", "<p>&lt;img onerror=go()&gt;</p>"),
    ]);
}

#[test]
fn a_bare_address_is_a_link_and_a_file_name_is_not() {
    assert_renders(&[
        (
            "(https://example.org/a_b?c&d).",
            "<p>(<a href=\"https://example.org/a_b?c&amp;d\">https://example.org/a_b?c&amp;d</a>).</p>",
        ),
        (
            "www.example.org, jo@example.org",
            "<p><a href=\"https://www.example.org\">www.example.org</a>, <a href=\"mailto:jo@example.org\">jo@example.org</a></p>",
        ),
        (
            "notes.md logo@2x.png 1.5 javascript://a.org/%0Ago()",
            "<p>notes.md logo@2x.png 1.5 javascript://a.org/%0Ago()</p>",
        ),
        (
            "[www.example.org](#top) `www.example.org`",
            "<p><a href=\"#top\">www.example.org</a> <code>www.example.org</code></p>",
        ),
    ]);
}

#[test]
fn a_tasks_words_label_its_box() {
    assert_renders(&[(
        "- [x] *Add*\n  - [ ] Halve",
        "<ul><li class=\"task\"><label><input disabled=\"\" type=\"checkbox\" checked=\"\"/><em>Add</em></label><ul><li class=\"task\"><label><input disabled=\"\" type=\"checkbox\"/>Halve</label></li></ul></li></ul>",
    )]);
}

#[test]
fn no_comment_is_published_unless_it_is_code() {
    for text in [
        "a <!-- secret\n\n- secret --> b",
        "<div>\n<!-- secret\n\nsecret -->\n</div>",
        "<!-- a --> b <!-- secret -->",
        "<details><!-- secret --></details>",
        "# A <!-- secret -->",
        "![a <!-- secret -->](b.png)",
        "a <!-- secret",
    ] {
        assert!(!html_of(text).contains("secret") && !html_of(text).contains("!--"), "{text}");
    }
    assert_renders(&[("`<!-- a -->`", "<p><code>&lt;!-- a --&gt;</code></p>")]);
}

#[test]
fn a_no_break_space_after_a_mark_counts_as_a_plain_one() {
    for text in ["## A", "- [ ] a\n- [x] b", "> 1. a", "> [!TIP]\n> a"] {
        assert_eq!(html_of(&text.replace(' ', "\u{A0}")), html_of(text));
    }
    assert_eq!(html_of("\u{A0}Oui\u{A0}!"), "<p>\u{A0}Oui\u{A0}!</p>");
}

/// Pieces of Markdown and HTML that interact.
const PIECES: [&str; 30] = [
    "<details>",
    "</details>",
    "<summary>",
    "</summary>",
    "<img src=a width=1 onerror=go()>",
    "<div>",
    "<script>",
    "<!--",
    "-->",
    "\n",
    "\n",
    "\n\n",
    "    ",
    "\t",
    "> ",
    "- ",
    "- [x] ",
    "# ",
    "*",
    "`",
    "```",
    "[",
    "![",
    "](a)",
    "é",
    "6 = 389",
    "|",
    "\"",
    "<",
    "www.a.org",
];

#[test]
fn any_mix_of_markup_gives_closed_spoilers_and_no_script() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..20_000 {
        let text: String =
            (0..12).map(|_| PIECES[random.next_u32() as usize % PIECES.len()]).collect();
        let html = html_of(&text);
        assert_eq!(
            html.matches("<details").count(),
            html.matches("</details>").count(),
            "{text:?}"
        );
        let tags = Tags::of(html.as_bytes());
        assert!(tags.resources().all(|resource| resource.directive == "img-src"), "{text:?}");
        assert!(!html.contains(|c: char| c.is_control() && !c.is_whitespace()), "{text:?}");
    }
}
