//! `sumsmith strings`.

use clap::Args;

use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::common::diagnostic::Result;
use crate::common::language::Language;
use crate::input::Root;
use crate::project::config::Config;
use crate::project::strings::Strings;

/// Print all of the site's wording, as a file to reword or translate
#[derive(Args)]
#[command(after_help = "\
Examples:
  sumsmith strings
  sumsmith strings --language en > strings/it.toml")]
pub struct PrintStrings {
    /// The language to print [default: the site's first]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
}

impl PrintStrings {
    pub fn run(self, root: &Root, terminal: &Terminal) -> Result<Outcome> {
        let mut config = Config::load(root)?;
        if let Some(language) = self.language {
            config.languages = vec![language.into()];
        }
        terminal.print(Strings::load(root, &config, terminal)?.to_toml()?.trim_end())?;
        Ok(Outcome::Yes)
    }
}
