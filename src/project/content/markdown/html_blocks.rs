//! Opens up blocks of HTML. To Markdown, everything from a line that starts with a tag down to the
//! next blank line is HTML, but people expect the text inside `<details>` to be Markdown.

use std::cell::OnceCell;
use std::ops::Range;

use pulldown_cmark::{BrokenLink, Event, Options, Parser, RefDefs, Tag, TagEnd};

use super::Located;
use super::tags::{self, HtmlTag};

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_GFM);

/// Lines taken from a text, without the indents and quotation marks that they had there.
#[derive(Default)]
struct Excerpt {
    text: String,
    /// Where each line starts here, and where it starts in the whole text.
    starts: Vec<(usize, usize)>,
}

/// Parses `text` into events in which each tag and comment is one [`Event::InlineHtml`].
pub fn parse(text: &str) -> Vec<Located> {
    let whole = Excerpt { text: text.to_owned(), starts: vec![(0, 0)] };
    let parser = Parser::new_ext(text, OPTIONS);
    // The text inside a block may use a link that is defined outside it.
    let definitions = OnceCell::new();
    whole.events(parser.into_offset_iter(), |block| {
        let parser = definitions.get_or_init(|| Parser::new_ext(text, OPTIONS));
        block.split_at_spoilers(parser.reference_definitions())
    })
}

impl Excerpt {
    fn push(&mut self, line: &str, start: usize) {
        self.starts.push((self.text.len(), start));
        self.text.push_str(line);
    }

    /// The bytes of the whole text that are `span` here.
    fn locate(&self, span: Range<usize>) -> Range<usize> {
        let line = self.starts.partition_point(|(here, _)| *here <= span.start);
        let (here, there) = self.starts[line.saturating_sub(1)];
        let start = there + span.start - here;
        start..start + span.len()
    }

    /// The events that were `parsed` from this excerpt, with `read_block`'s in place of each block
    /// of HTML.
    fn events<'a>(
        &self,
        parsed: impl Iterator<Item = (Event<'a>, Range<usize>)>,
        read_block: impl Fn(&Self) -> Vec<Located>,
    ) -> Vec<Located> {
        let (mut events, mut block) = (Vec::new(), None);
        for (event, span) in parsed {
            let span = self.locate(span);
            match (event, &mut block) {
                (Event::Start(Tag::HtmlBlock), _) => block = Some(Self::default()),
                (Event::Html(line) | Event::Text(line), Some(block)) => {
                    block.push(&line, span.start)
                }
                (Event::End(TagEnd::HtmlBlock), _) => {
                    events.extend(block.take().iter().flat_map(&read_block));
                }
                (event, _) => events.push((event.into_static(), span)),
            }
        }
        events
    }

    /// Cuts this block at the tags of spoilers and at comments, and reads the rest as Markdown.
    fn split_at_spoilers(&self, definitions: &RefDefs) -> Vec<Located> {
        let (mut events, mut from) = (Vec::new(), 0);
        let (mut backticks, mut counted_to) = (0, 0);
        for span in tags::find(&self.text) {
            backticks += self.text[counted_to..span.start].matches('`').count();
            counted_to = span.start;
            let tag = HtmlTag::read(&self.text[span.clone()]);
            if backticks % 2 == 0 && (tag.is_part_of_spoiler() || matches!(tag, HtmlTag::Comment)) {
                events.extend(self.dedented(from..span.start).as_markdown(definitions));
                from = span.end;
                events.push(self.tag(span));
            }
        }
        events.extend(self.dedented(from..self.text.len()).as_markdown(definitions));
        events
    }

    fn as_markdown(&self, definitions: &RefDefs) -> Vec<Located> {
        let define = |link: BrokenLink| {
            let definition = definitions.get(&link.reference)?;
            let title = definition.title.as_deref().unwrap_or_default();
            Some((definition.dest.to_string().into(), title.to_owned().into()))
        };
        let parser = Parser::new_with_broken_link_callback(&self.text, OPTIONS, Some(define));
        self.events(parser.into_offset_iter(), Self::as_paragraph)
    }

    /// This block as a paragraph of tags and plain text.
    fn as_paragraph(&self) -> Vec<Located> {
        let all = self.text.len() - self.text.trim_start().len()..self.text.trim_end().len();
        let text = |span: Range<usize>| {
            (Event::Text(self.text[span.clone()].to_owned().into()), self.locate(span))
        };
        let mut events = vec![(Event::Start(Tag::Paragraph), self.locate(all.clone()))];
        let mut from = all.start;
        for span in tags::find(&self.text) {
            events.push(text(from..span.start));
            from = span.end;
            events.push(self.tag(span));
        }
        events.extend([text(from..all.end), (Event::End(TagEnd::Paragraph), self.locate(all))]);
        events
    }

    fn tag(&self, span: Range<usize>) -> Located {
        (Event::InlineHtml(self.text[span.clone()].to_owned().into()), self.locate(span))
    }

    /// The bytes `part`, without the indent that would make code of text that is indented only to
    /// show that it is inside a tag.
    fn dedented(&self, part: Range<usize>) -> Self {
        let indent_of = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
        let lines = self.text[part.clone()].split_inclusive('\n');
        let written = lines.clone().skip(1).filter(|line| !line.trim().is_empty());
        let shared = written.map(indent_of).min().unwrap_or(0);
        let (mut excerpt, mut start) = (Self::default(), part.start);
        for line in lines {
            let indent =
                if start == part.start { indent_of(line) } else { indent_of(line).min(shared) };
            excerpt.push(&line[indent..], self.locate(start + indent..start + indent).start);
            start += line.len();
        }
        excerpt
    }
}
