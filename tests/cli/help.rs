//! The built-in help pages, and the facts that a page with `template = true` can use.

use crate::fixture::{Site, assert_has, assert_lacks};

const SCHOOL: &str = "rulesets = ['year-3']\npractice_rulesets = ['year-3', 'year-4']\n\
    [ruleset.year-3]\nextends = 'reach-beginner'\ntitle = 'Year *3* | <b>'\noperators = '+-'\ntile_range = [1, 20]\n\
    [ruleset.year-4]\nextends = 'countdown'\ntitle = 'Year 4'";

const FOUR_LANGUAGES: &str =
    "languages = ['en', 'fr', 'de', 'es']\nbase_url = 'https://example.org/'";
/// Where each of those languages is published.
const FOLDERS: [&str; 4] = ["", "fr/", "de/", "es/"];
const PAGES: [&str; 6] = ["forge", "reach", "strategy", "mistakes", "questions", "about"];

/// The `<main>` element of a built page.
fn main_of(site: &Site, page: &str) -> String {
    let html = site.read(&format!("site/{page}/index.html"));
    html[html.find("<main").unwrap()..html.find("</main>").unwrap()].to_owned()
}

/// The rows of a page's first table as HTML, one to a line, with ` | ` between the cells.
fn first_table(site: &Site, page: &str) -> String {
    let html = main_of(site, page);
    let rows =
        &html[html.find("<tbody>").unwrap() + "<tbody>".len()..html.find("</tbody>").unwrap()];
    rows.trim().replace("</td><td>", " | ").replace("<tr><td>", "").replace("</td></tr>", "")
}

/// The generated tables of `pages`, in each of the four languages.
fn tables_in_each_language(site: &Site, pages: &[&str]) -> String {
    let paths =
        FOLDERS.iter().flat_map(|folder| pages.iter().map(move |page| format!("{folder}{page}")));
    paths.map(|path| format!("/{path}/\n{}\n\n", first_table(site, &path))).collect()
}

#[test]
fn the_tables_state_the_default_sites_rules_in_each_language() {
    let config = format!("start = 2027-03-01\ndays_ahead = 5\n{FOUR_LANGUAGES}");
    let site = Site::empty().file("sumsmith.toml", config).built();
    insta::assert_snapshot!(tables_in_each_language(&site, &["forge", "reach", "questions"]));
}

#[test]
fn the_tables_state_an_unusual_sites_rules_in_each_language() {
    let site = Site::new().config(&format!(
        "{FOUR_LANGUAGES}
        timezone = 'America/New_York'
        tools = ['worksheet']
        rulesets = ['loose', 'sprint', 'near']
        practice_rulesets = ['reach-hard']

        [ruleset.loose]
        game = 'forge'
        tile_count = 3
        deck = [2, 2, 3, 4, 7, 9, 12]
        operators = '-*'
        step_results = 'any'

        [ruleset.sprint]
        extends = 'twenty-four'
        step_results = 'whole'
        time_limit = 90

        [ruleset.near]
        extends = 'reach-beginner'
        scoring = 'nearest'
        groups = [{{ count = 1, deck = [20, 50] }}, {{ count = [2, 4], tile_range = [2, 9] }}]"
    ));
    let site = site.built();
    insta::assert_snapshot!(tables_in_each_language(&site, &["forge", "reach", "questions"]));
}

#[test]
fn the_help_names_only_the_sites_own_levels() {
    let site = Site::new().config(SCHOOL);
    assert_lacks(&site.build().succeeds().stderr, "`year-4`");
    let levels = first_table(&site, "reach");
    assert_has(&levels, "#year-3\">Year *3* | &lt;b&gt;</a> | 4 numbers from 1–20<br>");
    assert_has(&levels, "\nYear 4 | 6 numbers");
    for page in PAGES {
        for level in ["Beginner", "Standard", "Hard", "Easy", "Normal", "Timed"] {
            assert_lacks(&main_of(&site, page), level);
        }
    }
    assert_has(&site.read("site/index.html"), "content=\"A number puzzle, new every day.");
}

#[test]
fn markup_in_a_publishers_string_stays_text_inside_its_cell() {
    let site =
        Site::new().file("strings/en.toml", "help.levels.whole = \"*No* | <b>\\n[a](b)\"").built();
    assert_has(&first_table(&site, "forge"), "<br>*No* | &lt;b&gt; [a](b)");
}

#[test]
fn a_site_with_no_tools_and_one_game_has_no_dead_link_or_mention_of_a_tool() {
    for ruleset in ["forge-easy", "countdown"] {
        let site = Site::new()
            .config(&format!("{FOUR_LANGUAGES}\ntools = []\nrulesets = ['{ruleset}']"))
            .built();
        assert_eq!(site.on_today("check").succeeds().stderr, "");
        for folder in FOLDERS {
            assert_eq!(first_table(&site, &format!("{folder}questions")).lines().count(), 1);
        }
        for page in PAGES {
            for tool in ["practice", "worksheet", "projector"] {
                assert_lacks(&main_of(&site, page).to_lowercase(), tool);
            }
        }
    }
}

