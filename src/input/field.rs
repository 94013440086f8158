//! One value, read as the type that its key calls for, whether it is quoted or not.

use std::error::Error;
use std::num::ParseIntError;
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use serde_json::{Map, Number, Value};
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::{Source, Syntax};
use crate::common::diagnostic::{Diagnostic, Location, Result, suggestion};
use crate::common::limits;

#[derive(Clone)]
pub struct Field<'a> {
    source: &'a Source,
    /// Where the settings start in `source`. The spans below count from there.
    offset: usize,
    syntax: Syntax,
    key: Spanned<DeString<'a>>,
    value: Spanned<DeValue<'a>>,
}

#[derive(Debug, thiserror::Error)]
#[error("`{key}` must be {expected}")]
struct Mismatch {
    key: String,
    expected: String,
}

#[derive(Debug, thiserror::Error)]
#[error("`{key}` cannot be `{word}`\n{suggestion}")]
struct NoSuchChoice {
    key: String,
    word: String,
    suggestion: String,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "between double quotes, a backslash starts an escape such as \\n\nwrite a path with `/`, or put the text in 'single quotes'"
)]
pub(super) struct Backslash;

impl<'a> Field<'a> {
    /// The fields of `table`, in the order they were written.
    pub(super) fn all_in(
        source: &'a Source,
        offset: usize,
        syntax: Syntax,
        table: DeTable<'a>,
    ) -> Vec<Self> {
        let mut fields: Vec<_> = table
            .into_iter()
            .map(|(key, value)| Self { source, offset, syntax, key, value })
            .collect();
        fields.sort_by_key(|field| field.key.span().start);
        fields
    }

    /// The key as it was written.
    pub fn key(&self) -> &str {
        self.key.get_ref()
    }

    /// The key in lower case.
    pub fn name(&self) -> String {
        self.key().trim().to_lowercase()
    }

    /// The bytes of the file that hold the value.
    pub fn span(&self) -> Range<usize> {
        self.in_source(self.value.span())
    }

    pub fn key_span(&self) -> Range<usize> {
        self.in_source(self.key.span())
    }

    pub fn location(&self) -> Location {
        self.source.locate(self.span())
    }

    pub fn key_location(&self) -> Location {
        self.source.locate(self.key_span())
    }

    /// Points `error` at this field's value.
    pub fn error(&self, error: impl Into<Diagnostic>) -> Diagnostic {
        error.into().at(self.location())
    }

    /// Points `error` at this field's key.
    pub fn key_error(&self, error: impl Into<Diagnostic>) -> Diagnostic {
        error.into().at(self.key_location())
    }

    /// The error for a value that is not what `expected` describes.
    pub fn must_be(&self, expected: impl Into<String>) -> Diagnostic {
        self.error(Mismatch { key: self.name(), expected: expected.into() })
    }

    /// The contents of a string, or the source text of a number, date or boolean.
    fn verbatim(&self) -> Option<&str> {
        match self.value.get_ref() {
            DeValue::String(text) => Some(text),
            DeValue::Array(_) | DeValue::Table(_) => None,
            _ => self.source.text.get(self.span()),
        }
    }

    pub fn is_blank(&self) -> bool {
        self.verbatim().is_some_and(|text| text.trim().is_empty())
    }

    /// Text of any length and any number of lines, exactly as it was given.
    pub fn raw_text(&self) -> Result<&str> {
        match self.verbatim() {
            None => Err(self.must_be("text in quotes")),
            Some(text) if text.trim().is_empty() => Err(self.must_be("more than empty text")),
            Some(text) => Ok(text),
        }
    }

    /// One line of text, without spaces around it.
    pub fn text(&self) -> Result<String> {
        let text = self.raw_text()?.trim();
        let written = self.source.text.get(self.span()).unwrap_or_default();
        // A path such as "img\title.png" is valid TOML, but its `\t` becomes a tab.
        if text.contains(char::is_control) && written.contains('\\') {
            return Err(self.must_be(format!("one line, but {Backslash}")));
        }
        if text.contains(char::is_control) || text.chars().count() > limits::TEXT_LENGTH {
            return Err(
                self.must_be(format!("one line of at most {} characters", limits::TEXT_LENGTH))
            );
        }
        Ok(text.to_owned())
    }

    /// Text that may be wrapped over several lines, as one line.
    pub fn unwrapped_text(&self) -> Result<String> {
        match self.raw_text()? {
            text if text.contains('\n') && !self.source.text[self.span()].contains('\\') => {
                Ok(Vec::from_iter(text.split_whitespace()).join(" "))
            }
            _ => self.text(),
        }
    }

