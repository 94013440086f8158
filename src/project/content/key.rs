//! Works out from a file's name in `content/` which page or day it is for.

use crate::common::date::{Date, DateError};

/// Identifies a page by its path, or a day's file by its date, whatever the language.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum ContentKey {
    Page(String),
    Day(Date),
}

/// `name` without its Markdown extension, or `None` if it has none. `name` must be in lower case.
pub fn markdown_stem(name: &str) -> Option<&str> {
    name.strip_suffix(".md").or_else(|| name.strip_suffix(".markdown"))
}

pub fn key_of_stem(stem: &str) -> Result<ContentKey, DateError> {
    if let Some(date) = stem.strip_prefix("days/") {
        return date.parse().map(ContentKey::Day);
    }
    Ok(ContentKey::Page(page_path(stem)))
}

pub fn page_path(stem: &str) -> String {
    let parts = stem.split('/').map(|part| part.split_whitespace().collect::<Vec<_>>().join("-"));
    let folders = parts.filter(|part| !matches!(part.as_str(), "" | "index" | "_index"));
    folders.map(|folder| folder + "/").collect()
}

/// What a Markdown file's name says of its place, in Zola's and Hugo's terms.
#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Page,
    /// `index.md`: a page whose folder holds its files.
    Bundle,
    /// `_index.md`: the page of a folder of other pages.
    Section,
}

/// Any language suffix, as in `index.fr.md`, makes no difference.
pub fn file_kind(name: &str) -> FileKind {
    let name = name.rsplit('/').next().unwrap_or(name).to_lowercase();
    match name.split('.').next() {
        Some("index") => FileKind::Bundle,
        Some("_index") => FileKind::Section,
        _ => FileKind::Page,
    }
}
