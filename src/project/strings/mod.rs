//! The string catalogue, which pages, scripts and commands share.
//!
//! `strings/en/*.toml` defines the keys. Another language's files, and a publisher's
//! `strings/<language>.toml`, are laid over it key by key.

mod dates;
mod load;
mod phrase;
mod rewording;

use std::collections::{BTreeMap, BTreeSet};

use self::phrase::{COUNT, Phrase};
use crate::common::diagnostic::Result;
use crate::common::language::Language;
use crate::project::config::Config;
use crate::puzzle::Task;
use crate::puzzle::placeholders::fill;

/// These keys translate text from the config: the site's title and description, and the titles of
/// the publisher's rulesets.
const TITLE: &str = "site.title";
const DESCRIPTION: &str = "site.description";
const RULESET_NAME: &str = "rules.name.";

#[derive(Clone)]
pub struct Strings {
    language: Language,
    /// The tags of all the languages that have strings, built in or the publisher's.
    available: BTreeSet<String>,
    phrases: BTreeMap<String, Phrase>,
    /// The phrases as they would be without the publisher's files.
    built_in: BTreeMap<String, Phrase>,
    /// Translations of text from the config, by key.
    translated_settings: BTreeMap<String, String>,
    /// The keys that are still in English, though the site is not.
    missing: BTreeSet<String>,
}

impl Strings {
    pub fn language(&self) -> &Language {
        &self.language
    }

    pub fn has_language(&self, tag: &str) -> bool {
        self.available.contains(tag)
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.phrases.keys().map(String::as_str)
    }

    /// The keys that fall back to English.
    pub fn missing(&self) -> &BTreeSet<String> {
        &self.missing
    }

    /// The translated plurals that lack forms which the language needs, each with those forms.
    pub fn missing_forms(&self) -> Vec<(&str, Vec<&'static str>)> {
        let needed = self.language.plural_forms();
        let translated = self.phrases.iter().filter(|(key, _)| !self.missing.contains(*key));
        let gaps = translated.filter_map(|(key, phrase)| {
            let Phrase::Plural(forms) = phrase else { return None };
            let absent =
                Vec::from_iter(needed.iter().copied().filter(|form| !forms.contains_key(*form)));
            (!absent.is_empty()).then_some((key.as_str(), absent))
        });
        gaps.collect()
    }

    /// The text of `key` with its placeholders filled in, or `key` itself if there is no such
    /// string.
    pub fn say(&self, key: &str, arguments: &[(&str, String)]) -> String {
        self.lookup(key, arguments).unwrap_or_else(|| key.to_owned())
    }

    pub fn lookup(&self, key: &str, arguments: &[(&str, String)]) -> Option<String> {
        let count = arguments.iter().find(|(name, _)| *name == COUNT).map(|(_, count)| &**count);
        Some(fill(self.phrases.get(key)?.text(&self.language, count), arguments))
    }

    /// The instructions for a sheet of `count` boards.
    pub fn task(&self, Task { operator_list, sentences }: &Task, count: usize) -> String {
        let list = operator_list.iter().map(|list| ("operators", self.say(list.key, &list.args)));
        let shared: Vec<_> = list.chain([(COUNT, count.to_string())]).collect();
        let said =
            sentences.iter().map(|one| self.say(one.key, &[&shared[..], &one.args].concat()));
        said.collect::<Vec<_>>().join(" ")
    }

    /// The title of the ruleset `name`. `own` is the title that the config gives it, if any.
    pub fn ruleset_title(&self, name: &str, own: Option<&String>) -> String {
        let key = format!("{RULESET_NAME}{name}");
        let own = self.translated_settings.get(&key).or(own).cloned();
        own.or_else(|| self.lookup(&key, &[])).unwrap_or_else(|| name.to_owned())
    }

    pub fn site_title(&self, config: &Config) -> String {
        self.translated_settings.get(TITLE).unwrap_or(&config.title).clone()
    }

    pub fn site_description(&self, config: &Config) -> String {
        let own = self.translated_settings.get(DESCRIPTION).or(config.description.as_ref());
        own.cloned().unwrap_or_else(|| {
            let published = config.rulesets.published();
            let games: BTreeSet<_> =
                published.iter().map(|named| named.ruleset.settings().game.name()).collect();
            self.say("commands.description", &[(COUNT, games.len().to_string())])
        })
    }

    /// What the language calls itself, or its code if its strings do not say.
    pub fn language_name(&self) -> String {
        const KEY: &str = "site.language_name";
        if self.missing.contains(KEY) { self.language.to_string() } else { self.say(KEY, &[]) }
    }

    /// The catalogue, grouped by the first part of each key.
    pub fn areas(&self) -> BTreeMap<&str, BTreeMap<&str, &Phrase>> {
        let mut areas: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
        for (key, phrase) in &self.phrases {
            let area = key.split('.').next().unwrap_or(key);
            areas.entry(area).or_default().insert(key.as_str(), phrase);
        }
        areas
    }

    /// The whole catalogue as a file for a translator to start from.
    pub fn to_toml(&self) -> Result<String> {
        let mut text = String::new();
        for (area, phrases) in self.areas() {
            text.push_str(&format!("\n[{area}]\n"));
            for (key, phrase) in phrases {
                let value = toml::Value::try_from(phrase)?;
                text.push_str(&format!("{} = {value}\n", &key[area.len() + 1..]));
            }
        }
        Ok(text.trim_start().to_owned())
    }
}