    /// One line of text in lower case, for values in which letter case does not matter.
    pub fn keyword(&self) -> Result<String> {
        Ok(self.text()?.to_lowercase())
    }

    /// The item of `known` that the value names.
    pub fn choice(&self, known: &[&'static str]) -> Result<&'static str> {
        let word = self.keyword()?;
        known.iter().copied().find(|name| *name == word).ok_or_else(|| {
            let suggestion = suggestion(&word, known.iter().copied());
            self.error(NoSuchChoice { key: self.name(), word, suggestion })
        })
    }

    pub fn parse<T: FromStr<Err: Error + Send + Sync + 'static>>(&self) -> Result<T> {
        self.text()?.parse().map_err(|error| self.error(error))
    }

    pub fn boolean(&self) -> Result<bool> {
        let value = self.value.get_ref().as_bool().or_else(|| self.keyword().ok()?.parse().ok());
        value.ok_or_else(|| self.must_be("true or false"))
    }

    pub fn number(&self, allowed: RangeInclusive<u32>) -> Result<u32> {
        let number = match self.value.get_ref() {
            DeValue::Integer(integer) => {
                u32::from_str_radix(integer.as_str(), integer.radix()).ok()
            }
            _ => self.verbatim().and_then(|text| parse_number(text).ok()),
        };
        number.filter(|number| allowed.contains(number)).ok_or_else(|| {
            self.must_be(format!("a whole number from {} to {}", allowed.start(), allowed.end()))
        })
    }

    /// `[1, 20]`, `"1-20"`, or one number that is both ends.
    pub fn range(&self, allowed: RangeInclusive<u32>) -> Result<RangeInclusive<u32>> {
        let range = match self.items().as_slice() {
            [low, high] => Some(low.number(allowed.clone())?..=high.number(allowed)?),
            _ => self.verbatim().and_then(parse_range),
        };
        range.ok_or_else(|| self.must_be("a lowest and a highest number, as in [1, 20]"))
    }

    /// The items of a list. A lone value is a list of one.
    pub fn items(&self) -> Vec<Self> {
        let item = |value: &Spanned<DeValue<'a>>| Self {
            key: self.key.clone(),
            value: value.clone(),
            ..*self
        };
        match self.value.get_ref() {
            DeValue::Array(items) => items.iter().map(item).collect(),
            _ => vec![self.clone()],
        }
    }

    /// A table of any shape, with its keys as they were written.
    pub fn json_object(&self) -> Result<Map<String, Value>> {
        self.members()?.iter().map(|member| Ok((member.key().to_owned(), member.json()?))).collect()
    }

    /// The value as JSON, in which a date becomes a string.
    fn json(&self) -> Result<Value> {
        let number = match self.value.get_ref() {
            DeValue::Table(_) => return self.json_object().map(Value::Object),
            DeValue::Array(_) => return self.items().iter().map(Self::json).collect(),
            DeValue::Boolean(value) => return Ok((*value).into()),
            DeValue::String(_) | DeValue::Datetime(_) => return Ok(self.verbatim().into()),
            DeValue::Integer(integer) => {
                i64::from_str_radix(integer.as_str(), integer.radix()).ok().map(Number::from)
            }
            DeValue::Float(float) => float.as_str().parse().ok().and_then(Number::from_f64),
        };
        number.map(Value::Number).ok_or_else(|| self.must_be("a smaller number, or text in quotes"))
    }

    pub fn is_table(&self) -> bool {
        self.value.get_ref().is_table()
    }

    /// The fields of the table that is this field's value.
    pub fn members(&self) -> Result<Vec<Self>> {
        match self.value.get_ref().as_table() {
            Some(table) => Ok(Self::all_in(self.source, self.offset, self.syntax, table.clone())),
            None if self.syntax == Syntax::Yaml => {
                Err(self.must_be("keys with their values, indented on the lines below it"))
            }
            None => Err(self.must_be("a table, under a heading in square brackets")),
        }
    }

    fn in_source(&self, span: Range<usize>) -> Range<usize> {
        self.offset + span.start..self.offset + span.end
    }
}

/// Reads `1-20`, or one number that is both ends.
pub fn parse_range(text: &str) -> Option<RangeInclusive<u32>> {
    let (low, high) = text.split_once(['-', '–']).unwrap_or((text, text));
    Some(parse_number(low).ok()?..=parse_number(high).ok()?)
}

/// Parses a single number. A comma before exactly three digits is a thousands separator.
pub fn parse_number(text: &str) -> Result<u32, ParseIntError> {
    let is_grouped = text.trim().split(',').skip(1).all(|group| group.len() == 3);
    text.trim().replace(',', if is_grouped { "" } else { "," }).parse()
}
