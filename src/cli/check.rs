//! `sumsmith check`.

use clap::Args;

use super::arguments::Destination;
use super::terminal::Terminal;
use super::{Outcome, build};
use crate::common::diagnostic::Result;
use crate::input::Root;
use crate::project::edition::Edition;
use crate::site::Site;

/// Check all that a build would, and the links inside the site, without writing anything
#[derive(Args)]
#[command(after_help = "\
Examples:
  sumsmith check
  sumsmith check --root my-puzzles --today 2027-03-14")]
pub struct Check {
    #[command(flatten)]
    destination: Destination,
}

impl Check {
    pub fn run(self, root: Root, terminal: &Terminal) -> Result<Outcome> {
        let site = Site::assemble(&self.destination.build_options(root), terminal)?;
        site.editions.iter().for_each(|edition| report_gaps(edition, terminal));
        let flaws = site.failed_checks();
        if !flaws.is_empty() {
            flaws.iter().for_each(|flaw| terminal.report(flaw));
            return Ok(Outcome::Failed);
        }
        terminal.print(site.strings().say("commands.check.done", &build::extent(&site)))?;
        Ok(Outcome::Yes)
    }
}

/// Lists what has not been translated.
fn report_gaps(Edition { strings, content, .. }: &Edition, terminal: &Terminal) {
    let language = strings.language();
    let warn_of = |lack: String, names: Vec<String>| {
        if !names.is_empty() {
            terminal.warn(format_args!("{lack}:\n  {}", names.join("\n  ")));
        }
    };
    warn_of(
        format!("strings/{language}.toml lacks these strings, so they stay in English"),
        strings.missing().iter().cloned().collect(),
    );
    let gaps = strings.missing_forms();
    warn_of(
        format!("strings/{language}.toml lacks these plural forms, so `other` stands in"),
        gaps.iter().map(|(key, forms)| format!("{key}: {}", forms.join(", "))).collect(),
    );
    warn_of(
        format!("content/{language}/ lacks these pages, so they stay in English"),
        content.untranslated.clone(),
    );
}
