//! Follows every link that stays inside the site.

use std::collections::BTreeSet;
use std::iter::repeat;

use super::address::{self, BaseUrl, Target};
use super::assembly::Site;
use super::diagnostic::{Diagnostic, nearest};
use super::html::Tags;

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

impl Site {
    /// One report for each link in Markdown that leads nowhere, and for each other missing file.
    pub fn broken_links(&self) -> Vec<Diagnostic> {
        let mut reports = Vec::new();
        let mut reported = BTreeSet::new();
        let texts = self.content.texts(|date| self.schedule.covers(date));
        for (text, (target, link)) in texts.flat_map(|text| repeat(text).zip(text.links())) {
            let written = link.destination.clone();
            if let Some(missing) = self.missing(&target) {
                let remedy = self.remedy(&missing);
                reports.push(text.blame(link, Fault::InMarkdown { link: written, remedy }));
                reported.insert(missing);
            } else if self.lacks_heading(&target) {
                reports.push(text.blame(link, Fault::NoHeading(written)));
            }
        }
        for (page, bytes) in self.files.iter().filter(|(path, _)| path.ends_with(".html")) {
            for link in Tags::of(bytes).links() {
                if self
                    .missing(&self.follow(page, link))
                    .is_some_and(|missing| reported.insert(missing))
                {
                    let (page, link) = (page.to_owned(), link.to_owned());
                    reports.push(Fault::InHtml { page, link }.into());
                }
            }
        }
        reports
    }

    /// Follows a link in finished HTML, where a leading slash is the host's root, not the site's.
    fn follow<'a>(&self, page: &str, link: &'a str) -> Target<'a> {
        let base_path = self.config.base_url.as_ref().map_or("/", BaseUrl::path);
        if !link.starts_with('/') {
            address::follow(page, link)
        } else if link.starts_with(base_path) {
            address::follow(page, &link[base_path.len() - 1..])
        } else {
            Target::Elsewhere
        }
    }

    /// The path that `target` names, if the site has nothing there.
    fn missing(&self, target: &Target) -> Option<String> {
        match target {
            Target::Elsewhere => None,
            Target::AboveTheRoot => Some("..".to_owned()),
            // Servers add a folder's last slash by themselves.
            Target::Path { path, .. } => [address::file_of(path), format!("{path}/index.html")]
                .iter()
                .all(|file| !self.files.contains(file))
                .then(|| path.clone()),
        }
    }

    /// Only Markdown pages are judged: on the others, a fragment speaks to the scripts.
    fn lacks_heading(&self, target: &Target) -> bool {
        let Target::Path { path, suffix } = target else { return false };
        let page = self
            .content
            .pages
            .iter()
            .find(|page| page.path.trim_end_matches('/') == path.trim_end_matches('/'));
        let html = page.and_then(|page| self.files.get(&address::file_of(&page.path)));
        html.zip(suffix.split_once('#'))
            .is_some_and(|(html, (_, id))| !Tags::of(html).has_anchor(&address::decode(id)))
    }

    fn remedy(&self, missing: &str) -> String {
        let paths =
            self.files.iter().map(|(path, _)| path.strip_suffix("index.html").unwrap_or(path));
        let name = missing
            .strip_suffix(".md")
            .map_or(missing, |stem| stem.rsplit('/').next().unwrap_or(stem));
        match nearest(name, paths) {
            Some(path) => format!("did you mean `/{}`?", address::encode(path)),
            None => {
                "link to a page as in /about/, and to a file of static/ as in /logo.svg".to_owned()
            }
        }
    }
}
