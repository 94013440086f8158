//! `sumsmith build`.

use std::path::Path;
use std::time::Instant;

use clap::Args;

use super::arguments::{Output, PublishArgs};
use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::common::diagnostic::Result;
use crate::common::notice::{Notice, Observer};
use crate::input::Root;
use crate::output;
use crate::site::Site;

/// Deal the boards, and write the site as a folder to upload to any web host
#[derive(Args)]
#[command(after_help = "\
One build is enough: after the last built day, players' devices deal the boards. Build again to
publish an edit, or to add days to the feed. The boards are recorded in sumsmith.lock, so that a
later build changes no published day.

Examples:
  sumsmith build
  sumsmith build --output public --base-url https://example.org/sums/
  sumsmith build --today 2027-03-14 --locked")]
pub struct Build {
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    publish: PublishArgs,
    /// Fail rather than change sumsmith.lock
    #[arg(long)]
    locked: bool,
    /// Allow published days to change, as when sumsmith.lock was deleted on purpose
    #[arg(long, conflicts_with = "locked")]
    start_over: bool,
}

impl Build {
    pub fn run(self, root: Root, terminal: &Terminal) -> Result<Outcome> {
        let started = Instant::now();
        let folder = self.output.folder(&root)?;
        let options = self.publish.build_options(root)?;
        let published = output::publish(&options, &folder, self.locked, self.start_over, terminal)?;
        let site = &published.site;
        report_days_dealt_by_devices(site, terminal);
        let mut values = summary_values(site);
        values.extend([
            ("new", site.schedule.new_boards.to_string()),
            ("folder", folder.display().to_string()),
            ("written", published.written.to_string()),
            ("removed", published.removed.to_string()),
            ("seconds", format!("{:.2}", started.elapsed().as_secs_f64())),
        ]);
        terminal.print(site.strings().say("commands.build.done", &values))?;
        if site.config.found && !site.schedule.had_lock() {
            terminal.remark(publishing_advice(site, &folder));
        }
        // Freeing a large site takes time, and the process is about to exit anyway.
        std::mem::forget(published);
        Ok(Outcome::Yes)
    }
}

/// What to do after a site's first build.
fn publishing_advice(site: &Site, folder: &Path) -> String {
    let (folder, last) = (folder.display(), site.schedule.last);
    format!(
        "\nTo publish, upload the folder `{folder}` to any web host. After {last}, players' devices deal the boards.\n\
         Keep sumsmith.lock with your config: it stops a later build from changing published days."
    )
}

fn report_days_dealt_by_devices(site: &Site, observer: &dyn Observer) {
    if let Some(first) = site.schedule.first_dealt_late {
        observer.notice(Notice::DaysDealtByDevices { first });
    }
}

/// The site's numbers of days and boards and its dates, to fill in a summary line.
pub fn summary_values(site: &Site) -> Vec<(&'static str, String)> {
    let counted = |key, count: usize| site.strings().say(key, &[("count", count.to_string())]);
    vec![
        ("days", counted("commands.days", site.schedule.days().count())),
        ("boards", counted("commands.boards", site.schedule.board_count())),
        ("start", site.schedule.start.to_string()),
        ("last", site.schedule.last.to_string()),
    ]
}
