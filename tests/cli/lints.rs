//! A newcomer's likely mistakes each get a message that says what to do.

use crate::fixture::{Site, assert_has, assert_lacks};

const BILINGUAL: &str = "languages = ['en', 'fr']\nbase_url = 'https://example.org/'";

fn warnings_for(files: &[(&str, &str)]) -> String {
    let site = Site::new().config(BILINGUAL);
    let site = files.iter().fold(site, |site, (path, text)| site.file(path, text));
    site.on_today("check").succeeds().stderr
}

#[test]
fn a_theme_file_outside_templates_gets_a_warning_with_the_right_path() {
    let misplaced =
        [("template/page.html", ""), ("hooks/footer.html", ""), ("static/custom.css", "")];
    insta::assert_snapshot!(warnings_for(&misplaced), @r"
    warning: `template` has no effect where it is; move it to `templates`
    warning: `hooks/footer.html` has no effect where it is; move it to `templates/hooks/footer.html`
    warning: `static/custom.css` has no effect where it is; move it to `templates/assets/css/custom.css`
    ");
    let link = "<link rel=\"stylesheet\" href=\"{{ top }}custom.css\">";
    assert_eq!(warnings_for(&[("static/custom.css", ""), ("templates/hooks/head.html", link)]), "");
    assert_has(
        &Site::new().refusal("theme copy custom.css"),
        "write your own as templates/assets/",
    );
}

#[test]
fn a_block_that_no_page_shows_gets_a_warning() {
    let page = "{% extends 'builtin/page.html' %}{%- block content %}{% endblock %}\
        {% block main %}{% block aside %}{% endblock %}{% endblock %}";
    let warnings = warnings_for(&[("templates/page.html", page)]);
    assert_has(&warnings, "the block `content` in `templates/page.html` is not shown");
    assert_eq!(warnings.lines().count(), 1, "{warnings}");
    let site = Site::new().file("templates/page.html", "{% extends 'page.html' %}");
    assert_has(&site.build_error(), "put `builtin/` before it");
}

#[test]
fn a_change_to_only_one_language_gets_a_warning() {
    let english = "rules.game.forge = 'Anvil'\ncustom.legal = 'Ours'\ncustom.by = 'By {name}'";
    let files = [
        ("strings/en.toml", english),
        ("strings/fr.toml", "custom.by = 'Par {nom}'"),
        ("content/legal.fr.md", "Mentions"),
    ];
    insta::assert_snapshot!(warnings_for(&files), @r"
    warning: `strings/fr.toml` has `{nom}` in `custom.by`, which the English string lacks
    warning: a game is renamed in another language, but not in `fr`; set `rules.game.forge` in strings/fr.toml
    warning: `content/legal.fr.md` is a page of its own; a translation has the original's name, in content/fr/
    warning: strings/fr.toml lacks these strings, so they stay in English:
      custom.legal
    ");
}

#[test]
fn the_error_for_a_misplaced_note_names_the_right_folder() {
    for (path, folder) in [
        ("content/2027-03-02.md", "content/days/"),
        ("content/days/fr/2027-03-02.md", "content/fr/days/"),
    ] {
        assert_has(
            &Site::new().file(path, "Note").build_error(),
            &format!("move it into {folder}"),
        );
    }
}

#[test]
fn the_error_for_a_broken_link_suggests_the_intended_address() {
    let site = || {
        Site::new()
            .config("tools = []")
            .file("static/hall.png", "")
            .file("content/parents/index.md", "")
    };
    for (link, remedy) in [
        ("hall.png", "`/hall.png`"),
        ("static/hall.png", "`/hall.png`"),
        ("parents", "`/parents/`"),
        ("www.example.org", "`https://www.example.org`"),
        ("office@example.org", "`mailto:office@example.org`"),
        ("/solver/", "`tools` in sumsmith.toml"),
        ("map@2x.png", "link to a page as in"),
    ] {
        let site = site().file("content/Maths Club.md", format!("[a]({link})"));
        assert_has(&site.on_today("check").exits(2).stderr, remedy);
    }
}

#[test]
fn a_link_with_a_space_in_its_address_gets_a_warning() {
    let warnings = warnings_for(&[("content/a.md", "![x](Class Photo.png) and [2 + 3](4 + 1.5)")]);
    assert_has(&warnings, "write the address as `<Class Photo.png>`");
    assert_lacks(&warnings, "1.5");
}
