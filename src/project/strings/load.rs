//! Loads the English strings, and overlays a language's built-in files and the publisher's.

use std::collections::{BTreeMap, BTreeSet};

use super::phrase::{self, Phrase};
use super::{DESCRIPTION, RULESET_NAME, Strings, TITLE};
use crate::common::diagnostic::{Result, nearest};
use crate::common::language::{ENGLISH, Language};
use crate::common::notice::{Notice, Observer};
use crate::input::{File, Folder, Root, Table};
use crate::project::config::{Config, Setting};
use crate::puzzle::Ruleset;

/// Keys with this prefix are the publisher's own, for use in their templates.
const CUSTOM_PREFIX: &str = "custom.";

#[derive(Debug, thiserror::Error)]
enum StringsError {
    #[error("there are no strings for the language `{0}`\nthe built-in languages are {built_in}\nto add this one, save the output of `sumsmith strings --language en` as strings/{0}.toml, and translate it", built_in = built_in_languages().join(", "))]
    NoSuchLanguage(String),
    #[error("`{key}` has no placeholder `{{{name}}}`\nit can use: {known}")]
    Placeholder { key: String, name: String, known: String },
}

impl Strings {
    /// The strings of the site's first language.
    pub fn load(root: &Root, config: &Config, observer: &dyn Observer) -> Result<Self> {
        Self::load_in(&config.languages[0], root, config, observer)
    }

    pub fn load_in(
        setting: &Setting<Language>,
        root: &Root,
        config: &Config,
        observer: &dyn Observer,
    ) -> Result<Self> {
        let language = setting.value.clone();
        let mut files = Folder::Strings.built_in();
        files.extend(root.read_folder(Folder::Strings)?);
        let mut available = BTreeSet::new();
        for file in &files {
            match language_of(file) {
                Some(tag) => _ = available.insert(tag),
                None => observer.notice(Notice::MisnamedStringsFile { path: file.path.clone() }),
            }
        }
        let fallback_chain = language.fallback_chain();
        if !language.is_english() && !fallback_chain[1..].iter().any(|tag| available.contains(tag))
        {
            return Err(setting.error(StringsError::NoSuchLanguage(language.to_string())));
        }

        let mut strings = Self {
            language,
            available,
            phrases: BTreeMap::new(),
            built_in: BTreeMap::new(),
            translated_settings: BTreeMap::new(),
            missing: BTreeSet::new(),
        };
        let (definitions, overlays): (Vec<_>, Vec<_>) = files.iter().partition(|file| {
            file.name.contains('/') && language_of(file).is_some_and(|tag| tag == ENGLISH)
        });
        definitions.into_iter().try_for_each(|file| strings.define(file))?;
        let english = strings.phrases.clone();
        strings.built_in.clone_from(&english);
        for tag in fallback_chain {
            for file in overlays.iter().filter(|file| language_of(file).as_ref() == Some(&tag)) {
                strings.overlay(file, tag != ENGLISH, &english, config, observer)?;
            }
        }
        Ok(strings)
    }

    fn define(&mut self, file: &File) -> Result<()> {
        let source = file.to_source()?;
        for (key, phrase, _) in phrase::flatten(&Table::parse(&source)?, "")? {
            if !self.language.is_english() {
                self.missing.insert(key.clone());
            }
            self.phrases.insert(key, phrase);
        }
        Ok(())
    }

