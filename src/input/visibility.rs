//! The one rule for which files in a publisher's folders may be published.

use std::path::Path;

use crate::common::files::OWN_PREFIX;

/// Names that start with a dot but are published, because web hosts read them.
const HOST_FILES: [&str; 4] = [".well-known", ".htaccess", ".nojekyll", ".domains"];

#[derive(Clone, Copy, PartialEq)]
pub enum Visibility {
    Public,
    /// Left by an editor, an office suite, a file manager, git or an interrupted command.
    Junk,
    /// A name that starts with a dot.
    Hidden,
    /// A symbolic link to a hidden file, or into a hidden folder.
    LinkToHidden,
}

impl Visibility {
    /// Classifies `path` by its last component alone. [`HOST_FILES`] are public only in `static/`.
    pub fn of_name(path: &Path, is_static: bool) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_junk = [".git", ".gitkeep", ".DS_Store", "Thumbs.db", "desktop.ini"]
            .contains(&&*name)
            || ["~$", ".#", "._", ".~lock.", OWN_PREFIX]
                .iter()
                .any(|start| name.starts_with(start))
            || ["~", "#", ".swp", ".swo"].iter().any(|end| name.ends_with(end))
            || (!is_static && name.starts_with('#'));
        if is_junk {
            Self::Junk
        } else if name.starts_with('.') && !(is_static && HOST_FILES.contains(&&*name)) {
            Self::Hidden
        } else {
            Self::Public
        }
    }

    /// Classifies a symbolic link by its target as well as its name.
    pub fn of_link(link: &Path, is_static: bool) -> Self {
        match Self::of_name(link, is_static) {
            Self::Public if leads_to_hidden(link) => Self::LinkToHidden,
            by_name => by_name,
        }
    }
}

/// Ignores the folders that contain both the link and its target, because a whole site may be
/// inside a hidden folder.
fn leads_to_hidden(link: &Path) -> bool {
    let (Some(Ok(folder)), Ok(target)) =
        (link.parent().map(Path::canonicalize), link.canonicalize())
    else {
        return false;
    };
    let shared = folder.iter().zip(&target).take_while(|(a, b)| a == b).count();
    let mut names = target.iter().skip(shared).map(|name| name.to_string_lossy());
    names.any(|name| name.starts_with('.') && !HOST_FILES.contains(&&*name))
}
