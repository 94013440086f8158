//! Checks the destination of a file that is written outside the built site, such as a worksheet.

use std::fs;
use std::io::IsTerminal;
use std::path::{Component, Path, PathBuf};

use crate::common::diagnostic::{IoContext, Result};
use crate::input::{CONFIG_FILE, Folder, Root};

#[derive(Debug, thiserror::Error)]
enum OverwriteError {
    #[error(
        "will not replace `{0}`, because it is one of the site's sources, and this command did not write it\ngive `{1}` another name"
    )]
    Source(PathBuf, &'static str),
    #[error(
        "will not write `{0}`, because it would replace that file of the built-in theme\ngive `{1}` another name"
    )]
    ThemeFile(PathBuf, &'static str),
}

/// Fails if writing to `path`, given by the option `flag`, would replace one of a site's sources. A
/// file that ends with `marker` was written by the same command earlier, and may be replaced.
pub fn protect_sources(root: &Root, path: &Path, flag: &'static str, marker: &str) -> Result<()> {
    let real = real_path(path)?;
    let has_marker = || fs::read(&real).is_ok_and(|bytes| ends_with_marker(&bytes, marker));
    if real.is_file() && is_among_sources(root, path)? && !has_marker() {
        return Err(OverwriteError::Source(path.to_owned(), flag).into());
    }
    for site in sites_around(root, &real) {
        if shadows_theme_file(&site, &real)? {
            return Err(OverwriteError::ThemeFile(path.to_owned(), flag).into());
        }
    }
    Ok(())
}

/// In a PNG, the marker is the last chunk's text, which a checksum and a fixed ending follow.
fn ends_with_marker(file: &[u8], marker: &str) -> bool {
    const PNG_ENDING: &[u8] = b"\0\0\0\0IEND\xAE\x42\x60\x82";
    let before_checksum = file.strip_suffix(PNG_ENDING).and_then(<[u8]>::split_last_chunk::<4>);
    let text = before_checksum.map_or(file, |(text, _)| text);
    text.trim_ascii_end().ends_with(marker.trim_end().as_bytes())
}

/// Whether `path` is one of a site's sources, or would be one if the file existed.
pub fn is_among_sources(root: &Root, path: &Path) -> Result<bool> {
    let real = real_path(path)?;
    for site in sites_around(root, &real) {
        for source in site.source_paths()? {
            if real.starts_with(real_path(&source)?) {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// `root`, and every site that contains `real`. Without `--root`, the command may be running inside
/// a site's `static/` or in a folder above the site, so `root` alone is not enough.
fn sites_around(root: &Root, real: &Path) -> impl Iterator<Item = Root> {
    let above = real.ancestors().filter_map(|folder| Root::open(Some(folder.to_owned())).ok());
    let has_config = |site: &Root| site.entry(CONFIG_FILE).is_ok_and(|config| config.exists());
    above.filter(has_config).chain([root.clone()])
}

fn shadows_theme_file(site: &Root, real: &Path) -> Result<bool> {
    let templates = real_path(&site.entry(Folder::Templates.name())?)?;
    let Ok(name) = real.strip_prefix(templates) else { return Ok(false) };
    let name = name.to_string_lossy().replace('\\', "/");
    Ok(Folder::Templates.built_in().iter().any(|file| file.name.eq_ignore_ascii_case(&name)))
}

/// Whether `path` has none of these `extensions`. A name with no extension, such as `/dev/stdout`,
/// is accepted unless it is a file with contents to lose.
pub fn has_wrong_extension(path: &Path, extensions: &[&str]) -> bool {
    match path.extension() {
        Some(extension) => {
            !extensions.iter().any(|allowed| extension.eq_ignore_ascii_case(allowed))
        }
        // Other programs take `-` for standard output, so a file of that name would be a surprise.
        None if path == Path::new("-") => true,
        None => path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0),
    }
}

/// Whether `path` is a terminal, as `/dev/stdout` is unless the shell has redirected it.
pub fn is_terminal(path: &Path) -> bool {
    // Opening a named pipe and closing it again would end its reader's input.
    #[cfg(unix)]
    if path
        .metadata()
        .is_ok_and(|found| std::os::unix::fs::FileTypeExt::is_fifo(&found.file_type()))
    {
        return false;
    }
    fs::File::options().append(true).open(path).is_ok_and(|file| file.is_terminal())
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
