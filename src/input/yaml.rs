//! Reads YAML into the tree that TOML is read into, so that one reader of keys serves both.
//!
//! Every scalar but a boolean becomes a string, because a [`Field`](super::Field) reads a value as
//! its key requires, whether it is quoted or not. A null becomes an empty string.

use std::collections::BTreeMap;
use std::ops::Range;

use saphyr_parser::{Event, Parser, ScalarStyle, StrInput};
use toml::Spanned;
use toml::de::{DeArray, DeTable, DeValue};

use super::Source;
use super::source::OddSpace;
use crate::common::diagnostic::{Diagnostic, Result};
use crate::common::limits;

type Node<'a> = Spanned<DeValue<'a>>;

/// How much all the aliases of a document may copy, counting each value and each byte of text.
const ALIAS_BUDGET: usize = 100_000;
/// The key whose value is a mapping to copy keys from.
const MERGE_KEY: &str = "<<";

#[derive(Debug, thiserror::Error)]
enum YamlError {
    #[error("this is not valid YAML: {0}")]
    Invalid(String),
    #[error(
        "this is not a key and its value\nbetween `---` lines write `title: Our club`, with a space after the colon; `title = \"Our club\"` belongs between +++ lines"
    )]
    NotAMapping,
    #[error("in YAML, a colon and a space end a key\nput a value that has them in quotes")]
    ColonInValue,
    #[error("YAML cannot be indented with tabs\nuse spaces")]
    Tab,
    #[error("a key must be plain text")]
    ComplexKey,
    #[error("`{0}` is given twice")]
    Duplicate(String),
    #[error("this is nested deeper than the limit of {limit} levels", limit = limits::NESTING)]
    TooDeep,
    #[error("this alias is inside the value that it stands for")]
    CircularAlias,
    #[error("the aliases up to here repeat more than the limit of {ALIAS_BUDGET} characters")]
    TooManyAliases,
}

struct Reader<'a> {
    source: &'a Source,
    /// Where the YAML starts in `source`. All spans count from there.
    offset: usize,
    /// The byte at which each character starts, because the parser counts in characters.
    bytes: Vec<usize>,
    parser: Parser<'a, StrInput<'a>>,
    anchors: BTreeMap<usize, Node<'a>>,
    alias_budget: usize,
}

/// Reads the bytes `part` of `source`, which must hold one mapping or nothing.
pub fn parse(source: &Source, part: Range<usize>) -> Result<DeTable<'_>> {
    let text = &source.text[part.clone()];
    let mut reader = Reader {
        source,
        offset: part.start,
        bytes: text.char_indices().map(|(at, _)| at).chain([text.len()]).collect(),
        parser: Parser::new_from_str(text),
        anchors: BTreeMap::new(),
        alias_budget: ALIAS_BUDGET,
    };
    let mut mapping = None;
    loop {
        match reader.next_event()? {
            (Event::StreamEnd, _) => return Ok(mapping.unwrap_or_default()),
            (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
            (Event::MappingStart(..), _) if mapping.is_none() => {
                mapping = Some(reader.mapping(1)?.0);
            }
            (_, span) => return Err(reader.not_a_key(reader.offset + span.start)),
        }
    }
}

impl<'a> Reader<'a> {
    fn next_event(&mut self) -> Result<(Event<'a>, Range<usize>)> {
        match self.parser.next_event() {
            Some(Ok((event, span))) => {
                Ok((event, self.byte(span.start.index())..self.byte(span.end.index())))
            }
            Some(Err(error)) => Err(self.explain(self.byte(error.marker().index()), error.info())),
            None => Ok((Event::StreamEnd, 0..0)),
        }
    }

    fn byte(&self, character: usize) -> usize {
        self.bytes[character.min(self.bytes.len() - 1)]
    }

