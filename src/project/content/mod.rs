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
mod translations;
mod welcome;

use std::collections::{BTreeMap, BTreeSet};

pub use attachments::{keep_drafts_private, take_attachments, unlinked_files};
pub use day::{BoardIndex, DayFile, HandSet};
pub use day_editor::DayFileEditor;
pub use markdown::Markdown;
pub use page::Page;
pub use welcome::welcome_page;

use self::drafts::Drafts;
use self::facts::Facts;
use self::key::{ContentKey, markdown_stem};
use self::link_resolver::LinkResolver;
use self::translations::translations;
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::notice::Observer;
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
}

#[derive(Debug, thiserror::Error)]
#[error(
    "`{0}` would be the home page, which is the game\nfor text beside the game on one day, write a note such as content/days/2027-03-14.md\nfor text on every day, put it in templates/hooks/above-game.html\nfor a page of its own, rename the file"
)]
struct HomePage(String);

impl Content {
    pub fn load(root: &Root, config: &Config, strings: &Strings) -> Result<Self> {
        let facts = Facts::of(config, strings);
        let is_page = |file: &File| markdown_stem(&file.name.to_lowercase()).is_some();
        let (own_files, attachments): (Vec<_>, _) =
            root.read_folder(Folder::Content)?.into_iter().partition(is_page);
        let built_in_files = Folder::Content.built_in();
        let built_in = translations(&built_in_files, strings.language(), strings)?;
        let own = translations(&own_files, strings.language(), strings)?;
        let originals = translations(&own_files, &config.languages[0].value, strings)?;
        let drafts = Drafts::find(&own, &originals, strings)?;
        let untranslated = built_in
            .iter()
            .filter(|(key, files)| files.len() == 1 && !own.contains_key(key))
            .filter(|_| !strings.language().is_english())
            .map(|(_, files)| files[0].0.name.clone())
            .collect();
        let mut inherited = BTreeMap::new();
        for (key, mut files) in built_in {
            if let (ContentKey::Page(path), Some((file, name))) = (key, files.pop()) {
                let source = labels::reworded(file.to_source()?, strings);
                let page = Page::parse(&source, name, &path, None, &facts)?;
                inherited.insert(path, page);
            }
        }
        let (mut pages, mut days) = (Vec::new(), BTreeMap::new());
        for (key, mut files) in own {
            let Some((file, name)) = files.pop() else { continue };
            let source = welcome::in_language(file.to_source()?, strings.language());
            match key {
                ContentKey::Page(path) if path.is_empty() => {
                    return Err(HomePage(source.path).into());
                }
                ContentKey::Page(path) if drafts.hides(&path, strings) => {}
                ContentKey::Page(path) => {
                    let replaced = inherited.remove(&path);
                    pages.push(Page::parse(&source, name, &path, replaced.as_ref(), &facts)?);
                }
                ContentKey::Day(date) => {
                    let mut day = DayFile::parse(&source, date, name)?;
                    // The translation of a note need not repeat the day's boards.
                    while let Some((file, name)) = files.pop().filter(|_| day.hand_set.is_empty()) {
                        day = DayFile {
                            note: day.note,
                            ..DayFile::parse(&file.to_source()?, date, name)?
                        };
                    }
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
        // Like any built-in page, the index can be replaced or made a draft.
        if let Some(index) = menu::shorten(&mut pages, strings)
            && !drafts.hides(&index.path, strings)
            && pages.iter().all(|page| page.path != index.path)
        {
            pages.push(index);
        }
        Ok(Self { pages, days, untranslated, attachments, drafts })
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

    /// Reports the pages that are left out because they are in a draft's folder.
    pub fn report_draft_folders(&mut self, observer: &dyn Observer) {
        self.drafts.notices.drain(..).for_each(|notice| observer.notice(notice));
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
