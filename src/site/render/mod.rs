//! Templates, content and boards in; the site's files out.

mod days;
mod engine;
mod escaped;
mod essentials;
mod languages;
mod logo;
mod offline;
mod pages;
mod root_files;
mod script_tags;
mod stencil;
mod views;
mod worksheet;

use std::collections::BTreeMap;
use std::sync::Arc;

use minijinja::context;
use minijinja::value::{Serde, Value};
use rayon::prelude::*;

pub use escaped::Escaped;
pub use languages::Languages;
pub use root_files::join;
pub use script_tags::HEAD_START_HASH;
pub use worksheet::{Worksheet, render_worksheet};

use self::days::Day;
use self::engine::Engine;
use self::essentials::{CUSTOM_STYLES, Essentials};
use self::root_files::Rendered;
use self::views::{DateView, LinkView, RulesetView, SiteView};
use super::address::{self, BaseUrl};
use super::config::{ColorScheme, Config, NamedRuleset, Setting, Timezone};
use super::content::Content;
use super::diagnostic::Result;
use super::files::Files;
use super::input::File;
use super::schedule::Schedule;
use super::strings::Strings;
use super::theme::Theme;
use crate::puzzle::Ruleset;

pub const NOT_FOUND_PAGE: &str = "404.html";
/// How many days the feed reaches back.
const RECENT_DAYS: usize = 60;

/// Renders one language. Its paths start from that language's own root.
pub struct Renderer<'a> {
    /// Where that is in the whole site: nothing, or such as `fr/`.
    folder: &'a str,
    config: &'a Config,
    strings: &'a Strings,
    theme: &'a Theme,
    engine: Engine<'a>,
    site: Value,
    /// By name, for rulesets that the config no longer defines.
    locked_titles: BTreeMap<String, String>,
}

impl<'a> Renderer<'a> {
    pub fn new(
        config: &'a Config,
        strings: &'a Strings,
        theme: &'a Theme,
        statics: &[File],
        folder: &'a str,
    ) -> Result<Self> {
        let find = |logo: &Option<Setting<String>>| {
            logo.as_ref().map(|logo| logo::address_of(logo, statics, folder)).transpose()
        };
        let (logo, logo_dark) = (find(&config.logo)?, find(&config.logo_dark)?);
        let suits_a_tab =
            |logo: &String| [".svg", ".png"].iter().any(|kind| logo.to_lowercase().ends_with(kind));
        let site = SiteView {
            title: strings.site_title(config),
            description: strings.site_description(config),
            language: strings.language().to_string(),
            base_url: config.base_url.as_ref().map(|base_url| base_url.join(folder)),
            top_url: config.base_url.as_ref().map(BaseUrl::to_string),
            seed: config.seed.clone(),
            accent: config.accent,
            favicon: logo.clone().filter(|logo| suits_a_tab(logo) && !theme.has_own_icon),
            logo: logo_dark.clone().filter(|_| config.color_scheme == ColorScheme::Dark).or(logo),
            logo_dark: logo_dark.filter(|_| config.color_scheme == ColorScheme::Auto),
            timezone: config.timezone.as_ref().map(Timezone::name),
            color_scheme: config.color_scheme,
            allow_origins: &config.allow_origins,
            extra: &config.extra,
        };
        Ok(Self {
            folder,
            config,
            strings,
            theme,
            engine: Engine::new(theme, strings, config.timezone.clone())?,
            site: Serde(site).into(),
            locked_titles: BTreeMap::new(),
        })
    }

    pub fn render_language(
        mut self,
        content: &mut Content,
        schedule: &Schedule,
        languages: &Arc<Languages>,
    ) -> Result<Rendered<'a>> {
        self.locked_titles.clone_from(schedule.titles());
        self.add_globals(content, schedule, languages);
        content.name_headings(&self.ids_around_content()?, self.folder);
        let days = Day::all(content, schedule);
        let so_far = &days[..days.partition_point(|day| day.date <= schedule.today)];
        let dates = so_far.iter().map(|day| DateView {
            date: day.date,
            number: day.number,
            weekday: day.date.weekday(),
        });
        let dates = context! { days => Serde(dates.collect::<Vec<_>>()) };

