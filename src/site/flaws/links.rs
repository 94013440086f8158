//! Follows every link that stays inside the site.

use std::collections::BTreeSet;
use std::iter::repeat;

use super::BuiltPage;
use crate::site::address::{self, BaseUrl, Target};
use crate::site::assembly::Site;
use crate::site::diagnostic::{Diagnostic, nearest};
use crate::site::html::Tags;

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
    pub(super) fn broken_links(&self, pages: &[BuiltPage]) -> Vec<Diagnostic> {
        let mut reports = Vec::new();
        let mut reported = BTreeSet::new();
        let mut seen = BTreeSet::new();
        for (text, (target, link)) in self.texts().flat_map(|text| repeat(text).zip(text.links())) {
            let written = link.destination.clone();
            let fault = match self.missing(&target) {
                Some(missing) => {
                    let remedy = self.remedy(&missing);
                    reported.insert(missing);
                    Fault::InMarkdown { link: written, remedy }
                }
                None if self.lacks_heading(&target) => Fault::NoHeading(written),
                None => continue,
            };
            // A page with no translation is in every language.
            if seen.insert((text.source_path(), link.start())) {
                reports.push(text.blame(link, fault));
            }
        }
        for (page, tags) in pages {
            for link in tags.links() {
                if self
                    .missing(&self.follow(page, link))
                    .is_some_and(|missing| reported.insert(missing))
                {
                    let fault = Fault::InHtml { page: (*page).to_owned(), link: link.to_owned() };
                    reports.push(self.at_its_template(link.trim_start_matches(['.', '/']), fault));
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
        let mut pages = self.editions.iter().flat_map(|edition| {
            edition.content.pages.iter().map(|page| format!("{}{}", edition.folder, page.path))
        });
        let page = pages.find(|page| address::is_same_page(page, path));
        let html = page.and_then(|page| self.files.get(&address::file_of(&page)));
        html.zip(suffix.split_once('#'))
            .is_some_and(|(html, (_, id))| !Tags::of(html).has_anchor(&address::decode(id)))
    }

    fn remedy(&self, missing: &str) -> String {
        let paths =
            self.files.iter().map(|(path, _)| path.strip_suffix("index.html").unwrap_or(path));
        match nearest(missing, paths) {
            Some(path) => format!("did you mean `/{}`?", address::encode(path)),
            None => {
                "link to a page as in /about/, and to a file of static/ as in /logo.svg".to_owned()
            }
        }
    }
}
