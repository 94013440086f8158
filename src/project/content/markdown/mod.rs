//! Converts Markdown to HTML. A `*` in arithmetic stays a `*`, and no script can get through.

mod headings;
mod html;
mod links;
mod multiplication;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use pulldown_cmark::{
    CowStr, Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd, TextMergeWithOffset,
};

use self::multiplication::{STAR_PLACEHOLDER, hide_multiplication};
use crate::common::address;
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::limits;
use crate::input::{BUILT_IN, Source};

/// The only raw HTML that is passed through, because Markdown has no syntax for these tags.
const ALLOWED_TAGS: [&str; 9] =
    ["<br>", "<br/>", "<br />", "<kbd>", "</kbd>", "<sub>", "</sub>", "<sup>", "</sup>"];

/// The text of a page or of a day's note.
pub struct Markdown {
    /// The path of the page that it was written for, inside its language's folder.
    path: String,
    file: ContentPath,
    source: Source,
    events: Vec<Event<'static>>,
    links: Vec<Link>,
    /// Maps each link's destination, as written, to the path that it leads to and its query and
    /// fragment.
    targets: BTreeMap<String, (String, String)>,
    /// The names inside `content/` of the files that this text links to, other than pages.
    attachments: BTreeSet<String>,
}

/// A file's name inside `content/`.
#[derive(Clone, Default)]
pub struct ContentPath {
    pub name: String,
    /// The language folder that `name` starts with, such as `fr/`, or an empty string.
    pub language_folder: String,
}

/// A link or an image, for `check` to follow.
pub struct Link {
    pub destination: String,
    span: Range<usize>,
}

impl Link {
    /// The byte at which the link starts in its file.
    pub fn start(&self) -> usize {
        self.span.start
    }
}

#[derive(Debug, thiserror::Error)]
enum MarkdownError {
    #[error("a page cannot link to a script")]
    ScriptLink,
    #[error("this is nested deeper than the limit of {limit} levels", limit = limits::NESTING)]
    TooDeep,
}

impl Markdown {
    fn empty(source: Source, path: &str, file: ContentPath) -> Self {
        Self {
            path: path.to_owned(),
            source,
            events: Vec::new(),
            links: Vec::new(),
            targets: BTreeMap::new(),
            attachments: BTreeSet::new(),
            file,
        }
    }

