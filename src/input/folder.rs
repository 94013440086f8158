//! The files of a publisher's folder, and their built-in counterparts.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};
use walkdir::WalkDir;

use super::source::{BUILT_IN, Source, compose_accents};
use super::visibility::Visibility;
use crate::common::diagnostic::{Diagnostic, IoContext, Result};
use crate::common::limits;
use crate::common::notice::{Notice, Observer};

pub const CONFIG_FILE: &str = "sumsmith.toml";

/// A folder of input.
#[derive(Clone, Copy, PartialEq)]
pub enum Folder {
    Content,
    Static,
    Strings,
    Templates,
}

/// The folder that holds `sumsmith.toml`.
#[derive(Clone)]
pub struct Root(PathBuf);

#[derive(Clone)]
pub struct File {
    /// The path inside the input folder, with forward slashes.
    pub name: String,
    /// The path to show in messages.
    pub path: String,
    pub bytes: Cow<'static, [u8]>,
}

#[derive(Debug, thiserror::Error)]
enum InputError {
    #[error("`{0}` is not a folder")]
    NotAFolder(PathBuf),
    #[error("`{0}` is not an ordinary file")]
    NotAFile(PathBuf),
    #[error("`{0}` is a link to something that does not exist, or to itself")]
    BrokenLink(PathBuf),
    #[error("`{0}` is a link to a folder that it is inside, so it has no end")]
    LinkLoop(PathBuf),
    #[error("`{0}` and `{1}` differ only in letter case\nkeep one of them")]
    CaseClash(PathBuf, PathBuf),
    #[error(
        "the name of `{0}` is not UTF-8, or holds a backslash or a control character\nrename it"
    )]
    BadName(PathBuf),
    #[error("`{0}` is larger than the limit of {limit} MiB", limit = .1 >> 20)]
    TooLarge(PathBuf, u64),
    #[error("`{0}` lies deeper than the limit of {limit} folders", limit = limits::NESTING)]
    TooDeep(PathBuf),
}

impl Folder {
    pub const ALL: [Self; 4] = [Self::Content, Self::Static, Self::Strings, Self::Templates];

    pub fn name(self) -> &'static str {
        match self {
            Self::Content => "content",
            Self::Static => "static",
            Self::Strings => "strings",
            Self::Templates => "templates",
        }
    }

    /// The built-in files for this folder, in order of name.
    pub fn built_in(self) -> Vec<File> {
        static CONTENT: Dir = include_dir!("$CARGO_MANIFEST_DIR/content");
        static STRINGS: Dir = include_dir!("$CARGO_MANIFEST_DIR/strings");
        static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
        match self {
            Self::Content => self.embedded(&CONTENT),
            Self::Static => Vec::new(),
            Self::Strings => self.embedded(&STRINGS),
            Self::Templates => self.embedded(&TEMPLATES),
        }
    }

    /// The files of a folder that is compiled into the program, in order of name.
    pub fn embedded(self, folder: &'static Dir) -> Vec<File> {
        let mut pending: Vec<&DirEntry> = folder.entries().iter().collect();
        let mut files = Vec::new();
        while let Some(entry) = pending.pop() {
            let name = entry.path().to_string_lossy().replace('\\', "/");
            let is_public = self.visibility(entry.path(), false) == Visibility::Public;
            pending.extend(entry.children());
            if let Some(file) = entry.as_file().filter(|_| is_public) {
                let path = format!("{BUILT_IN}/{}/{name}", self.name());
                files.push(File { name, path, bytes: file.contents().into() });
            }
        }
        files.sort_by(|a, b| a.name.cmp(&b.name));
        files
    }

    fn visibility(self, path: &Path, is_link: bool) -> Visibility {
        let classify = if is_link { Visibility::of_link } else { Visibility::of_name };
        classify(path, self == Self::Static)
    }
}

impl Root {
    pub fn open(path: Option<PathBuf>) -> Result<Self> {
        let root = Self(path.unwrap_or_default());
        if root.path().is_dir() { Ok(root) } else { Err(InputError::NotAFolder(root.0).into()) }
    }

    pub fn path(&self) -> &Path {
        if self.0.as_os_str().is_empty() { Path::new(".") } else { &self.0 }
    }

    /// The path of the entry called `name` in any letter case, whether or not there is one.
    pub fn entry(&self, name: &str) -> Result<PathBuf> {
        let entries = fs::read_dir(self.path()).context("read", self.path())?;
        let names = entries.flatten().map(|entry| entry.file_name());
        let mut found: Vec<_> = names.filter(|other| other.eq_ignore_ascii_case(name)).collect();
        found.sort();
        match found.as_slice() {
            [] => Ok(self.0.join(name)),
            [only] => Ok(self.0.join(only)),
            [first, second, ..] => {
                Err(InputError::CaseClash(self.0.join(first), self.0.join(second)).into())
            }
        }
    }

