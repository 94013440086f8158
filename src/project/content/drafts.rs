//! Finds the drafts: the pages that are withheld, their translations, and the other pages in the
//! folder of a withheld index page.

use std::collections::{BTreeMap, BTreeSet};

use super::key::{ContentKey, FileKind, file_kind};
use super::markdown::ContentPath;
use super::page_date::Now;
use super::translations::Translations;
use super::withholding::{self, Withheld};
use super::{Markdown, front_matter};
use crate::common::address;
use crate::common::diagnostic::Result;
use crate::common::notice::Notice;
use crate::input::File;
use crate::project::strings::Strings;

/// The drafts of one language.
#[derive(Default)]
pub struct Drafts {
    /// The site paths of the pages that are withheld by their own files.
    marked: BTreeSet<String>,
    /// Maps each folder that is withheld whole to the file of its index page.
    folders: BTreeMap<String, String>,
    /// The files of all the pages that are left out.
    pub files: Vec<String>,
    /// The Markdown of those pages, which shows which attachments belong to drafts.
    pub texts: Vec<Markdown>,
    /// Maps each file that is withheld in another generator's way to the reason.
    pub reasons: BTreeMap<String, String>,
    /// One for each page that is left out only because of its folder.
    pub notices: Vec<Notice>,
}

impl Drafts {
    /// `own` are the pages in the language of `strings`, and `originals` those in the site's first.
    pub fn find(
        own: &Translations,
        originals: &Translations,
        strings: &Strings,
        now: &Now,
    ) -> Result<Self> {
        let mut drafts = Self::default();
        for (path, files) in pages(own) {
            files.iter().try_for_each(|(file, _)| drafts.mark_if_withheld(path, file, now))?;
        }
        for (path, files) in pages(originals) {
            drafts.mark_if_withheld(path, files[0].0, now)?;
        }
        for (path, files) in pages(own) {
            if drafts.hides(path, strings) {
                drafts.leave_out(path, files)?;
            }
        }
        Ok(drafts)
    }

    fn mark_if_withheld(&mut self, path: &str, file: &File, now: &Now) -> Result<()> {
        let source = file.to_source()?;
        let (table, _) = front_matter::split(&source)?;
        let Some(Withheld { reason, with_folder }) = withholding::of_page(&file.name, &table, now)?
        else {
            return Ok(());
        };
        self.reasons.extend(reason.map(|reason| (file.path.clone(), reason)));
        self.marked.insert(path.to_owned());
        // The home page's folder is the whole site, which only a `cascade` withholds.
        if with_folder && (!path.is_empty() || withholding::by_cascade(&table, now)?.is_some()) {
            self.folders.insert(path.to_owned(), file.path.clone());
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
        self.marked.contains(path)
            || self.folder_page(path).is_some()
            || self.hides_translation(path, strings)
    }

    /// Other generators treat `legal.fr.md` as a translation of `legal.md`, and `_index.fr.md` as
    /// the French index of its folder, so a publisher may expect it to be hidden along with either.
    fn hides_translation(&self, path: &str, strings: &Strings) -> bool {
        let Some((stem, tag)) = path.trim_end_matches('/').rsplit_once('.') else { return false };
        let original = match file_kind(&format!("{stem}.md")) {
            FileKind::Page => format!("{stem}/"),
            FileKind::Bundle | FileKind::Section => address::folder_of(stem).to_owned(),
        };
        let has_withheld_index = |folder: &str| {
            let paths = ["index", "_index"].map(|index| format!("{folder}{index}.{tag}/"));
            paths.iter().any(|index| self.folders.contains_key(index))
        };
        (strings.has_language(tag) && self.marked.contains(&original))
            || folders_of(path).any(has_withheld_index)
    }

    /// The file of the withheld index page whose folder contains `path`, if there is one.
    pub fn folder_page(&self, path: &str) -> Option<&str> {
        folders_of(path).find_map(|folder| self.folders.get(folder)).map(String::as_str)
    }

    /// The paths of the pages that are withheld by their own files. The home page never is.
    pub fn marked(&self) -> impl Iterator<Item = &str> {
        self.marked.iter().map(String::as_str).filter(|path| !path.is_empty())
    }
}

/// `a/b/`, `a/` and the empty path of the root, for `a/b/`.
fn folders_of(path: &str) -> impl Iterator<Item = &str> {
    path.rmatch_indices('/').map(|(slash, _)| &path[..=slash]).chain([""])
}

fn pages<'v, 'f>(
    translations: &'v Translations<'f>,
) -> impl Iterator<Item = (&'v str, &'v [(&'f File, ContentPath)])> {
    translations.iter().filter_map(|(key, files)| match key {
        ContentKey::Page(path) => Some((path.as_str(), files.as_slice())),
        ContentKey::Day(_) => None,
    })
}
