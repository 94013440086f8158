//! `sumsmith check`.

use clap::Args;

use super::arguments::PublishArgs;
use super::build;
use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::check::lints;
use crate::common::diagnostic::Result;
use crate::input::Root;
use crate::site::Site;

/// Look for errors, broken links and missing translations, without writing anything
#[derive(Args)]
#[command(after_help = "\
Examples:
  sumsmith check
  sumsmith check --root my-puzzles --today 2027-03-14")]
pub struct Check {
    #[command(flatten)]
    publish: PublishArgs,
}

impl Check {
    pub fn run(self, root: Root, terminal: &Terminal) -> Result<Outcome> {
        let site = Site::assemble(&self.publish.build_options(root)?, terminal)?;
        lints::report_missing_translations(&site.editions, terminal);
        lints::report_partly_renamed_nouns(&site.editions, terminal);
        let failures = site.failed_checks();
        if !failures.is_empty() {
            failures.iter().for_each(|failure| terminal.report(failure));
            return Ok(Outcome::Failed);
        }
        terminal.print(site.strings().say("commands.check.done", &build::summary_values(&site)))?;
        Ok(Outcome::Yes)
    }
}
