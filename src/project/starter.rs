//! The files that a new site starts with.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::atomic_write::write_files;
use crate::common::date::Date;
use crate::common::diagnostic::{IoContext, Result};
use crate::common::language::Language;
use crate::input::{CONFIG_FILE, Root};
use crate::project::content::welcome_page;

/// One of a new site's files. A file that already exists is left alone, and is not `is_new`.
pub struct StarterFile {
    pub path: PathBuf,
    pub is_new: bool,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "there is already a site here: `{0}` exists\nname a new folder, as in `sumsmith init my-puzzles`"
)]
struct AlreadyStarted(PathBuf);

/// Starts a site in `folder`, with a seed of its own and `today` as its first day.
///
/// The deploy workflow installs `revision` of Sumsmith. If that is empty, the workflow asks the
/// publisher to fill it in.
pub fn start_site(
    folder: &Path,
    today: Date,
    language: Option<Language>,
    revision: &str,
) -> Result<Vec<StarterFile>> {
    fs::create_dir_all(folder).context("create", folder)?;
    let existing = Root::open(Some(folder.to_owned()))?.entry(CONFIG_FILE)?;
    if existing.symlink_metadata().is_ok() {
        return Err(AlreadyStarted(existing).into());
    }
    let seed = format!(
        "{:016x}",
        getrandom::u64().map_err(|cause| std::io::Error::other(cause.to_string()))?
    );
    let mut config = include_str!("../../starter/sumsmith.toml")
        .replace("{seed}", &seed)
        .replace("{start}", &today.to_string());
    if let Some(language) = &language {
        config = config.replace("# language = \"en\"", &format!("language = \"{language}\""));
    }
    let workflow = include_str!("../../starter/deploy.yml")
        .replace("{revision}", revision)
        .replace("{rust}", env!("CARGO_PKG_RUST_VERSION"));
    let welcome = welcome_page(&language.unwrap_or_default());
    let files = [
        ("content/welcome.md", &*welcome),
        (".github/workflows/deploy.yml", &workflow),
        (".gitignore", include_str!("../../starter/gitignore")),
        // The config is written last, so that a failed `init` can be run again.
        (CONFIG_FILE, &config),
    ];
    let (mut starter_files, mut new_files) = (Vec::new(), Vec::new());
    for (name, text) in files {
        let path = folder.join(name);
        let is_new = path.symlink_metadata().is_err();
        if is_new {
            new_files.push((path.clone(), text));
        }
        starter_files.push(StarterFile { path, is_new });
    }
    write_files(&new_files)?;
    Ok(starter_files)
}
