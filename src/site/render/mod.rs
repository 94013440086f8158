//! Templates, content and boards in; the site's files out.

mod days;
mod engine;
mod escaped;
mod menu;
mod offline;
mod script_tags;
mod views;
mod worksheet;

use std::collections::BTreeMap;

use minijinja::context;
use minijinja::value::{Serde, Value};
use rayon::prelude::*;

pub use escaped::Escaped;
pub use worksheet::{Worksheet, render_worksheet};

use self::days::Day;
use self::engine::Engine;
use self::views::{DateView, LinkView, RulesetView, SiteView};
use super::address::{self, BaseUrl};
use super::config::{Config, NamedRuleset};
use super::content::{Content, Page};
use super::diagnostic::Result;
use super::files::Files;
use super::html::Tags;
use super::input::File;
use super::schedule::Schedule;
use super::strings::Strings;
use super::theme::Theme;
use crate::puzzle::Ruleset;

pub const NOT_FOUND_PAGE: &str = "404.html";
/// How many days the feed reaches back.
const RECENT_DAYS: usize = 60;

pub struct Renderer<'a> {
    config: &'a Config,
    strings: &'a Strings,
    theme: &'a Theme,
    engine: Engine<'a>,
    site: Value,
    /// By name, for rulesets that the config no longer defines.
    locked_titles: BTreeMap<String, String>,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "the logo `{0}` is not a file in static/\nput it there, and give its name as in \"logo.svg\""
)]
struct NoLogo(String);

impl<'a> Renderer<'a> {
    pub fn new(
        config: &'a Config,
        strings: &'a Strings,
        theme: &'a Theme,
        statics: &[File],
    ) -> Result<Self> {
        let logo = logo(config, statics)?;
        let suits_a_tab =
            |logo: &String| [".svg", ".png"].iter().any(|kind| logo.to_lowercase().ends_with(kind));
        let site = SiteView {
            title: config.title.clone(),
            description: config
                .description
                .clone()
                .unwrap_or_else(|| strings.say("commands.description", &[])),
            language: strings.language().to_string(),
            base_url: config.base_url.as_ref().map(BaseUrl::to_string),
            seed: config.seed.clone(),
            accent: config.accent,
            favicon: logo.clone().filter(|logo| suits_a_tab(logo) && !theme.has_own_icon),
            logo,
        };
        Ok(Self {
            config,
            strings,
            theme,
            engine: Engine::new(theme, strings)?,
            site: Serde(site).into(),
            locked_titles: BTreeMap::new(),
        })
    }

    pub fn render_site(
        mut self,
        content: &Content,
        schedule: &Schedule,
        statics: Vec<File>,
    ) -> Result<Files> {
        self.locked_titles.clone_from(schedule.titles());
        self.add_globals(content, schedule);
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
        for file in statics {
            files.add(file.name, file.bytes, &file.path)?;
        }
        let root = self
            .config
            .base_url
            .as_ref()
            .map_or_else(|| address::root_from(""), BaseUrl::to_string);
        let recent_days: Vec<Value> = so_far
            .par_iter()
            .rev()
            .take(RECENT_DAYS)
            .map(|day| self.day_value(day, &root))
            .collect();
        let pages_hash = offline::pages_hash(&files, &days[0]);
        let facts = context! { pages, recent_days, month_hashes, pages_hash, ..dates };
        self.add_root_files(&mut files, &facts)?;
        Ok(files)
    }

