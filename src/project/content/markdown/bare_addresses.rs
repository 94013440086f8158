//! Makes links of the web and email addresses in plain text.

use linkify::{LinkFinder, LinkKind};
use pulldown_cmark::Event;

use super::link::link_events;

/// The events of `text`, with a link around each address.
pub fn linked(text: &str) -> Vec<Event<'static>> {
    let (mut events, mut from) = (Vec::new(), 0);
    for found in LinkFinder::new().url_must_have_scheme(false).links(text) {
        // After `](`, the address is part of a link that is mistyped, and gets a warning instead.
        if !text[..found.start()].ends_with("](")
            && let Some(destination) = destination_of(found.as_str(), found.kind())
        {
            events.push(Event::Text(text[from..found.start()].to_owned().into()));
            events.extend(link_events(destination, found.as_str().to_owned()));
            from = found.end();
        }
    }
    events.push(Event::Text(text[from..].to_owned().into()));
    events
}

/// `None` for what only looks like an address, such as `notes.md` and `logo@2x.png`.
fn destination_of(found: &str, kind: &LinkKind) -> Option<String> {
    let lower_case = found.to_lowercase();
    if ["https://", "http://"].iter().any(|scheme| lower_case.starts_with(scheme)) {
        return Some(found.to_owned());
    }
    with_scheme(found).filter(|link| link.starts_with("mailto:") == (*kind == LinkKind::Email))
}

/// `link` with its missing scheme added, if it looks like `www.example.org` or an email address.
pub fn with_scheme(link: &str) -> Option<String> {
    // `logo@2x.png` is an image for high-density screens, not an email address.
    let is_mail =
        link.split_once('@').is_some_and(|(_, host)| host.starts_with(char::is_alphabetic));
    let scheme =
        if link.starts_with("www.") { Some("https://") } else { is_mail.then_some("mailto:") };
    scheme.map(|scheme| format!("{scheme}{link}"))
}