#[test]
fn only_a_site_that_allows_no_other_origins_promises_to_load_nothing_from_them() {
    let promises = ["loads nothing from other", "ne charge rien", "lädt nichts", "no carga nada"];
    for (origins, is_promised) in [("[]", true), ("['https://stats.example.org']", false)] {
        let site =
            Site::new().config(&format!("{FOUR_LANGUAGES}\nallow_origins = {origins}")).built();
        for (folder, promise) in FOLDERS.into_iter().zip(promises) {
            let page = main_of(&site, &format!("{folder}questions")).replace('\n', " ");
            assert_eq!(page.contains(promise), is_promised, "{folder} with {origins}");
        }
    }
}

#[test]
fn a_translation_has_the_same_few_template_tags_as_its_original() {
    let content = Site::empty().copy_of("content");
    let tags = |folder: &str| -> Vec<String> {
        let text = PAGES.map(|page| content.read(&format!("{folder}{page}.md"))).concat();
        let tags = text.split('{').filter_map(|rest| rest.split_once('}'));
        let is_heading_id = |tag: &&str| tag.starts_with('#');
        tags.map(|(tag, _)| tag).filter(|tag| !is_heading_id(tag)).map(str::to_owned).collect()
    };
    let english = tags("");
    assert!(english.len() <= 12, "state what differs between sites in a table: {english:?}");
    for folder in FOLDERS {
        assert_eq!(tags(folder), english, "{folder}");
    }
}

#[test]
fn a_publishers_page_can_use_every_documented_variable() {
    let page = "+++\ntemplate = true\n+++\n\
        {{ forge.offered }} {{ reach.daily }} {{ tools | join }} {{ timezone }} {{ calls_others }}\n\n\
        {% for l in rounds %}\n\
        {{ l.name }} {{ l.title }} {{ l.is_daily }} {{ l.tile_count }} {{ l.use_all }} \
        {{ l.step_results }} {{ l.nearest }} {{ l.time_limit }} {{ l.allow_plain_sum }} \
        {{ l.allow_leftmost }} {{ l.weekend_fractions }}; {{ l.tiles }}; {{ l.operators }}; {{ l.targets }}\n\
        {% endfor %}\n\n\
        {{ reach.levels | map(attribute='name') | join }}\n\n{{ reach.rules_table }}";
    let site = Site::new().config("tools = ['solver']\ntimezone = 'Asia/Tokyo'");
    let site = site.file("content/a.md", page).built();
    let html = main_of(&site, "a").to_lowercase();
    assert_has(&html, "<p>true reach-standard solver asia/tokyo false</p>");
    assert_has(
        &html,
        "countdown-timed timed false 6 false positive true 30 true true false; 1–10, 25, 50, 75, 100; + − × ÷; 100–999",
    );
    assert_has(&html, "<p>reach-standard</p>");
    assert_eq!(first_table(&site, "a"), first_table(&site, "reach"));
}

#[test]
fn help_for_a_game_that_is_offered_nowhere_keeps_only_its_address() {
    for config in [SCHOOL, "rulesets = ['countdown']\ntools = ['embed']"] {
        let site = Site::new().config(config).built();
        assert_has(&site.read("site/forge/index.html"), "<h1>How to play Forge</h1>");
        assert_has(&site.read("site/forge/index.html"), "noindex");
        assert_eq!(first_table(&site, "forge"), "– | This site has no levels of this game.");
        assert_lacks(&site.read("site/reach/index.html"), "noindex");
        for (path, bytes) in site
            .tree("site")
            .into_iter()
            .filter(|(path, _)| path.ends_with(".html") && !path.starts_with("forge/"))
        {
            let page = String::from_utf8(bytes).unwrap();
            assert!(
                !page.contains("forge/\"")
                    && !page[page.find("<body").unwrap()..].contains("Forge<"),
                "{path}"
            );
        }
    }
    let practised = Site::new().config("rulesets = ['countdown']").built();
    assert_has(&practised.read("site/index.html"), "href=\"./forge/\"");
}

#[test]
fn a_page_is_a_template_only_if_it_says_so() {
    let site = Site::new().file("content/a.md", "{{ forge.name }}").built();
    assert_has(&site.read("site/a/index.html"), "<p>{{ forge.name }}</p>");
    let site = site
        .file("content/a.md", "+++\ntemplate = true\n+++\n## {{ forge.name }} {{ \"{#win}\" }}")
        .built();
    assert_has(&site.read("site/a/index.html"), "<h2 id=\"win\">Forge</h2>");
    let error =
        site.file("content/a.md", "+++\ntemplate = true\n+++\n\n{{ forge.nmae }}").build_error();
    assert_has(&error, "content/a.md:5:");
}
