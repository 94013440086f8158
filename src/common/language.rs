//! Language tags and their plural rules.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use fixed_decimal::Decimal;
use icu_locale_core::LanguageIdentifier;
use icu_plurals::{PluralCategory, PluralRules};

pub const ENGLISH: &str = "en";
/// The names that the Unicode CLDR gives to plural forms.
pub const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// A language tag such as `fr` or `pt-BR`.
#[derive(Clone, PartialEq)]
pub struct Language(LanguageIdentifier);

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not a language code\nwrite one such as \"en\", \"fr\" or \"pt-BR\"")]
pub struct NotALanguage(String);

impl Language {
    /// The tags whose files make up this language, in lower case, such as `en`, `pt`, `pt-br`. Each
    /// overrides those before it.
    pub fn fallback_chain(&self) -> Vec<String> {
        let mut tags = vec![ENGLISH.to_owned(), self.0.language.to_string(), self.folder_name()];
        tags.dedup();
        tags
    }

    /// The language's folder in URLs and in `content/`.
    pub fn folder_name(&self) -> String {
        self.to_string().to_lowercase()
    }

    pub fn is_english(&self) -> bool {
        self.0.language.as_str() == ENGLISH
    }

    /// The plural forms that the counts from 0 to 100 need.
    pub fn plural_forms(&self) -> BTreeSet<&'static str> {
        (0..=100).map(|count| self.plural_form(&count.to_string())).collect()
    }

    /// Which of [`PLURAL_FORMS`] goes with the number `count`.
    pub fn plural_form(&self, count: &str) -> &'static str {
        let rules = PluralRules::try_new_cardinal((&self.0).into()).ok();
        let count = count.parse::<Decimal>().ok();
        match rules.zip(count).map(|(rules, count)| rules.category_for(&count)) {
            Some(PluralCategory::Zero) => "zero",
            Some(PluralCategory::One) => "one",
            Some(PluralCategory::Two) => "two",
            Some(PluralCategory::Few) => "few",
            Some(PluralCategory::Many) => "many",
            Some(PluralCategory::Other) | None => "other",
        }
    }
}

impl Default for Language {
    fn default() -> Self {
        ENGLISH.parse().expect("English is a language")
    }
}

impl FromStr for Language {
    type Err = NotALanguage;

    fn from_str(text: &str) -> Result<Self, NotALanguage> {
        let tag = text.trim().replace('_', "-").parse();
        tag.map(Self).map_err(|_| NotALanguage(text.to_owned()))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_its_own_plurals() {
        let form = |tag: &str, count| tag.parse::<Language>().unwrap().plural_form(count);
        assert_eq!([form("en", "0"), form("en", "1"), form("en", "2")], ["other", "one", "other"]);
        assert_eq!(form("fr-CA", "0"), "one");
        assert_eq!([form("pl", "3"), form("pl", "5")], ["few", "many"]);
    }

    #[test]
    fn a_regional_language_builds_on_its_parent() {
        assert_eq!("PT_br".parse::<Language>().unwrap().fallback_chain(), ["en", "pt", "pt-br"]);
        assert_eq!(Language::default().fallback_chain(), ["en"]);
    }
}
