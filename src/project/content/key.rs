//! Which page or day a file in `content/` is the text of, going by its name.

use crate::common::date::{Date, DateError};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Page(String),
    Day(Date),
}

/// `name`, which is in lower case, without its ending, if that is one of Markdown's.
pub fn markdown_stem(name: &str) -> Option<&str> {
    name.strip_suffix(".md").or_else(|| name.strip_suffix(".markdown"))
}

pub fn subject_of(stem: &str) -> Result<Subject, DateError> {
    if let Some(date) = stem.strip_prefix("days/") {
        return date.parse().map(Subject::Day);
    }
    Ok(Subject::Page(page_path(stem)))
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