        let mut files = Files::default();
        for (name, bytes) in &self.theme.assets.files {
            files.add(self.theme.assets.folder() + name, bytes.clone(), name)?;
        }
        self.add_days(&mut files, &days)?;
        let month_hashes = Serde(offline::add_months(&mut files, &days)?);
        let pages =
            self.add_pages(&mut files, so_far.last().unwrap_or(&days[0]), content, &dates)?;
        let top = self.config.base_url.as_ref().map_or_else(|| self.top(""), BaseUrl::to_string);
        let recent_days: Vec<Value> = so_far
            .par_iter()
            .rev()
            .take(RECENT_DAYS)
            .map(|day| self.day_value(day, &top))
            .collect();
        let facts = context! { recent_days, month_hashes, ..dates };
        Ok(Rendered { renderer: self, files, pages: pages.into(), facts })
    }

    fn add_globals(&mut self, content: &Content, schedule: &Schedule, languages: &Arc<Languages>) {
        let Schedule { start, last, today, .. } = schedule;
        let site = context! { start => Serde(start), last => Serde(last), today => Serde(today), ..self.site.clone() };
        let views = |list| Value::from(Serde(self.ruleset_views(list)));
        let nav = content.pages.iter().filter_map(|page| {
            Some(LinkView {
                title: page.nav_title.as_ref()?,
                path: address::encode(&page.path).into(),
            })
        });
        let (languages, folder) = (Arc::clone(languages), self.folder.to_owned());
        let translations = Value::from_function(move |path: &str| {
            languages.seen_from(&folder, &address::decode(path))
        });
        let assets = &self.theme.assets;
        for (name, value) in [
            ("site", site),
            ("rulesets", views(self.config.rulesets.published())),
            ("builtin_rulesets", views(self.config.rulesets.built_in().collect())),
            ("practice_rulesets", views(self.config.practised())),
            ("tools", self.config.tools.names().iter().copied().collect()),
            ("hooks", self.theme.hooks.clone().into()),
            ("translations", translations),
            ("nav", Serde(nav.collect::<Vec<_>>()).into()),
            (
                "tool_paths",
                self.theme.tools().map(|(_, path)| address::encode(&path).into_owned()).collect(),
            ),
            ("asset_hash", assets.hash.as_str().into()),
            (
                "asset_files",
                assets.files.keys().map(|name| address::encode(name).into_owned()).collect(),
            ),
        ] {
            self.engine.add_global(name, value);
        }
    }

    fn top(&self, path: &str) -> String {
        way_to_top(self.folder, path, self.config.base_url.as_ref())
    }

    /// Renders `template` as the page at `path`.
    fn render(&self, template: &str, path: &str, context: Value) -> Result<String> {
        self.render_with(&self.engine, template, path, context)
    }

    fn render_with(
        &self,
        engine: &Engine,
        template: &str,
        path: &str,
        context: Value,
    ) -> Result<String> {
        let (config, base_url) = (self.config, self.config.base_url.as_ref());
        let base_path = format!("{}{}", base_url.map_or("/", BaseUrl::path), self.folder);
        let (root, canonical) = match path {
            NOT_FOUND_PAGE => (base_path.clone(), None),
            _ => (
                address::root_from(path),
                base_url.map(|base_url| base_url.join(&[self.folder, path].concat())),
            ),
        };
        let (top, assets) = (self.top(path), format!("{root}{}", self.theme.assets.folder()));
        let path = address::encode(path).into_owned();
        let context = context! { root, top => &top, assets => &assets, canonical, base_path, path, ..context };
        let page = engine.render(template, context)?;

        let left_out: Vec<_> = config.tools.left_out().map(|tool| tool.name).collect();
        let listed =
            config.rulesets.listed_for_practice().filter(|_| template.starts_with("pages/"));
        let offered =
            listed.map(|listed| serde_json::to_string(&self.ruleset_views(listed))).transpose()?;
        let facts = [
            ("top", if self.folder.is_empty() { "" } else { &top }),
            ("timezone", config.timezone.as_ref().map_or("", Timezone::name)),
            ("without", &left_out.join(" ")),
            ("offered", &offered.unwrap_or_default()),
        ];
        let has_custom_styles = self.theme.assets.files.contains_key(CUSTOM_STYLES);
        Ok(Essentials { assets: &assets, facts: &facts, has_custom_styles }.add_to(page))
    }

    fn ruleset_views<'n>(&self, list: Vec<&'n NamedRuleset>) -> Vec<RulesetView<'n>> {
        list.iter().map(|named| self.ruleset_view(&named.name, &named.ruleset)).collect()
    }

    fn ruleset_view<'n>(&self, name: &'n str, ruleset: &'n Ruleset) -> RulesetView<'n> {
        let defined = self.config.rulesets.get(name).and_then(|named| named.title.as_ref());
        let title = self.strings.ruleset_title(name, defined.or(self.locked_titles.get(name)));
        let (game, time_limit) = (ruleset.settings().game.name(), ruleset.settings().time_limit);
        RulesetView { name, title, game, rules: ruleset, time_limit }
    }
}

/// The link to the top of the whole site from the page at `path`, in the language in `folder`.
fn way_to_top(folder: &str, path: &str, base_url: Option<&BaseUrl>) -> String {
    match path {
        // A server shows this page at any depth, so no relative link would hold.
        NOT_FOUND_PAGE => base_url.map_or("/", BaseUrl::path).to_owned(),
        _ => address::root_from(&[folder, path].concat()),
    }
}
