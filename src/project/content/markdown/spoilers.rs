//! Spoilers: `<details>` and its `<summary>`. People put these tags anywhere and forget to close
//! them, so they are moved to where they nest properly with the Markdown around them.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::headings;
use super::link::link_events;

const DETAILS: &str = "<details>\n";
const OPEN_DETAILS: &str = "<details open>\n";
const DETAILS_END: &str = "</details>\n";
const SUMMARY: &str = "<summary>";
const SUMMARY_END: &str = "</summary>\n";
/// Stands for a spoiler that has no summary, where spoilers are left out.
const ELLIPSIS: &str = "…";

/// Collects a text's events, and its spoilers' tags among them.
#[derive(Default)]
pub struct Nesting {
    events: Vec<Event<'static>>,
    /// The Markdown elements that have started and not ended, from the outermost.
    elements: Vec<TagEnd>,
    spoilers: Vec<Spoiler>,
    /// The words of the summary that is being read.
    summary: Option<Summary>,
    /// The byte and the name of each tag that is never closed.
    unclosed: Vec<(usize, &'static str)>,
}

/// A `<details>` that has started and not ended.
struct Spoiler {
    at: usize,
    /// The position of its tag among the events.
    position: usize,
    /// How many elements it is inside.
    depth: usize,
    has_summary: bool,
    /// Whether its end tag has come, but inside an element that must end first.
    is_ending: bool,
}

struct Summary {
    at: usize,
    is_closed: bool,
    /// How many of the elements that started inside the summary, such as links, have not ended.
    depth: usize,
    events: Vec<Event<'static>>,
}

impl Nesting {
    /// How many spoilers the next event is inside.
    pub fn depth(&self) -> usize {
        self.spoilers.len()
    }

    pub fn push(&mut self, event: Event<'static>) {
        let Some(event) = self.offer_to_summary(event) else { return };
        match &event {
            Event::Start(tag) => self.elements.push(tag.to_end()),
            Event::End(_) => {
                self.end_spoilers_in_element();
                self.elements.pop();
            }
            _ => {}
        }
        self.events.push(event);
        self.end_spoilers_that_wait();
    }

    pub fn start_details(&mut self, at: usize, is_open: bool) {
        self.finish_summary();
        let position = self.push_between_paragraphs(if is_open { OPEN_DETAILS } else { DETAILS });
        let depth = self.depth_outside_paragraph();
        self.spoilers.push(Spoiler { at, position, depth, has_summary: false, is_ending: false });
    }

    /// Like the other methods for tags, returns false if the tag makes no sense here.
    pub fn end_details(&mut self) -> bool {
        self.finish_summary();
        let Some(spoiler) = self.spoilers.iter_mut().rfind(|spoiler| !spoiler.is_ending) else {
            return false;
        };
        spoiler.is_ending = true;
        self.end_spoilers_that_wait();
        true
    }

    /// A summary that `is_closed` by no tag ends with its line, so that the answer stays hidden.
    pub fn start_summary(&mut self, at: usize, is_closed: bool) -> bool {
        let Some(spoiler) = self.spoilers.last_mut().filter(|spoiler| !spoiler.has_summary) else {
            return false;
        };
        spoiler.has_summary = true;
        self.summary = Some(Summary { at, is_closed, depth: 0, events: Vec::new() });
        true
    }

    pub fn end_summary(&mut self) -> bool {
        let is_in_summary = self.summary.is_some();
        self.finish_summary();
        is_in_summary
    }

    /// The events, and the byte and name of each tag that was never closed.
    pub fn finish(mut self) -> (Vec<Event<'static>>, Vec<(usize, &'static str)>) {
        self.end_spoilers_in_element();
        (self.events, self.unclosed)
    }

