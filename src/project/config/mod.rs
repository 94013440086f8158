//! `sumsmith.toml`.

mod accent;
mod color_scheme;
mod entry;
mod languages;
mod misplaced;
mod missing;
mod ratings;
mod ruleset_keys;
mod rulesets;
mod run_days;
mod stages;
mod tiles;
mod timezone;
mod tools;

pub use accent::Accent;
pub use color_scheme::ColorScheme;
pub use entry::EntryMode;
pub use ruleset_keys::parse_operators;
pub use rulesets::{Catalogue, NamedRuleset, joined};
pub use run_days::{RunDays, weekday_name};
pub use timezone::Timezone;
pub use tools::Tools;

use crate::common::address::{BaseUrl, Origin};
use crate::common::date::Date;
use crate::common::diagnostic::{Diagnostic, Location, Result};
use crate::common::language::Language;
use crate::common::limits;
use crate::common::notice::{Notice, Observer};
use crate::input::{CONFIG_FILE, Field, Root, Source, Table};

const KEYS: [&str; 22] = [
    "title",
    "description",
    "base_url",
    "moved_to",
    "language",
    "seed",
    "start",
    "days_ahead",
    "rulesets",
    "ruleset",
    "schedule",
    "accent",
    "logo",
    "logo_dark",
    "color_scheme",
    "languages",
    "timezone",
    "entry",
    "tools",
    "practice_rulesets",
    "allow_origins",
    "extra",
];

pub struct Config {
    /// Whether the folder has a config file. Without one, every key has its default.
    pub found: bool,
    pub title: String,
    pub description: Option<String>,
    pub base_url: Option<BaseUrl>,
    moved_to: Option<Setting<BaseUrl>>,
    /// The site's languages. There is at least one, and the first is at the site's root.
    pub languages: Vec<Setting<Language>>,
    pub timezone: Option<Timezone>,
    /// In the site's time zone, if it has one. A build replaces it with any `--today`.
    pub today: Date,
    pub seed: String,
    pub start: Setting<Date>,
    pub days_ahead: u32,
    pub rulesets: Catalogue,
    pub accent: Option<Accent>,
    pub logo: Option<Setting<String>>,
    pub logo_dark: Option<Setting<String>>,
    pub color_scheme: ColorScheme,
    /// With `None`, the page chooses by the kind of screen.
    pub entry: Option<EntryMode>,
    pub tools: Tools,
    pub allow_origins: Vec<Origin>,
    /// The publisher's own values, for their templates.
    pub extra: serde_json::Map<String, serde_json::Value>,
}

/// A value and where the config gave it, for errors that are found only after the rest of the site
/// is read.
pub struct Setting<T> {
    pub value: T,
    location: Option<Location>,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "`logo_dark` stands in for `logo` on dark pages, but there is no `logo`\nfor one logo everywhere, set `logo` instead"
)]
struct LoneDarkLogo;

#[derive(Debug, thiserror::Error)]
#[error(
    "`{0}` is under `[extra]`, so the boards are dealt without it\nmove it above the first heading in square brackets, or give your own value another name"
)]
struct DealingKeyInExtra(String);

#[derive(Debug, thiserror::Error)]
#[error(
    "`moved_to` is this build's own address, {0}, so its pages would lead nowhere\nset `moved_to` only in the build for the old address, whose `base_url` stays the old one"
)]
struct MovedToItself(String);

impl Config {
    /// Loads the config for a command that deals the site's days. Unlike [`load`](Self::load), this
    /// fails if the config seems to be misnamed or in another folder.
    pub fn load_for_site(root: &Root) -> Result<Self> {
        let config = Self::load(root)?;
        if !config.found {
            missing::check_default_site_is_intended(root)?;
        }
        Ok(config)
    }

