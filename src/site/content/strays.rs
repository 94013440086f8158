//! Files in `content/` that are not pages, and that no page links to.

use std::path::Path;

use crate::site::input::File;
use crate::site::notice::{Notice, Observer};

/// One warning for each entry of `content/` that is, or holds, one of `files`.
pub fn report_strays(files: &[File], observer: &dyn Observer) {
    let entry_of = |file: &File| {
        Path::new(&file.path).ancestors().nth(file.name.matches('/').count()).map(Path::to_owned)
    };
    for group in files.chunk_by(|a, b| entry_of(a) == entry_of(b)) {
        observer.notice(match (group.len(), entry_of(&group[0])) {
            (count @ 2.., Some(folder)) => {
                Notice::NotPages { folder: folder.display().to_string(), count }
            }
            _ => Notice::NotAPage { path: group[0].path.clone() },
        });
    }
}