    /// Takes `event` if it belongs in the summary that is being read, and otherwise returns it.
    fn offer_to_summary(&mut self, event: Event<'static>) -> Option<Event<'static>> {
        let Some(summary) = &mut self.summary else { return Some(event) };
        let ends_line = match &event {
            Event::Start(tag) if is_inline(tag.to_end()) => {
                summary.depth += 1;
                false
            }
            Event::End(tag) if is_inline(*tag) && summary.depth > 0 => {
                summary.depth -= 1;
                false
            }
            Event::Start(_) | Event::End(_) | Event::Rule | Event::TaskListMarker(_) => true,
            Event::SoftBreak | Event::HardBreak => !summary.is_closed,
            _ => false,
        };
        if !ends_line {
            summary.events.push(event);
            return None;
        }
        if !summary.is_closed && !summary.events.is_empty() {
            self.finish_summary();
        }
        Some(event)
    }

    /// Puts the summary straight after its `<details>`, wherever it was written.
    fn finish_summary(&mut self) {
        let (Some(summary), Some(spoiler)) = (self.summary.take(), self.spoilers.last()) else {
            return;
        };
        if !summary.is_closed {
            self.unclosed.push((summary.at, "<summary>"));
        }
        let mut events = summary.events;
        // An element that goes on past the summary, such as a link, starts after it.
        let unended = unended_starts(&mut events);
        let [start, end] = [SUMMARY, SUMMARY_END].map(|tag| Event::Html(tag.into()));
        let after_details = spoiler.position + 1;
        self.events
            .splice(after_details..after_details, [start].into_iter().chain(events).chain([end]));
        unended.into_iter().for_each(|start| self.push(start));
    }

    /// Ends the spoilers that started in the element that is ending, or in the text as a whole.
    fn end_spoilers_in_element(&mut self) {
        let depth = self.elements.len();
        if self.spoilers.last().is_some_and(|spoiler| spoiler.depth >= depth) {
            self.finish_summary();
        }
        while let Some(spoiler) = self.spoilers.pop_if(|spoiler| spoiler.depth >= depth) {
            if !spoiler.is_ending {
                self.unclosed.push((spoiler.at, "<details>"));
            }
            self.events.push(Event::Html(DETAILS_END.into()));
        }
    }

    fn end_spoilers_that_wait(&mut self) {
        let depth = self.depth_outside_paragraph();
        while self.spoilers.pop_if(|spoiler| spoiler.is_ending && spoiler.depth == depth).is_some()
        {
            self.push_between_paragraphs(DETAILS_END);
        }
    }

    fn is_in_paragraph(&self) -> bool {
        self.elements.last() == Some(&TagEnd::Paragraph)
    }

    fn depth_outside_paragraph(&self) -> usize {
        self.elements.len() - usize::from(self.is_in_paragraph())
    }

    /// Splits any paragraph at `tag`, which a paragraph cannot hold. Returns the tag's position.
    fn push_between_paragraphs(&mut self, tag: &'static str) -> usize {
        let splits = self.is_in_paragraph();
        self.events.extend(splits.then_some(Event::End(TagEnd::Paragraph)));
        let position = self.events.len();
        self.events.push(Event::Html(tag.into()));
        self.events.extend(splits.then_some(Event::Start(Tag::Paragraph)));
        position
    }
}

pub fn is_inline(tag: TagEnd) -> bool {
    matches!(
        tag,
        TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Link | TagEnd::Image
    )
}

/// Takes from `events` the start of each element that does not end there.
fn unended_starts(events: &mut Vec<Event<'static>>) -> Vec<Event<'static>> {
    let mut positions = Vec::new();
    for (position, event) in events.iter().enumerate() {
        match event {
            Event::Start(_) => positions.push(position),
            Event::End(_) => drop(positions.pop()),
            _ => {}
        }
    }
    let mut starts: Vec<_> = positions.iter().rev().map(|&at| events.remove(at)).collect();
    starts.reverse();
    starts
}

/// `events` with each spoiler replaced by a link to `page`, which has the words of its summary.
pub fn replaced_by_links(events: &[Event<'static>], page: &str) -> Vec<Event<'static>> {
    let is = |event: &Event, tag: &str| matches!(event, Event::Html(html) if **html == *tag);
    let (mut kept, mut depth) = (Vec::new(), 0);
    for (position, event) in events.iter().enumerate() {
        if is(event, DETAILS) || is(event, OPEN_DETAILS) {
            depth += 1;
            if depth > 1 {
                continue;
            }
            let inside = &events[position + 1..];
            let summary = inside.first().filter(|first| is(first, SUMMARY));
            let end = summary.and_then(|_| inside.iter().position(|event| is(event, SUMMARY_END)));
            let words = headings::text(&inside[..end.unwrap_or(0)]);
            let words = if words.trim().is_empty() { ELLIPSIS.to_owned() } else { words };
            kept.push(Event::Start(Tag::Paragraph));
            kept.extend(link_events(page.to_owned(), words));
            kept.push(Event::End(TagEnd::Paragraph));
        } else if is(event, DETAILS_END) {
            depth -= 1;
        } else if depth == 0 {
            kept.push(event.clone());
        }
    }
    kept
}
