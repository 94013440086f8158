//! Decides whether a folder without a config is meant to get the default site, or the config is
//! misnamed or elsewhere.

use std::fs;
use std::path::{Path, PathBuf};

use strsim::damerau_levenshtein as distance;

use crate::common::diagnostic::{IoContext, Result};
use crate::common::files::MANIFEST_FILE;
use crate::common::limits;
use crate::input::{CONFIG_FILE, Folder, Root, Table};

const EXTENSIONS: [&str; 8] = ["toml", "yaml", "yml", "json", "ini", "conf", "cfg", "txt"];
/// Config file names that other programs use too.
const SHARED_NAMES: [&str; 5] =
    ["config.toml", "hugo.toml", "zola.toml", "site.toml", "settings.toml"];
/// Keys that mark a file with one of those names as meant for Sumsmith.
const OWN_KEYS: [&str; 6] = ["seed", "start", "days_ahead", "rulesets", "ruleset", "accent"];

#[derive(Debug, thiserror::Error)]
enum MissingConfigError {
    #[error(
        "there is no {CONFIG_FILE} here, but there is `{0}`\nthe settings must be TOML, in a file named {CONFIG_FILE}; for the default site, move that file away"
    )]
    Misnamed(String),
    #[error(
        "this folder is part of the site in `{0}`\nrun the command there, or name that folder with `--root`"
    )]
    Inside(PathBuf),
    #[error(
        "`{0}` holds a built site, not its sources\nrun the command where {CONFIG_FILE} is, or name that folder with `--root`"
    )]
    InOutput(PathBuf),
}

/// Fails if `root`, which has no config, is inside another site or holds a misnamed config.
pub fn check_default_site_is_intended(root: &Root) -> Result<()> {
    let folder = root.path().canonicalize().context("read", root.path())?;
    if let Some(site) = folder.ancestors().find_map(site_of) {
        return Err(MissingConfigError::Inside(site.to_owned()).into());
    }
    if let Some(output) = folder.ancestors().find(|above| above.join(MANIFEST_FILE).exists()) {
        return Err(MissingConfigError::InOutput(output.to_owned()).into());
    }
    let entries = fs::read_dir(&folder).context("read", root.path())?.flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    match names.filter(|name| is_near_miss(name) || has_sumsmith_keys(root, name)).min() {
        Some(name) => Err(MissingConfigError::Misnamed(name).into()),
        None => Ok(()),
    }
}

/// The site that has `folder` as its `content/`, its `static/` or the like.
fn site_of(folder: &Path) -> Option<&Path> {
    let (name, parent) = (folder.file_name()?, folder.parent()?);
    Folder::ALL.iter().find(|input| name.eq_ignore_ascii_case(input.name()))?;
    let config = Root::open(Some(parent.to_owned())).ok()?.entry(CONFIG_FILE).ok()?;
    config.exists().then_some(parent)
}

fn is_near_miss(name: &str) -> bool {
    let name = name.to_lowercase();
    let (stem, extension) = name.rsplit_once('.').unwrap_or_default();
    distance(&name, CONFIG_FILE) <= 1
        || (distance(stem, "sumsmith") <= 2 && EXTENSIONS.contains(&extension))
        || (name.starts_with("sumsmith") && name.contains(".toml"))
}

fn has_sumsmith_keys(root: &Root, name: &str) -> bool {
    if !SHARED_NAMES.contains(&name.to_lowercase().as_str()) {
        return false;
    }
    // An unreadable file is assumed to belong to another program.
    let Ok(Some(source)) = root.read_text(name, limits::TEXT_FILE_SIZE) else { return false };
    Table::parse(&source).is_ok_and(|table| OWN_KEYS.iter().any(|key| table.field(key).is_some()))
}
