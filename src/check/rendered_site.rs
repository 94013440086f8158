//! What the checks look at.

use rayon::prelude::*;

use crate::common::date::Date;
use crate::common::diagnostic::Diagnostic;
use crate::common::files::Files;
use crate::common::html::Tags;
use crate::project::config::Config;
use crate::project::content::Markdown;
use crate::project::edition::Edition;
use crate::project::theme::Theme;
use crate::schedule::Schedule;

/// A rendered site, together with the sources that its problems are traced back to.
pub struct RenderedSite<'a> {
    pub config: &'a Config,
    pub editions: &'a [Edition],
    pub schedule: &'a Schedule,
    pub theme: &'a Theme,
    pub files: &'a Files,
}

/// The path of an HTML file, and its tags.
pub type ParsedPage<'a> = (&'a str, Tags);

impl RenderedSite<'_> {
    pub(super) fn parse_pages(&self) -> Vec<ParsedPage<'_>> {
        let pages: Vec<_> =
            self.files.iter().filter(|(path, _)| self.needs_checking(path)).collect();
        pages.into_par_iter().map(|(path, html)| (path, Tags::of(html))).collect()
    }

    /// Most pages are days' pages. When those all have the same markup, only the first is checked.
    fn needs_checking(&self, path: &str) -> bool {
        let folder = path.strip_suffix("/index.html").and_then(|folder| folder.rsplit('/').next());
        let is_later_day = folder
            .and_then(|name| name.parse::<Date>().ok())
            .is_some_and(|day| day != self.schedule.start && self.schedule.covers(day));
        path.ends_with(".html") && !(is_later_day && self.theme.has_plain_days)
    }

    /// All Markdown in every language, including the notes of days that are not built yet. A broken
    /// link in such a note would otherwise go unnoticed until it stopped a daily deploy.
    pub(super) fn texts(&self) -> impl Iterator<Item = &Markdown> {
        self.editions
            .iter()
            .flat_map(|edition| edition.content.texts(|date| date >= self.schedule.start))
    }

    /// Points `error` at the first of the publisher's templates that contains `text`, if any does.
    pub(super) fn locate_in_templates(
        &self,
        text: &str,
        error: impl Into<Diagnostic>,
    ) -> Diagnostic {
        let templates = self.theme.templates.values();
        let found = templates
            .filter(|template| !template.is_built_in() && !text.is_empty())
            .find_map(|template| Some((template, template.text.find(text)?)));
        match found {
            Some((template, at)) => template.error_at(at..at + text.len(), error),
            None => error.into(),
        }
    }
}
