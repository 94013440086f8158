//! Follows every link that stays inside the site.

use std::collections::BTreeSet;
use std::iter::repeat;

use rayon::prelude::*;

use super::rendered_site::{ParsedPage, RenderedSite};
use crate::common::address::{self, BaseUrl, Target};
use crate::common::diagnostic::{Diagnostic, nearest};
use crate::common::html::Tags;
use crate::project::content::{Markdown, with_scheme};
use crate::project::edition::Edition;

#[derive(Debug, thiserror::Error)]
enum LinkError {
    #[error("the link `{link}` leads to nothing in the site\n{remedy}")]
    InMarkdown { link: String, remedy: String },
    #[error("the link `{0}` leads to a page that has no such heading")]
    NoHeading(String),
    #[error(
        "the built page `{page}` has the link `{link}`, which leads to nothing in the site\nit comes from a template, or from a file in static/"
    )]
    InHtml { page: String, link: String },
}

/// One report for each broken link in Markdown, and one for each other missing file.
pub fn broken_links(site: &RenderedSite, pages: &[ParsedPage]) -> Vec<Diagnostic> {
    let mut reports = Vec::new();
    let mut reported = BTreeSet::new();
    let mut seen = BTreeSet::new();
    for (text, (target, link)) in site.texts().flat_map(|text| repeat(text).zip(text.links())) {
        let written = link.destination.clone();
        let error = match missing_path(site, &target) {
            Some(missing) if exists_when_published(site, text, &missing) => continue,
            Some(missing) => {
                let remedy = remedy(site, &written, &missing);
                reported.insert(missing);
                LinkError::InMarkdown { link: written, remedy }
            }
            None if lacks_heading(site, &target) => LinkError::NoHeading(written),
            None => continue,
        };
        // An untranslated page appears in every language, but is reported once.
        if seen.insert((text.source_path(), link.span.start)) {
            reports.push(text.error_at(link, error));
        }
    }
    let missing_in_html: Vec<_> = pages
        .par_iter()
        .flat_map_iter(|(page, tags)| repeat(*page).zip(links_of(site, tags)))
        .filter_map(|(page, link)| {
            Some((page, link, missing_path(site, &follow(site, page, link))?))
        })
        .collect();
    for (page, link, missing) in missing_in_html {
        if reported.insert(missing) {
            let error = LinkError::InHtml { page: page.to_owned(), link: link.to_owned() };
            reports.push(site.locate_in_templates(link.trim_start_matches(['.', '/']), error));
        }
    }
    reports
}

/// A page's links, with that of its link preview if the picture is on this site.
fn links_of<'a>(site: &RenderedSite, tags: &'a Tags) -> impl Iterator<Item = &'a str> + use<'a> {
    let preview = site.config.base_url.as_ref().and_then(|base_url| {
        let address = base_url.to_string();
        let origin = address.strip_suffix(base_url.path())?;
        tags.preview_image()?.strip_prefix(origin)
    });
    tags.links().chain(preview.filter(|path| path.starts_with('/')))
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
fn missing_path(site: &RenderedSite, target: &Target) -> Option<String> {
    match target {
        Target::Elsewhere => None,
        Target::AboveTheRoot => Some("..".to_owned()),
        // Servers redirect `/about` to `/about/`.
        Target::Path { path, .. } => [address::file_of(path), format!("{path}/index.html")]
            .iter()
            .all(|file| !site.files.contains(file))
            .then(|| path.clone()),
    }
}

/// Whether `text` is the note of a day that is not built yet, and `path` will exist once that day
/// is. That is true of the note's attachments, and of every day up to its own.
fn exists_when_published(site: &RenderedSite, text: &Markdown, path: &str) -> bool {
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

/// Only links to Markdown pages are checked. On other pages, scripts interpret the fragment.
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
    let same_name = paths().filter(|path| last_part(path).eq_ignore_ascii_case(name));
    // A broken relative link starts with its own page's path, so that page would always look like
    // the nearest match.
    let others = paths().filter(|path| !(path.ends_with('/') && missing.starts_with(path)));
    let in_site = same_name.min_by_key(|path| path.len()).or_else(|| nearest(missing, others));
    match with_scheme(written).or(in_site.map(|path| format!("/{}", address::encode(path)))) {
        Some(intended) => format!("did you mean `{intended}`?"),
        None => "link to a page as in /about/, and to a file of static/ as in /logo.svg".to_owned(),
    }
}

fn last_part(path: &str) -> &str {
    path.trim_end_matches('/').rsplit('/').next().unwrap_or(path)
}
