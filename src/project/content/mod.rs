//! The `content/` folder: the publisher's pages laid over the built-in ones, and the days' notes.

mod attachments;
mod day;
mod day_editor;
mod drafts;
mod facts;
mod front_matter;
mod help_tables;
mod key;
mod labels;
mod link_resolver;
mod markdown;
mod menu;
mod page;
mod page_date;
mod page_keys;
mod translations;
mod welcome;
mod withholding;
mod yaml_day_editor;

use std::collections::{BTreeMap, BTreeSet};

pub use attachments::{keep_drafts_private, take_attachments, unlinked_files};
pub use day::{BoardIndex, DayFile, HandSet};
pub use day_editor::DayFileEditor;
pub use markdown::{Markdown, with_scheme};
pub use page::Page;
pub use page_keys::ADDRESS_KEYS;
pub use welcome::welcome_page;

use self::drafts::Drafts;
use self::facts::Facts;
use self::key::{ContentKey, markdown_stem};
use self::link_resolver::LinkResolver;
use self::markdown::ContentPath;
use self::page_date::Now;
use self::translations::{Translations, translations};
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::language::ENGLISH;
use crate::common::notice::{Notice, Observer};
use crate::input::{File, Folder, Root};
use crate::project::config::Config;
use crate::project::strings::Strings;

pub struct Content {
    /// In the order of the navigation.
    pub pages: Vec<Page>,
    pub days: BTreeMap<Date, DayFile>,
    /// The file names of the built-in pages that are in English, though the site is not.
    pub untranslated: Vec<String>,
    /// The files that are not pages, whatever their language.
    attachments: Vec<File>,
    drafts: Drafts,
    /// One for each file that a publisher may not expect to be left out.
    notices: Vec<Notice>,
}

impl Content {
    pub fn load(root: &Root, config: &Config, strings: &Strings) -> Result<Self> {
        let facts = Facts::of(config, strings);
        let first_language = &config.languages[0].value;
        let first_tag = first_language.to_string();
        let is_page = |file: &File| markdown_stem(&file.name.to_lowercase()).is_some();
        let (own_files, attachments): (Vec<_>, _) =
            root.read_folder(Folder::Content)?.into_iter().partition(is_page);
        let built_in_files = Folder::Content.built_in();
        let built_in = translations(&built_in_files, strings.language(), strings)?;
        let own = translations(&own_files, strings.language(), strings)?;
        let originals = translations(&own_files, first_language, strings)?;
        let mut drafts = Drafts::find(&own, &originals, strings, &Now::read(config)?)?;
        let mut notices = std::mem::take(&mut drafts.notices);
        let untranslated = built_in
            .iter()
            .filter(|(key, files)| files.len() == 1 && !own.contains_key(key))
            .filter(|_| !strings.language().is_english())
            .map(|(_, files)| files[0].0.name.clone())
            .collect();
        let mut inherited = built_in_pages(built_in, strings, &facts)?;
        let (mut pages, mut days) = (Vec::new(), BTreeMap::new());
        for (key, mut files) in own {
            let Some((file, name)) = files.pop() else { continue };
            let (source, language) = (file.to_source()?, name.language_or(&first_tag));
            let (source, language) =
                welcome::translated(&source, strings.language()).unwrap_or((source, language));
            match key {
                ContentKey::Page(path) if drafts.hides(&path, strings) => {}
                ContentKey::Page(path) if path.is_empty() => {
                    notices.push(Notice::HomePageFile { path: source.path });
                }
                ContentKey::Page(path) => {
                    let replaced = inherited.remove(&path);
                    let mut page = Page::parse(&source, name, &path, replaced.as_ref(), &facts)?;
                    page.body.localise(&language, strings);
                    pages.push(page);
                }
                ContentKey::Day(date) => {
                    let mut day =
                        with_original_boards(DayFile::parse(&source, date, name)?, date, files)?;
                    day.note.iter_mut().for_each(|note| note.localise(&language, strings));
                    days.insert(date, day);
                }
            }
        }
        for path in drafts.marked() {
            inherited.remove(path);
            // The publisher cannot fix a built-in page's link to a page that was removed.
            inherited.values_mut().for_each(|page| page.body.unlink(path));
        }
        pages.extend(inherited.into_values());
        pages.sort_by(|a, b| (a.order, &a.path).cmp(&(b.order, &b.path)));
        menu::fill_empty_sections(&mut pages);
        // Like any built-in page, the index can be replaced or made a draft.
        if let Some(index) = menu::shorten(&mut pages, strings)
            && !drafts.hides(&index.path, strings)
            && pages.iter().all(|page| page.path != index.path)
        {
            pages.push(index);
        }
        Ok(Self { pages, days, untranslated, attachments, drafts, notices })
    }

