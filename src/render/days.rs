//! Each day's page and `boards.json`, and the home page.

use std::sync::Arc;

use minijinja::context;
use minijinja::value::{Serde, Value};
use rayon::prelude::*;

use super::Renderer;
use super::day_page_cache::DayPageCache;
use super::first_view::{FirstView, FirstViewCache};
use super::views::{BoardsText, BoardsView, DayView, FirstViewField};
use crate::common::address;
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::files::Files;
use crate::common::html::Tags;
use crate::project::content::{Content, Markdown};
use crate::schedule::{DailyBoards, Schedule};

/// A day, with all that its files show.
pub struct Day<'a> {
    pub date: Date,
    pub number: u32,
    note: Option<&'a Markdown>,
    rulesets: &'a [DailyBoards],
    /// One for each of `rulesets`.
    first_views: Vec<Arc<FirstView>>,
}

impl<'a> Day<'a> {
    pub fn all(content: &'a Content, schedule: &'a Schedule) -> Vec<Self> {
        let note = |date| content.days.get(&date)?.note.as_ref();
        let mut first_views = FirstViewCache::default();
        let day = |(date, rulesets): (Date, &'a [DailyBoards])| Self {
            date,
            number: schedule.puzzle_number(date),
            note: note(date),
            rulesets,
            first_views: rulesets.iter().map(|daily| first_views.get(daily)).collect(),
        };
        schedule.days().map(day).collect()
    }

    pub fn path(&self) -> String {
        format!("{}/", self.date)
    }

    fn levels(&self) -> impl Iterator<Item = (&DailyBoards, &FirstView)> {
        self.rulesets.iter().zip(self.first_views.iter().map(Arc::as_ref))
    }
}

impl Renderer<'_> {
    pub(super) fn add_days(&self, files: &mut Files, days: &[Day]) -> Result<()> {
        // The first day is rendered alone, so that a template with an endless loop fails only once.
        let path = days[0].path();
        self.check_page("play.html", &Tags::of(self.play_page(&days[0], &path)?.as_bytes()))?;
        let cache = self
            .theme
            .has_plain_days
            .then(|| DayPageCache::new(self, self.play_context(&days[0], &path)))
            .transpose()?;
        let page = |day: &Day, path: &str| match &cache {
            Some(cache) => cache.page(path, self.play_context(day, path)),
            None => self.play_page(day, path),
        };
        let rendered: Vec<Result<_>> = days
            .par_iter()
            .map(|day| Ok((page(day, &day.path())?, self.boards_json(day)?)))
            .collect();
        for (day, rendered) in days.iter().zip(rendered) {
            let (page, boards) = rendered?;
            files.add(address::file_of(&day.path()), page, "play.html")?;
            files.add(day.path() + "boards.json", boards, "play.html")?;
        }
        Ok(())
    }

    /// The page that plays `day`: its own, or the home page if `path` is empty.
    pub(super) fn play_page(&self, day: &Day, path: &str) -> Result<String> {
        let html = self.render("play.html", path, self.play_context(day, path))?;
        self.templates.require("play.html", html)
    }

    fn play_context(&self, day: &Day, path: &str) -> Value {
        context! { day => self.day_value(day, &self.top(path)), is_home => path.is_empty() }
    }

    /// What scripts fetch to play `day` from another page.
    fn boards_json(&self, day: &Day) -> Result<Vec<u8>> {
        let note_html = day.note.map(|note| note.to_html(&self.top(&day.path())));
        Ok(serde_json::to_vec(&DayView { note_html, ..self.day_view(day, day.note.is_some()) })?)
    }

    /// `day` for a template, with the links in its note relative to `top`.
    pub(super) fn day_value(&self, day: &Day, top: &str) -> Value {
        let mut view = self.day_view(day, day.note.map(|note| note.to_html(top)));
        for (view, (daily, first_view)) in view.rulesets.iter_mut().zip(day.levels()) {
            view.first_view = FirstViewField::Attribute(&first_view.attribute);
            view.list = daily.boards.iter().map(|solved| (&solved.board).into()).collect();
        }
        Serde(view).into()
    }

    fn day_view<'d, Note>(&self, day: &'d Day, note: Note) -> DayView<'d, Note> {
        let boards_view = |(daily, first_view): (&'d DailyBoards, &'d FirstView)| BoardsView {
            ruleset: self.ruleset_view(&daily.inputs.name, &daily.inputs.ruleset),
            boards: BoardsText(&daily.boards),
            first_view: FirstViewField::Json(&first_view.json),
            list: Vec::new(),
        };
        DayView {
            date: day.date,
            number: day.number,
            note,
            note_html: None,
            rulesets: day.levels().map(boards_view).collect(),
        }
    }
}
