//! Renders any template as a page, with what every page is told about the site.

use std::collections::BTreeMap;

use minijinja::context;
use minijinja::value::{Serde, Value};

use super::languages::top_url;
use super::templates::Templates;
use super::views::{RulesetView, SiteView};
use super::{NOT_FOUND_PAGE, logo};
use crate::common::address::{self, BaseUrl};
use crate::common::diagnostic::Result;
use crate::input::File;
use crate::project::config::{ColorScheme, Config, NamedRuleset, Setting, Timezone};
use crate::project::strings::Strings;
use crate::project::theme::Theme;
use crate::puzzle::Ruleset;

/// Stands in for every page of a site that has moved.
const MOVED_PAGE: &str = "moved.html";

/// Renders one language. Paths start from that language's own root.
pub struct Renderer<'a> {
    /// The language's folder in the whole site: empty for the first language, or such as `fr/`.
    pub(super) folder: &'a str,
    pub(super) config: &'a Config,
    pub(super) strings: &'a Strings,
    pub(super) theme: &'a Theme,
    pub(super) templates: Templates<'a>,
    pub(super) site: Value,
    /// The titles in the lock, by ruleset name, for rulesets that the config no longer defines.
    pub(super) locked_titles: BTreeMap<String, String>,
}

impl<'a> Renderer<'a> {
    pub fn new(
        config: &'a Config,
        strings: &'a Strings,
        theme: &'a Theme,
        statics: &[File],
        folder: &'a str,
    ) -> Result<Self> {
        let find = |logo: Option<&Setting<String>>| {
            logo.map(|logo| logo::address_of(logo, statics, folder)).transpose()
        };
        let (logo, logo_dark) = (find(config.logo.as_ref())?, find(config.logo_dark.as_ref())?);
        let suits_a_tab =
            |logo: &String| [".svg", ".png"].iter().any(|kind| logo.to_lowercase().ends_with(kind));
        let site = SiteView {
            title: strings.site_title(config),
            description: strings.site_description(config),
            language: strings.language().to_string(),
            base_url: config.base_url.as_ref().map(|base_url| base_url.join(folder)),
            top_url: config.base_url.as_ref().map(BaseUrl::to_string),
            moved_to: config.new_address()?.map(BaseUrl::to_string),
            seed: config.seed.clone(),
            accent: config.accent,
            favicon: logo.filter(|logo| suits_a_tab(logo) && theme.own_icon.is_none()),
            logo: find(logo::for_scheme(config))?,
            logo_dark: logo_dark.filter(|_| config.color_scheme == ColorScheme::Auto),
            timezone: config.timezone.as_ref().map(Timezone::name),
            color_scheme: config.color_scheme,
            entry: config.entry,
            allow_origins: &config.allow_origins,
            extra: &config.extra,
        };
        let site = Value::from(Serde(site));
        let mut templates = Templates::new(theme, strings, config.timezone.clone())?;
        templates.add_global("site", site.clone());
        Ok(Self { folder, config, strings, theme, templates, site, locked_titles: BTreeMap::new() })
    }

    /// The relative URL of the whole site's root from the page at `path`.
    pub(super) fn top(&self, path: &str) -> String {
        top_url(self.folder, path, self.config.base_url.as_ref())
    }

    /// Renders `template` as the page at `path`.
    pub(super) fn render(&self, template: &str, path: &str, context: Value) -> Result<String> {
        self.render_with(&self.templates, template, path, context)
    }

    pub(super) fn render_with(
        &self,
        templates: &Templates,
        template: &str,
        path: &str,
        context: Value,
    ) -> Result<String> {
        let (config, base_url) = (self.config, self.config.base_url.as_ref());
        let base_path = format!("{}{}", base_url.map_or("/", BaseUrl::path), self.folder);
        let new_address = config.new_address()?;
        let is_page = !template.starts_with("root/");
        let template = if is_page && new_address.is_some() { MOVED_PAGE } else { template };
        let (root, canonical) = match path {
            NOT_FOUND_PAGE => (base_path.clone(), None),
            _ => (
                address::root_from(path),
                new_address.or(base_url).map(|site| site.join(&[self.folder, path].concat())),
            ),
        };
        let top = self.top(path);
        let assets = format!("{top}{}", self.theme.assets.folder());
        let path = address::encode(path).into_owned();
        templates
            .render(template, context! { root, top, assets, canonical, base_path, path, ..context })
    }

    pub(super) fn ruleset_views<'n>(&self, list: Vec<&'n NamedRuleset>) -> Vec<RulesetView<'n>> {
        let view = |named: &'n NamedRuleset| RulesetView {
            run_days: Some(&named.run_days),
            ..self.ruleset_view(&named.name, &named.ruleset)
        };
        list.into_iter().map(view).collect()
    }

    pub(super) fn ruleset_view<'n>(&self, name: &'n str, ruleset: &'n Ruleset) -> RulesetView<'n> {
        let defined = self.config.rulesets.get(name).and_then(|named| named.title.as_ref());
        let title = self.strings.ruleset_title(name, defined.or(self.locked_titles.get(name)));
        let (game, time_limit) = (ruleset.settings().game.name(), ruleset.settings().time_limit);
        RulesetView { name, title, game, rules: ruleset, time_limit, run_days: None }
    }
}
