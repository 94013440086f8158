//! What a finished page holds, read as a browser would read it.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

/// A page's start tags, in order.
pub struct Tags(Vec<StartTag<()>>);

impl Tags {
    pub fn of(html: &[u8]) -> Self {
        let mut tags: Vec<StartTag<()>> = Vec::new();
        let mut in_noscript = false;
        for token in tokens(html) {
            match token {
                Token::StartTag(tag) => {
                    in_noscript = *tag.name == b"noscript";
                    tags.push(tag);
                }
                // Text to a browser that runs scripts, and markup to one that does not.
                Token::String(text) if in_noscript => {
                    tags.extend(tokens(&text).filter_map(|token| match token {
                        Token::StartTag(tag) => Some(tag),
                        _ => None,
                    }));
                }
                _ => in_noscript = false,
            }
        }
        Self(tags)
    }

    pub fn links(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|tag| ["href", "src"].map(|name| attribute(tag, name))).flatten()
    }

    pub fn scripts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter(|tag| *tag.name == b"script").filter_map(|tag| attribute(tag, "src"))
    }

    /// Whether a link with this fragment has somewhere to scroll to.
    pub fn has_anchor(&self, fragment: &str) -> bool {
        let is_top = fragment.is_empty() || fragment.eq_ignore_ascii_case("top");
        is_top || self.0.iter().any(|tag| attribute(tag, "id") == Some(fragment))
    }

    /// Whether the page asks search engines to pass it by.
    pub fn is_noindex(&self) -> bool {
        let robots = self.0.iter().filter(|tag| attribute(tag, "name") == Some("robots"));
        robots.filter_map(|tag| attribute(tag, "content")).any(|rules| rules.contains("noindex"))
    }
}

fn tokens(html: &[u8]) -> impl Iterator<Item = Token> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten()
}

fn attribute<'a>(tag: &'a StartTag<()>, name: &str) -> Option<&'a str> {
    str::from_utf8(tag.attributes.get(name.as_bytes())?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_are_those_that_a_browser_sees() {
        let html = br#"<!-- <a href="old/"> --><script>"<a href='text/'>"</script>
            <a href = "spaced/"><a title="3 > 2" HREF=bare/?a&amp;b>
            <noscript><img src="plain.svg"></noscript>"#;
        let tags = Tags::of(html);
        assert_eq!(tags.links().collect::<Vec<_>>(), ["spaced/", "bare/?a&b", "plain.svg"]);
    }
}
