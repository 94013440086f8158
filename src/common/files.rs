//! The files of a built site, held in memory.

use std::collections::{BTreeMap, HashMap};

use crate::common::date::Date;
use crate::common::diagnostic::Result;

/// The prefix of the generator's own working files, such as temporary files and the manifest.
pub const OWN_PREFIX: &str = ".sumsmith-";
/// The file in an output folder that lists everything that builds have written there.
pub const MANIFEST_FILE: &str = ".sumsmith-files";

/// File contents by path. No path is both a file and a folder, and no two paths differ only in
/// letter case.
#[derive(Default)]
pub struct Files {
    contents: BTreeMap<String, Vec<u8>>,
    /// Maps each file and folder, in lower case, to the path of the first file that used it.
    first_users: HashMap<String, String>,
}

#[derive(Debug, thiserror::Error)]
#[error("`{origin}` would be published as `{path}`, but the site already has `{taken}`\n{remedy}")]
struct Collision {
    origin: String,
    path: String,
    taken: String,
    remedy: &'static str,
}

impl Files {
    /// Adds a file. `origin` names its source, for the error if the path is already taken.
    pub fn add(&mut self, path: String, bytes: impl Into<Vec<u8>>, origin: &str) -> Result<()> {
        for prefix in ancestors(&path) {
            let Some(taken) = self.first_users.get(&prefix.to_lowercase()) else { continue };
            let remedy = if !ancestors(taken).any(|spelling| spelling == prefix) {
                "rename it: macOS and Windows do not tell names apart by letter case"
            } else if prefix == path && origin.ends_with(".md") && is_day_page(&path) {
                "for a note on that day, move it into content/days/"
            } else if prefix == path || prefix == taken {
                "rename it"
            } else {
                break;
            };
            let (origin, path, taken) = (origin.to_owned(), path.clone(), taken.clone());
            return Err(Collision { origin, path, taken, remedy }.into());
        }
        for prefix in ancestors(&path) {
            self.first_users.entry(prefix.to_lowercase()).or_insert_with(|| path.clone());
        }
        self.contents.insert(path, bytes.into());
        Ok(())
    }

    /// Adds all of `others`, inside `folder`.
    pub fn add_folder(&mut self, folder: &str, others: Self, origin: &str) -> Result<()> {
        let mut files = others.contents.into_iter();
        files.try_for_each(|(path, bytes)| self.add(format!("{folder}{path}"), bytes, origin))
    }

    pub fn get(&self, path: &str) -> Option<&[u8]> {
        self.contents.get(path).map(Vec::as_slice)
    }

    pub fn contains(&self, path: &str) -> bool {
        self.contents.contains_key(path)
    }

    pub fn len(&self) -> usize {
        self.contents.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.contents.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }
}

fn is_day_page(path: &str) -> bool {
    path.strip_suffix("/index.html").is_some_and(|folder| folder.parse::<Date>().is_ok())
}

/// `a/b/c`, then `a/b`, then `a`.
pub fn ancestors(path: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(path), |path| path.rsplit_once('/').map(|(parent, _)| parent))
}
