//! Finds the settings at the top of a Markdown file: TOML between `+++` lines, YAML between `---`
//! lines, or Hugo's JSON object.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};
use serde::de::IgnoredAny;

use super::page_keys;
use crate::common::diagnostic::Result;
use crate::input::{Source, Syntax, Table};

/// Where a file's front matter is. The default stands for none.
#[derive(Default)]
pub struct FrontMatter {
    pub syntax: Syntax,
    /// The bytes of the settings, without the lines that fence them.
    pub settings: Range<usize>,
    /// The byte at which the Markdown starts.
    pub body: usize,
}

#[derive(Debug, thiserror::Error)]
enum FrontMatterError {
    #[error("this front matter never ends\nclose it with another line of {0}")]
    Unclosed(&'static str),
    #[error("this front matter is not valid JSON: {0}")]
    Json(serde_json::Error),
    #[error(
        "this front matter is not at the top of the file, so it would be published as text\nmove it above all else, including headings and comments"
    )]
    NotAtTheTop,
    #[error(
        "this is outside the front matter, so the page would be published\nput `draft = true` at the top of the file, between two lines of +++"
    )]
    UnfencedDraft,
}

/// The front matter of `source`, which may be empty, and the byte at which its Markdown starts.
pub fn split(source: &Source) -> Result<(Table<'_>, usize)> {
    let FrontMatter { syntax, settings, body } = find(source)?.unwrap_or_default();
    // Other generators start a new page with keys such as `description = ""`.
    let table = Table::parse_part(source, settings, syntax)?.without_blanks();
    refuse_settings_in_text(source, body)?;
    Ok((table, body))
}

pub fn find(source: &Source) -> Result<Option<FrontMatter>> {
    let mut lines = source.lines().skip_while(|(line, _)| line.trim().is_empty());
    let Some((first, opening)) = lines.next() else { return Ok(None) };
    let (syntax, fence) = match first.trim() {
        "+++" => (Syntax::Toml, "+++"),
        line if is_yaml_fence(line) => (Syntax::Yaml, "---"),
        _ => return find_json(source, opening.start),
    };
    let is_closing = |line: &str| match syntax {
        Syntax::Toml => line.trim() == fence,
        // An indented `---` is part of a value, unless the whole block is indented.
        Syntax::Yaml => {
            let line = line.strip_prefix(&first[..first.len() - first.trim_start().len()]);
            line.is_some_and(|line| is_yaml_fence(line) || line.trim_end() == "...")
        }
    };
    let closing = lines.find(|(line, _)| is_closing(line)).map(|(_, span)| span);
    let end = closing.as_ref().map_or(source.text.len(), |closing| closing.start);
    let settings = end.min(opening.end + 1)..end;
    if syntax == Syntax::Yaml && !is_yaml(&source.text[settings.clone()], closing.is_some()) {
        return Ok(None);
    }
    let closing =
        closing.ok_or_else(|| source.error_at(opening, FrontMatterError::Unclosed(fence)))?;
    Ok(Some(FrontMatter { syntax, settings, body: closing.end }))
}

/// Word processors turn `---` into a dash, and people miscount.
fn is_yaml_fence(line: &str) -> bool {
    let line = line.trim_end();
    line == "—" || (line.len() >= 3 && line.bytes().all(|byte| byte == b'-'))
}

/// Whether the `text` below an opening `---` is settings. If not, that line is a horizontal rule.
fn is_yaml(text: &str, is_closed: bool) -> bool {
    let mut lines = text.lines().filter(|line| !line.starts_with('#'));
    let opens_with_key = lines.clone().next().and_then(key_of).is_some();
    let is_empty = text.trim().is_empty() || (text.starts_with('#') && lines.next().is_none());
    // Hugo takes `Title` and `PublishDate` too.
    let mut names = text.lines().filter_map(key_of).map(str::to_lowercase);
    let has_capitalised_key = names.any(|name| name != "date" && page_keys::is_known(&name));
    text.lines().any(has_known_key)
        || (is_closed && (opens_with_key || is_empty || has_capitalised_key))
}