    fn add_globals(&mut self, content: &Content, schedule: &Schedule) {
        let Schedule { start, last, today, .. } = schedule;
        let site = context! { start => Serde(start), last => Serde(last), today => Serde(today), ..self.site.clone() };
        let views = |list: Vec<&NamedRuleset>| {
            Value::from(Serde(
                list.iter()
                    .map(|named| self.ruleset_view(&named.name, &named.ruleset))
                    .collect::<Vec<_>>(),
            ))
        };
        let nav = content.pages.iter().filter_map(|page| {
            Some(LinkView {
                title: page.nav_title.as_ref()?,
                path: address::encode(&page.path).into(),
            })
        });
        let assets = &self.theme.assets;
        for (name, value) in [
            ("site", site),
            ("rulesets", views(self.config.rulesets.published())),
            ("builtin_rulesets", views(self.config.rulesets.built_in().collect())),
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

    fn add_days(&self, files: &mut Files, days: &[Day]) -> Result<()> {
        // The first is tried alone, so that a template that never ends is not run for every day.
        let first = self.play_page(&days[0], &days[0].path())?;
        self.theme.check_page(&Tags::of(first.as_bytes()))?;
        let rendered: Vec<Result<_>> = days
            .par_iter()
            .map(|day| Ok((self.play_page(day, &day.path())?, self.boards_json(day)?)))
            .collect();
        for (day, rendered) in days.iter().zip(rendered) {
            let (page, boards) = rendered?;
            files.add(address::file_of(&day.path()), page, "play.html")?;
            files.add(day.path() + "boards.json", boards, "play.html")?;
        }
        Ok(())
    }

    /// Adds every page but the days', and returns the addresses of those that belong in a sitemap.
    fn add_pages(
        &self,
        files: &mut Files,
        today: &Day,
        content: &Content,
        dates: &Value,
    ) -> Result<Vec<String>> {
        let mut indexed = Vec::new();
        let mut add = |path: &str, html: String, origin: &str| {
            let tags = Tags::of(html.as_bytes());
            self.theme.check_page(&tags)?;
            if path != NOT_FOUND_PAGE && !tags.is_noindex() {
                indexed.push(address::encode(path).into_owned());
            }
            if html.is_empty() { Ok(()) } else { files.add(address::file_of(path), html, origin) }
        };
        add("", self.play_page(today, "")?, "play.html")?;
        add(
            NOT_FOUND_PAGE,
            self.render(NOT_FOUND_PAGE, NOT_FOUND_PAGE, context! {})?,
            NOT_FOUND_PAGE,
        )?;
        for (template, path) in self.theme.tools() {
            add(
                &path,
                self.render(template, &path, dates.clone())?,
                &self.theme.templates[template].path,
            )?;
        }
        for page in &content.pages {
            add(&page.path, self.content_page(page)?, &page.source_path)?;
        }
        Ok(indexed)
    }

    /// Adds the files that hosts and browsers look for, except where `static/` has given its own.
    fn add_root_files(&self, files: &mut Files, context: &Value) -> Result<()> {
        for (template, path) in self.theme.templates_in("root/") {
            let text = self.render(template, path, context.clone())?;
            if !text.is_empty() && !files.contains(path) {
                self.theme.check_root_file(template, &text)?;
                files.add(path.to_owned(), text, &self.theme.templates[template].path)?;
            }
        }
        if !files.contains(".nojekyll") {
            files.add(".nojekyll".to_owned(), "", ".nojekyll")?;
        }
        Ok(())
    }

    fn content_page(&self, page: &Page) -> Result<String> {
        let html = Value::from_safe_string(page.body.to_html(&address::root_from(&page.path)));
        let view = context! { title => page.title.as_str(), description => page.description.as_deref(), html };
        self.render("page.html", &page.path, context! { page => view })
    }

    /// Renders `template` as the page at `path`.
    fn render(&self, template: &str, path: &str, context: Value) -> Result<String> {
        let base_url = self.config.base_url.as_ref();
        let (root, canonical) = match path {
            // A server shows this page at any depth, so no relative link would hold.
            NOT_FOUND_PAGE => (base_url.map_or("/", BaseUrl::path).to_owned(), None),
            _ => (address::root_from(path), base_url.map(|base_url| base_url.join(path))),
        };
        let assets = format!("{root}{}", self.theme.assets.folder());
        let base_path = base_url.map_or("/", BaseUrl::path);
        let path = address::encode(path).into_owned();
        let context = context! { root, assets => &assets, canonical, base_path, path, ..context };
        Ok(menu::with_script(self.engine.render(template, context)?, &assets))
    }

    fn ruleset_view<'n>(&self, name: &'n str, ruleset: &'n Ruleset) -> RulesetView<'n> {
        let defined = self.config.rulesets.get(name).and_then(|named| named.title.as_ref());
        let title = self.strings.ruleset_title(name, defined.or(self.locked_titles.get(name)));
        let (game, time_limit) = (ruleset.settings().game.name(), ruleset.settings().time_limit);
        RulesetView { name, title, game, rules: ruleset, time_limit }
    }
}

/// The logo's address from the site's root.
fn logo(config: &Config, statics: &[File]) -> Result<Option<String>> {
    let Some(given) = &config.logo.value else { return Ok(None) };
    let path = given.replace('\\', "/");
    let path = path.trim_start_matches("./").trim_start_matches('/');
    let names = [path, path.trim_start_matches("static/")];
    let exact = statics.iter().find(|file| names.contains(&file.name.as_str()));
    match exact.or_else(|| {
        statics.iter().find(|file| names.iter().any(|name| name.eq_ignore_ascii_case(&file.name)))
    }) {
        Some(file) => Ok(Some(address::encode(&file.name).into_owned())),
        None => Err(config.logo.blame(NoLogo(given.clone()))),
    }
}
