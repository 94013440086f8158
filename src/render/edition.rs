//! All the files of one language.

use std::sync::Arc;

use minijinja::context;
use minijinja::value::{Serde, Value};
use rayon::prelude::*;

use super::days::Day;
use super::levels::Level;
use super::views::{DateView, LinkView};
use super::{Languages, Renderer, offline};
use crate::common::address::{self, BaseUrl};
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::files::Files;
use crate::project::content::Content;
use crate::schedule::Schedule;

/// How many days the feed reaches back.
const RECENT_DAYS: usize = 60;

pub struct RenderedLanguage<'a> {
    pub(super) renderer: Renderer<'a>,
    pub(super) files: Files,
    /// The addresses of the pages that belong in a sitemap, apart from the days'.
    pub(super) pages: Value,
    /// What the templates in `root/` are told about the days.
    pub(super) root_context: Value,
}

impl<'a> Renderer<'a> {
    pub fn render_language(
        mut self,
        content: &mut Content,
        schedule: &Schedule,
        levels: &[(Date, Vec<Level>)],
        languages: &Arc<Languages>,
    ) -> Result<RenderedLanguage<'a>> {
        self.locked_titles.clone_from(schedule.titles());
        self.add_globals(content, schedule, languages);
        content.name_headings(&self.ids_around_content()?, self.folder);
        let days = Day::all(content, schedule, levels);
        let so_far = &days[..days.partition_point(|day| day.date <= schedule.today)];
        let dates = so_far.iter().map(|day| DateView {
            date: day.date,
            number: day.number,
            weekday: day.date.weekday(),
        });
        let dates = context! { days => Serde(dates.collect::<Vec<_>>()) };

        let mut files = Files::default();
        self.add_days(&mut files, &days)?;
        let month_hashes = Serde(offline::add_months(&mut files, &days)?);
        let pages =
            self.add_pages(&mut files, so_far.last().unwrap_or(&days[0]), content, &dates)?;
        offline::add_pages(&mut files, &self.offline_paths(content))?;
        let top = self.config.base_url.as_ref().map_or_else(|| self.top(""), BaseUrl::to_string);
        let recent_days: Vec<Value> = so_far
            .par_iter()
            .rev()
            .take(RECENT_DAYS)
            .map(|day| {
                let note = day.note.map(|note| note.to_html_without_spoilers(&top));
                context! { note, ..self.day_value(day, &top) }
            })
            .collect();
        let root_context = context! { recent_days, month_hashes, ..dates };
        Ok(RenderedLanguage { renderer: self, files, pages: pages.into(), root_context })
    }

    /// The paths of the pages that open with no network: the home page, the tools and the menu's pages.
    fn offline_paths(&self, content: &Content) -> Vec<String> {
        let standalone = self.theme.standalone_pages().map(|(_, path)| path);
        let in_menu = content.pages.iter().filter(|page| page.nav_title.is_some());
        [String::new()]
            .into_iter()
            .chain(standalone)
            .chain(in_menu.map(|page| page.path.clone()))
            .collect()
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
            ("listed_rulesets", self.config.rulesets.listed_for_practice().map(views).into()),
            ("tools_left_out", self.config.tools.left_out().collect()),
            ("classroom_tools", self.config.tools.classroom().collect()),
            ("hooks", self.theme.hooks.clone().into()),
            ("translations", translations),
            ("nav", Serde(nav.collect::<Vec<_>>()).into()),
            (
                "tool_paths",
                self.theme
                    .standalone_pages()
                    .map(|(_, path)| address::encode(&path).into_owned())
                    .collect(),
            ),
            ("asset_hash", assets.hash.as_str().into()),
            (
                "asset_files",
                assets.files.keys().map(|name| address::encode(name).into_owned()).collect(),
            ),
        ] {
            self.templates.add_global(name, value);
        }
    }
}
