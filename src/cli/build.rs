//! `sumsmith build`.

use std::time::Instant;

use clap::Args;

use super::arguments::{Output, PublishArgs};
use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::common::diagnostic::Result;
use crate::input::Root;
use crate::output;
use crate::site::Site;

/// Deal and verify the boards, and write the site
#[derive(Args)]
#[command(after_help = "\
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
    /// Accept the boards that the lock and the config now give, in place of those published
    #[arg(long, conflicts_with = "locked")]
    start_over: bool,
}

impl Build {
    pub fn run(self, root: Root, terminal: &Terminal) -> Result<Outcome> {
        let started = Instant::now();
        let folder = self.output.folder(&root)?;
        let options = self.publish.build_options(root);
        let published = output::publish(&options, &folder, self.locked, self.start_over, terminal)?;
        let site = &published.site;
        let mut values = summary_values(site);
        values.extend([
            ("new", site.schedule.new_boards.to_string()),
            ("folder", folder.display().to_string()),
            ("written", published.written.to_string()),
            ("removed", published.removed.to_string()),
            ("seconds", format!("{:.2}", started.elapsed().as_secs_f64())),
        ]);
        terminal.print(site.strings().say("commands.build.done", &values))?;
        // Freeing a large site takes time, and the process is about to exit anyway.
        std::mem::forget(published);
        Ok(Outcome::Yes)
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
