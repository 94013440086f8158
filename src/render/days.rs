//! Each day's page and `boards.json`, and the home page.

use minijinja::context;
use minijinja::value::{Serde, Value};
use rayon::prelude::*;

use super::Renderer;
use super::day_page_cache::DayPageCache;
use super::levels::Level;
use super::views::{DayJson, LevelJson};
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
    pub note: Option<&'a Markdown>,
    levels: &'a [Level<'a>],
}

impl<'a> Day<'a> {
    pub fn all(
        content: &'a Content,
        schedule: &Schedule,
        days: &'a [(Date, Vec<Level>)],
    ) -> Vec<Self> {
        let day = |(date, levels): &'a (Date, Vec<Level>)| Self {
            date: *date,
            number: schedule.puzzle_number(*date),
            note: content.days.get(date).and_then(|file| file.note.as_ref()),
            levels,
        };
        days.iter().map(day).collect()
    }

    pub fn path(&self) -> String {
        format!("{}/", self.date)
    }

    /// The first level whose first board is not under a clock, in that level or in any other. An old
    /// lock may hold the same boards for a timed level and an untimed one.
    fn first_untimed(&self) -> Option<&DailyBoards> {
        let dailies = || self.levels.iter().map(|level| level.daily);
        let timed =
            || dailies().filter(|daily| daily.inputs.ruleset.settings().time_limit.is_some());
        let is_timed =
            |board| timed().flat_map(|daily| &daily.boards).any(|other| other.board == board);
        dailies().find(|daily| daily.boards.first().is_some_and(|first| !is_timed(first.board)))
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

    /// A sentence that gives the day's first public board, unless every level is under a clock.
    fn describe(&self, day: &Day) -> Option<String> {
        let daily = day.first_untimed()?;
        let (board, ruleset) = (daily.boards.first()?.board, &daily.inputs.ruleset);
        let view = self.ruleset_view(&daily.inputs.name, ruleset);
        let tiles: Vec<_> = board.tiles().iter().map(u32::to_string).collect();
        let values = [
            ("game", self.strings.say(&format!("rules.game.{}", view.game), &[])),
            ("level", view.title),
            ("target", board.target().to_string()),
            ("tiles", tiles.join(", ")),
        ];
        let is_alone = daily.boards.len() == 1;
        let key = if is_alone { "site.describe.board" } else { "site.describe.first_board" };
        Some(self.strings.say(key, &values))
    }

    /// What scripts fetch to play `day` from another page.
    fn boards_json(&self, day: &Day) -> Result<Vec<u8>> {
        let rulesets = day.levels.iter().map(|level| LevelJson {
            ruleset: self.ruleset_view(&level.daily.inputs.name, &level.daily.inputs.ruleset),
            boards: &level.text,
            first_view: &level.first_view.json,
        });
        Ok(serde_json::to_vec(&DayJson {
            date: day.date,
            number: day.number,
            note: day.note.is_some(),
            note_html: day.note.map(|note| note.to_html(&self.top(&day.path()))),
            rulesets: rulesets.collect(),
        })?)
    }

    /// `day` for a template, with the links in its note relative to `top`.
    pub(super) fn day_value(&self, day: &Day, top: &str) -> Value {
        let ruleset = |Level { daily, text, list, first_view }: &Level| {
            let view = self.ruleset_view(&daily.inputs.name, &daily.inputs.ruleset);
            context! { boards => text.clone(), list, first_view => first_view.attribute.clone(), ..Value::from(Serde(view)) }
        };
        context! {
            date => Serde(day.date),
            number => day.number,
            description => self.describe(day),
            note => day.note.map(|note| note.to_html(top)),
            rulesets => day.levels.iter().map(ruleset).collect::<Value>(),
        }
    }
}
