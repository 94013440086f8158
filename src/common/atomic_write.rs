//! Atomic file writes: the contents go to a temporary file, which is then renamed into place. After
//! a full disk or a kill, each file is either complete or unchanged.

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

/// Writes every temporary file before renaming any, so that a full disk changes none of the files.
/// The renames happen in order. Missing folders are created, and symbolic links are followed.
pub fn write_files(files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> Result<()> {
    let mut pending = Vec::new();
    for (path, contents) in files {
        let path = path.as_ref();
        pending.push((path, PendingWrite::new(path, contents.as_ref()).context("write", path)?));
    }
    pending.into_iter().try_for_each(|(path, file)| file.commit().context("write", path))
}

/// Creates the file `temp`, which will later replace `destination` and so copies its permissions.
pub fn write_staged(temp: &Path, destination: &Path, contents: &[u8]) -> io::Result<File> {
    write_contents(File::create_new(temp)?, destination, contents)
}

fn write_contents(mut temp: File, destination: &Path, contents: &[u8]) -> io::Result<File> {
    if let Some(replaced) = destination.metadata().ok().filter(fs::Metadata::is_file)
        && replaced.permissions() != temp.metadata()?.permissions()
    {
        temp.set_permissions(replaced.permissions())?;
    }
    temp.write_all(contents)?;
    Ok(temp)
}

/// A write that is ready to be committed. Dropping it deletes the temporary file.
enum PendingWrite<'a> {
    TempFile {
        temp: TempPath,
        destination: PathBuf,
    },
    /// A pipe or a device, which cannot be replaced.
    Stream {
        stream: File,
        contents: &'a [u8],
    },
}

impl<'a> PendingWrite<'a> {
    fn new(path: &Path, contents: &'a [u8]) -> io::Result<Self> {
        // Opening for append changes nothing, and fails for a folder or a read-only file, neither
        // of which may be replaced.
        match File::options().append(true).open(path) {
            Ok(stream) if is_descriptor(path) || !stream.metadata()?.is_file() => {
                Ok(Self::Stream { stream, contents })
            }
            Ok(_) => Self::temp_file(path.canonicalize()?, contents),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Self::temp_file(std::path::absolute(path)?, contents)
            }
            Err(error) => Err(error),
        }
    }

    fn temp_file(destination: PathBuf, contents: &[u8]) -> io::Result<Self> {
        let (folder, name) =
            destination.parent().zip(destination.file_name()).ok_or(ErrorKind::InvalidFilename)?;
        fs::create_dir_all(folder)?;
        // Changing this prefix would strand the leftovers of earlier releases.
        let prefix = format!("{OWN_PREFIX}draft-{}-", fingerprint([name.as_encoded_bytes()]));
        remove_leftovers(folder, &prefix);
        // `tempfile` would by default create a file that only its owner can read.
        let created =
            tempfile::Builder::new().prefix(&prefix).make_in(folder, |at| File::create_new(at))?;
        let (file, temp) = created.into_parts();
        write_contents(file, &destination, contents)?.sync_data()?;
        Ok(Self::TempFile { temp, destination })
    }

    fn commit(self) -> io::Result<()> {
        match self {
            Self::TempFile { temp, destination } => Ok(temp.persist(destination)?),
            Self::Stream { mut stream, contents } => stream.write_all(contents),
        }
    }
}

/// Whether `path` names an open file descriptor. The shell may have redirected it to an ordinary
/// file, which must be written to and not replaced.
fn is_descriptor(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|name| path.starts_with(name))
}

/// Deletes the temporary files that a killed command left behind.
fn remove_leftovers(folder: &Path, prefix: &str) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(prefix) {
            fs::remove_file(entry.path()).ok();
        }
    }
}
