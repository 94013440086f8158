//! The TOML between `+++` lines at the top of a Markdown file.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use crate::common::diagnostic::Result;
use crate::input::{Source, Table};

#[derive(Debug, thiserror::Error)]
enum FrontMatterError {
    #[error("this front matter never ends\nclose it with another line of +++")]
    Unclosed,
    #[error(
        "front matter between `---` lines is YAML, and Sumsmith reads TOML\nput it between +++ lines, and write `title = \"…\"`"
    )]
    Yaml,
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
    let (toml, body) = find(source)?.unwrap_or_default();
    let table = Table::parse_part(source, toml)?;
    refuse_settings_in_text(source, body)?;
    Ok((table, body))
}

/// Fails if the Markdown, from the byte `body` on, holds what was meant as front matter.
fn refuse_settings_in_text(source: &Source, body: usize) -> Result<()> {
    let mut suspects: Vec<_> = source
        .lines()
        .filter(|(line, span)| span.start >= body && (line.trim() == "+++" || marks_a_draft(line)))
        .collect();
    if suspects.is_empty() {
        return Ok(());
    }
    // A page may show front matter as an example.
    for (event, code) in Parser::new(&source.text[body..]).into_offset_iter() {
        if matches!(event, Event::Start(Tag::CodeBlock(_))) {
            suspects.retain(|(_, span)| !code.contains(&(span.end - 1 - body)));
        }
    }
    let (drafts, fences): (Vec<_>, Vec<_>) =
        suspects.into_iter().partition(|(line, _)| marks_a_draft(line));
    let has_settings = |pair: &&[(&str, Range<usize>)]| {
        let between = &source.text[pair[0].1.end..pair[1].1.start];
        between.lines().any(is_setting)
    };
    match (fences.windows(2).find(has_settings), drafts.first()) {
        (Some(pair), _) => Err(source.error_at(pair[0].1.clone(), FrontMatterError::NotAtTheTop)),
        (None, Some((_, span))) => {
            Err(source.error_at(span.clone(), FrontMatterError::UnfencedDraft))
        }
        (None, None) => Ok(()),
    }
}

/// True for a line such as `title = …`, and not for `3 + 4 = 7`.
fn is_setting(line: &str) -> bool {
    let key = line.split_once('=').map_or("", |(key, _)| key.trim());
    key.starts_with(char::is_alphabetic)
        && key.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c))
}

/// Whether `line` says `draft = true` in TOML or YAML, with or without a comment after it.
fn marks_a_draft(line: &str) -> bool {
    line.split_once(['=', ':']).is_some_and(|(key, value)| {
        let value = value.split('#').next().unwrap_or(value).trim().trim_matches(['"', '\'']);
        key.trim().eq_ignore_ascii_case("draft") && value.eq_ignore_ascii_case("true")
    })
}

/// The range of the TOML and the byte at which the Markdown starts, if there is front matter.
pub fn find(source: &Source) -> Result<Option<(Range<usize>, usize)>> {
    let mut lines =
        source.lines().map(|(line, span)| (line.trim(), span)).filter(|(line, _)| !line.is_empty());
    match lines.next() {
        Some(("+++", opening)) => {
            let (_, closing) = lines
                .find(|(line, _)| *line == "+++")
                .ok_or_else(|| source.error_at(opening.clone(), FrontMatterError::Unclosed))?;
            Ok(Some((opening.end + 1..closing.start, closing.end)))
        }
        Some(("---", opening)) => Err(source.error_at(opening, FrontMatterError::Yaml)),
        _ => Ok(None),
    }
}