    /// The paths of the config and the input folders, whether or not they exist, and of each
    /// symbolic link inside those folders.
    pub fn source_paths(&self) -> Result<Vec<PathBuf>> {
        let mut paths = vec![self.entry(CONFIG_FILE)?];
        for folder in Folder::ALL {
            let top = self.entry(folder.name())?;
            let entries = WalkDir::new(&top).follow_links(true).into_iter().flatten();
            paths.extend(entries.filter(|it| it.path_is_symlink()).map(|it| it.into_path()));
            paths.push(top);
        }
        Ok(paths)
    }

    /// The text of the file called `name`, if there is one.
    pub fn read_text(&self, name: &str, size_limit: u64) -> Result<Option<Source>> {
        let path = self.entry(name)?;
        if is_absent(&path) {
            return Ok(None);
        }
        checked_size(&path, size_limit)?;
        let bytes = fs::read(&path).context("read", &path)?;
        Source::decode(path.display().to_string(), &bytes).map(Some)
    }

    /// The publisher's own files in `folder` that may be published, in order of name.
    pub fn read_folder(&self, folder: Folder) -> Result<Vec<File>> {
        self.read_public(folder, |_| {})
    }

    /// The files of `static/`. A publisher expects all of them to be published, so each hidden file
    /// that is left out gets a note.
    pub fn read_static(&self, observer: &dyn Observer) -> Result<Vec<File>> {
        self.read_public(Folder::Static, |notice| observer.notice(notice))
    }

    fn read_public(&self, folder: Folder, on_left_out: impl Fn(Notice)) -> Result<Vec<File>> {
        let top = self.entry(folder.name())?;
        if is_absent(&top) {
            return Ok(Vec::new());
        }
        if !top.is_dir() {
            return Err(InputError::NotAFolder(top).into());
        }
        let mut paths = Vec::new();
        let mut total_size = 0;
        let walk = WalkDir::new(&top).follow_links(true).sort_by_file_name().into_iter();
        let is_public = |path: &Path, is_link: bool| {
            let visibility = folder.visibility(path, is_link && path != top);
            let name = || path.display().to_string();
            match visibility {
                Visibility::Hidden => on_left_out(Notice::HiddenFile { path: name() }),
                Visibility::LinkToHidden => on_left_out(Notice::LinkToPrivateFile { path: name() }),
                Visibility::Public | Visibility::Junk => {}
            }
            visibility == Visibility::Public
        };
        for entry in walk.filter_entry(|entry| is_public(entry.path(), entry.path_is_symlink())) {
            let entry = match entry {
                Ok(entry) => entry,
                // Emacs marks an open file with a hidden, broken link.
                Err(error) if error.path().is_some_and(|path| !is_public(path, false)) => continue,
                Err(error) => return Err(walk_error(error)),
            };
            if entry.file_type().is_dir() && entry.depth() > limits::NESTING {
                return Err(InputError::TooDeep(entry.into_path()).into());
            }
            if !entry.file_type().is_dir() {
                total_size += checked_size(entry.path(), limits::STATIC_FILE_SIZE)?;
                paths.push(entry.into_path());
            }
            if total_size > limits::FOLDER_SIZE {
                return Err(InputError::TooLarge(top.clone(), limits::FOLDER_SIZE).into());
            }
        }
        paths.iter().map(|path| File::read(&top, path)).collect()
    }
}

impl File {
    fn read(folder: &Path, path: &Path) -> Result<Self> {
        let is_portable = |part: &&str| !part.contains(|c: char| c == '\\' || c.is_control());
        let inside = path.strip_prefix(folder).unwrap_or(path);
        let parts: Option<Vec<&str>> =
            inside.iter().map(|part| part.to_str().filter(is_portable)).collect();
        Ok(Self {
            name: compose_accents(
                &parts.ok_or_else(|| InputError::BadName(path.to_owned()))?.join("/"),
            ),
            path: path.display().to_string(),
            bytes: fs::read(path).context("read", path)?.into(),
        })
    }

    pub fn to_source(&self) -> Result<Source> {
        if self.bytes.len() as u64 > limits::TEXT_FILE_SIZE {
            return Err(
                InputError::TooLarge(self.path.clone().into(), limits::TEXT_FILE_SIZE).into()
            );
        }
        Source::decode(self.path.clone(), &self.bytes)
    }
}

/// Unlike `!path.exists()`, this is false for a broken link, which deserves an error.
fn is_absent(path: &Path) -> bool {
    path.symlink_metadata().is_err()
}

fn checked_size(path: &Path, limit: u64) -> Result<u64> {
    let metadata = fs::metadata(path).context("read", path)?;
    if !metadata.is_file() {
        return Err(InputError::NotAFile(path.to_owned()).into());
    }
    if metadata.len() > limit {
        return Err(InputError::TooLarge(path.to_owned(), limit).into());
    }
    Ok(metadata.len())
}

fn walk_error(error: walkdir::Error) -> Diagnostic {
    match error.path().map(Path::to_owned) {
        Some(path) if error.loop_ancestor().is_some() => InputError::LinkLoop(path).into(),
        Some(path) if path.is_symlink() && !path.exists() => InputError::BrokenLink(path).into(),
        _ => error.into(),
    }
}
