//! Reads the HTML in Markdown. Nothing is passed through as it was written: the few tags that work
//! are written afresh, with only attributes that cannot run a script.

use std::ops::Range;

use html5gum::{StartTag, Token, Tokenizer};
use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

/// Tags that need no attributes, and for which Markdown has no syntax.
const PLAIN_TAGS: [&str; 4] = ["br", "kbd", "sub", "sup"];

pub enum HtmlTag {
    Comment,
    Details {
        is_open: bool,
    },
    DetailsEnd,
    Summary,
    SummaryEnd,
    /// An image or one of [`PLAIN_TAGS`], as events.
    Inline(Vec<Event<'static>>),
    /// A tag that is shown as text.
    Other,
}

impl HtmlTag {
    pub fn read(html: &str) -> Self {
        let mut tokens = Tokenizer::new(html).flatten();
        let plain = |html: String| Self::Inline(vec![Event::InlineHtml(html.into())]);
        match tokens.find(|token| !matches!(token, Token::Error(_))) {
            Some(Token::Comment(_)) if html.starts_with("<!--") => Self::Comment,
            Some(Token::StartTag(tag)) => match &*String::from_utf8_lossy(&tag.name) {
                "details" => Self::Details { is_open: attribute(&tag, "open").is_some() },
                "summary" => Self::Summary,
                "img" => image(&tag).map_or(Self::Other, Self::Inline),
                name if PLAIN_TAGS.contains(&name) => plain(format!("<{name}>")),
                _ => Self::Other,
            },
            Some(Token::EndTag(tag)) => match &*String::from_utf8_lossy(&tag.name) {
                "details" => Self::DetailsEnd,
                "summary" => Self::SummaryEnd,
                "img" => Self::Inline(Vec::new()),
                name if PLAIN_TAGS.contains(&name) => plain(format!("</{name}>")),
                _ => Self::Other,
            },
            _ => Self::Other,
        }
    }

    pub fn is_part_of_spoiler(&self) -> bool {
        matches!(self, Self::Details { .. } | Self::DetailsEnd | Self::Summary | Self::SummaryEnd)
    }
}

/// The bytes of each tag and comment in `html`.
pub fn find(html: &str) -> impl Iterator<Item = Range<usize>> {
    let mut from = 0;
    std::iter::from_fn(move || {
        loop {
            let start = from + html[from..].find('<')?;
            from = start + 1;
            if let Some(length) = length_of_tag(&html[start..]) {
                from = start + length;
                return Some(start..from);
            }
        }
    })
}

fn length_of_tag(html: &str) -> Option<usize> {
    html[1..].chars().next().filter(|c| c.is_ascii_alphabetic() || matches!(c, '/' | '!'))?;
    let (mut quote, mut previous) = (None, ' ');
    for (at, c) in html.char_indices().skip(1) {
        match (quote, c) {
            (None, '>') => return Some(at + 1),
            (None, '<') => return None,
            (None, '"' | '\'') if previous == '=' => quote = Some(c),
            (Some(opening), _) if opening == c => quote = None,
            _ => {}
        }
        previous = c;
    }
    None
}

/// The events of a Markdown image, so that an `<img>` is resolved and checked as those are. An
/// inline image has no use for its `id`, so that carries the size attributes to `html::write`.
fn image(tag: &StartTag<()>) -> Option<Vec<Event<'static>>> {
    let size = |name: &str| {
        let value = attribute(tag, name)?;
        let value = value.trim().trim_end_matches("px");
        let is_size = value.strip_suffix('%').unwrap_or(value).parse::<u16>().is_ok();
        is_size.then(|| format!(" {name}=\"{value}\""))
    };
    let image = Tag::Image {
        link_type: LinkType::Inline,
        dest_url: attribute(tag, "src")?.trim().to_owned().into(),
        title: attribute(tag, "title").unwrap_or_default().into(),
        id: ["width", "height"].into_iter().filter_map(size).collect::<String>().into(),
    };
    let alt = attribute(tag, "alt").unwrap_or_default();
    Some(vec![Event::Start(image), Event::Text(alt.into()), Event::End(TagEnd::Image)])
}

fn attribute(tag: &StartTag<()>, name: &str) -> Option<String> {
    Some(String::from_utf8_lossy(tag.attributes.get(name.as_bytes())?).into_owned())
}
