//! Where a file that is no part of the built site, such as a worksheet, may be written.

use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::common::diagnostic::{IoContext, Result};
use crate::input::{CONFIG_FILE, Folder, Root};

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(
        "will not replace `{0}`, because it is one of the site's sources, and this command did not write it\ngive `{1}` another name"
    )]
    Source(PathBuf, &'static str),
    #[error(
        "will not write `{0}`, because it would replace that file of the built-in theme\ngive `{1}` another name"
    )]
    ThemeFile(PathBuf, &'static str),
}

/// Fails if writing to `path`, which `flag` gave, would replace a source of a site. A file that
/// ends with `mark` is the command's own earlier work, and may be replaced.
pub fn protect_sources(root: &Root, path: &Path, flag: &'static str, mark: &str) -> Result<()> {
    let real = real_path(path)?;
    let is_marked =
        || fs::read_to_string(&real).is_ok_and(|text| text.trim_end().ends_with(mark.trim_end()));
    if real.is_file() && is_among_sources(root, path)? && !is_marked() {
        return Err(Fault::Source(path.to_owned(), flag).into());
    }
    for site in sites_around(root, &real) {
        if names_a_theme_file(&site, &real)? {
            return Err(Fault::ThemeFile(path.to_owned(), flag).into());
        }
    }
    Ok(())
}

/// Whether a site is built from the file at `path`, or would be if there were one.
pub fn is_among_sources(root: &Root, path: &Path) -> Result<bool> {
    let real = real_path(path)?;
    for site in sites_around(root, &real) {
        for place in site.source_places()? {
            if real.starts_with(real_path(&place)?) {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// `root`, and any site that `real` lies in. With no `--root`, a command may be run inside a site's
/// static/, or above the site.
fn sites_around(root: &Root, real: &Path) -> impl Iterator<Item = Root> {
    let above = real.ancestors().filter_map(|folder| Root::open(Some(folder.to_owned())).ok());
    let has_config = |site: &Root| site.entry(CONFIG_FILE).is_ok_and(|config| config.exists());
    above.filter(has_config).chain([root.clone()])
}

fn names_a_theme_file(site: &Root, real: &Path) -> Result<bool> {
    let templates = real_path(&site.entry(Folder::Templates.name())?)?;
    let Ok(name) = real.strip_prefix(templates) else { return Ok(false) };
    let name = name.to_string_lossy().replace('\\', "/");
    Ok(Folder::Templates.built_in().iter().any(|file| file.name.eq_ignore_ascii_case(&name)))
}

/// Whether `path` has none of these `endings`. A name with no ending, such as `/dev/stdout`, will do
/// unless writing to it would lose something.
pub fn is_another_kind_of_file(path: &Path, endings: &[&str]) -> bool {
    match path.extension() {
        Some(ending) => !endings.iter().any(|wanted| ending.eq_ignore_ascii_case(wanted)),
        // Elsewhere this means standard output, and nobody wants a file of that name.
        None if path == Path::new("-") => true,
        None => path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0),
    }
}

/// Where `path` really is, through links and `..`, even if it does not exist yet.
pub fn real_path(path: &Path) -> Result<PathBuf> {
    let mut real = PathBuf::new();
    for component in std::path::absolute(path).context("find", path)?.components() {
        if component == Component::ParentDir {
            real.pop();
        } else {
            real.push(component);
            real = real.canonicalize().unwrap_or(real);
        }
    }
    Ok(real)
}