    pub fn load(root: &Root) -> Result<Self> {
        let source = root.read_text(CONFIG_FILE, limits::TEXT_FILE_SIZE)?;
        let found = source.is_some();
        let source = source.unwrap_or(Source { path: CONFIG_FILE.to_owned(), text: String::new() });
        misplaced::check_headings(&source)?;
        let table = Table::parse(&source)?;
        misplaced::check_top_level(&table)?;
        let table = table.allowing(&KEYS)?;
        let text = |key| table.get(key, |field| field.text());
        let days_ahead = table.get("days_ahead", |field| field.number(1..=limits::DAYS_AHEAD))?;
        let start = table.get("start", |field| Setting::read(field, Field::parse))?;
        let image = |key| table.get(key, |field| Setting::read(field, Field::text));
        if let (None, Some(dark)) = (image("logo")?, image("logo_dark")?) {
            return Err(dark.error(LoneDarkLogo));
        }
        let origins =
            table.get("allow_origins", |list| list.items().iter().map(Field::parse).collect())?;
        let timezone = table.get("timezone", Field::parse)?;
        Ok(Self {
            found,
            title: text("title")?.unwrap_or_else(|| "Sumsmith".to_owned()),
            description: text("description")?,
            base_url: table.get("base_url", |field| field.parse())?,
            moved_to: table.get("moved_to", |field| Setting::read(field, Field::parse))?,
            languages: languages::read(&table)?,
            today: timezone.as_ref().map_or_else(Date::today, Timezone::today),
            timezone,
            seed: text("seed")?.unwrap_or_else(|| "sumsmith".to_owned()),
            start: start.unwrap_or_else(|| const { Date::new(2026, 12, 1) }.into()),
            days_ahead: days_ahead.unwrap_or(365),
            rulesets: Catalogue::read(&table)?,
            accent: table.get("accent", |field| field.parse())?,
            logo: image("logo")?,
            logo_dark: image("logo_dark")?,
            color_scheme: table.get("color_scheme", ColorScheme::read)?.unwrap_or_default(),
            entry: table.get("entry", EntryMode::read)?,
            tools: table.get("tools", Tools::read)?.unwrap_or_default(),
            allow_origins: origins.unwrap_or_default(),
            extra: table.get("extra", |extra| read_extra(extra, &table))?.unwrap_or_default(),
        })
    }

    /// The site's new address, from `moved_to`. Call this only after any `base_url` from the
    /// command line is applied.
    pub fn new_address(&self) -> Result<Option<&BaseUrl>> {
        let Some(moved_to) = &self.moved_to else { return Ok(None) };
        let address = moved_to.value.to_string();
        if self.base_url.as_ref().is_some_and(|own| own.to_string() == address) {
            return Err(moved_to.error(MovedToItself(address)));
        }
        Ok(Some(&moved_to.value))
    }

    /// The rulesets that practice and the tools offer. There are none if the site has neither.
    pub fn practised(&self) -> Vec<&NamedRuleset> {
        if self.tools.has_ruleset_choice() { self.rulesets.practised() } else { Vec::new() }
    }

    /// Where the site publishes `language`, such as `fr/`. The first language is at the top, and
    /// so is one that the site lacks.
    pub fn folder_of(&self, language: &Language) -> String {
        let is_later = self.languages[1..].iter().any(|other| other.value == *language);
        if is_later { language.folder_name() + "/" } else { String::new() }
    }

    /// Warns of settings under `[extra]`. A line added at the end of the file falls under the last
    /// heading, so this is an easy mistake.
    pub fn report_settings_in_extra(&self, observer: &dyn Observer) {
        for key in self.extra.keys().filter(|key| KEYS.contains(&key.to_lowercase().as_str())) {
            observer.notice(Notice::SettingInExtra { key: key.clone() });
        }
    }
}

/// Reads `[extra]`. A misplaced `seed`, `start` or `rulesets` is an error and not a warning,
/// because the wrong boards could not be dealt again once their days have begun.
fn read_extra(
    extra: &Field,
    settings: &Table,
) -> Result<serde_json::Map<String, serde_json::Value>> {
    let is_misplaced = |key: &str| {
        key == "seed" || (["start", "rulesets"].contains(&key) && settings.field(key).is_none())
    };
    match extra.members()?.iter().find(|field| is_misplaced(&field.name())) {
        Some(field) => Err(field.key_error(DealingKeyInExtra(field.name()))),
        None => extra.json_object(),
    }
}

impl<T> From<T> for Setting<T> {
    fn from(value: T) -> Self {
        Self { value, location: None }
    }
}

impl<T> Setting<T> {
    fn read<'a>(field: &Field<'a>, read: impl FnOnce(&Field<'a>) -> Result<T>) -> Result<Self> {
        Ok(Self { value: read(field)?, location: Some(field.location()) })
    }

    /// An error that points at the line which gave the value, unless the value is the default.
    pub fn error(&self, fault: impl Into<Diagnostic>) -> Diagnostic {
        match &self.location {
            Some(location) => location.error(fault),
            None => fault.into(),
        }
    }
}