    /// A generated list of links for the page at `path`. Each of `pages` is a title and a path.
    pub fn list_of_pages<'p>(
        path: &str,
        pages: impl Iterator<Item = (&'p String, &'p String)>,
    ) -> Self {
        let source = Source { path: format!("{BUILT_IN}/{path}"), text: String::new() };
        let mut list = Self::empty(source, path, ContentPath::default());
        list.events.push(Event::Start(Tag::List(None)));
        for (title, page) in pages {
            let destination = format!("/{}", address::encode(page));
            let link = Tag::Link {
                link_type: LinkType::Inline,
                dest_url: destination.clone().into(),
                title: "".into(),
                id: "".into(),
            };
            list.events.extend([
                Event::Start(Tag::Item),
                Event::Start(link),
                Event::Text(title.clone().into()),
                Event::End(TagEnd::Link),
                Event::End(TagEnd::Item),
            ]);
            list.links.push(Link { destination, span: 0..0 });
        }
        list.events.push(Event::End(TagEnd::List(false)));
        list
    }

    /// Reads `source` from the byte `start` on, as the text of the page at `path`.
    pub fn parse(source: &Source, start: usize, path: &str, file: ContentPath) -> Result<Self> {
        let text = hide_multiplication(&source.text[start..]);
        let options =
            Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_FOOTNOTES;
        let mut markdown = Self::empty(source.clone(), path, file);
        let mut depth = 0;
        let mut in_comment = false;
        for (event, Range { start: from, end: to }) in
            TextMergeWithOffset::new(Parser::new_ext(&text, options).into_offset_iter())
        {
            let span = start + from..start + to;
            let mut event = event.into_static();
            match &mut event {
                Event::Start(tag) => {
                    depth += usize::from(can_nest(tag.to_end()));
                    if depth > limits::NESTING {
                        return Err(source.error_at(span, MarkdownError::TooDeep));
                    }
                    markdown.visit_start_tag(tag, span)?;
                }
                Event::End(tag) => depth -= usize::from(can_nest(*tag)),
                Event::FootnoteReference(label) => *label = footnote_id(label),
                Event::Html(html) | Event::InlineHtml(html)
                    if in_comment || html.trim_start().starts_with("<!--") =>
                {
                    let after = html.split_once("-->").map(|(_, after)| after.trim().to_owned());
                    in_comment = after.is_none();
                    event = Event::Text(after.unwrap_or_default().into());
                }
                Event::Html(html) | Event::InlineHtml(html)
                    if !ALLOWED_TAGS.contains(&html.trim()) =>
                {
                    event = Event::Text(html.clone())
                }
                _ => {}
            }
            markdown.events.push(event);
        }
        headings::take_explicit_ids(&mut markdown.events);
        Ok(markdown)
    }

    fn visit_start_tag(&mut self, tag: &mut Tag<'static>, span: Range<usize>) -> Result<()> {
        if let Tag::FootnoteDefinition(label) = tag {
            *label = footnote_id(label);
        }
        if let Some(destination) = destination_of(tag) {
            *destination = destination.replace(STAR_PLACEHOLDER, "*").into();
            if address::is_script(destination) {
                return Err(self.source.error_at(span, MarkdownError::ScriptLink));
            }
            self.links.push(Link { destination: destination.to_string(), span });
        }
        Ok(())
    }

    /// Gives each heading an id, so that it can be linked to. See [`headings::assign_ids`].
    pub fn name_headings(&mut self, taken: &BTreeSet<String>) -> Vec<(String, String)> {
        headings::assign_ids(&mut self.events, taken)
    }

    /// For a day's note, in which a heading's id could clash with one that the game's scripts use.
    pub fn remove_heading_ids(&mut self) {
        for event in &mut self.events {
            if let Event::Start(Tag::Heading { id, .. }) = event {
                *id = None;
            }
        }
    }

    /// The words of a top-level heading that opens the text.
    pub fn title(&self) -> Option<String> {
        let opens_with_title = matches!(
            self.events.first(),
            Some(Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }))
        );
        opens_with_title.then(|| headings::text(&self.events).replace(STAR_PLACEHOLDER, "*"))
    }

    /// Drops an opening heading that says only `title`, which the template shows.
    pub fn remove_title(&mut self, title: &str) {
        if self.title().is_some_and(|heading| heading == title)
            && let Some(last) = self.events.iter().position(headings::is_end)
        {
            self.events.drain(..=last);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    /// The day whose note this is, if it is one.
    pub fn day(&self) -> Option<Date> {
        self.path.trim_end_matches('/').parse().ok()
    }

    /// The path to show in messages.
    pub fn source_path(&self) -> &str {
        &self.source.path
    }

    /// Renders the text for a page from which the relative URL of the site's root is `top`.
    pub fn to_html(&self, top: &str) -> String {
        let events = self.events.iter().cloned().map(|mut event| {
            if let Event::Start(tag) = &mut event
                && let Some(destination) = destination_of(tag)
                && let Some((path, suffix)) = self.targets.get(&**destination)
            {
                *destination = match destination.starts_with('#') {
                    true => suffix.clone().into(),
                    false => format!("{top}{}{suffix}", address::encode(path)).into(),
                };
            }
            event
        });
        html::write(events)
    }
}

fn destination_of<'t, 'a>(tag: &'t mut Tag<'a>) -> Option<&'t mut CowStr<'a>> {
    match tag {
        Tag::Link { link_type: LinkType::Email, .. } => None,
        Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => Some(dest_url),
        _ => None,
    }
}

/// The colon keeps these ids apart from those of headings and templates.
fn footnote_id(label: &str) -> CowStr<'static> {
    format!("footnote:{}", label.to_lowercase()).into()
}

/// Whether `tag` can contain another of its kind. Lists are counted by their items.
fn can_nest(tag: TagEnd) -> bool {
    matches!(
        tag,
        TagEnd::BlockQuote(_)
            | TagEnd::Item
            | TagEnd::FootnoteDefinition
            | TagEnd::Emphasis
            | TagEnd::Strong
            | TagEnd::Strikethrough
            | TagEnd::Image
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project::content::link_resolver::LinkResolver;

    fn html_of(text: &str) -> String {
        let source = Source::decode("page.md".to_owned(), text.as_bytes()).unwrap();
        let mut markdown = Markdown::parse(&source, 0, "page/", ContentPath::default()).unwrap();
        markdown.name_headings(&BTreeSet::new());
        markdown.resolve_links(&LinkResolver::new(&[], &[], BTreeMap::new()), "");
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
    fn a_star_beside_a_blank_is_arithmetic_and_one_inside_a_word_ends_emphasis() {
        for (text, html) in [
            ("Try 3*?*4 and 2*?*6.", "Try 3*?*4 and 2*?*6."),
            ("?*4 = 8 and 2*? = 6, □*2*□", "?*4 = 8 and 2*? = 6, □*2*□"),
            ("*Note*s and *Note*s", "<em>Note</em>s and <em>Note</em>s"),
            ("Is it *10*? *Why?*", "Is it <em>10</em>? <em>Why?</em>"),
            ("width*height*depth, *a*b*", "width*height*depth, <em>a*b</em>"),
        ] {
            assert_eq!(html_of(text), format!("<p>{html}</p>"));
        }
    }

    #[test]
    fn raw_html_is_escaped() {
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
        assert_eq!(html, "<h2 id=\"why-24\">Why 24?</h2>\n<h2 id=\"why-24-1\">Why 24</h2>");
    }
}
