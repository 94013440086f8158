//! Which pages are drafts. A draft keeps its translations private, and any folder that is its own.

use std::collections::{BTreeMap, BTreeSet};

use super::key::{Subject, is_folder_index};
use super::markdown::ContentName;
use super::translations::Versions;
use super::{Markdown, front_matter};
use crate::common::diagnostic::Result;
use crate::common::files::ancestors;
use crate::common::notice::Notice;
use crate::input::{Field, File};
use crate::project::strings::Strings;

/// The drafts of one language.
#[derive(Default)]
pub struct Drafts {
    /// The paths in the site of the pages that say that they are drafts.
    marked: BTreeSet<String>,
    /// By the path of each folder whose index page is a draft, that page's file.
    folders: BTreeMap<String, String>,
    /// The files of all the pages that are left out.
    pub files: Vec<String>,
    /// Their texts, which tell whose pictures are whose.
    pub texts: Vec<Markdown>,
    /// One for each page that is left out only because of its folder.
    pub notices: Vec<Notice>,
}

impl Drafts {
    /// `own` are the pages in the language of `strings`, and `originals` those in the site's first.
    pub fn find(own: &Versions, originals: &Versions, strings: &Strings) -> Result<Self> {
        let mut drafts = Self::default();
        for (path, files) in pages(own) {
            files.iter().try_for_each(|(file, _)| drafts.read_mark(path, file))?;
        }
        for (path, files) in pages(originals) {
            drafts.read_mark(path, files[0].0)?;
        }
        for (path, files) in pages(own) {
            if drafts.hides(path, strings) {
                drafts.leave_out(path, files)?;
            }
        }
        Ok(drafts)
    }

    fn read_mark(&mut self, path: &str, file: &File) -> Result<()> {
        let source = file.to_source()?;
        let (table, _) = front_matter::split(&source)?;
        if table.get("draft", Field::boolean)? == Some(true) {
            self.marked.insert(path.to_owned());
            if is_folder_index(&file.name) {
                self.folders.insert(path.to_owned(), file.path.clone());
            }
        }
        Ok(())
    }

    fn leave_out(&mut self, path: &str, files: &[(&File, ContentName)]) -> Result<()> {
        for (file, name) in files {
            let source = file.to_source()?;
            let (_, body) = front_matter::split(&source)?;
            // A draft's text need not be sound yet.
            self.texts.extend(Markdown::parse(&source, body, path, name.clone()).ok());
            self.files.push(file.path.clone());
            if let Some(draft) = self.folder_page(path).filter(|_| !self.marked.contains(path)) {
                let (path, draft) = (file.path.clone(), draft.to_owned());
                self.notices.push(Notice::InDraftFolder { path, draft });
            }
        }
        Ok(())
    }

    /// Whether the page at `path` in the site is left out.
    pub fn hides(&self, path: &str, strings: &Strings) -> bool {
        // Other generators take `legal.fr.md` for the French of `legal.md`.
        let translates_a_draft =
            path.trim_end_matches('/').rsplit_once('.').is_some_and(|(stem, tag)| {
                strings.has_language(tag) && self.marked.contains(&format!("{stem}/"))
            });
        self.marked.contains(path) || translates_a_draft || self.folder_page(path).is_some()
    }

    /// The file of the draft in whose folder `path` lies, if there is one.
    pub fn folder_page(&self, path: &str) -> Option<&str> {
        ancestors(path)
            .find_map(|folder| self.folders.get(&format!("{folder}/")))
            .map(String::as_str)
    }

    pub fn marked(&self) -> impl Iterator<Item = &str> {
        self.marked.iter().map(String::as_str)
    }
}

fn pages<'v, 'f>(
    versions: &'v Versions<'f>,
) -> impl Iterator<Item = (&'v str, &'v [(&'f File, ContentName)])> {
    versions.iter().filter_map(|(subject, files)| match subject {
        Subject::Page(path) => Some((path.as_str(), files.as_slice())),
        Subject::Day(_) => None,
    })
}
