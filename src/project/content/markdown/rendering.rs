//! A text as HTML, for a page or for the feed.

use pulldown_cmark::Event;

use super::link::destination_of;
use super::{Markdown, html, spoilers};
use crate::common::address;

impl Markdown {
    /// Renders the text for a page from which the relative URL of the site's root is `top`.
    pub fn to_html(&self, top: &str) -> String {
        self.write(self.linked_events(top))
    }

    /// Like [`Self::to_html`], with a link to the text's own page in place of each spoiler. A feed
    /// reader may drop the tags of a spoiler and show what they hid.
    pub fn to_html_without_spoilers(&self, top: &str) -> String {
        let page = format!("{top}{}", address::encode(&format!("{}{}", self.folder, self.path)));
        self.write(spoilers::replaced_by_links(&self.linked_events(top), &page))
    }

    fn write(&self, events: Vec<Event>) -> String {
        let html = html::write(events);
        // A page's template marks its language, along with its title's.
        match self.foreign_language().filter(|_| self.day().is_some()) {
            Some(language) => format!("<div lang=\"{language}\">{html}</div>"),
            None => html,
        }
    }

    /// The events, with the links written for a page from which the site's root is `top`.
    fn linked_events(&self, top: &str) -> Vec<Event<'static>> {
        let mut events = self.events.clone();
        for event in &mut events {
            if let Event::Start(tag) = event
                && let Some(destination) = destination_of(tag)
                && let Some((path, suffix)) = self.targets.get(&**destination)
            {
                *destination = match destination.starts_with('#') {
                    true => suffix.clone().into(),
                    false => format!("{top}{}{suffix}", address::encode(path)).into(),
                };
            }
        }
        events
    }
}
