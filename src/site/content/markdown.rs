//! Markdown to HTML, for text that is full of arithmetic and must never become script.

use std::collections::BTreeSet;
use std::ops::Range;

use pulldown_cmark::{
    Alignment, CowStr, Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd, html,
};

use crate::site::address::{self, Target};
use crate::site::diagnostic::{Diagnostic, Result};
use crate::site::input::Source;
use crate::site::limits;

/// Stands in for a multiplication sign while the parser looks for emphasis. No [`Source`] holds it,
/// a link's address may, and it is as long as the `*` that it replaces, so positions stay true.
const TIMES: &str = "\u{7F}";
/// The only HTML that is passed through. Markdown has no way of its own to say these.
const TAGS: [&str; 9] =
    ["<br>", "<br/>", "<br />", "<kbd>", "</kbd>", "<sub>", "</sub>", "<sup>", "</sup>"];

/// The text of a page or of a day's note.
pub struct Markdown {
    /// The path of the page that it was written for.
    path: String,
    source: Source,
    events: Vec<Event<'static>>,
    links: Vec<Link>,
}

/// A link or an image, for `check` to follow.
pub struct Link {
    pub destination: String,
    span: Range<usize>,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("a page cannot link to a script")]
    ScriptLink,
    #[error("this is nested deeper than the limit of {limit} levels", limit = limits::NESTING)]
    TooDeep,
}

impl Markdown {
    /// Reads `source` from the byte `start` on, as the text of the page at `path`.
    pub fn parse(source: &Source, start: usize, path: &str) -> Result<Self> {
        let text = hide_times(&source.text[start..]);
        let options =
            Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_FOOTNOTES;
        let mut markdown = Self {
            path: path.to_owned(),
            source: source.clone(),
            events: Vec::new(),
            links: Vec::new(),
        };
        let mut depth = 0;
        let mut in_comment = false;
        for (event, Range { start: from, end: to }) in
            Parser::new_ext(&text, options).into_offset_iter()
        {
            let span = start + from..start + to;
            let mut event = event.into_static();
            match &mut event {
                Event::Start(_) if depth == limits::NESTING => {
                    return Err(source.blame(span, Fault::TooDeep));
                }
                Event::Start(tag) => {
                    depth += 1;
                    markdown.open(tag, span)?;
                }
                Event::End(_) => depth -= 1,
                Event::FootnoteReference(label) => *label = footnote_id(label),
                Event::Html(html) | Event::InlineHtml(html)
                    if in_comment || html.trim_start().starts_with("<!--") =>
                {
                    let after = html.split_once("-->").map(|(_, after)| after.trim().to_owned());
                    in_comment = after.is_none();
                    event = Event::Text(after.unwrap_or_default().into());
                }
                Event::Html(html) | Event::InlineHtml(html) if !TAGS.contains(&html.trim()) => {
                    event = Event::Text(html.clone())
                }
                _ => {}
            }
            markdown.events.push(event);
        }
        Ok(markdown)
    }

    fn open(&mut self, tag: &mut Tag<'static>, span: Range<usize>) -> Result<()> {
        if let Tag::FootnoteDefinition(label) = tag {
            *label = footnote_id(label);
        }
        if let Some(destination) = destination_of(tag) {
            *destination = destination.replace(TIMES, "*").into();
            if address::is_script(destination) {
                return Err(self.source.blame(span, Fault::ScriptLink));
            }
            self.links.push(Link { destination: destination.to_string(), span });
        }
        Ok(())
    }

    /// Gives each heading an id made from its words, so that it can be linked to. A day's note
    /// goes without, since one of its ids could be one that the game's scripts look for.
    pub fn name_headings(&mut self) {
        let mut taken = BTreeSet::new();
        for position in 0..self.events.len() {
            if let [Event::Start(Tag::Heading { id, .. }), rest @ ..] = &mut self.events[position..]
            {
                let words = heading_text(rest).to_lowercase();
                let words: Vec<&str> = words
                    .split(|c: char| !c.is_alphanumeric())
                    .filter(|word| !word.is_empty())
                    .collect();
                let name = words.join("-");
                let unique =
                    if taken.insert(name.clone()) { name } else { format!("{name}-{position}") };
                *id = (!words.is_empty()).then(|| unique.into());
            }
        }
    }

