//! One link or image, and its events.

use std::ops::Range;

use pulldown_cmark::{CowStr, Event, LinkType, Tag, TagEnd};

/// A link or an image, for `check` to follow.
pub struct Link {
    pub destination: String,
    /// The bytes of its file that it was read from.
    pub span: Range<usize>,
}

pub fn link_events(destination: String, text: String) -> [Event<'static>; 3] {
    let link = Tag::Link {
        link_type: LinkType::Inline,
        dest_url: destination.into(),
        title: "".into(),
        id: "".into(),
    };
    [Event::Start(link), Event::Text(text.into()), Event::End(TagEnd::Link)]
}

pub fn destination_of<'t, 'a>(tag: &'t mut Tag<'a>) -> Option<&'t mut CowStr<'a>> {
    match tag {
        Tag::Link { link_type: LinkType::Email, .. } => None,
        Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => Some(dest_url),
        _ => None,
    }
}
