//! Refuses an output folder whose contents a build could damage.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::diagnostic::{IoContext, Result};
use crate::common::files::{MANIFEST_FILE, OWN_PREFIX};
use crate::input::{Folder, Root};
use crate::output::standalone_file::real_path;

/// Files of git, of a host or of a file manager, which a folder may contain before its first build.
const HARMLESS: [&str; 8] = [
    ".git",
    ".gitattributes",
    ".gitignore",
    ".gitkeep",
    ".nojekyll",
    "CNAME",
    ".DS_Store",
    "Thumbs.db",
];

#[derive(Debug, thiserror::Error)]
enum OutputFolderError {
    #[error(
        "will not build into `{0}`, because the site's sources are there\ngive `--output` a new or empty folder"
    )]
    Sources(PathBuf),
    #[error(
        "will not build into `{0}`, because it holds files that no build wrote, such as `{1}`\ngive `--output` a new or empty folder"
    )]
    Occupied(PathBuf, String),
}

pub fn check_output_folder(folder: &Path, root: &Root) -> Result<()> {
    let real = real_path(folder)?;
    let mut overlaps = real_path(root.path())?.starts_with(&real);
    for input in Folder::ALL {
        let input = real_path(&root.entry(input.name())?)?;
        overlaps |= real.starts_with(&input) || input.starts_with(&real);
    }
    if overlaps {
        return Err(OutputFolderError::Sources(folder.to_owned()).into());
    }
    if !real.exists() {
        return Ok(());
    }
    let entries = fs::read_dir(&real).context("build into", folder)?;
    let names: Vec<String> =
        entries.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    let has_manifest = names.iter().any(|name| name == MANIFEST_FILE);
    let foreign = names
        .into_iter()
        .filter(|name| !HARMLESS.contains(&name.as_str()) && !name.starts_with(OWN_PREFIX));
    match foreign.min() {
        Some(name) if !has_manifest => {
            Err(OutputFolderError::Occupied(folder.to_owned(), name).into())
        }
        _ => Ok(()),
    }
}
