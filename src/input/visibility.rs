//! The one rule for which files in a publisher's folders may be published.

use std::path::Path;

use crate::common::files::OWN_PREFIX;

/// The hidden names that hosts look for.
const FOR_HOSTS: [&str; 4] = [".well-known", ".htaccess", ".nojekyll", ".domains"];

#[derive(Clone, Copy, PartialEq)]
pub enum Visibility {
    Public,
    /// Left by an editor, an office suite, a file manager, git or an interrupted command.
    Litter,
    /// Its name starts with a dot.
    Hidden,
    /// A symbolic link to a hidden file, or into a hidden folder.
    LinkToHidden,
}

impl Visibility {
    /// Goes by the last part of `path` alone. Only `static/` may hold the files for hosts.
    pub fn of_name(path: &Path, is_static: bool) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_litter = [".git", ".gitkeep", ".DS_Store", "Thumbs.db", "desktop.ini"]
            .contains(&&*name)
            || ["~$", ".#", "._", ".~lock.", OWN_PREFIX]
                .iter()
                .any(|start| name.starts_with(start))
            || ["~", "#", ".swp", ".swo"].iter().any(|end| name.ends_with(end))
            || (!is_static && name.starts_with('#'));
        if is_litter {
            Self::Litter
        } else if name.starts_with('.') && !(is_static && FOR_HOSTS.contains(&&*name)) {
            Self::Hidden
        } else {
            Self::Public
        }
    }

    /// For a symbolic link, where it leads counts as well as its name.
    pub fn of_link(link: &Path, is_static: bool) -> Self {
        match Self::of_name(link, is_static) {
            Self::Public if leads_to_hidden(link) => Self::LinkToHidden,
            by_name => by_name,
        }
    }
}

/// The folders that hold the link too do not count, as a whole site may lie in a hidden one.
fn leads_to_hidden(link: &Path) -> bool {
    let (Some(Ok(folder)), Ok(target)) =
        (link.parent().map(Path::canonicalize), link.canonicalize())
    else {
        return false;
    };
    let shared = folder.iter().zip(&target).take_while(|(a, b)| a == b).count();
    let mut names = target.iter().skip(shared).map(|name| name.to_string_lossy());
    names.any(|name| name.starts_with('.') && !FOR_HOSTS.contains(&&*name))
}
