//! Attachments: files in `content/` that are not pages, such as images. An attachment is published
//! only if a published page or note links to it.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use super::link_resolver::attachment_path;
use super::{Content, Markdown};
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::notice::{Notice, Observer};
use crate::input::{File, Folder, Root};

#[derive(Debug, thiserror::Error)]
#[error(
    "`{0}` is a link to a draft, or to one of its files\nto publish it, put a copy in its place"
)]
struct ThemeLinksToDraft(String);

/// Takes the attachments that any page links to, or the note of a day that `is_built`, and renames
/// each to its published path.
pub fn take_attachments<'c>(
    languages: impl Iterator<Item = &'c mut Content>,
    is_built: impl Fn(Date) -> bool,
) -> Vec<File> {
    let (mut files, mut linked) = (Vec::new(), BTreeSet::new());
    for content in languages {
        // Every language has the same list of files, so any one of them will do.
        files = std::mem::take(&mut content.attachments);
        linked.extend(content.texts(&is_built).flat_map(Markdown::attachments).map(str::to_owned));
    }
    files.retain(|file| linked.contains(&file.name));
    files.into_iter().map(|file| File { name: attachment_path(&file.name), ..file }).collect()
}

/// The attachments that no page or note links to. Those that belong to a draft are not included.
pub fn unlinked_files<'c>(languages: &[&'c Content]) -> Vec<&'c File> {
    Unpublished::of(languages).unlinked
}

/// Drops any of the `statics` that is a symbolic link to a draft, or to one of its files. Such a
/// link in the theme is an error, since other templates may depend on it.
pub fn keep_drafts_private(
    languages: &[&Content],
    root: &Root,
    statics: &mut Vec<File>,
    observer: &dyn Observer,
) -> Result<()> {
    let Ok(folder) = root.entry(Folder::Content.name())?.canonicalize() else { return Ok(()) };
    let pages = languages.iter().flat_map(|content| &content.drafts.files);
    let others = Unpublished::of(languages).in_drafts.into_iter().map(|file| &file.path);
    let real_paths = pages.chain(others).filter_map(|path| fs::canonicalize(path).ok());
    // A draft's folder may contain a link to a public file outside `content/`, which stays public.
    let private: BTreeSet<PathBuf> = real_paths.filter(|path| path.starts_with(&folder)).collect();
    if private.is_empty() {
        return Ok(());
    }
    let is_private =
        |file: &File| fs::canonicalize(&file.path).is_ok_and(|path| private.contains(&path));
    for file in statics.extract_if(.., |file| is_private(file)) {
        observer.notice(Notice::LinkToPrivateFile { path: file.path });
    }
    match root.read_folder(Folder::Templates)?.into_iter().find(is_private) {
        Some(file) => Err(ThemeLinksToDraft(file.path).into()),
        None => Ok(()),
    }
}

/// The attachments that no published page or note links to.
struct Unpublished<'c> {
    /// Attachments that a draft links to, or that are in a draft's folder.
    in_drafts: Vec<&'c File>,
    unlinked: Vec<&'c File>,
}

impl<'c> Unpublished<'c> {
    fn of(languages: &[&'c Content]) -> Self {
        let texts = languages.iter().flat_map(|content| content.texts(|_| true));
        let linked: BTreeSet<&str> = texts.flat_map(Markdown::attachments).collect();
        let drafts = || languages.iter().map(|content| &content.drafts);
        let linked_by_drafts: BTreeSet<&str> =
            drafts().flat_map(|drafts| &drafts.texts).flat_map(Markdown::attachments).collect();
        let is_of_a_draft = |file: &&File| {
            linked_by_drafts.contains(&*file.name)
                || drafts().any(|drafts| drafts.folder_page(&attachment_path(&file.name)).is_some())
        };
        let files = languages[0].attachments.iter().filter(|file| !linked.contains(&*file.name));
        let (in_drafts, unlinked) = files.partition(is_of_a_draft);
        Self { in_drafts, unlinked }
    }
}
