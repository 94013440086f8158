//! Finds draft pages. A draft's translations are left out too, and so is the whole folder of a
//! draft index page.

use std::collections::{BTreeMap, BTreeSet};

use super::key::{ContentKey, is_folder_index};
use super::markdown::ContentPath;
use super::translations::Translations;
use super::{Markdown, front_matter};
use crate::common::diagnostic::Result;
use crate::common::files::ancestors;
use crate::common::notice::Notice;
use crate::input::{Field, File};
use crate::project::strings::Strings;

/// The drafts of one language.
#[derive(Default)]
pub struct Drafts {
    /// The site paths of the pages that have `draft = true`.
    marked: BTreeSet<String>,
    /// Maps each folder whose index page is a draft to that page's file.
    folders: BTreeMap<String, String>,
    /// The files of all the pages that are left out.
    pub files: Vec<String>,
    /// The Markdown of those pages, which shows which attachments belong to drafts.
    pub texts: Vec<Markdown>,
    /// One for each page that is left out only because of its folder.
    pub notices: Vec<Notice>,
}

impl Drafts {
    /// `own` are the pages in the language of `strings`, and `originals` those in the site's first.
    pub fn find(own: &Translations, originals: &Translations, strings: &Strings) -> Result<Self> {
        let mut drafts = Self::default();
        for (path, files) in pages(own) {
            files.iter().try_for_each(|(file, _)| drafts.read_draft_flag(path, file))?;
        }
        for (path, files) in pages(originals) {
            drafts.read_draft_flag(path, files[0].0)?;
        }
        for (path, files) in pages(own) {
            if drafts.hides(path, strings) {
                drafts.leave_out(path, files)?;
            }
        }
        Ok(drafts)
    }

    fn read_draft_flag(&mut self, path: &str, file: &File) -> Result<()> {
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

    fn leave_out(&mut self, path: &str, files: &[(&File, ContentPath)]) -> Result<()> {
        for (file, name) in files {
            let source = file.to_source()?;
            let (_, body) = front_matter::split(&source)?;
            // Errors in a draft's Markdown are ignored, because it is unfinished.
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
        // Other generators treat `legal.fr.md` as a translation of `legal.md`, so a publisher may
        // expect it to be hidden along with that draft.
        let translates_a_draft =
            path.trim_end_matches('/').rsplit_once('.').is_some_and(|(stem, tag)| {
                strings.has_language(tag) && self.marked.contains(&format!("{stem}/"))
            });
        self.marked.contains(path) || translates_a_draft || self.folder_page(path).is_some()
    }

    /// The file of the draft index page whose folder contains `path`, if there is one.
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
    translations: &'v Translations<'f>,
) -> impl Iterator<Item = (&'v str, &'v [(&'f File, ContentPath)])> {
    translations.iter().filter_map(|(key, files)| match key {
        ContentKey::Page(path) => Some((path.as_str(), files.as_slice())),
        ContentKey::Day(_) => None,
    })
}
