//! The files of a built site, held in memory.

use std::collections::BTreeMap;
use std::ops::Bound;

use super::diagnostic::Result;

/// The list of these files that a build leaves in its output folder.
pub const MANIFEST_FILE: &str = ".sumsmith-files";

/// Contents by path. No path is both a file and a folder.
#[derive(Default)]
pub struct Files(BTreeMap<String, Vec<u8>>);

#[derive(Debug, thiserror::Error)]
#[error("`{origin}` would be published as `{path}`, but the site already has `{taken}`\nrename it")]
struct Collision {
    origin: String,
    path: String,
    taken: String,
}

impl Files {
    /// Adds a file. `origin` names what it was made from, in case its place is taken.
    pub fn add(&mut self, path: String, bytes: impl Into<Vec<u8>>, origin: &str) -> Result<()> {
        if let Some(taken) = self.obstacle(&path) {
            return Err(
                Collision { origin: origin.to_owned(), taken: taken.to_owned(), path }.into()
            );
        }
        self.0.insert(path, bytes.into());
        Ok(())
    }

    pub fn get(&self, path: &str) -> Option<&[u8]> {
        self.0.get(path).map(Vec::as_slice)
    }

    pub fn contains(&self, path: &str) -> bool {
        self.0.contains_key(path)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }

    /// A file that is at `path`, inside it, or where one of its folders would go.
    fn obstacle<'a>(&'a self, path: &'a str) -> Option<&'a str> {
        let folder = format!("{path}/");
        let mut later =
            self.0.range::<str, _>((Bound::Included(folder.as_str()), Bound::Unbounded));
        let inside = later
            .next()
            .map(|(other, _)| other.as_str())
            .filter(|other| other.starts_with(&folder));
        inside.or_else(|| ancestors(path).find(|other| self.contains(other)))
    }
}

/// `a/b/c`, then `a/b`, then `a`.
pub fn ancestors(path: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(path), |path| path.rsplit_once('/').map(|(parent, _)| parent))
}
