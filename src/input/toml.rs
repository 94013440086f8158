//! Reads TOML, and explains the mistakes that people make in it.

use std::ops::Range;

use toml::de::DeTable;

use super::Source;
use super::field::Backslash;
use super::source::OddSpace;
use crate::common::date::Date;
use crate::common::diagnostic::{Diagnostic, Result};

#[derive(Debug, thiserror::Error)]
enum TomlError {
    #[error("{0}")]
    Syntax(String),
    #[error("this line has curly quotes, which word processors put in\nuse straight ones: \"")]
    CurlyQuotes,
    #[error("this line is a fence from Markdown, copied along with the settings\ndelete it")]
    Fence,
    #[error(
        "outside quotes, `#` starts a comment, so this key has no value\nput the value in quotes, as in \"#0b6e4f\""
    )]
    BareHash,
}

/// Reads the bytes `part` of `source`. The spans of the result count from the start of `part`.
pub fn parse(source: &Source, part: Range<usize>) -> Result<DeTable<'_>> {
    let offset = part.start;
    let table = DeTable::parse(&source.text[part]).map_err(|error| {
        let span = error.span().unwrap_or_default();
        explain_syntax_error(source, offset + span.start..offset + span.end, error.message())
    })?;
    Ok(table.into_inner())
}

/// Looks for a common mistake behind a syntax error, because the parser's own message says only
/// what it expected.
fn explain_syntax_error(source: &Source, span: Range<usize>, message: &str) -> Diagnostic {
    let (line, line_span) = source.line_at(span.start);
    if line.trim_start().starts_with("```") {
        return source.error_at(line_span, TomlError::Fence);
    }
    // Such characters are valid inside a string, so only the text outside quotes is searched.
    let unquoted = line.split('"').step_by(2).flat_map(str::chars);
    for character in unquoted.take_while(|c| *c != '#') {
        let error: Diagnostic = match character {
            '“' | '”' | '„' | '‘' | '’' | '«' | '»' => TomlError::CurlyQuotes.into(),
            space if OddSpace::is(space) => OddSpace(space).into(),
            _ => continue,
        };
        let at = line_span.start + line.find(character).unwrap_or(0);
        return source.error_at(at..at + character.len_utf8(), error);
    }
    if line.trim_end().ends_with('”') {
        return source.error_at(span, TomlError::CurlyQuotes);
    }
    if line.split_once('=').is_some_and(|(_, value)| value.trim_start().starts_with('#')) {
        return source.error_at(span, TomlError::BareHash);
    }
    // The parser stops just after the backslash of an invalid escape.
    let word = source.text.get(..span.start).and_then(|text| text.rsplit([' ', '"', '\n']).next());
    if word.is_some_and(|word| word.contains('\\')) {
        return source.error_at(span, Backslash);
    }
    // A line may hold several values, so only the one around the error is read.
    let (before, after) = source.text.split_at(span.start);
    let is_boundary = |c: char| c.is_whitespace() || "=#,{}[]".contains(c);
    let value = [before.rsplit(is_boundary).next(), after.split(is_boundary).next()];
    let value = String::from_iter(value.into_iter().flatten());
    let is_numeric_date =
        value.starts_with(char::is_numeric) && value.split(['-', '/', '.']).count() == 3;
    match value.parse::<Date>() {
        Err(error) if is_numeric_date => source.error_at(span, error),
        _ => source.error_at(span, TomlError::Syntax(message.to_owned())),
    }
}
