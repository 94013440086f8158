//! `sumsmith restore`.

use clap::Args;

use super::Outcome;
use super::arguments::{Output, Today};
use super::planned::load_site_settings;
use super::terminal::Terminal;
use crate::site::{Clock, FolderGuard, Result, Root, Schedule};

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
        let _turn = FolderGuard::wait_for(root.path(), terminal)?;
        let (config, strings) = load_site_settings(root, terminal)?;
        let (clock, output) = (Clock::read(&config, self.today.today), self.output.folder(root)?);
        let is_changed = Schedule::restore(root, &config, clock, &output, terminal)?;
        let key = if is_changed { "editor.restore.done" } else { "editor.restore.nothing" };
        terminal.print(strings.say(key, &[]))?;
        Ok(Outcome::Yes)
    }
}
