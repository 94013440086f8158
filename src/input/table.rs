//! Tables of settings that remember where each key was written.

use std::ops::Range;

use super::{Field, Source, Syntax, toml, yaml};
use crate::common::diagnostic::{Diagnostic, Result, suggestion};

/// A table's fields in the order they were written. Keys match in any letter case.
pub struct Table<'a> {
    fields: Vec<Field<'a>>,
}

#[derive(Debug, thiserror::Error)]
enum KeyError {
    #[error("unknown key `{key}`\n{suggestion}")]
    UnknownKey { key: String, suggestion: String },
    #[error("`{0}` is given twice\nletter case does not tell keys apart")]
    Duplicate(String),
}

impl<'a> Table<'a> {
    pub fn parse(source: &'a Source) -> Result<Self> {
        Self::parse_part(source, 0..source.text.len(), Syntax::Toml)
    }

    /// Reads the bytes `part` of `source` as a document of their own.
    pub fn parse_part(source: &'a Source, part: Range<usize>, syntax: Syntax) -> Result<Self> {
        let offset = part.start;
        let table = match syntax {
            Syntax::Toml => toml::parse(source, part)?,
            Syntax::Yaml => yaml::parse(source, part)?,
        };
        Self::new(Field::all_in(source, offset, syntax, table))
    }

    /// The table that is the value of `field`.
    pub fn inside(field: &Field<'a>) -> Result<Self> {
        Self::new(field.members()?)
    }

    fn new(fields: Vec<Field<'a>>) -> Result<Self> {
        let mut names = std::collections::BTreeSet::new();
        match fields.iter().find(|field| !names.insert(field.name())) {
            Some(field) => Err(field.key_error(KeyError::Duplicate(field.name()))),
            None => Ok(Self { fields }),
        }
    }

    /// Refuses any key that is not one of `known`.
    pub fn allowing(self, known: &[&str]) -> Result<Self> {
        match self.fields().find(|field| !known.contains(&field.name().as_str())) {
            Some(field) => Err(unknown_key(field, known)),
            None => Ok(self),
        }
    }

    /// Drops the keys that have no value, or only empty text.
    pub fn without_blanks(mut self) -> Self {
        self.fields.retain(|field| !field.is_blank());
        self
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

/// The error for a key that is not one of `known`.
pub fn unknown_key(field: &Field, known: &[&str]) -> Diagnostic {
    field.key_error(KeyError::UnknownKey {
        key: field.key().to_owned(),
        suggestion: suggestion(&field.name(), known.iter().copied()),
    })
}
