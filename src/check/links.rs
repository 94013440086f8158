//! Follows every link that stays inside the site.

use std::collections::BTreeSet;
use std::iter::repeat;

use super::{ParsedPage, RenderedSite};
use crate::common::address::{self, BaseUrl, Target};
use crate::common::diagnostic::{Diagnostic, nearest};
use crate::common::html::Tags;
use crate::project::content::Markdown;
use crate::project::edition::Edition;

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("the link `{link}` leads to nothing in the site\n{remedy}")]
    InMarkdown { link: String, remedy: String },
    #[error("the link `{0}` leads to a page that has no such heading")]
    NoHeading(String),
    #[error(
        "the built page `{page}` has the link `{link}`, which leads to nothing in the site\nit comes from a template, or from a file in static/"
    )]
    InHtml { page: String, link: String },
}

/// One report for each link in Markdown that leads nowhere, and for each other missing file.
pub fn broken_links(site: &RenderedSite, pages: &[ParsedPage]) -> Vec<Diagnostic> {
    let mut reports = Vec::new();
    let mut reported = BTreeSet::new();
    let mut seen = BTreeSet::new();
    for (text, (target, link)) in site.texts().flat_map(|text| repeat(text).zip(text.links())) {
        let written = link.destination.clone();
        let fault = match missing(site, &target) {
            Some(missing) if comes_with(site, text, &missing) => continue,
            Some(missing) => {
                let remedy = remedy(site, &written, &missing);
                reported.insert(missing);
                Fault::InMarkdown { link: written, remedy }
            }
            None if lacks_heading(site, &target) => Fault::NoHeading(written),
            None => continue,
        };
        // A page with no translation is in every language.
        if seen.insert((text.source_path(), link.start())) {
            reports.push(text.error_at(link, fault));
        }
    }
    for (page, tags) in pages {
        for link in tags.links() {
            if missing(site, &follow(site, page, link))
                .is_some_and(|missing| reported.insert(missing))
            {
                let fault = Fault::InHtml { page: (*page).to_owned(), link: link.to_owned() };
                reports.push(site.locate_in_templates(link.trim_start_matches(['.', '/']), fault));
            }
        }
    }
    reports
}

/// Follows a link in finished HTML, where a leading slash is the host's root, not the site's.
fn follow<'a>(site: &RenderedSite, page: &str, link: &'a str) -> Target<'a> {
    let base_path = site.config.base_url.as_ref().map_or("/", BaseUrl::path);
    if !link.starts_with('/') {
        address::follow(page, link)
    } else if link.starts_with(base_path) {
        address::follow(page, &link[base_path.len() - 1..])
    } else {
        Target::Elsewhere
    }
}

/// The path that `target` names, if the site has nothing there.
fn missing(site: &RenderedSite, target: &Target) -> Option<String> {
    match target {
        Target::Elsewhere => None,
        Target::AboveTheRoot => Some("..".to_owned()),
        // Servers add a folder's last slash by themselves.
        Target::Path { path, .. } => [address::file_of(path), format!("{path}/index.html")]
            .iter()
            .all(|file| !site.files.contains(file))
            .then(|| path.clone()),
    }
}

/// Whether `path` will be built by the time that `text` is, if that is a note beyond the site's
/// last day. Its attachments will, and so will the days up to its own.
fn comes_with(site: &RenderedSite, text: &Markdown, path: &str) -> bool {
    let Some(note_day) = text.day().filter(|day| *day > site.schedule.last) else {
        return false;
    };
    let is_earlier_day = |edition: &Edition| {
        let Some(path) = path.strip_prefix(&edition.folder) else { return false };
        let (folder, file) = path.split_once('/').unwrap_or((path, ""));
        ["", "index.html", "boards.json"].contains(&file)
            && folder.parse().is_ok_and(|day| (site.schedule.start..=note_day).contains(&day))
    };
    text.attaches(path) || site.editions.iter().any(is_earlier_day)
}

/// Only Markdown pages are judged: on the others, a fragment speaks to the scripts.
fn lacks_heading(site: &RenderedSite, target: &Target) -> bool {
    let Target::Path { path, suffix } = target else { return false };
    let Some((_, id)) = suffix.split_once('#') else { return false };
    let mut pages = site.editions.iter().flat_map(|edition| {
        edition.content.pages.iter().map(|page| format!("{}{}", edition.folder, page.path))
    });
    let page = pages.find(|page| address::is_same_page(page, path));
    let html = page.and_then(|page| site.files.get(&address::file_of(&page)));
    html.is_some_and(|html| !Tags::of(html).has_anchor(&address::decode(id)))
}

fn remedy(site: &RenderedSite, written: &str, missing: &str) -> String {
    let name = last_part(missing);
    if site.config.tools.left_out().any(|tool| tool == name) {
        return "`tools` in sumsmith.toml leaves that page out".to_owned();
    }
    let paths =
        || site.files.iter().map(|(path, _)| path.strip_suffix("index.html").unwrap_or(path));
    let namesakes = paths().filter(|path| last_part(path).eq_ignore_ascii_case(name));
    // A relative link is alike to its own page's address for having started there.
    let others = paths().filter(|path| !(path.ends_with('/') && missing.starts_with(path)));
    let in_site = namesakes.min_by_key(|path| path.len()).or_else(|| nearest(missing, others));
    match with_scheme(written).or(in_site.map(|path| format!("/{}", address::encode(path)))) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => "link to a page as in /about/, and to a file of static/ as in /logo.svg".to_owned(),
    }
}

fn last_part(path: &str) -> &str {
    path.trim_end_matches('/').rsplit('/').next().unwrap_or(path)
}

/// The whole address, if `link` is that of another site or a mailbox as people say it.
fn with_scheme(link: &str) -> Option<String> {
    // A picture for dense screens is named as in logo@2x.png.
    let is_mail =
        link.split_once('@').is_some_and(|(_, host)| host.starts_with(char::is_alphabetic));
    let scheme =
        if link.starts_with("www.") { Some("https://") } else { is_mail.then_some("mailto:") };
    scheme.map(|scheme| format!("{scheme}{link}"))
}
