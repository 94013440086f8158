//! The text of a page or a note. `reader` parses it, so that arithmetic stays arithmetic and no
//! script gets through, and `rendering` writes it as HTML.

mod bare_addresses;
mod comments;
mod headings;
mod html;
mod html_blocks;
mod link;
mod links;
mod localise;
mod masks;
mod mistakes;
mod multiplication;
mod reader;
mod rendering;
mod spaces;
mod spoilers;
mod tags;
#[cfg(test)]
mod tests;
mod warnings;
mod working;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Tag};

pub use self::bare_addresses::with_scheme;
use self::link::Link;
use self::mistakes::Mistakes;
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::input::{BUILT_IN, Source};

/// An event, and the bytes that it was read from.
type Located = (Event<'static>, Range<usize>);

/// The text of a page or of a day's note.
pub struct Markdown {
    /// The path of the page that it was written for, inside its language's folder.
    path: String,
    /// That folder, once the links are resolved.
    folder: String,
    file: ContentPath,
    source: Source,
    events: Vec<Event<'static>>,
    links: Vec<Link>,
    /// Maps each link's destination, as written, to the path that it leads to and its query and
    /// fragment.
    targets: BTreeMap<String, (String, String)>,
    /// The names inside `content/` of the files that this text links to, other than pages.
    attachments: BTreeSet<String>,
    mistakes: Mistakes,
    foreign_language: Option<String>,
}

/// A file's name inside `content/`.
#[derive(Clone, Default)]
pub struct ContentPath {
    pub name: String,
    /// The language folder that `name` starts with, such as `fr/`, or an empty string.
    pub language_folder: String,
}

impl ContentPath {
    /// The tag of the language whose folder the file is in, or else `default`.
    pub fn language_or(&self, default: &str) -> String {
        self.language_folder.strip_suffix('/').unwrap_or(default).to_owned()
    }
}

impl Markdown {
    fn empty(source: Source, path: &str, file: ContentPath) -> Self {
        Self {
            path: path.to_owned(),
            folder: String::new(),
            file,
            source,
            events: Vec::new(),
            links: Vec::new(),
            targets: BTreeMap::new(),
            attachments: BTreeSet::new(),
            mistakes: Mistakes::default(),
            foreign_language: None,
        }
    }

    /// An empty text, for a page at `path` that has no file.
    pub fn generated(path: &str) -> Self {
        let source = Source { path: format!("{BUILT_IN}/{path}"), text: String::new() };
        Self::empty(source, path, ContentPath::default())
    }

    /// Reads `source` from the byte `start` on, as the text of the page at `path`.
    pub fn parse(source: &Source, start: usize, path: &str, file: ContentPath) -> Result<Self> {
        let (events, links, mistakes) = reader::read(source, start)?;
        Ok(Self { events, links, mistakes, ..Self::empty(source.clone(), path, file) })
    }

    /// Gives each heading an id, so that it can be linked to. See [`headings::assign_ids`].
    pub fn name_headings(&mut self, taken: &BTreeSet<String>) -> Vec<(String, String)> {
        headings::assign_ids(&mut self.events, taken)
    }

    /// For a day's note, in which a heading's id could clash with one that the game's scripts use.
    pub fn remove_heading_ids(&mut self) {
        for event in &mut self.events {
            if let Event::Start(Tag::Heading { id, .. }) = event {
                *id = None;
            }
        }
    }

    /// The words of a top-level heading that opens the text.
    pub fn title(&self) -> Option<String> {
        let opens_with_title = matches!(
            self.events.first(),
            Some(Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }))
        );
        opens_with_title.then(|| headings::text(&self.events))
    }

    /// Drops an opening heading that says only `title`, which the template shows.
    pub fn remove_title(&mut self, title: &str) {
        if self.title().is_some_and(|heading| heading == title)
            && let Some(last) = self.events.iter().position(headings::is_end)
        {
            self.events.drain(..=last);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    /// The day whose note this is, if it is one.
    pub fn day(&self) -> Option<Date> {
        self.path.trim_end_matches('/').parse().ok()
    }

    /// The path to show in messages.
    pub fn source_path(&self) -> &str {
        &self.source.path
    }
}
