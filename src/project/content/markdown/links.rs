//! The links and images of a text, and where each leads.

use std::ops::Range;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::{ContentName, Markdown};
use crate::common::address::{self, Target};
use crate::common::diagnostic::Diagnostic;
use crate::project::content::link_resolver::{Found, LinkResolver, Viewpoint, attachment_path};

/// A link or an image, for `check` to follow.
pub struct Link {
    pub destination: String,
    pub(super) span: Range<usize>,
}

impl Link {
    /// Where it is in its file.
    pub fn start(&self) -> usize {
        self.span.start
    }
}

impl Markdown {
    /// Works out where each link leads, for a text whose language is published in `folder`.
    pub fn resolve_links(&mut self, places: &LinkResolver, folder: &str) {
        let ContentName { name, language_folder } = &self.file;
        let from = Viewpoint { name, source_folder: language_folder, folder, page: &self.path };
        for Link { destination, .. } in &self.links {
            let path = match destination.starts_with('#') {
                true => Some(format!("{folder}{}", self.path)),
                false => places.find(destination, &from).map(|found| match found {
                    Found::Path(path) => path,
                    Found::Attachment(name) => {
                        let path = attachment_path(&name);
                        self.attachments.insert(name);
                        path
                    }
                }),
            };
            let suffix = address::split_suffix(destination).1.to_owned();
            self.targets.extend(path.map(|path| (destination.clone(), (path, suffix))));
        }
    }

    /// Points the links to the heading `old` of the page at `page` to its `new` id.
    pub fn follow_heading(&mut self, page: &str, old: &str, new: &str) {
        for (path, suffix) in self.targets.values_mut() {
            if let Some((query, id)) = suffix.split_once('#')
                && address::decode(id) == old
                && address::is_same_page(path, page)
            {
                *suffix = format!("{query}#{new}");
            }
        }
    }

    /// Turns each link to the page at `gone` into its plain words.
    pub fn unlink(&mut self, gone: &str) {
        let leads_there = |destination: &str| {
            let target = address::follow(&self.path, destination);
            matches!(target, Target::Path { path, .. } if path == gone)
        };
        self.links.retain(|link| !leads_there(&link.destination));
        let mut inside = false;
        self.events.retain(|event| match event {
            Event::Start(Tag::Link { dest_url, .. }) => {
                inside = leads_there(dest_url);
                !inside
            }
            Event::End(TagEnd::Link) => !inside,
            _ => true,
        });
    }

    pub fn links(&self) -> impl Iterator<Item = (Target<'_>, &Link)> {
        self.links.iter().map(|link| (self.follow(&link.destination), link))
    }

    /// The names inside `content/` of the files that it links to, other than pages.
    pub fn attachments(&self) -> impl Iterator<Item = &str> {
        self.attachments.iter().map(String::as_str)
    }

    /// Whether `path` is where one of its attachments is published.
    pub fn attaches(&self, path: &str) -> bool {
        self.attachments().any(|name| attachment_path(name) == path)
    }

    /// The address of each image.
    pub fn images(&self) -> impl Iterator<Item = &str> {
        self.events.iter().filter_map(|event| match event {
            Event::Start(Tag::Image { dest_url, .. }) => Some(&**dest_url),
            _ => None,
        })
    }

    /// The files that would have been linked to, but for a space in their names.
    pub fn spaced_links(&self) -> impl Iterator<Item = &str> {
        let texts = self.events.iter().filter_map(|event| match event {
            Event::Text(text) => Some(text),
            _ => None,
        });
        let addresses = texts.flat_map(|text| text.split("](").skip(1));
        addresses.filter_map(|rest| Some(rest.split_once(')')?.0)).filter(|address| {
            let ending = address.rsplit_once('.').map_or("", |(_, ending)| ending);
            address.contains(' ') && ending.starts_with(char::is_alphabetic)
        })
    }

    pub fn error_at(&self, link: &Link, fault: impl Into<Diagnostic>) -> Diagnostic {
        self.source.error_at(link.span.clone(), fault)
    }

    fn follow<'a>(&'a self, destination: &'a str) -> Target<'a> {
        match self.targets.get(destination) {
            Some((path, suffix)) => Target::Path { path: path.clone(), suffix },
            None => address::follow(&self.path, destination),
        }
    }
}
