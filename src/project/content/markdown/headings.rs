//! The words and the ids of a text's headings.

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Tag, TagEnd};

/// Takes each `{#id}` off the end of a heading. The parser's own option would also swallow
/// `{1, 2, 3}`, and would pass on any attribute, a script's too.
pub fn take_chosen_ids(events: &mut [Event]) {
    let is_plain = |id: &str| {
        !id.is_empty() && id.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_')
    };
    for start in 0..events.len() {
        if let [Event::Start(Tag::Heading { id, .. }), rest @ ..] = &mut events[start..]
            && let Some(Event::Text(text)) =
                rest.iter_mut().take_while(|event| !is_end(event)).last()
            && let Some((words, chosen)) =
                text.strip_suffix('}').and_then(|text| text.rsplit_once("{#"))
            && is_plain(chosen)
        {
            *id = Some(chosen.to_owned().into());
            *text = words.trim_end().to_owned().into();
        }
    }
}

/// Gives each heading its chosen id, or one made from its words, with a number if that is in use.
/// Returns each id that the page's template had `taken`, and what its first heading has instead.
pub fn name(events: &mut [Event], taken: &BTreeSet<String>) -> Vec<(String, String)> {
    let mut wishes = Vec::new();
    for start in 0..events.len() {
        if let Event::Start(Tag::Heading { id, .. }) = &events[start] {
            let wish = id.as_deref().map_or_else(|| slug(&text(&events[start..])), str::to_owned);
            wishes.push((id.is_none(), start, wish));
        }
    }
    // Chosen ids come first.
    wishes.sort();
    let (mut used, mut moved) = (taken.clone(), Vec::new());
    for (_, start, wish) in wishes.into_iter().filter(|(.., wish)| !wish.is_empty()) {
        let mut unique = wish.clone();
        for number in 1.. {
            if used.insert(unique.clone()) {
                break;
            }
            unique = format!("{wish}-{number}");
        }
        if let Event::Start(Tag::Heading { id, .. }) = &mut events[start] {
            *id = Some(unique.clone().into());
        }
        if taken.contains(&wish) {
            moved.push((wish, unique));
        }
    }
    moved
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
