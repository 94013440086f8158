//! Which files a worksheet may be written to.

use std::path::{Path, PathBuf};

use crate::common::diagnostic::Result;
use crate::input::Root;
use crate::output::standalone_file::{
    is_among_sources, is_another_kind_of_file, protect_sources, real_path,
};

/// Tells a worksheet that is kept in static/ from the page beside it.
const MARK: &str = "<!-- Written by sumsmith worksheet -->\n";

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(
        "will not write `{0}`, because a worksheet is an HTML file\n\
         give `{1}` a name that ends in .html\n\
         for a PDF, open that file in a browser, print it, and choose \"Save as PDF\""
    )]
    NotHtml(PathBuf, &'static str),
    #[error(
        "the pupils' pages and the key would both go to `{0}`\ngive `--key-output` another name"
    )]
    Shared(PathBuf),
}

pub fn check(root: &Root, sheet: Option<&Path>, key: Option<&Path>) -> Result<()> {
    for (path, flag) in [(sheet, "--output"), (key, "--key-output")] {
        let Some(path) = path else { continue };
        if is_another_kind_of_file(path, &["html", "htm"]) {
            return Err(Fault::NotHtml(path.into(), flag).into());
        }
        protect_sources(root, path, flag, MARK)?;
    }
    // macOS and Windows ignore case.
    let place = |path| real_path(path).map(|real| real.to_string_lossy().to_lowercase());
    match sheet.zip(key) {
        Some((sheet, key)) if place(sheet)? == place(key)? => {
            Err(Fault::Shared(sheet.into()).into())
        }
        _ => Ok(()),
    }
}

/// `html` as it is written to `path`. Among a site's sources it is marked, so that the next
/// worksheet may replace it.
pub fn contents(root: &Root, path: &Path, html: &str) -> Result<String> {
    Ok([html, if is_among_sources(root, path)? { MARK } else { "" }].concat())
}
