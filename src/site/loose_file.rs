//! Writing a file that is no part of the built site.

use std::fs;
use std::path::Path;

use super::diagnostic::{IoContext, Result};

/// Also makes any folders that `path` needs.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::write(path, contents)).doing("write", path)
}
