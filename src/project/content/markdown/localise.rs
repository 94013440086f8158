//! Fits a text to the language of the pages that show it, which may not be its own.

use pulldown_cmark::{BlockQuoteKind, Event, Tag};

use super::Markdown;
use crate::common::language::Language;
use crate::project::strings::Strings;

impl Markdown {
    /// Records that the text is in the language `tag`, and labels its alerts from `strings`.
    pub fn localise(&mut self, tag: &str, strings: &Strings) {
        let around = strings.language().to_string();
        let language = tag.parse::<Language>().ok().map(|language| language.to_string());
        // Regional variants, such as `fr-CA` and `fr`, count as one language.
        self.foreign_language =
            language.filter(|language| language.split('-').next() != around.split('-').next());
        let lang = self.foreign_language.as_ref().map(|_| format!(" lang=\"{around}\""));
        let opening = format!("<p class=\"alert-label\"{}><strong>", lang.unwrap_or_default());
        for event in std::mem::take(&mut self.events) {
            let alert = match event {
                Event::Start(Tag::BlockQuote(kind)) => kind,
                _ => None,
            };
            self.events.push(event);
            if let Some(kind) = alert {
                self.events.extend([
                    Event::Html(opening.clone().into()),
                    Event::Text(strings.say(label_key(kind), &[]).into()),
                    Event::Html("</strong></p>\n".into()),
                ]);
            }
        }
    }

    /// The text's language, if that is not the language of the pages that show it.
    pub fn foreign_language(&self) -> Option<&str> {
        self.foreign_language.as_deref()
    }
}

fn label_key(kind: BlockQuoteKind) -> &'static str {
    match kind {
        BlockQuoteKind::Note => "site.alert.note",
        BlockQuoteKind::Tip => "site.alert.tip",
        BlockQuoteKind::Important => "site.alert.important",
        BlockQuoteKind::Warning => "site.alert.warning",
        BlockQuoteKind::Caution => "site.alert.caution",
    }
}
