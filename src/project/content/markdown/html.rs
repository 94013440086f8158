//! Writes parsed Markdown as HTML.

use pulldown_cmark::{Alignment, Event, Tag, TagEnd, html};

use super::multiplication::STAR_PLACEHOLDER;

pub fn write<'a>(events: impl Iterator<Item = Event<'a>>) -> String {
    // The parser has already turned raw HTML into text, and comments into nothing.
    let events = events.map(|event| match event {
        Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
        Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
        event => event,
    });
    let mut output = String::new();
    html::push_html(&mut output, aligned_by_class(events));
    output.replace(STAR_PLACEHOLDER, "*").replace("<p></p>\n", "")
}

/// Aligns table cells with a class. `pulldown_cmark` would use an inline style, which the pages'
/// security policy forbids.
fn aligned_by_class<'a>(
    events: impl Iterator<Item = Event<'a>>,
) -> impl Iterator<Item = Event<'a>> {
    let (mut columns, mut column, mut cell) = (Vec::new(), 0, "th");
    events.map(move |mut event| {
        match &mut event {
            Event::Start(Tag::Table(alignments)) => columns = std::mem::take(alignments),
            Event::Start(Tag::TableHead) => (column, cell) = (0, "th"),
            Event::Start(Tag::TableRow) => (column, cell) = (0, "td"),
            Event::End(TagEnd::TableCell) => column += 1,
            Event::Start(Tag::TableCell) => {
                let side = match columns.get(column) {
                    Some(Alignment::Left) => "left",
                    Some(Alignment::Center) => "center",
                    Some(Alignment::Right) => "right",
                    Some(Alignment::None) | None => return event,
                };
                return Event::Html(format!("<{cell} class=\"align-{side}\">").into());
            }
            _ => {}
        }
        event
    })
}
