//! The keys `language` and `languages`.

use super::Setting;
use crate::common::diagnostic::Result;
use crate::common::language::Language;
use crate::common::limits;
use crate::input::Table;

#[derive(Debug, thiserror::Error)]
enum LanguagesError {
    #[error("`{0}` is listed twice")]
    Twice(String),
    #[error(
        "`language` says `{0}`, but `languages` puts `{1}` at the site's root\ndelete `language`, and list the root's language first"
    )]
    Disagree(String, String),
}

/// Reads the site's languages. There is at least one, and the first is at the site's root.
pub fn read(config: &Table) -> Result<Vec<Setting<Language>>> {
    let single = config.get("language", |field| Setting::read(field, |field| field.parse()))?;
    let Some(list) = config.field("languages") else {
        return Ok(vec![single.unwrap_or_else(|| Language::default().into())]);
    };
    let mut languages: Vec<Setting<Language>> = Vec::new();
    for item in list.items() {
        let language = Setting::read(&item, |item| item.parse::<Language>())?;
        if languages.iter().any(|other| other.value == language.value) {
            return Err(item.error(LanguagesError::Twice(language.value.to_string())));
        }
        languages.push(language);
    }
    if !(1..=limits::LANGUAGES).contains(&languages.len()) {
        return Err(list.must_be(format!("a list of 1 to {} languages", limits::LANGUAGES)));
    }
    match single.filter(|single| single.value != languages[0].value) {
        Some(single) => Err(single.error(LanguagesError::Disagree(
            single.value.to_string(),
            languages[0].value.to_string(),
        ))),
        None => Ok(languages),
    }
}