    /// The text of every page, and of the notes of the days that `is_built`.
    pub fn texts(&self, is_built: impl Fn(Date) -> bool) -> impl Iterator<Item = &Markdown> {
        let notes = self
            .days
            .iter()
            .filter(move |(date, _)| is_built(**date))
            .filter_map(|(_, day)| day.note.as_ref());
        self.pages.iter().map(|page| &page.body).chain(notes)
    }

    fn texts_mut(&mut self) -> impl Iterator<Item = &mut Markdown> {
        let notes = self.days.values_mut().filter_map(|day| day.note.as_mut());
        self.pages.iter_mut().map(|page| &mut page.body).chain(notes)
    }

    pub fn report_left_out(&mut self, observer: &dyn Observer) {
        self.notices.drain(..).for_each(|notice| observer.notice(notice));
    }

    /// Maps each file that is withheld in another generator's way to the reason.
    pub fn withheld(&self) -> &BTreeMap<String, String> {
        &self.drafts.reasons
    }

    /// `folders` maps the name of each language to the folder that it is published in.
    pub fn link_resolver<'a>(
        &self,
        statics: &'a [File],
        folders: BTreeMap<String, String>,
    ) -> LinkResolver<'a> {
        LinkResolver::new(statics, &self.attachments, folders)
    }

    /// `folder` is where this language is published.
    pub fn resolve_links(&mut self, resolver: &LinkResolver, folder: &str) {
        self.drafts.texts.iter_mut().for_each(|text| text.resolve_links(resolver, folder));
        self.texts_mut().for_each(|text| text.resolve_links(resolver, folder));
    }

    /// Gives the pages' headings ids other than those `taken`, and updates the links to them.
    pub fn name_headings(&mut self, taken: &BTreeSet<String>, folder: &str) {
        for position in 0..self.pages.len() {
            let page = format!("{folder}{}", self.pages[position].path);
            for (old, new) in self.pages[position].body.name_headings(taken) {
                self.texts_mut().for_each(|text| text.redirect_heading_links(&page, &old, &new));
            }
        }
    }
}

/// The built-in pages, by path.
fn built_in_pages(
    files: Translations,
    strings: &Strings,
    facts: &Facts,
) -> Result<BTreeMap<String, Page>> {
    let mut pages = BTreeMap::new();
    for (key, mut files) in files {
        if let (ContentKey::Page(path), Some((file, name))) = (key, files.pop()) {
            let (source, language) =
                (labels::reworded(file.to_source()?, strings), name.language_or(ENGLISH));
            let mut page = Page::parse(&source, name, &path, None, facts)?;
            page.body.localise(&language, strings);
            pages.insert(path, page);
        }
    }
    Ok(pages)
}

/// The translation of a note need not repeat the day's boards. If `day` sets none, it takes those
/// of the last of its `originals` that does.
fn with_original_boards(
    mut day: DayFile,
    date: Date,
    mut originals: Vec<(&File, ContentPath)>,
) -> Result<DayFile> {
    while let Some((file, name)) = originals.pop().filter(|_| day.hand_set.is_empty()) {
        day = DayFile { note: day.note, ..DayFile::parse(&file.to_source()?, date, name)? };
    }
    Ok(day)
}
