//! `sumsmith init`.

use std::path::PathBuf;

use clap::Args;

use super::Outcome;
use super::arguments::Today;
use super::terminal::Terminal;
use crate::site::{self, Date, Language, Result};

/// Start a site: a config with a fresh seed, a page, and a workflow that deploys to GitHub Pages
#[derive(Args)]
#[command(after_help = "\
Examples:
  sumsmith init my-puzzles
  sumsmith init --language fr")]
pub struct Init {
    /// The folder to start it in [default: the current one]
    dir: Option<PathBuf>,
    /// The site's language [default: en]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    #[command(flatten)]
    today: Today,
}

impl Init {
    pub fn run(self, root: Option<PathBuf>, terminal: &Terminal) -> Result<Outcome> {
        let folder: PathBuf = root.into_iter().chain(self.dir).collect();
        for file in
            site::start_site(&folder, self.today.today.unwrap_or_else(Date::today), self.language)?
        {
            let verb = if file.is_new { "Wrote" } else { "Kept your" };
            terminal.print(format_args!("{verb} {}", file.path.display()))?;
        }
        terminal.remark(
            "\nIn that folder, edit sumsmith.toml and preview with `sumsmith serve --open`.",
        );
        terminal.remark(
            "Once the site is published, commit sumsmith.lock: it keeps past days from changing.",
        );
        Ok(Outcome::Yes)
    }
}