/// JSON is read as YAML, of which it is a part.
fn find_json(source: &Source, start: usize) -> Result<Option<FrontMatter>> {
    let text = &source.text[start..];
    if !text.strip_prefix('{').is_some_and(|inside| inside.trim_start().starts_with('"')) {
        return Ok(None);
    }
    let mut values = serde_json::Deserializer::from_str(&source.text).into_iter::<IgnoredAny>();
    if let Some(Err(error)) = values.next() {
        let (_, line) = source.lines().take(error.line()).last().unwrap_or_default();
        return Err(source.error_at(line, FrontMatterError::Json(error)));
    }
    let body = values.byte_offset();
    Ok(Some(FrontMatter { syntax: Syntax::Yaml, settings: start..body, body }))
}

/// Fails if the Markdown, from the byte `body` on, holds what was meant as front matter.
fn refuse_settings_in_text(source: &Source, body: usize) -> Result<()> {
    let is_fence = |line: &str| matches!(line.trim(), "+++" | "---");
    let mut suspects: Vec<_> = source
        .lines()
        .filter(|(line, span)| span.start >= body && (is_fence(line) || marks_a_draft(line)))
        .collect();
    if suspects.is_empty() {
        return Ok(());
    }
    // A page may show front matter as an example.
    let events = Parser::new(&source.text[body..]).into_offset_iter();
    let code: Vec<_> = events
        .filter_map(|(event, span)| {
            matches!(event, Event::Start(Tag::CodeBlock(_))).then_some(span)
        })
        .collect();
    suspects.retain(|(_, line)| {
        let last = line.end - 1 - body;
        code.get(code.partition_point(|code| code.end <= last)).is_none_or(|code| code.start > last)
    });
    let (fences, drafts): (Vec<_>, Vec<_>) =
        suspects.into_iter().partition(|(line, _)| is_fence(line));
    let has_settings = |pair: &&[(&str, Range<usize>)]| {
        let mut between = source.text[pair[0].1.end + 1..pair[1].1.start].lines();
        match pair[0].0.trim() {
            "+++" => between.any(|line| line.contains('=') && key_of(line).is_some()),
            // Prose often lies between two rules, but seldom touches the first.
            _ => between.take_while(|line| !line.trim().is_empty()).any(has_known_key),
        }
    };
    match (fences.windows(2).find(has_settings), drafts.first()) {
        (Some(pair), _) => Err(source.error_at(pair[0].1.clone(), FrontMatterError::NotAtTheTop)),
        (None, Some((_, span))) => {
            Err(source.error_at(span.clone(), FrontMatterError::UnfencedDraft))
        }
        (None, None) => Ok(()),
    }
}

/// The key of a line such as `title = …` or `title: …`. `3 + 4 = 7` has none.
fn key_of(line: &str) -> Option<&str> {
    let (key, value) = line.split_once(['=', ':'])?;
    let key = key.trim().trim_start_matches('{').trim_matches(['"', '\'']);
    let is_name = key.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && key.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c));
    (is_name && !value.starts_with("//")).then_some(key)
}

/// A key with a capital does not count, because `Date: Friday` may well be prose.
fn has_known_key(line: &str) -> bool {
    key_of(line).is_some_and(|key| {
        !key.starts_with(char::is_uppercase) && page_keys::is_known(&key.to_lowercase())
    })
}

/// Whether `line` says `draft = true` or the like, in TOML or YAML, with or without a comment.
fn marks_a_draft(line: &str) -> bool {
    let (Some(key), Some((_, value))) = (key_of(line), line.split_once(['=', ':'])) else {
        return false;
    };
    let value = value.split('#').next().unwrap_or(value).trim().trim_matches(['"', '\'']);
    matches!(
        (&*key.to_lowercase(), &*value.to_lowercase()),
        ("draft" | "headless", "true") | ("published" | "render", "false")
    )
}
