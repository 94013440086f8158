//! Turns a file's Markdown into events that are safe to write as HTML.

use std::ops::Range;

use pulldown_cmark::{CowStr, Event, Tag, TagEnd, TextMergeWithOffset};

use super::link::{Link, destination_of};
use super::mistakes::{Mistakes, shortcode_in};
use super::multiplication::mask_multiplication;
use super::spoilers::Nesting;
use super::tags::HtmlTag;
use super::working::Working;
use super::{Located, bare_addresses, comments, headings, html_blocks, masks, spaces};
use crate::common::diagnostic::Result;
use crate::common::{address, limits};
use crate::input::Source;

#[derive(Debug, thiserror::Error)]
enum MarkdownError {
    #[error("a page cannot link to a script")]
    ScriptLink,
    #[error("this is nested deeper than the limit of {limit} levels", limit = limits::NESTING)]
    TooDeep,
}

struct Reader<'a> {
    source: &'a Source,
    output: Nesting,
    links: Vec<Link>,
    mistakes: Mistakes,
    /// How many elements that [`can_nest`] the next event is inside.
    depth: usize,
    in_code: bool,
    /// How many links and how many images the next event is inside.
    in_links: usize,
    in_images: usize,
}

/// Reads `source` from the byte `start` on.
pub fn read(source: &Source, start: usize) -> Result<(Vec<Event<'static>>, Vec<Link>, Mistakes)> {
    let (text, unclosed_comment) = comments::emptied(&source.text[start..]);
    let input = parse_keeping_arithmetic(&spaces::with_plain_spaces(text));
    let mut reader = Reader {
        source,
        output: Nesting::default(),
        links: Vec::new(),
        mistakes: Mistakes::default(),
        depth: 0,
        in_code: false,
        in_links: 0,
        in_images: 0,
    };
    for (position, (event, span)) in input.iter().enumerate() {
        let span = start + span.start..start + span.end;
        match event {
            Event::InlineHtml(html) => reader.tag(html, span, &input[position + 1..])?,
            Event::Text(text) if !reader.in_code => reader.text(text, span)?,
            event => reader.push(event.clone(), span)?,
        }
    }
    let Reader { output, links, mut mistakes, .. } = reader;
    let (events, unclosed) = output.finish();
    mistakes.unclosed = unclosed;
    mistakes.unclosed.extend(unclosed_comment.map(|at| (start + at, "<!--")));
    let mut events = without_empty_blocks(events);
    headings::take_explicit_ids(&mut events);
    Ok((events, links, mistakes))
}

fn parse_keeping_arithmetic(text: &str) -> Vec<Located> {
    let working = Working::find(text);
    let mut masked = mask_multiplication(text);
    working.mask_signs(&mut masked);
    let mut events = html_blocks::parse(&masked);
    for (event, span) in &mut events {
        masks::unmask(event);
        if *event == Event::SoftBreak && working.breaks_in(span.clone()) {
            *event = Event::HardBreak;
        }
    }
    TextMergeWithOffset::new(events.into_iter()).collect()
}

impl Reader<'_> {
    fn text(&mut self, text: &str, span: Range<usize>) -> Result<()> {
        if let Some(shortcode) = shortcode_in(text) {
            self.mistakes.shown_as_text.push((span.start, shortcode.to_owned()));
        }
        if self.in_links + self.in_images > 0 {
            return self.push(Event::Text(text.to_owned().into()), span);
        }
        let mut events = bare_addresses::linked(text).into_iter();
        events.try_for_each(|event| self.push(event, span.clone()))
    }

    /// `later` are the events that follow the tag.
    fn tag(&mut self, html: &str, span: Range<usize>, later: &[Located]) -> Result<()> {
        let works = match HtmlTag::read(html) {
            HtmlTag::Comment => true,
            // An image's description is plain text.
            _ if self.in_images > 0 => false,
            HtmlTag::Inline(events) => {
                return events.into_iter().try_for_each(|event| self.push(event, span.clone()));
            }
            HtmlTag::Details { is_open } => {
                self.output.start_details(span.start, is_open);
                self.check_depth(span.clone())?;
                true
            }
            HtmlTag::DetailsEnd => self.output.end_details(),
            HtmlTag::Summary => self.output.start_summary(span.start, closes_summary(later)),
            HtmlTag::SummaryEnd => self.output.end_summary(),
            HtmlTag::Other => false,
        };
        if !works {
            self.mistakes.shown_as_text.push((span.start, html.to_owned()));
            self.output.push(Event::Text(html.to_owned().into()));
        }
        Ok(())
    }

    fn push(&mut self, mut event: Event<'static>, span: Range<usize>) -> Result<()> {
        match &mut event {
            Event::Start(tag) => {
                self.count(tag.to_end(), |count| *count += 1);
                self.check_depth(span.clone())?;
                if let Tag::FootnoteDefinition(label) = tag {
                    *label = footnote_id(label);
                }
                if let Some(destination) = destination_of(tag) {
                    if address::is_script(destination) {
                        return Err(self.source.error_at(span, MarkdownError::ScriptLink));
                    }
                    self.links.push(Link { destination: destination.to_string(), span });
                }
            }
            Event::End(tag) => self.count(*tag, |count| *count -= 1),
            Event::FootnoteReference(label) => *label = footnote_id(label),
            _ => {}
        }
        self.output.push(event);
        Ok(())
    }

    /// Calls `change` on each count that the start or end of `tag` affects.
    fn count(&mut self, tag: TagEnd, change: fn(&mut usize)) {
        match tag {
            TagEnd::CodeBlock => self.in_code = !self.in_code,
            TagEnd::Link => change(&mut self.in_links),
            TagEnd::Image => change(&mut self.in_images),
            _ => {}
        }
        if can_nest(tag) {
            change(&mut self.depth);
        }
    }

    fn check_depth(&self, span: Range<usize>) -> Result<()> {
        match self.depth + self.output.depth() > limits::NESTING {
            true => Err(self.source.error_at(span, MarkdownError::TooDeep)),
            false => Ok(()),
        }
    }
}

/// Whether the next of a spoiler's tags among `events` is `</summary>`.
fn closes_summary(events: &[Located]) -> bool {
    let mut tags = events.iter().filter_map(|(event, _)| match event {
        Event::InlineHtml(html) => Some(HtmlTag::read(html)),
        _ => None,
    });
    matches!(tags.find(HtmlTag::is_part_of_spoiler), Some(HtmlTag::SummaryEnd))
}

/// Drops the paragraphs and headings that are left with nothing once comments and spoilers' tags
/// are taken out, and the white space that is left at the start of others.
fn without_empty_blocks(events: Vec<Event<'static>>) -> Vec<Event<'static>> {
    let mut kept = Vec::new();
    for event in events {
        let is_first =
            matches!(kept.last(), Some(Event::Start(Tag::Paragraph | Tag::Heading { .. })));
        match event {
            Event::Text(text) if text.is_empty() || (is_first && text.trim_ascii().is_empty()) => {}
            Event::SoftBreak | Event::HardBreak if is_first => {}
            Event::End(_) if is_first => drop(kept.pop()),
            event => kept.push(event),
        }
    }
    kept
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
