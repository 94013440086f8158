//! Hidden files and drafts are never published.

use crate::fixture::{Site, assert_has, assert_lacks};

const DRAFT: &str = "+++\ndraft = true\n+++\n";

pub fn bilingual() -> Site {
    Site::new().config("languages = ['en', 'fr']\nbase_url = 'https://example.org/'")
}

/// Fails if any built file has `embargo` in its name or its text, as all private files here do.
#[track_caller]
pub fn assert_nothing_leaks(site: &Site) {
    let leaks = site.tree("site").into_iter().filter(|(path, bytes)| {
        path.contains("embargo") || String::from_utf8_lossy(bytes).contains("embargo")
    });
    assert_eq!(leaks.map(|(path, _)| path).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn hidden_files_are_left_out_of_every_folder() {
    let paths = [
        "static/.env",
        "static/.ssh/id_rsa",
        "static/club/.htpasswd",
        "static/.well-known/.env",
        "content/.env",
        "content/.old/a.md",
        "content/fr/.a.md",
        "content/days/.2027-03-02.md",
        "templates/assets/.env",
        "templates/root/.env",
        "templates/pages/.a.html",
    ];
    let site = paths.iter().fold(bilingual(), |site, path| site.file(path, "embargo"));
    let site = site.file("content/a.md", "[Beside](.env) and [static](/.env)");
    let notes = site.build().succeeds().stderr;
    assert_nothing_leaks(&site);
    assert_has(&notes, "note: `static/.env` is hidden, so it is not published\n");
    assert_has(&notes, "note: `static/.ssh` is hidden");
    assert_eq!(notes.matches("is hidden").count(), 4);
}

#[test]
fn the_hidden_files_that_hosts_look_for_are_published() {
    let names =
        [".well-known/security.txt", ".htaccess", "club/.htaccess", ".nojekyll", ".domains"];
    let site =
        names.iter().fold(Site::new(), |site, name| site.file(&format!("static/{name}"), name));
    assert_lacks(&site.build().succeeds().stderr, "hidden");
    for name in names {
        assert_eq!(site.read(&format!("site/{name}")), name);
    }
}

#[test]
fn hidden_files_that_an_earlier_release_published_are_deleted() {
    let site = Site::new().built();
    let manifest = site.read("site/.sumsmith-files") + ".env\n.ssh/id_rsa\n";
    let paths = ["static/.env", "static/.ssh/id_rsa", "site/.env", "site/.ssh/id_rsa"];
    let site = paths.iter().fold(site, |site, path| site.file(path, "embargo"));
    let site = site.file("site/.sumsmith-files", manifest).built();
    assert_nothing_leaks(&site);
    assert!(!site.has("site/.ssh") && site.has("static/.env"));
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_cannot_publish_a_hidden_file_or_a_draft() {
    let site = Site::new()
        .file(".env", "embargo")
        .file(".ssh/id_rsa", "embargo")
        .file("art/.env", "embargo")
        .file("art/a.txt", "A")
        .file("content/plans/index.md", format!("{DRAFT}embargo"))
        .file("content/plans/map.svg", "embargo")
        .link("content/plans/a.txt", "../../art/a.txt")
        .link("static/settings.txt", "../.env")
        .link("static/twice.txt", "settings.txt")
        .link("static/keys", "../.ssh")
        .link("static/key", "../.ssh/id_rsa")
        .link("static/art", "../art")
        .link("static/sources", "../content")
        .link("content/settings.md", "../.env")
        .link("templates/root/settings.txt", "../../.env")
        .link("templates/assets/keys", "../../.ssh");
    let notes = site.build().succeeds().stderr;
    assert_nothing_leaks(&site);
    assert_eq!(site.read("site/art/a.txt"), "A");
    assert_has(&notes, "`static/settings.txt` is a link to something hidden or to a draft");
    assert_has(&notes, "`static/sources/plans/index.md` is a link");
    let error = site.link("templates/assets/map.svg", "../../content/plans/map.svg").build_error();
    assert_has(&error, "`templates/assets/map.svg` is a link to a draft");
}

#[test]
fn a_draft_is_a_draft_in_every_language() {
    let site = bilingual()
        .file("content/embargo.md", DRAFT)
        .file("content/fr/embargo.md", "Texte")
        .file("content/embargo.fr.md", "Texte")
        .file("content/en/embargo-2.md", DRAFT)
        .file("content/fr/embargo-2.md", "+++\ndraft = false\n+++\nTexte")
        .built();
    assert_nothing_leaks(&site);
}

#[test]
fn a_translation_can_be_a_draft_alone() {
    let site = bilingual().file("content/a.md", "Text");
    let site = site.file("content/fr/a.md", format!("{DRAFT}embargo")).built();
    assert!(site.has("site/a") && !site.has("site/fr/a"));
    assert_nothing_leaks(&site);
}

#[test]
fn a_draft_keeps_its_pictures_and_its_folder_private() {
    let site = bilingual()
        .file("content/a.md", format!("{DRAFT}![Map](embargo.svg) ![Crest](crest.svg)"))
        .file("content/fr/a.md", "![Carte](embargo.svg) ![Autre](embargo-fr.svg)")
        .file("content/embargo.svg", "")
        .file("content/fr/embargo-fr.svg", "")
        .file("content/crest.svg", "")
        .file("content/b.md", "![Crest](crest.svg)")
        .file("content/embargo/index.md", DRAFT)
        .file("content/embargo/costs.pdf", "")
        .file("content/embargo/prizes.md", "Prizes")
        .file("content/fr/embargo/jury.md", "Jury");
    let notes = site.build().succeeds().stderr;
    assert_nothing_leaks(&site);
    assert!(site.has("site/crest.svg"));
    assert_has(
        &notes,
        "`content/embargo/prizes.md` is not published, because its folder's page `content/embargo/index.md` is a draft",
    );
    // The warning for a file that nothing links to would advise moving it to static/.
    assert_lacks(&notes, "warning");
}

#[test]
fn a_notes_picture_is_published_with_its_day_and_no_sooner() {
    let site = bilingual()
        .file("content/days/2027-03-08.md", "![Winner](embargo.svg)")
        .file("content/days/embargo.svg", "");
    assert_lacks(&site.build().succeeds().stderr, "warning");
    assert_nothing_leaks(&site);
    site.run("build --today 2027-03-04").succeeds();
    assert!(site.has("site/days/embargo.svg"));
}

#[test]
fn front_matter_that_is_not_at_the_top_is_an_error_that_names_its_line() {
    for (path, text, line) in [
        ("content/a.md", "# Plans\n\n+++\ndraft = true\n+++\nText", 3),
        ("content/a.md", "<!-- Not yet -->\n+++\ntitle = 'Plans'\n+++", 2),
        ("content/a.md", "+++\ntitle = 'Plans'\n+++\nDraft = true # for now", 4),
        ("content/a.md", "draft = true\n+++\nText", 1),
        ("content/a.md", "# Plans\n---\ndraft: true\n---", 2),
        ("content/days/2027-03-06.md", "Hi\n+++\n[boards]\nforge-easy = '1,2,3,4=10'\n+++", 2),
    ] {
        let error = Site::new().file(path, text).build_error();
        assert_has(&error, &format!("{path}:{line}:1"));
        assert_has(&error, "front matter");
    }
}

#[test]
fn plus_signs_in_a_code_block_or_around_a_sum_are_not_front_matter() {
    let text = format!("```toml\n{DRAFT}```\n\n    draft = true\n\n+++\n3 + 4 = 7\n+++");
    let site = Site::new().file("content/a.md", text).built();
    assert_has(&site.read("site/a/index.html"), "draft = true");
}
