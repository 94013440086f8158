//! Extracts links, ids and resources from a rendered page, tokenising it as a browser would.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

/// A page's start tags, in order.
pub struct Tags(Vec<StartTag<()>>);

/// A script, style, image, frame or media file that a Content Security Policy may block.
pub struct Resource<'a> {
    /// The policy directive that applies, such as `script-src`.
    pub directive: &'static str,
    /// `None` for inline code.
    pub link: Option<&'a str>,
    /// Text to search for, to find the template that the resource came from.
    pub search_text: &'a str,
}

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
                // The tokeniser treats the inside of `<noscript>` as text, but a browser without
                // scripts reads it as markup.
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

    /// The full address of the page's link preview.
    pub fn preview_image(&self) -> Option<&str> {
        let is_preview = |tag: &&StartTag<()>| attribute(tag, "property") == Some("og:image");
        attribute(self.0.iter().find(is_preview)?, "content")
    }

    pub fn scripts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter(|tag| *tag.name == b"script").filter_map(|tag| attribute(tag, "src"))
    }

    /// An attribute of the `<html>` element.
    pub fn root_attribute(&self, name: &str) -> Option<&str> {
        attribute(self.0.iter().find(|tag| *tag.name == b"html")?, name)
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|tag| attribute(tag, "id"))
    }

    pub fn policy(&self) -> Option<&str> {
        let is_policy = |name: &str| name.eq_ignore_ascii_case("content-security-policy");
        attribute(
            self.0.iter().find(|tag| attribute(tag, "http-equiv").is_some_and(is_policy))?,
            "content",
        )
    }

    pub fn resources(&self) -> impl Iterator<Item = Resource<'_>> {
        self.0.iter().flat_map(|tag| resource_of(tag).into_iter().chain(inline_attributes(tag)))
    }

    /// Whether a link with this fragment has somewhere to scroll to.
    pub fn has_anchor(&self, fragment: &str) -> bool {
        let is_top = fragment.is_empty() || fragment.eq_ignore_ascii_case("top");
        is_top || self.ids().any(|id| id == fragment)
    }

    /// Whether the page asks search engines not to index it.
    pub fn is_noindex(&self) -> bool {
        let robots = self.0.iter().filter(|tag| attribute(tag, "name") == Some("robots"));
        robots.filter_map(|tag| attribute(tag, "content")).any(|rules| rules.contains("noindex"))
    }
}

fn resource_of(tag: &StartTag<()>) -> Option<Resource<'_>> {
    let linked = |directive, name| {
        attribute(tag, name).map(|link| Resource { directive, link: Some(link), search_text: link })
    };
    let inline = |directive, search_text| Resource { directive, link: None, search_text };
    match tag.name.as_slice() {
        b"script" => linked("script-src", "src").or_else(|| {
            let is_code = attribute(tag, "type")
                .is_none_or(|kind| kind == "module" || kind.ends_with("script"));
            let is_head_start = attribute(tag, "data-folder").is_some();
            (is_code && !is_head_start).then(|| inline("script-src", "<script>"))
        }),
        b"style" => Some(inline("style-src", "<style")),
        b"link" if attribute(tag, "rel") == Some("stylesheet") => linked("style-src", "href"),
        b"img" => linked("img-src", "src"),
        b"iframe" => linked("frame-src", "src"),
        b"audio" | b"video" | b"source" => linked("media-src", "src"),
        _ => None,
    }
}

fn inline_attributes(tag: &StartTag<()>) -> impl Iterator<Item = Resource<'_>> {
    tag.attributes.iter().filter_map(|(name, code)| {
        let directive = match name.as_slice() {
            b"style" => "style-src",
            [b'o', b'n', ..] => "script-src",
            _ => return None,
        };
        Some(Resource { directive, link: None, search_text: str::from_utf8(code).ok()? })
    })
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
