//! One entry of the string catalogue.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::common::diagnostic::Result;
use crate::common::language::{Language, PLURAL_FORMS};
use crate::input::{Field, Table};
use crate::puzzle::placeholders::pieces;

/// The argument that chooses among plural forms.
pub const COUNT: &str = "count";

/// Text with `{placeholders}`.
#[derive(Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Phrase {
    Plain(String),
    /// Text for each plural form. There is always one for `other`.
    Plural(BTreeMap<String, String>),
}

/// Lists the phrases in `table` and the tables inside it, each under its dotted key.
pub fn flatten<'a>(table: &Table<'a>, prefix: &str) -> Result<Vec<(String, Phrase, Field<'a>)>> {
    let mut phrases = Vec::new();
    for field in table.fields() {
        let key = format!("{prefix}{}", field.key());
        if !field.is_table() {
            phrases.push((key, Phrase::Plain(field.raw_text()?.to_owned()), field.clone()));
            continue;
        }
        let inner = Table::inside(field)?;
        let form = |form: &Field| {
            Some((form.name(), form.raw_text().ok()?.to_owned()))
                .filter(|(name, _)| PLURAL_FORMS.contains(&name.as_str()))
        };
        match inner.fields().map(form).collect::<Option<BTreeMap<_, _>>>() {
            Some(forms) if forms.contains_key("other") => {
                phrases.push((key, Phrase::Plural(forms), field.clone()))
            }
            Some(forms) if !forms.is_empty() => {
                return Err(field.must_be("a plural that has the form `other`"));
            }
            _ => phrases.extend(flatten(&inner, &format!("{key}."))?),
        }
    }
    Ok(phrases)
}

impl Phrase {
    /// The text, in the plural form that `count` calls for.
    pub fn text(&self, language: &Language, count: Option<&str>) -> &str {
        match self {
            Self::Plain(text) => text,
            Self::Plural(forms) => count
                .and_then(|count| forms.get(language.plural_form(count)))
                .unwrap_or(&forms["other"]),
        }
    }

    /// The names of the phrase's placeholders.
    pub fn placeholders(&self) -> BTreeSet<&str> {
        match self {
            Self::Plain(text) => pieces(text).filter_map(|(_, name)| name).collect(),
            Self::Plural(forms) => forms
                .values()
                .flat_map(|text| pieces(text))
                .filter_map(|(_, name)| name)
                .chain([COUNT])
                .collect(),
        }
    }
}
