//! The links from a page to itself in the site's other languages.

use std::collections::BTreeSet;

use minijinja::context;
use minijinja::value::Value;

use super::NOT_FOUND_PAGE;
use crate::common::address::{self, BaseUrl};
use crate::project::edition::Edition;

/// The site's languages. The list is empty on a site with only one.
pub struct Languages {
    list: Vec<Entry>,
    /// The paths of the Markdown pages, the only pages that a language may lack.
    written: BTreeSet<String>,
    base_url: Option<BaseUrl>,
}

struct Entry {
    code: String,
    name: String,
    folder: String,
    written: BTreeSet<String>,
}

impl Languages {
    pub fn of(editions: &[Edition], base_url: Option<&BaseUrl>) -> Self {
        let entry = |Edition { folder, strings, content, .. }: &Edition| {
            let (code, name) = (strings.language().to_string(), strings.language_name());
            let namesakes = editions.iter().filter(|other| other.strings.language_name() == name);
            Entry {
                name: if namesakes.count() > 1 { format!("{name} ({code})") } else { name },
                code,
                folder: folder.clone(),
                written: content.pages.iter().map(|page| page.path.clone()).collect(),
            }
        };
        let list: Vec<Entry> = editions.iter().filter(|_| editions.len() > 1).map(entry).collect();
        let written = list.iter().flat_map(|entry| entry.written.iter().cloned()).collect();
        Self { list, written, base_url: base_url.cloned() }
    }

    /// The links of the page at `path` inside `folder`. Where a language lacks that page, the link is to its home page.
    pub fn seen_from(&self, folder: &str, path: &str) -> Value {
        let top = top_url(folder, path, self.base_url.as_ref());
        let view = |entry: &Entry| {
            let has_page = path != NOT_FOUND_PAGE
                && (entry.written.contains(path) || !self.written.contains(path));
            let target = format!("{}{}", entry.folder, if has_page { path } else { "" });
            context! {
                code => &entry.code,
                name => &entry.name,
                href => format!("{top}{}", address::encode(&target)),
                url => self.base_url.as_ref().map(|base_url| base_url.join(&target)),
                is_current => entry.folder == folder,
                has_page,
            }
        };
        self.list.iter().map(view).collect()
    }
}

/// The link to the top of the whole site from the page at `path`, in the language in `folder`.
pub fn top_url(folder: &str, path: &str, base_url: Option<&BaseUrl>) -> String {
    match path {
        // A server shows this page at any depth, so no relative link would work.
        NOT_FOUND_PAGE => base_url.map_or("/", BaseUrl::path).to_owned(),
        _ => address::root_from(&[folder, path].concat()),
    }
}
