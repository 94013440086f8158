//! Writes parsed Markdown as HTML.

use pulldown_cmark::{Alignment, Event, LinkType, Tag, TagEnd, html};

use super::spoilers::is_inline;

pub fn write(events: Vec<Event>) -> String {
    let mut output = String::new();
    html::push_html(
        &mut output,
        aligned_by_class(labelled_tasks(sized_images(events)).into_iter()),
    );
    output
}

/// Gives each image that came from an `<img>` the `width` and `height` that it had there.
fn sized_images(events: Vec<Event>) -> Vec<Event> {
    let (mut sized, mut events) = (Vec::new(), events.into_iter());
    while let Some(event) = events.next() {
        match &event {
            Event::Start(Tag::Image { link_type: LinkType::Inline, id: size, .. })
                if !size.is_empty() =>
            {
                let (opening, mut image) = (format!("<img{size}"), String::new());
                let inside =
                    events.by_ref().take_while(|event| *event != Event::End(TagEnd::Image));
                html::push_html(&mut image, [event].into_iter().chain(inside));
                sized.push(Event::InlineHtml(image.replacen("<img", &opening, 1).into()));
            }
            _ => sized.push(event),
        }
    }
    sized
}

/// Gives each task a class, and makes its words the label of its box for a screen reader.
fn labelled_tasks(events: Vec<Event>) -> Vec<Event> {
    let (mut labelled, mut in_label) = (Vec::new(), false);
    for event in events {
        let ends_label = match &event {
            Event::Start(tag) => !is_inline(tag.to_end()),
            Event::End(tag) => !is_inline(*tag),
            event => matches!(event, Event::Html(_) | Event::Rule),
        };
        if in_label && ends_label {
            labelled.push(Event::InlineHtml("</label>".into()));
            in_label = false;
        }
        if matches!(event, Event::TaskListMarker(_)) {
            if let Some(item) = labelled.iter_mut().rfind(|it| **it == Event::Start(Tag::Item)) {
                *item = Event::Html("<li class=\"task\">".into());
            }
            labelled.push(Event::InlineHtml("<label>".into()));
            in_label = true;
        }
        labelled.push(event);
    }
    labelled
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
