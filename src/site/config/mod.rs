//! `sumsmith.toml`.

mod accent;
mod mislaid;
mod rulesets;
mod settings;
mod tiles;

pub use accent::Accent;
pub use rulesets::{Catalogue, NamedRuleset};
pub use settings::parse_operators;

use super::address::BaseUrl;
use super::date::Date;
use super::diagnostic::{Diagnostic, Location, Result};
use super::input::{CONFIG_FILE, Root, Source, Table};
use super::language::Language;
use super::limits;

const KEYS: [&str; 11] = [
    "title",
    "description",
    "base_url",
    "language",
    "seed",
    "start",
    "days_ahead",
    "rulesets",
    "ruleset",
    "accent",
    "logo",
];

pub struct Config {
    /// Whether the folder has a config file. Without one, every key has its default.
    pub found: bool,
    pub title: String,
    pub description: Option<String>,
    pub base_url: Option<BaseUrl>,
    pub language: Setting<Language>,
    pub seed: String,
    pub start: Setting<Date>,
    pub days_ahead: u32,
    pub rulesets: Catalogue,
    pub accent: Option<Accent>,
    pub logo: Setting<Option<String>>,
}

/// A value that can prove wrong only once the rest of the site has been read.
pub struct Setting<T> {
    pub value: T,
    location: Option<Location>,
}

impl Config {
    /// For a command that deals the site's days, which must never take the defaults by accident.
    pub fn load_for_site(root: &Root) -> Result<Self> {
        let config = Self::load(root)?;
        if !config.found {
            mislaid::vet(root)?;
        }
        Ok(config)
    }

    pub fn load(root: &Root) -> Result<Self> {
        let source = root.read_text(CONFIG_FILE, limits::TEXT_FILE_SIZE)?;
        let found = source.is_some();
        let source = source.unwrap_or(Source { path: CONFIG_FILE.to_owned(), text: String::new() });
        let table = Table::parse(&source)?;
        rulesets::refuse_homeless_keys(&table)?;
        let table = table.allowing(&KEYS)?;
        let text = |key| table.get(key, |field| field.text());
        let days_ahead = table.get("days_ahead", |field| field.number(1..=limits::DAYS_AHEAD))?;
        let language = table.get("language", |field| field.parse())?;
        let start = table.get("start", |field| field.parse())?;
        Ok(Self {
            found,
            title: text("title")?.unwrap_or_else(|| "Sumsmith".to_owned()),
            description: text("description")?,
            base_url: table.get("base_url", |field| field.parse())?,
            language: Setting::new(language.unwrap_or_default(), &table, "language"),
            seed: text("seed")?.unwrap_or_else(|| "sumsmith".to_owned()),
            start: Setting::new(start.unwrap_or(const { Date::new(2026, 12, 1) }), &table, "start"),
            days_ahead: days_ahead.unwrap_or(365),
            rulesets: Catalogue::read(&table)?,
            accent: table.get("accent", |field| field.parse())?,
            logo: Setting::new(text("logo")?, &table, "logo"),
        })
    }
}

impl<T> From<T> for Setting<T> {
    fn from(value: T) -> Self {
        Self { value, location: None }
    }
}

impl<T> Setting<T> {
    fn new(value: T, table: &Table, key: &str) -> Self {
        Self { value, location: table.field(key).map(|field| field.location()) }
    }

    /// Points `fault` at the line that gave the value, unless it is the default.
    pub fn blame(&self, fault: impl Into<Diagnostic>) -> Diagnostic {
        match &self.location {
            Some(location) => location.blame(fault),
            None => fault.into(),
        }
    }
}