    fn overlay(
        &mut self,
        file: &File,
        is_translation: bool,
        english: &BTreeMap<String, Phrase>,
        config: &Config,
        observer: &dyn Observer,
    ) -> Result<()> {
        let source = file.to_source()?;
        for (key, phrase, field) in phrase::flatten(&Table::parse(&source)?, "")? {
            if is_setting(&key.to_lowercase(), config) {
                // On a site in another language, `strings/en.toml` must not override the config's
                // text.
                if is_translation || self.language.is_english() {
                    self.translated_settings.insert(key.to_lowercase(), field.text()?);
                }
                continue;
            }
            let original = english
                .get_key_value(&key)
                .or_else(|| english.iter().find(|(known, _)| known.eq_ignore_ascii_case(&key)));
            let Some((key, original)) = original else {
                if key.starts_with(CUSTOM_PREFIX) {
                    self.add_custom(key, phrase, file, is_translation, observer);
                } else {
                    let nearest =
                        nearest(&key, english.keys().map(String::as_str)).map(str::to_owned);
                    observer.notice(Notice::UnknownString {
                        path: file.path.clone(),
                        key,
                        nearest,
                    });
                }
                continue;
            };
            let known = original.placeholders();
            if let Some(name) = phrase.placeholders().difference(&known).next() {
                let known: Vec<String> = known.iter().map(|name| format!("{{{name}}}")).collect();
                let known = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
                return Err(field.error(StringsError::Placeholder {
                    key: key.clone(),
                    name: (*name).to_owned(),
                    known,
                }));
            }
            if is_translation {
                self.missing.remove(key);
            }
            if source.is_built_in() {
                self.built_in.insert(key.clone(), phrase.clone());
            }
            self.phrases.insert(key.clone(), phrase);
        }
        Ok(())
    }

    fn add_custom(
        &mut self,
        key: String,
        phrase: Phrase,
        file: &File,
        is_translation: bool,
        observer: &dyn Observer,
    ) {
        if is_translation && self.missing.remove(&key) {
            for name in phrase.placeholders().difference(&self.phrases[&key].placeholders()) {
                let (path, key, name) = (file.path.clone(), key.clone(), (*name).to_owned());
                observer.notice(Notice::UnknownPlaceholder { path, key, name });
            }
        } else if !is_translation && !self.language.is_english() {
            self.missing.insert(key.clone());
        }
        self.phrases.insert(key, phrase);
    }
}

/// Whether `key` translates text from the config, such as the site's title.
fn is_setting(key: &str, config: &Config) -> bool {
    let ruleset = key.strip_prefix(RULESET_NAME).and_then(|name| config.rulesets.get(name));
    [TITLE, DESCRIPTION].contains(&key)
        || ruleset
            .is_some_and(|named| named.title.is_some() || Ruleset::builtin(&named.name).is_none())
}

/// The tags of the built-in languages.
fn built_in_languages() -> Vec<String> {
    let mut tags: Vec<String> = Folder::Strings.built_in().iter().filter_map(language_of).collect();
    tags.dedup();
    tags
}

/// `fr`, for both `fr.toml` and `fr/play.toml`.
fn language_of(file: &File) -> Option<String> {
    let name = file.name.to_lowercase().replace('_', "-");
    let tag = name.strip_suffix(".toml")?.split('/').next()?;
    tag.parse::<Language>().is_ok().then(|| tag.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn built_in_phrases(tag: &str) -> BTreeMap<String, Phrase> {
        let mut phrases = BTreeMap::new();
        for file in Folder::Strings
            .built_in()
            .iter()
            .filter(|file| language_of(file).as_deref() == Some(tag))
        {
            let source = file.to_source().unwrap();
            let entries = phrase::flatten(&Table::parse(&source).unwrap(), "").unwrap();
            phrases.extend(entries.into_iter().map(|(key, phrase, _)| (key, phrase)));
        }
        phrases
    }

    #[test]
    fn four_languages_are_built_in() {
        assert_eq!(built_in_languages(), ["de", "en", "es", "fr"]);
    }

    #[test]
    fn every_built_in_language_has_every_string_with_the_same_placeholders() {
        let english = built_in_phrases(ENGLISH);
        let mut mismatches = Vec::new();
        for tag in built_in_languages() {
            let translated = built_in_phrases(&tag);
            for key in english.keys().chain(translated.keys()).collect::<BTreeSet<_>>() {
                let (expected, found) = (
                    english.get(key).map(Phrase::placeholders),
                    translated.get(key).map(Phrase::placeholders),
                );
                if expected != found {
                    mismatches.push(format!(
                        "{tag} {key}: placeholders {found:?}, but English has {expected:?}"
                    ));
                }
            }
        }
        assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
    }
}
