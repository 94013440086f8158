//! `sumsmith reopen`.

use clap::Args;

use super::load::load_site_settings;
use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::common::diagnostic::Result;
use crate::common::folder_guard::FolderGuard;
use crate::input::Root;
use crate::schedule;

/// Free the days that a wrong clock froze in the lock, and trim those beyond the site's last
#[derive(Args)]
#[command(after_help = "\
Every day that has begun by this computer's clock keeps its boards.

Examples:
  sumsmith reopen
  sumsmith reopen --root my-puzzles")]
pub struct Reopen {
    /// Go on though the lock or git's history suggests that this computer's clock is behind
    #[arg(long)]
    clock_is_right: bool,
}

impl Reopen {
    pub fn run(self, root: &Root, terminal: &Terminal) -> Result<Outcome> {
        let _guard = FolderGuard::wait_for(root.path(), terminal)?;
        let (config, strings) = load_site_settings(root, terminal)?;
        let reopened = schedule::reopen(root, &config, self.clock_is_right, terminal)?;
        let is_changed = reopened.freed + reopened.dropped > 0;
        let values = [
            ("today", reopened.today.to_string()),
            ("freed", reopened.freed.to_string()),
            ("dropped", reopened.dropped.to_string()),
        ];
        let key = if is_changed { "editor.reopen.done" } else { "editor.reopen.nothing" };
        terminal.print(strings.say(key, &values))?;
        Ok(Outcome::Yes)
    }
}
