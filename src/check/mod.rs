//! What is wrong with a site that was built all the same. `build` warns of it, and `check` fails.

mod links;
pub mod lints;
mod policy;

use rayon::prelude::*;

use crate::common::date::Date;
use crate::common::diagnostic::Diagnostic;
use crate::common::html::Tags;
use crate::common::notice::Observer;
use crate::project::content::Markdown;
use crate::site::Site;

/// Its file's path, and what it holds.
type BuiltPage<'a> = (&'a str, Tags);

#[derive(Debug, thiserror::Error)]
#[error(
    "a page is published as `/{0}/`, which that day's puzzles will need\nrename it; a note on that day belongs in content/days/"
)]
struct DayTaken(Date);

impl Site {
    pub fn flaws(&self) -> Vec<Diagnostic> {
        let pages: Vec<_> =
            self.files.iter().filter(|(path, _)| self.needs_reading(path)).collect();
        let pages: Vec<BuiltPage> =
            pages.into_par_iter().map(|(path, html)| (path, Tags::of(html))).collect();
        let mut flaws = self.broken_links(&pages);
        flaws.extend(self.blocked_loads(&pages));
        flaws.extend(self.files_on_coming_days());
        flaws
    }

    /// A file in the place of a day's page would fail the first build to reach that day.
    fn files_on_coming_days(&self) -> impl Iterator<Item = Diagnostic> {
        self.files.iter().filter_map(|(path, _)| {
            let day: Date = path.strip_suffix("/index.html")?.parse().ok()?;
            (day > self.schedule.last).then(|| DayTaken(day).into())
        })
    }

    pub(crate) fn report_flaws(&self, observer: &dyn Observer) {
        self.flaws().iter().for_each(|flaw| observer.flaw(flaw));
    }

    /// The days are most of a site. Unless a template tells them apart, the first stands for them all.
    fn needs_reading(&self, path: &str) -> bool {
        let folder = path.strip_suffix("/index.html").and_then(|folder| folder.rsplit('/').next());
        let is_later_day = folder
            .and_then(|name| name.parse::<Date>().ok())
            .is_some_and(|day| day != self.schedule.start && self.schedule.covers(day));
        path.ends_with(".html") && !(is_later_day && self.editions[0].theme.has_plain_days)
    }

    /// All the Markdown that is published or will be, in every language. A flaw in a distant note
    /// would otherwise stop the daily deploy on the day when that note is first built.
    fn texts(&self) -> impl Iterator<Item = &Markdown> {
        self.editions
            .iter()
            .flat_map(|edition| edition.content.texts(|date| date >= self.schedule.start))
    }

    /// Points `fault` at the line of the publisher's templates that has `text`, if one has.
    fn at_its_template(&self, text: &str, fault: impl Into<Diagnostic>) -> Diagnostic {
        let mut own =
            self.editions[0].theme.templates.values().filter(|template| !template.is_built_in());
        match own
            .find_map(|template| Some((template, template.text.find(text)?)))
            .filter(|_| !text.is_empty())
        {
            Some((template, at)) => template.blame(at..at + text.len(), fault),
            None => fault.into(),
        }
    }
}
