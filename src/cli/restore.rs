//! `sumsmith restore`.

use clap::Args;

use super::arguments::{Output, Today};
use super::load::load_site_settings;
use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::common::diagnostic::Result;
use crate::common::folder_guard::FolderGuard;
use crate::input::Root;
use crate::schedule::{RestoredDays, RestoredFrom, Schedule};

/// Put the published boards back in the lock, after a merge, a revert or a loss
#[derive(Args)]
#[command(after_help = "\
The boards come from git's history and from the built site. Run this during a merge or a rebase
in which sumsmith.lock is in conflict, or whenever a build asks for it.

Examples:
  sumsmith restore
  sumsmith restore --output /var/www/puzzles")]
pub struct Restore {
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    today: Today,
}

impl Restore {
    pub fn run(self, root: &Root, terminal: &Terminal) -> Result<Outcome> {
        let _guard = FolderGuard::wait_for(root.path(), terminal)?;
        let (config, strings) = load_site_settings(root, terminal)?;
        let (clock, output) = (self.today.clock(&config), self.output.folder(root)?);
        let Some(restored) = Schedule::restore(root, &config, clock, &output, terminal)? else {
            terminal.print(strings.say("editor.restore.nothing", &[]))?;
            return Ok(Outcome::Yes);
        };
        if restored.is_empty() {
            terminal.print(strings.say("editor.restore.confirmed", &[]))?;
        }
        for RestoredDays { dates, source } in restored {
            let source = match source {
                RestoredFrom::Output => output.display().to_string(),
                RestoredFrom::Commit(hash) => {
                    strings.say("editor.restore.commit", &[("hash", hash)])
                }
                RestoredFrom::IncomingLock => strings.say("editor.restore.incoming", &[]),
            };
            let values = [
                ("count", dates.len().to_string()),
                ("first", dates[0].to_string()),
                ("last", dates[dates.len() - 1].to_string()),
                ("source", source),
            ];
            terminal.print(strings.say("editor.restore.days", &values))?;
        }
        terminal.print(strings.say("editor.restore.done", &[]))?;
        Ok(Outcome::Yes)
    }
}
