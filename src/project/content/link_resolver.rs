//! Resolves links in Markdown. A link may give a page's URL, or the path of a source file.

use std::collections::{BTreeMap, BTreeSet};

use super::key::{ContentKey, key_of_stem, markdown_stem, page_path};
use crate::common::address::{self, Target};
use crate::input::{File, Folder};

/// The files and language folders that links can lead to.
pub struct LinkResolver<'a> {
    statics: BTreeSet<&'a str>,
    /// The files in `content/` that are not pages.
    attachments: BTreeSet<String>,
    /// Maps the name of each language to the folder that it is published in.
    folders: BTreeMap<String, String>,
}

/// What a link leads to.
pub enum LinkTarget {
    /// A page or static file, by its path from the root of the whole site.
    Path(String),
    /// An attachment, by its name inside `content/`.
    Attachment(String),
}

/// The source file that contains a link, and the page that shows it.
pub struct LinkContext<'a> {
    /// The source file's name inside `content/`.
    pub name: &'a str,
    /// The language folder that `name` starts with, such as `fr/`, or an empty string.
    pub source_folder: &'a str,
    /// The folder that the page's language is published in.
    pub folder: &'a str,
    /// The page's path inside that folder.
    pub page: &'a str,
}

impl<'a> LinkResolver<'a> {
    pub fn new(
        statics: &'a [File],
        attachments: &[File],
        folders: BTreeMap<String, String>,
    ) -> Self {
        Self {
            statics: statics.iter().map(|file| file.name.as_str()).collect(),
            attachments: attachments.iter().map(|file| file.name.clone()).collect(),
            folders,
        }
    }

    pub(super) fn find(&self, link: &str, from: &LinkContext) -> Option<LinkTarget> {
        // Zola names a file by its path inside `content/`, as in `@/club/rules.md`.
        if let Some(in_content) = link.strip_prefix('@').filter(|rest| rest.starts_with('/')) {
            return self.find(in_content, from);
        }
        let as_address = path_of(from.page, link);
        if let Some(path) = as_address.as_ref().filter(|path| self.is_static(path)) {
            return Some(LinkTarget::Path(path.clone()));
        }
        // A translation may name a picture that lies beside the original.
        let names = [from.name, &from.name[from.source_folder.len()..]];
        let as_file = names.into_iter().find_map(|name| self.file(link, name, from));
        as_file.or_else(|| Some(LinkTarget::Path(self.page(&as_address?, from))))
    }

    fn is_static(&self, path: &str) -> bool {
        let files = [path.to_owned(), address::file_of(path), format!("{path}/index.html")];
        files.iter().any(|file| self.statics.contains(file.as_str()))
    }

    /// Resolves `link` as a path among the source files, relative to the file `name` in `content/`.
    fn file(&self, link: &str, name: &str, from: &LinkContext) -> Option<LinkTarget> {
        let path = path_of(&format!("{}/{name}", Folder::Content.name()), link)?;
        let name = match path.split_once('/') {
            Some((folder, name)) if folder == Folder::Static.name() => {
                return self.statics.contains(name).then(|| LinkTarget::Path(name.to_owned()));
            }
            Some((folder, name)) if folder == Folder::Content.name() => name,
            _ => link.starts_with('/').then_some(&path)?,
        };
        if self.attachments.contains(name) {
            return Some(LinkTarget::Attachment(name.to_owned()));
        }
        let name = name.to_lowercase();
        let name = name.strip_prefix(&from.source_folder.to_lowercase()).unwrap_or(&name);
        let page = match key_of_stem(markdown_stem(name)?).ok()? {
            ContentKey::Page(path) => path,
            ContentKey::Day(date) => format!("{date}/"),
        };
        Some(LinkTarget::Path(self.page(&page, from)))
    }

    /// A page is in the language of the text that links to it, unless its address names another.
    fn page(&self, path: &str, from: &LinkContext) -> String {
        let (first, rest) = path.split_once('/').unwrap_or((path, ""));
        match self.folders.get(first).filter(|_| self.folders.len() > 1) {
            Some(folder) => format!("{folder}{rest}"),
            None => format!("{}{path}", from.folder),
        }
    }
}

/// The path at which the attachment `name` is published. Its folders are normalised as a page's
/// are.
pub fn attachment_path(name: &str) -> String {
    let folder = address::folder_of(name);
    page_path(&folder.to_lowercase()) + &name[folder.len()..]
}

fn path_of(from: &str, link: &str) -> Option<String> {
    match address::follow(from, link) {
        Target::Path { path, .. } => Some(path),
        Target::Elsewhere | Target::AboveTheRoot => None,
    }
}
