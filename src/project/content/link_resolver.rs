//! Where a link in Markdown leads. People name a page by its address, or a file as it lies in their folder.

use std::collections::{BTreeMap, BTreeSet};

use super::key::{Subject, markdown_stem, page_path, subject_of};
use crate::common::address::{self, Target};
use crate::input::{File, Folder};

/// What a link can name.
pub struct LinkResolver<'a> {
    statics: BTreeSet<&'a str>,
    /// The files in `content/` that are not pages.
    attachments: BTreeSet<String>,
    /// By the name of each of the site's languages, the folder that it is published in.
    folders: BTreeMap<String, String>,
}

/// What a link leads to.
pub enum Found {
    /// By its path from the top of the whole site.
    Path(String),
    /// By its name inside `content/`.
    Attachment(String),
}

/// Where a text was written, and where it is shown.
pub struct Viewpoint<'a> {
    /// Its file's name inside `content/`.
    pub name: &'a str,
    /// That name's language folder, with its slash, if it has one.
    pub source_folder: &'a str,
    /// The folder that its language is published in.
    pub folder: &'a str,
    /// Its page's path in there.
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

    pub(super) fn find(&self, link: &str, from: &Viewpoint) -> Option<Found> {
        let as_address = path_of(from.page, link);
        if let Some(path) = as_address.as_ref().filter(|path| self.is_static(path)) {
            return Some(Found::Path(path.clone()));
        }
        // A translation may name a picture that lies beside the original.
        let names = [from.name, &from.name[from.source_folder.len()..]];
        let as_file = names.into_iter().find_map(|name| self.file(link, name, from));
        as_file.or_else(|| Some(Found::Path(self.page(&as_address?, from))))
    }

    fn is_static(&self, path: &str) -> bool {
        let files = [path.to_owned(), address::file_of(path), format!("{path}/index.html")];
        files.iter().any(|file| self.statics.contains(file.as_str()))
    }

    /// Follows `link` through the publisher's folder, from the file `name` in `content/`.
    fn file(&self, link: &str, name: &str, from: &Viewpoint) -> Option<Found> {
        let path = path_of(&format!("{}/{name}", Folder::Content.name()), link)?;
        let name = match path.split_once('/') {
            Some((folder, name)) if folder == Folder::Static.name() => {
                return self.statics.contains(name).then(|| Found::Path(name.to_owned()));
            }
            Some((folder, name)) if folder == Folder::Content.name() => name,
            _ => link.starts_with('/').then_some(&path)?,
        };
        if self.attachments.contains(name) {
            return Some(Found::Attachment(name.to_owned()));
        }
        let name = name.to_lowercase();
        let name = name.strip_prefix(&from.source_folder.to_lowercase()).unwrap_or(&name);
        let page = match subject_of(markdown_stem(name)?).ok()? {
            Subject::Page(path) => path,
            Subject::Day(date) => format!("{date}/"),
        };
        Some(Found::Path(self.page(&page, from)))
    }

    /// A page is in the language of the text that links to it, unless its address names another.
    fn page(&self, path: &str, from: &Viewpoint) -> String {
        let (first, rest) = path.split_once('/').unwrap_or((path, ""));
        match self.folders.get(first).filter(|_| self.folders.len() > 1) {
            Some(folder) => format!("{folder}{rest}"),
            None => format!("{}{path}", from.folder),
        }
    }
}

/// Where the file `name` of `content/` is published. Its folders are spelt as those of a page.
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
