//! The links and images of a text, and where each leads.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::link::{Link, link_events};
use super::{ContentPath, Markdown};
use crate::common::address::{self, Target};
use crate::common::diagnostic::Diagnostic;
use crate::project::content::link_resolver::{
    LinkContext, LinkResolver, LinkTarget, attachment_path,
};

impl Markdown {
    /// Adds a list of links. Each of `pages` is a title and a path.
    pub fn add_list_of_pages<'p>(&mut self, pages: impl Iterator<Item = (&'p String, &'p String)>) {
        self.events.push(Event::Start(Tag::List(None)));
        for (title, page) in pages {
            let destination = format!("/{}", address::encode(page));
            self.events.push(Event::Start(Tag::Item));
            self.events.extend(link_events(destination.clone(), title.clone()));
            self.events.push(Event::End(TagEnd::Item));
            self.links.push(Link { destination, span: 0..0 });
        }
        self.events.push(Event::End(TagEnd::List(false)));
    }

    /// Works out where each link leads, for a text whose language is published in `folder`.
    pub fn resolve_links(&mut self, resolver: &LinkResolver, folder: &str) {
        folder.clone_into(&mut self.folder);
        let ContentPath { name, language_folder } = &self.file;
        let from = LinkContext { name, source_folder: language_folder, folder, page: &self.path };
        for Link { destination, .. } in &self.links {
            let path = match destination.starts_with('#') {
                true => Some(format!("{folder}{}", self.path)),
                false => resolver.find(destination, &from).map(|found| match found {
                    LinkTarget::Path(path) => path,
                    LinkTarget::Attachment(name) => {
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

    /// Updates links to the heading `old` of the page at `page`, whose id is now `new`.
    pub fn redirect_heading_links(&mut self, page: &str, old: &str, new: &str) {
        for (path, suffix) in self.targets.values_mut() {
            if let Some((query, id)) = suffix.split_once('#')
                && address::decode(id) == old
                && address::is_same_page(path, page)
            {
                *suffix = format!("{query}#{new}");
            }
        }
    }

    /// Turns each link to the page at `removed` into plain text.
    pub fn unlink(&mut self, removed: &str) {
        let is_to_removed = |destination: &str| {
            let target = address::follow(&self.path, destination);
            matches!(target, Target::Path { path, .. } if path == removed)
        };
        self.links.retain(|link| !is_to_removed(&link.destination));
        let mut inside = false;
        self.events.retain(|event| match event {
            Event::Start(Tag::Link { dest_url, .. }) => {
                inside = is_to_removed(dest_url);
                !inside
            }
            Event::End(TagEnd::Link) => !inside,
            _ => true,
        });
    }

    pub fn links(&self) -> impl Iterator<Item = (Target<'_>, &Link)> {
        self.links.iter().map(|link| (self.follow(&link.destination), link))
    }

    /// The names inside `content/` of the files that this text links to, other than pages.
    pub fn attachments(&self) -> impl Iterator<Item = &str> {
        self.attachments.iter().map(String::as_str)
    }

    /// Whether one of this text's attachments is published at `path`.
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

    pub fn error_at(&self, link: &Link, error: impl Into<Diagnostic>) -> Diagnostic {
        self.source.error_at(link.span.clone(), error)
    }

    fn follow<'a>(&'a self, destination: &'a str) -> Target<'a> {
        match self.targets.get(destination) {
            Some((path, suffix)) => Target::Path { path: path.clone(), suffix },
            None => address::follow(&self.path, destination),
        }
    }
}
