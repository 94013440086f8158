//! Hides the signs of arithmetic from the parser, which would read them as Markdown.
//!
//! Each mask is a control character, which no source file can contain. It is one byte long, like
//! its sign, so every position in the text stays as it was.

use pulldown_cmark::{CowStr, Event, Tag};

const MASKS: [(u8, u8); 4] = [(b'*', 0x7F), (b'-', 0x0E), (b'+', 0x0F), (b'=', 0x10)];

/// Masks the sign at the byte `at` of `text`. Any other character is left as it is.
pub fn mask(text: &mut String, at: usize) {
    if let Some((_, mask)) = MASKS.iter().find(|(sign, _)| text.as_bytes().get(at) == Some(sign)) {
        text.replace_range(at..=at, char::from(*mask).encode_utf8(&mut [0]));
    }
}

/// Puts the signs back in all the text that `event` holds.
pub fn unmask(event: &mut Event) {
    match event {
        Event::Text(text)
        | Event::Code(text)
        | Event::Html(text)
        | Event::InlineHtml(text)
        | Event::FootnoteReference(text)
        | Event::Start(Tag::FootnoteDefinition(text)) => unmask_text(text),
        Event::Start(Tag::Link { dest_url, title, .. } | Tag::Image { dest_url, title, .. }) => {
            unmask_text(dest_url);
            unmask_text(title);
        }
        _ => {}
    }
}

fn unmask_text(text: &mut CowStr) {
    for (sign, mask) in MASKS {
        if text.as_bytes().contains(&mask) {
            *text = text.replace(char::from(mask), char::from(sign).encode_utf8(&mut [0])).into();
        }
    }
}
