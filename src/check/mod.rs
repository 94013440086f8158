//! Finds problems that do not stop a site from building.
//!
//! A *check* finds something broken, such as a dead link: `sumsmith build` warns of it, and
//! `sumsmith check` fails. A *lint* finds a likely mistake, and is only ever a warning.

mod links;
pub mod lints;
mod policy;
mod rendered_site;

pub use self::policy::report_blocked_images;
pub use self::rendered_site::RenderedSite;
use crate::common::date::Date;
use crate::common::diagnostic::Diagnostic;

#[derive(Debug, thiserror::Error)]
#[error(
    "a page is published as `/{0}/`, which that day's puzzles will need\nrename it; a note on that day belongs in content/days/"
)]
struct DayTaken(Date);

/// Runs every check, and returns one diagnostic for each problem.
pub fn run(site: &RenderedSite) -> Vec<Diagnostic> {
    let pages = site.parse_pages();
    let mut failures = links::broken_links(site, &pages);
    failures.extend(policy::blocked_resources(site, &pages));
    failures.extend(pages_on_future_days(site));
    failures
}

/// A page at the address of a future day would make the first build that reaches that day fail.
fn pages_on_future_days(site: &RenderedSite) -> impl Iterator<Item = Diagnostic> {
    site.files.iter().filter_map(|(path, _)| {
        let day: Date = path.strip_suffix("/index.html")?.parse().ok()?;
        (day > site.schedule.last).then(|| DayTaken(day).into())
    })
}
