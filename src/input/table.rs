//! TOML tables that remember where each key was written.

use std::ops::Range;

use toml::de::DeTable;

use super::Source;
use super::field::{Backslash, Field};
use crate::common::date::{Date, DateError};
use crate::common::diagnostic::{Diagnostic, Result, suggestion};

/// A table's fields in the order they were written. Keys match in any letter case.
pub struct Table<'a> {
    fields: Vec<Field<'a>>,
}

#[derive(Debug, thiserror::Error)]
enum TomlError {
    #[error("{0}")]
    Syntax(String),
    #[error("this line has curly quotes, which word processors put in\nuse straight ones: \"")]
    CurlyQuotes,
    #[error("this line is a fence from Markdown, copied along with the settings\ndelete it")]
    Fence,
    #[error("this line has the invisible character U+{0:04X} in place of a plain space\ndelete it")]
    OddSpace(u32),
    #[error(
        "outside quotes, `#` starts a comment, so this key has no value\nput the value in quotes, as in \"#0b6e4f\""
    )]
    BareHash,
    #[error("unknown key `{key}`\n{suggestion}")]
    UnknownKey { key: String, suggestion: String },
    #[error("`{0}` is given twice\nletter case does not tell keys apart")]
    Duplicate(String),
}

impl<'a> Table<'a> {
    pub fn parse(source: &'a Source) -> Result<Self> {
        Self::parse_part(source, 0..source.text.len())
    }

    /// Reads the bytes `part` of `source` as a TOML document.
    pub fn parse_part(source: &'a Source, part: Range<usize>) -> Result<Self> {
        let offset = part.start;
        match DeTable::parse(&source.text[part]) {
            Ok(table) => Self::new(Field::all_in(source, offset, table.into_inner())),
            Err(error) => {
                let span = error.span().unwrap_or_default();
                Err(explain_syntax_error(
                    source,
                    offset + span.start..offset + span.end,
                    error.message(),
                ))
            }
        }
    }

    /// The table that is the value of `field`.
    pub fn inside(field: &Field<'a>) -> Result<Self> {
        Self::new(field.members()?)
    }

    fn new(fields: Vec<Field<'a>>) -> Result<Self> {
        let mut names = std::collections::BTreeSet::new();
        match fields.iter().find(|field| !names.insert(field.name())) {
            Some(field) => Err(field.key_error(TomlError::Duplicate(field.name()))),
            None => Ok(Self { fields }),
        }
    }

    /// Refuses any key that is not one of `known`.
    pub fn allowing(self, known: &[&str]) -> Result<Self> {
        match self.fields().find(|field| !known.contains(&field.name().as_str())) {
            Some(field) => Err(field.key_error(TomlError::UnknownKey {
                key: field.key().to_owned(),
                suggestion: suggestion(&field.name(), known.iter().copied()),
            })),
            None => Ok(self),
        }
    }

    pub fn fields(&self) -> std::slice::Iter<'_, Field<'a>> {
        self.fields.iter()
    }

    pub fn field(&self, name: &str) -> Option<&Field<'a>> {
        self.fields().find(|field| field.name() == name)
    }

    /// The result of calling `read` on the field `name`, if the table has that field.
    pub fn get<T>(
        &self,
        name: &str,
        read: impl FnOnce(&Field<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.field(name).map(read).transpose()
    }
}

/// Looks for a common mistake behind a syntax error, because the parser's own message says only
/// what it expected.
fn explain_syntax_error(source: &Source, span: Range<usize>, message: &str) -> Diagnostic {
    let (line, line_span) =
        source.lines().find(|(_, line)| span.start <= line.end).unwrap_or_default();
    if line.trim_start().starts_with("```") {
        return source.error_at(line_span, TomlError::Fence);
    }
    let is_odd_space = |c: char| {
        !c.is_ascii() && (c.is_whitespace() || matches!(c, '\u{200B}'..='\u{200F}' | '\u{FEFF}'))
    };
    // Such characters are valid inside a string, so only the text outside quotes is searched.
    let unquoted = line.split('"').step_by(2).flat_map(str::chars);
    for character in unquoted.take_while(|c| *c != '#') {
        let error = match character {
            '“' | '”' | '„' | '‘' | '’' | '«' | '»' => TomlError::CurlyQuotes,
            space if is_odd_space(space) => TomlError::OddSpace(space.into()),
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
    let value = line.split(['=', '#']).nth(1).unwrap_or_default().trim();
    match value.parse::<Date>() {
        Ok(_) | Err(DateError::Malformed(_)) => {
            source.error_at(span, TomlError::Syntax(message.to_owned()))
        }
        Err(error) => source.error_at(span, error),
    }
}
