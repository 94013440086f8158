//! Generates the core's English messages from `strings/en`, makes Cargo rebuild when an
//! embedded folder changes, and records which commit is being built.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use toml::{Table, Value};

type Entry<'a> = (String, &'a str, &'a str);

const EMBEDDED_FOLDERS: [&str; 5] = ["content", "dist", "starter", "strings", "templates"];
/// The sections of the string catalogue that the core's messages come from.
const CORE_SECTIONS: [&str; 2] = ["review", "rules"];
const COMPILED_PATHS: [&str; 4] = ["Cargo.lock", "Cargo.toml", "build.rs", "src"];

fn main() -> Result<(), Box<dyn Error>> {
    let mut watched = EMBEDDED_FOLDERS.map(PathBuf::from).to_vec();
    if env::var_os("CARGO_FEATURE_SITE").is_some() {
        let revision = revision(Path::new("."), env::var("PROFILE")? == "release", &mut watched);
        println!("cargo::rustc-env=SUMSMITH_REVISION={}", revision.unwrap_or_default());
        println!("cargo::rustc-env=SUMSMITH_REVISION_OF={}", env::var("CARGO_MANIFEST_DIR")?);
    }
    for path in watched {
        println!("cargo::rerun-if-changed={}", path.display());
    }
    let mut strings = Table::new();
    for section in CORE_SECTIONS {
        strings.extend(fs::read_to_string(format!("strings/en/{section}.toml"))?.parse::<Table>()?);
    }
    let english = strings.iter().flat_map(|(section, value)| entries(section, value));
    let table = format!("&{:?}", english.collect::<Vec<_>>());
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("english.rs"), table)?)
}

/// Each string at or under `key`, with its text for a count of one and for any other.
fn entries<'a>(key: &str, value: &'a Value) -> Vec<Entry<'a>> {
    let form = |name| value.get(name).unwrap_or(value).as_str();
    if let Some((one, other)) = form("one").zip(form("other")) {
        return vec![(key.to_owned(), one, other)];
    }
    let members = value.as_table().into_iter().flatten();
    members.flat_map(|(name, value)| entries(&format!("{key}.{name}"), value)).collect()
}

/// The commit whose source is exactly that in `root`, if there is one. Adds to `watched` the files
/// whose change could alter the answer.
pub(crate) fn revision(
    root: &Path,
    is_release: bool,
    watched: &mut Vec<PathBuf>,
) -> Option<String> {
    if let Ok(packaged) = fs::read_to_string(root.join(".cargo_vcs_info.json")) {
        let commit = packaged.split('"').skip_while(|word| *word != "sha1").nth(2)?;
        return (!packaged.contains("\"dirty\": true")).then(|| commit.to_owned());
    }
    let head = || git(root, &["rev-parse", "--verify", "HEAD"]);
    // Cargo's own checkouts never change.
    if root.join(".cargo-ok").exists() {
        return head();
    }
    // Tracking a working copy means recompiling after every commit, so debug builds skip it.
    if !is_release {
        return None;
    }
    watched.extend(COMPILED_PATHS.map(|name| root.join(name)));
    watched.extend(git_head_files(root));
    let status = ["status", "--porcelain", "--untracked-files=no", "--"];
    let edits = git(root, &[&status[..], &EMBEDDED_FOLDERS, &COMPILED_PATHS].concat())?;
    head().filter(|_| edits.is_empty())
}

/// The files in which git records the checked-out commit. Missing ones are left out, because Cargo
/// always rebuilds when it is told to watch a missing file.
fn git_head_files(root: &Path) -> Vec<PathBuf> {
    let find = |name: &str| Some(root.join(git(root, &["rev-parse", "--git-path", name])?));
    // A packed branch has no file until it moves, so its folder is watched instead.
    let branch = git(root, &["symbolic-ref", "HEAD"])
        .and_then(|name| Some(find(&name)?.ancestors().find(|path| path.exists())?.to_owned()));
    let files = [find("HEAD"), find("reftable"), branch];
    files.into_iter().flatten().filter(|path| path.exists()).collect()
}

/// `--git-dir` stops git from finding an unrelated repository in a parent folder.
fn git(root: &Path, arguments: &[&str]) -> Option<String> {
    let mut git = Command::new("git");
    git.current_dir(root).args(["--git-dir=.git", "--no-optional-locks"]).args(arguments);
    let output = git.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8(output.stdout).ok()?.trim().to_owned())
}
