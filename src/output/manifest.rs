//! The list of files that builds have written to an output folder. No other file is ever deleted.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use crate::common::diagnostic::{IoContext, Result};
use crate::common::files::MANIFEST_FILE;

const HEADING: &str =
    "Files written by Sumsmith, which a later build may replace or delete. Version 1.";

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is damaged, or comes from a newer Sumsmith\nbuild into a new or empty folder")]
struct UnreadableManifest(PathBuf);

pub fn read(folder: &Path) -> Result<BTreeSet<String>> {
    let path = folder.join(MANIFEST_FILE);
    let text = match fs::read_to_string(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(BTreeSet::new()),
        text => text.context("read", &path)?,
    };
    let stays_inside = |line: &str| {
        !line.is_empty()
            && Path::new(line).components().all(|part| matches!(part, Component::Normal(_)))
    };
    let mut lines = text.lines();
    if lines.next() != Some(HEADING) || !lines.clone().all(stays_inside) {
        return Err(UnreadableManifest(path).into());
    }
    Ok(lines.map(str::to_owned).collect())
}

pub fn text<'a>(paths: impl IntoIterator<Item = &'a str>) -> String {
    [HEADING].into_iter().chain(paths).flat_map(|line| [line, "\n"]).collect()
}
