//! `sumsmith print`. `tests/browser/column.spec.js` measures the result as it is drawn.

use crate::fixture::{Site, TODAY, assert_has, assert_lacks};

/// The root's width, and each piece of text.
#[track_caller]
fn column(site: &Site, arguments: &str) -> (String, Vec<String>) {
    site.on_today(&format!("print {arguments} --output out/day.svg")).succeeds();
    let svg = site.read("out/day.svg");
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    let width = document.root_element().attribute("width").unwrap().to_owned();
    (width, texts.map(|node| node.text().unwrap_or_default().replace('\u{A0}', " ")).collect())
}

#[test]
fn a_column_has_the_brand_the_rules_the_boards_and_the_solutions_of_the_day_before() {
    let site = Site::new().config("title = 'Q&A <Times>'").built();
    for (name, rules) in
        [("forge-easy", "with + −. Use every tile once."), ("reach-standard", "with + − × ÷.")]
    {
        let (width, texts) = column(&site, &format!("2027-03-06 --ruleset {name}"));
        let all = texts.join(" ");
        assert_eq!((width.as_str(), texts[0].as_str()), ("60.0mm", "Q&A <Times>"));
        for part in ["No. 6", "Saturday 6 March 2027", rules, "to No. 5"] {
            assert_has(&all, part);
        }
        for row in site
            .on_today(&format!("boards --json --ruleset {name} --from 2027-03-05 --to 2027-03-06"))
            .json_lines()
        {
            let solution = row["solution"]
                .as_str()
                .unwrap()
                .replace('-', "−")
                .replace('*', "×")
                .replace('/', "÷");
            assert_eq!(
                all.contains(&format!("{solution} = {}", row["target"])),
                row["number"] == 5,
                "{row}"
            );
            if row["number"] == 6 {
                assert_has(
                    &all,
                    &row["tiles"].to_string().replace(['[', ']'], "").replace(',', " "),
                );
                assert!(texts.contains(&row["target"].to_string()));
            }
        }
    }
    assert_lacks(&column(&site, "2027-03-01 --ruleset forge-easy").1.join(" "), "Solutions");
}

#[test]
fn a_vector_logo_is_drawn_as_shapes_and_its_styles_and_scripts_stay_out() {
    let logo = "<?xml version='1.0'?><svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 20'>\
        <style>rect { fill: #a3161c }</style><script>alert(1)</script><rect width='9' height='9'/>\
        <text y='18' font-family='Georgia'>Q&amp;A</text></svg>";
    let site = Site::new().config("logo = 'logo.svg'").file("static/logo.svg", logo);
    column(&site, "2027-03-06 --ruleset reach-standard");
    let svg = site.read("out/day.svg");
    for part in ["<path fill=\"#a3161c\"", "font-family=\"Georgia\"", "Q&amp;A"] {
        assert_has(&svg, part);
    }
    for part in ["<image", "filter", "<style", "<script"] {
        assert_lacks(&svg, part);
    }
}

#[test]
fn any_other_logo_is_inside_the_file_as_it_is() {
    let site = Site::new().config("logo = 'logo.avif'").file("static/logo.avif", "pixels");
    column(&site, "2027-03-06 --ruleset reach-standard");
    assert_has(&site.read("out/day.svg"), "href=\"data:image/avif;base64,cGl4ZWxz\"");
}

#[test]
fn a_width_may_be_given_in_several_units() {
    for (given, width) in
        [("45", "45.0mm"), ("4,5CM", "45.0mm"), ("2in", "50.8mm"), ("144pt", "50.8mm")]
    {
        assert_eq!(
            column(&Site::new(), &format!("2027-03-06 --ruleset forge-easy --width {given}")).0,
            width
        );
    }
}

#[test]
fn a_publishers_template_replaces_the_built_in_one() {
    let template = "<svg width='{{ column.width }}'><text>{{ column.previous.number }} {{ column.boards | length }}</text></svg>";
    let site = Site::new().file("templates/print.svg", template);
    assert_eq!(column(&site, "2027-03-06 --ruleset forge-easy").1, ["5 10"]);
    assert_lacks(&site.build().succeeds().stderr, "warning");
    assert!(!site.has("site/print.svg"));
}

#[test]
fn bad_arguments_are_named_and_write_nothing() {
    let errors = [
        "2027-03-06 --ruleset forge-easy -o day.pdf",
        "2027-03-06 --ruleset forge-easy -o -",
        "2027-03-06 --ruleset forge-easy -o day.svg --language nl",
        "2027-03-06 --ruleset countdown -o day.svg",
        "2027-04-06 --ruleset forge-easy -o day.svg",
        "2027-03-06 --ruleset forge-easy -o day.svg --width 10mm",
        "2027-03-06 --ruleset forge-easy -o day.svg --width NaN",
        "2027-03-06 --ruleset forge-easy -o day.svg --width 300px",
    ];
    insta::assert_snapshot!(
        errors
            .map(|arguments| Site::new().refusal(&format!("print {arguments} --today {TODAY}")))
            .join("\n")
    );
}

#[test]
fn a_column_may_be_in_any_language_of_the_site() {
    let site = Site::new().config("languages = ['en', 'fr']");
    assert_has(
        &column(&site, "2027-03-06 --ruleset forge-easy --language FR").1.join(" "),
        "samedi 6 mars 2027",
    );
    let run = site.on_today("print 2027-03-06 --ruleset forge-easy --language fr -o day.svg");
    assert_has(&run.succeeds().stderr, "Wrote No. 6");
}

#[test]
fn among_the_sites_sources_only_an_earlier_column_is_replaced() {
    let site = Site::new().file("static/logo.svg", "<svg/>");
    let print = |file| {
        format!("print 2027-03-06 --ruleset forge-easy --today {TODAY} -o static/{file}.svg")
    };
    assert_has(&site.refusal(&print("logo")), "one of the site's sources");
    for _ in 0..2 {
        site.run(&print("today")).succeeds();
    }
}

#[test]
fn a_column_says_when_its_board_needs_a_fraction() {
    let day = |board| format!("+++\n[boards]\ntwenty-four = ['{board}']\n+++");
    let site = Site::new()
        .config("rulesets = ['twenty-four']")
        .file("content/days/2027-03-05.md", day("5,6,7,8=24"))
        .file("content/days/2027-03-06.md", day("3,3,8,8=24"))
        .built();
    let words = |date| column(&site, &format!("{date} --ruleset twenty-four")).1.join(" ");
    assert_has(&words("2027-03-05"), "Fractions are allowed.");
    assert_has(&words("2027-03-06"), "You need a fraction.");
}
