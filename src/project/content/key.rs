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

/// Whether the Markdown file `name` is the page of the folder that it lies in.
pub fn is_folder_index(name: &str) -> bool {
    let name = name.rsplit('/').next().unwrap_or(name).to_lowercase();
    matches!(markdown_stem(&name), Some("index" | "_index"))
}
