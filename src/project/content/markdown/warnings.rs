//! Turns the mistakes in a text into warnings that name their lines.

use std::ops::Range;

use pulldown_cmark::Event;

use super::Markdown;
use crate::common::notice::Notice;

/// A warning names this many lines at most, and quotes this many characters.
const MOST_LINES: usize = 10;
const LONGEST_QUOTE: usize = 40;

impl Markdown {
    pub fn warnings(&self) -> Vec<Notice> {
        let path = || self.source.path.clone();
        let unclosed = self.mistakes.unclosed.iter().take(MOST_LINES).map(|&(at, tag)| {
            Notice::Unclosed { path: path(), line: self.source.line_number(at), tag }
        });
        let spaces = self
            .links_with_spaces()
            .map(|address| Notice::SpaceInLink { path: path(), address: address.to_owned() });
        self.shown_as_text().into_iter().chain(unclosed).chain(spaces).collect()
    }

    /// One warning for the whole text, because a page from another generator may have many.
    fn shown_as_text(&self) -> Option<Notice> {
        let all = &self.mistakes.shown_as_text;
        let first = all.first()?.1.lines().next()?.chars().take(LONGEST_QUOTE).collect();
        let has_one = |(_, (_, line)): &(usize, (&str, Range<usize>))| {
            let next = all.get(all.partition_point(|(at, _)| *at < line.start));
            next.is_some_and(|(at, _)| *at <= line.end)
        };
        let lines = (1..).zip(self.source.lines()).filter(has_one).map(|(number, _)| number);
        let lines: Vec<_> = lines.take(MOST_LINES).collect();
        (!lines.is_empty()).then(|| Notice::ShownAsText {
            path: self.source.path.clone(),
            lines,
            first,
        })
    }

    /// The addresses of links that Markdown treats as plain text because they contain a space.
    fn links_with_spaces(&self) -> impl Iterator<Item = &str> {
        let texts = self.events.iter().filter_map(|event| match event {
            Event::Text(text) => Some(text),
            _ => None,
        });
        let addresses = texts.flat_map(|text| text.split("](").skip(1));
        addresses.filter_map(|rest| Some(rest.split_once(')')?.0)).filter(|address| {
            let ending = address.rsplit_once('.').map_or("", |(_, ending)| ending);
            address.contains(' ')
                && ending.starts_with(char::is_alphabetic)
                && !address.contains("{{")
        })
    }
}
