//! The text and ids of Markdown headings.

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Tag, TagEnd};

/// Moves a trailing `{#id}` from each heading's text into its id. The parser's own option for this
/// would also swallow `{1, 2, 3}`, and would allow any attribute, even `onclick`.
pub fn take_explicit_ids(events: &mut [Event]) {
    let is_plain = |id: &str| {
        !id.is_empty() && id.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_')
    };
    for start in 0..events.len() {
        if let [Event::Start(Tag::Heading { id, .. }), rest @ ..] = &mut events[start..]
            && let Some(Event::Text(text)) =
                rest.iter_mut().take_while(|event| !is_end(event)).last()
            && let Some((words, explicit)) =
                text.strip_suffix('}').and_then(|text| text.rsplit_once("{#"))
            && is_plain(explicit)
        {
            *id = Some(explicit.to_owned().into());
            *text = words.trim_end().to_owned().into();
        }
    }
}

/// Gives each heading its explicit id, or one made from its text, adding a number if that id is in
/// use. `taken` lists the ids of the page's template.
///
/// Returns the old and new id of each heading that clashed with one of those.
pub fn assign_ids(events: &mut [Event], taken: &BTreeSet<String>) -> Vec<(String, String)> {
    let mut candidates = Vec::new();
    for start in 0..events.len() {
        if let Event::Start(Tag::Heading { id, .. }) = &events[start] {
            let preferred =
                id.as_deref().map_or_else(|| slug(&text(&events[start..])), str::to_owned);
            candidates.push((id.is_none(), start, preferred));
        }
    }
    // Explicit ids have priority.
    candidates.sort();
    let (mut used, mut renamed) = (taken.clone(), Vec::new());
    for (_, start, preferred) in
        candidates.into_iter().filter(|(.., preferred)| !preferred.is_empty())
    {
        let mut unique = preferred.clone();
        for number in 1.. {
            if used.insert(unique.clone()) {
                break;
            }
            unique = format!("{preferred}-{number}");
        }
        if let Event::Start(Tag::Heading { id, .. }) = &mut events[start] {
            *id = Some(unique.clone().into());
        }
        if taken.contains(&preferred) {
            renamed.push((preferred, unique));
        }
    }
    renamed
}

pub fn is_end(event: &Event) -> bool {
    matches!(event, Event::End(TagEnd::Heading(_)))
}

/// The words of `events` up to the end of the heading that they are in.
pub fn text(events: &[Event]) -> String {
    let inside = events.iter().take_while(|event| !is_end(event));
    inside
        .filter_map(|event| match event {
            Event::Text(text) | Event::Code(text) => Some(&**text),
            _ => None,
        })
        .collect()
}

fn slug(text: &str) -> String {
    let text = text.to_lowercase();
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}
