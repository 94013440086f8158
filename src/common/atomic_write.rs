//! The one way to write a file: to a draft first, which then takes the file's place in one step.
//! After a full disk or a kill, each file is whole or as it was.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::common::diagnostic::{IoContext, Result};
use crate::common::files::OWN_PREFIX;
use crate::common::fingerprint::fingerprint;

pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    write_files(&[(path, contents)])
}

/// Writes every draft before replacing any file, so that a full disk changes none of the files.
/// They are then replaced in order. Missing folders are made, and a link is followed.
pub fn write_files(files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> Result<()> {
    let mut prepared = Vec::new();
    for (path, contents) in files {
        let path = path.as_ref();
        prepared.push((path, Prepared::new(path, contents.as_ref()).context("write", path)?));
    }
    prepared.into_iter().try_for_each(|(path, file)| file.commit().context("write", path))
}

/// Creates `draft`, which is to replace `destination` and so takes the mode of any file there.
pub fn write_draft(draft: &Path, destination: &Path, contents: &[u8]) -> io::Result<File> {
    fill(File::create_new(draft)?, destination, contents)
}

fn fill(mut draft: File, destination: &Path, contents: &[u8]) -> io::Result<File> {
    if let Some(replaced) = destination.metadata().ok().filter(fs::Metadata::is_file)
        && replaced.permissions() != draft.metadata()?.permissions()
    {
        draft.set_permissions(replaced.permissions())?;
    }
    draft.write_all(contents)?;
    Ok(draft)
}

/// A write that is ready to take effect. Dropping it deletes its draft.
enum Prepared<'a> {
    Draft {
        draft: TempPath,
        destination: PathBuf,
    },
    /// A pipe or a device, which cannot be replaced.
    Stream {
        stream: File,
        contents: &'a [u8],
    },
}

impl<'a> Prepared<'a> {
    fn new(path: &Path, contents: &'a [u8]) -> io::Result<Self> {
        // Opening changes nothing, and fails for a folder or a read-only file, which must stay.
        match File::options().append(true).open(path) {
            Ok(stream) if is_descriptor(path) || !stream.metadata()?.is_file() => {
                Ok(Self::Stream { stream, contents })
            }
            Ok(_) => Self::draft(path.canonicalize()?, contents),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Self::draft(std::path::absolute(path)?, contents)
            }
            Err(error) => Err(error),
        }
    }

    fn draft(destination: PathBuf, contents: &[u8]) -> io::Result<Self> {
        let (folder, name) =
            destination.parent().zip(destination.file_name()).ok_or(ErrorKind::InvalidFilename)?;
        fs::create_dir_all(folder)?;
        let prefix = format!("{OWN_PREFIX}draft-{}-", fingerprint([name.as_encoded_bytes()]));
        remove_old_drafts(folder, &prefix);
        // The library's own way to create a file would let only its owner read it.
        let created =
            tempfile::Builder::new().prefix(&prefix).make_in(folder, |at| File::create_new(at))?;
        let (file, draft) = created.into_parts();
        fill(file, &destination, contents)?.sync_data()?;
        Ok(Self::Draft { draft, destination })
    }

    fn commit(self) -> io::Result<()> {
        match self {
            Self::Draft { draft, destination } => Ok(draft.persist(destination)?),
            Self::Stream { mut stream, contents } => stream.write_all(contents),
        }
    }
}

/// Whether `path` names something that the shell has opened, which may be an ordinary file.
fn is_descriptor(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|name| path.starts_with(name))
}

/// A command that was killed leaves its draft behind.
fn remove_old_drafts(folder: &Path, prefix: &str) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(prefix) {
            fs::remove_file(entry.path()).ok();
        }
    }
}