    /// Reads the value that starts with `event`, inside `depth` lists and mappings.
    fn node(&mut self, event: Event<'a>, span: Range<usize>, depth: usize) -> Result<Node<'a>> {
        if depth > limits::NESTING {
            return Err(self.error(span, YamlError::TooDeep));
        }
        let (anchor, value, end) = match event {
            Event::Alias(anchor) => return self.alias(anchor, span, depth),
            Event::Scalar(text, style, anchor, _) => {
                let plain = (style == ScalarStyle::Plain).then(|| text.to_lowercase());
                // Jekyll reads YAML 1.1, in which `published: no` withholds a page.
                let value = match plain.as_deref() {
                    Some("true" | "yes" | "on") => DeValue::Boolean(true),
                    Some("false" | "no" | "off") => DeValue::Boolean(false),
                    Some("null" | "~") => DeValue::String("".into()),
                    _ => DeValue::String(text),
                };
                let written = &self.source.text[self.offset..][span.clone()];
                (anchor, value, span.start + scalar_length(written, style))
            }
            Event::SequenceStart(anchor, _) => {
                let (items, end) = self.sequence(depth + 1)?;
                (anchor, DeValue::Array(items), end)
            }
            Event::MappingStart(anchor, _) => {
                let (table, end) = self.mapping(depth + 1)?;
                (anchor, DeValue::Table(table), end)
            }
            _ => return Err(self.error(span, YamlError::NotAMapping)),
        };
        let node = Spanned::new(span.start..end.max(span.start), value);
        if anchor != 0 {
            self.anchors.insert(anchor, node.clone());
        }
        Ok(node)
    }

    /// The items of a list, and the byte at which it ends.
    fn sequence(&mut self, depth: usize) -> Result<(DeArray<'a>, usize)> {
        let (mut items, mut end) = (DeArray::default(), 0);
        loop {
            let item = match self.next_event()? {
                (Event::SequenceEnd, span) => return Ok((items, self.end_after(end, span, ']'))),
                (event, span) => self.node(event, span, depth)?,
            };
            end = item.span().end;
            items.push(item);
        }
    }

    /// The keys and values of a mapping, and the byte at which it ends.
    fn mapping(&mut self, depth: usize) -> Result<(DeTable<'a>, usize)> {
        let (mut table, mut merged, mut end) = (DeTable::new(), Vec::new(), 0);
        let end = loop {
            let key = match self.next_event()? {
                (Event::MappingEnd, span) => break self.end_after(end, span, '}'),
                (Event::Scalar(key, ..), span) => Spanned::new(span, key),
                (_, span) => return Err(self.error(span, YamlError::ComplexKey)),
            };
            let (event, span) = self.next_event()?;
            let value = self.node(event, span, depth)?;
            end = value.span().end;
            if key.get_ref() == MERGE_KEY {
                match value.into_inner() {
                    DeValue::Array(items) => merged.extend(items.into_iter().map(Node::into_inner)),
                    value => merged.push(value),
                }
            } else if table.insert(key.clone(), value).is_some() {
                return Err(self.error(key.span(), YamlError::Duplicate(key.into_inner().into())));
            }
        };
        for (key, value) in merged.iter().filter_map(DeValue::as_table).flatten() {
            table.entry(key.clone()).or_insert_with(|| value.clone());
        }
        Ok((table, end))
    }

    /// A collection ends with its closing `bracket` if it has one, and otherwise with its last value.
    fn end_after(&self, last_value: usize, closing: Range<usize>, bracket: char) -> usize {
        let has_bracket = self.source.text[self.offset + closing.start..].starts_with(bracket);
        if has_bracket { closing.start + 1 } else { last_value }
    }

    fn alias(&mut self, anchor: usize, span: Range<usize>, depth: usize) -> Result<Node<'a>> {
        let Some(original) = self.anchors.get(&anchor).map(Node::get_ref) else {
            return Err(self.error(span, YamlError::CircularAlias));
        };
        let (size, height) = measure(original);
        if depth + height > limits::NESTING {
            return Err(self.error(span, YamlError::TooDeep));
        }
        if size > self.alias_budget {
            return Err(self.error(span, YamlError::TooManyAliases));
        }
        self.alias_budget -= size;
        Ok(Spanned::new(span, original.clone()))
    }

    /// Names a common mistake where there is one, because the parser says only what it expected.
    fn explain(&self, at: usize, message: &str) -> Diagnostic {
        let at = self.offset + at;
        let (line, span) = self.source.line_at(at);
        let indent = &line[..line.len() - line.trim_start().len()];
        let error: Diagnostic = if indent.contains('\t') {
            YamlError::Tab.into()
        } else if let Some(space) = line.chars().find(|c| OddSpace::is(*c)) {
            OddSpace(space).into()
        } else if message.starts_with("mapping values") && line.matches(':').count() > 1 {
            YamlError::ColonInValue.into()
        } else if message.contains("expected ':'") || message.contains("simple key") {
            // The parser finds that a key has no colon only on reaching the next line.
            return self.not_a_key(self.source.text[..span.start].trim_end().len());
        } else {
            YamlError::Invalid(message.to_owned()).into()
        };
        self.source.error_at(at..at + 1, error)
    }

    /// The error for the line that holds the byte `at` of the file, where a key was expected.
    fn not_a_key(&self, at: usize) -> Diagnostic {
        let (line, span) = self.source.line_at(at);
        match line.chars().find(|c| OddSpace::is(*c)) {
            Some(space) => self.source.error_at(span, OddSpace(space)),
            None => self.source.error_at(span, YamlError::NotAMapping),
        }
    }

    fn error(&self, span: Range<usize>, error: YamlError) -> Diagnostic {
        self.source.error_at(self.offset + span.start..self.offset + span.end, error)
    }
}

/// The parser's span for a quoted scalar runs on over any comment, so this finds the closing quote.
fn scalar_length(written: &str, style: ScalarStyle) -> usize {
    let (quote, unescaped) = match style {
        ScalarStyle::SingleQuoted => ('\'', written.get(1..).map(|rest| rest.replace("''", "__"))),
        ScalarStyle::DoubleQuoted => {
            ('"', written.get(1..).map(|rest| rest.replace("\\\\", "__").replace("\\\"", "__")))
        }
        _ => return written.len(),
    };
    unescaped.and_then(|rest| rest.find(quote)).map_or(written.len(), |length| length + 2)
}

/// What a copy of `value` takes from [`ALIAS_BUDGET`], and how many levels it has inside it.
fn measure(value: &DeValue) -> (usize, usize) {
    let add = |(size, height): (usize, usize), (key, child): (&str, &Node)| {
        let (child_size, child_height) = measure(child.get_ref());
        (size + key.len() + child_size, height.max(child_height + 1))
    };
    match value {
        DeValue::Array(items) => items.iter().map(|item| ("", item)).fold((1, 0), add),
        DeValue::Table(table) => {
            table.iter().map(|(key, value)| (&**key.get_ref(), value)).fold((1, 0), add)
        }
        scalar => (1 + scalar.as_str().map_or(0, str::len), 0),
    }
}
