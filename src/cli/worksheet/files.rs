//! Writes a worksheet's files, without harming the site's sources.

use std::path::{Path, PathBuf};

use crate::common::atomic_write;
use crate::common::diagnostic::Result;
use crate::input::Root;
use crate::output::standalone_file::{
    has_wrong_extension, is_among_sources, protect_sources, real_path,
};

/// Ends a worksheet that is written among a site's sources. Only a file with the marker may be
/// overwritten there.
const MARKER: &str = "<!-- Written by sumsmith worksheet -->\n";

#[derive(Debug, thiserror::Error)]
enum OutputError {
    #[error(
        "will not write `{0}`, because a worksheet is an HTML file\n\
         give `{1}` a name that ends in .html\n\
         for a PDF, open that file in a browser, print it, and choose \"Save as PDF\""
    )]
    NotHtml(PathBuf, &'static str),
    #[error(
        "the pupils' pages and the key would both go to `{0}`\ngive `--key-output` another name"
    )]
    SameFile(PathBuf),
}

pub fn check(root: &Root, sheet: Option<&Path>, key: Option<&Path>) -> Result<()> {
    for (path, flag) in [(sheet, "--output"), (key, "--key-output")] {
        let Some(path) = path else { continue };
        if has_wrong_extension(path, &["html", "htm"]) {
            return Err(OutputError::NotHtml(path.into(), flag).into());
        }
        protect_sources(root, path, flag, MARKER)?;
    }
    // macOS and Windows ignore case.
    let normalised = |path| real_path(path).map(|real| real.to_string_lossy().to_lowercase());
    match sheet.zip(key) {
        Some((sheet, key)) if normalised(sheet)? == normalised(key)? => {
            Err(OutputError::SameFile(sheet.into()).into())
        }
        _ => Ok(()),
    }
}

/// Writes each page's HTML to its path. After a full disk, none of the files has changed.
pub fn write<'a>(root: &Root, pages: impl Iterator<Item = (&'a Path, &'a str)>) -> Result<()> {
    let mut files = Vec::new();
    for (path, html) in pages {
        let marker = if is_among_sources(root, path)? { MARKER } else { "" };
        files.push((path, [html, marker].concat()));
    }
    atomic_write::write_files(&files)
}