    /// The words of a top-level heading that opens the text.
    pub fn title(&self) -> Option<String> {
        let opens_with_title = matches!(
            self.events.first(),
            Some(Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }))
        );
        opens_with_title.then(|| heading_text(&self.events).replace(TIMES, "*"))
    }

    /// Drops an opening heading that says only `title`, which the template shows.
    pub fn remove_title(&mut self, title: &str) {
        if self.title().is_some_and(|own| own == title)
            && let Some(last) = self.events.iter().position(ends_heading)
        {
            self.events.drain(..=last);
        }
    }

    /// Turns each link to the page at `gone` into its plain words.
    pub fn unlink(&mut self, gone: &str) {
        let leads_there = |destination: &str| {
            let target = address::follow(&self.path, destination);
            matches!(target, Target::Path { path, .. } if path == gone)
        };
        self.links.retain(|link| !leads_there(&link.destination));
        let mut inside = false;
        self.events.retain(|event| match event {
            Event::Start(Tag::Link { dest_url, .. }) => {
                inside = leads_there(dest_url);
                !inside
            }
            Event::End(TagEnd::Link) => !inside,
            _ => true,
        });
    }

    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    pub fn links(&self) -> impl Iterator<Item = (Target<'_>, &Link)> {
        self.links.iter().map(|link| match link.destination.as_str() {
            suffix if suffix.starts_with('#') => {
                (Target::Path { path: self.path.clone(), suffix }, link)
            }
            destination => (self.follow(destination), link),
        })
    }

    /// The file's name in messages.
    pub fn source_path(&self) -> &str {
        &self.source.path
    }

    /// The address of each image.
    pub fn images(&self) -> impl Iterator<Item = &str> {
        self.events.iter().filter_map(|event| match event {
            Event::Start(Tag::Image { dest_url, .. }) => Some(&**dest_url),
            _ => None,
        })
    }

    pub fn blame(&self, link: &Link, fault: impl Into<Diagnostic>) -> Diagnostic {
        self.source.blame(link.span.clone(), fault)
    }

    /// The HTML for a page whose way to the site's root is `root`.
    pub fn to_html(&self, root: &str) -> String {
        let events = self.events.iter().cloned().map(|mut event| {
            if let Event::Start(tag) = &mut event
                && let Some(destination) = destination_of(tag)
                && let Target::Path { path, suffix } = self.follow(destination)
            {
                *destination = format!("{root}{}{suffix}", address::encode(&path)).into();
            }
            match event {
                Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
                Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
                event => event,
            }
        });
        let mut output = String::new();
        html::push_html(&mut output, aligned_by_class(events));
        output.replace(TIMES, "*").replace("<p></p>\n", "")
    }

    fn follow<'a>(&self, destination: &'a str) -> Target<'a> {
        address::follow(&self.path, destination)
    }
}

/// The pages' security policy forbids the inline style with which the writer would align a cell.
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

fn destination_of<'t, 'a>(tag: &'t mut Tag<'a>) -> Option<&'t mut CowStr<'a>> {
    match tag {
        Tag::Link { link_type: LinkType::Email, .. } => None,
        Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => Some(dest_url),
        _ => None,
    }
}

/// No heading or template has an id with a colon in it.
fn footnote_id(label: &str) -> CowStr<'static> {
    format!("footnote:{}", label.to_lowercase()).into()
}

fn ends_heading(event: &Event) -> bool {
    matches!(event, Event::End(TagEnd::Heading(_)))
}

/// The words of `events` up to the end of the heading that they are in.
fn heading_text(events: &[Event]) -> String {
    let inside = events.iter().take_while(|event| !ends_heading(event));
    inside
        .filter_map(|event| match event {
            Event::Text(text) | Event::Code(text) => Some(&**text),
            _ => None,
        })
        .collect()
}

/// Hides each `*` that has an operand on both sides, as in `2*3*4` and `(1+2)*(3+4)`.
fn hide_times(text: &str) -> String {
    let mut hidden = text.to_owned();
    for (at, _) in text.match_indices('*') {
        let follows_operand = text[..at].ends_with(|c: char| c.is_ascii_alphanumeric() || c == ')');
        let precedes_operand =
            text[at + 1..].starts_with(|c: char| c.is_ascii_alphanumeric() || c == '(');
        if follows_operand && precedes_operand {
            hidden.replace_range(at..=at, TIMES);
        }
    }
    hidden
}

#[cfg(test)]
mod tests {
    use super::*;

    fn html_of(text: &str) -> String {
        let source = Source::decode("page.md".to_owned(), text.as_bytes()).unwrap();
        let mut markdown = Markdown::parse(&source, 0, "page/").unwrap();
        markdown.name_headings();
        markdown.to_html("../").trim().to_owned()
    }

    #[test]
    fn a_star_between_operands_is_arithmetic() {
        assert_eq!(
            html_of("2*3*4, (1+2)*3*(4) and `5*6`"),
            "<p>2*3*4, (1+2)*3*(4) and <code>5*6</code></p>"
        );
        assert_eq!(
            html_of("*try 2*3* or **4*5**"),
            "<p><em>try 2*3</em> or <strong>4*5</strong></p>"
        );
    }

    #[test]
    fn html_stays_text() {
        assert_eq!(html_of("<script>go()</script>"), "<p>&lt;script&gt;go()&lt;/script&gt;</p>");
        assert_eq!(
            html_of("<kbd>Z</kbd> <b>x</b><!-- aside -->"),
            "<p><kbd>Z</kbd> &lt;b&gt;x&lt;/b&gt;</p>"
        );
        assert_eq!(html_of("<!-- one\ntwo -->\n\nText"), "<p>Text</p>");
    }

    #[test]
    fn links_inside_the_site_become_relative() {
        assert_eq!(html_of("[a](/rules/#top)"), r#"<p><a href="../rules/#top">a</a></p>"#);
        assert_eq!(
            html_of("[a](https://example.org/2*3)"),
            r#"<p><a href="https://example.org/2*3">a</a></p>"#
        );
        assert_eq!(
            html_of("<jo@example.org>"),
            r#"<p><a href="mailto:jo@example.org">jo@example.org</a></p>"#
        );
    }

    #[test]
    fn headings_get_distinct_ids() {
        let html = html_of("## Why 24?\n## Why 24");
        assert_eq!(html, "<h2 id=\"why-24\">Why 24?</h2>\n<h2 id=\"why-24-3\">Why 24</h2>");
    }
}
