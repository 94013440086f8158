//! `sumsmith theme`.

use clap::{Args, Subcommand};

use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::common::diagnostic::Result;
use crate::input::Root;
use crate::project::theme;

/// List the built-in templates and styles, copy some out to edit, or see how yours differ
#[derive(Args)]
#[command(after_help = "\
Examples:
  sumsmith theme list
  sumsmith theme copy hooks/footer.html assets/css/page.css
  sumsmith theme diff")]
pub struct Theme {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// List the built-in files that you can replace, and mark those that you have changed
    List,
    /// Copy built-in files into templates/, without overwriting your changes
    Copy {
        /// A name from `sumsmith theme list`
        #[arg(value_name = "FILE", required = true)]
        files: Vec<String>,
    },
    /// Show how your files differ from the built-in ones that they replace
    Diff {
        /// Only these [default: all]
        #[arg(value_name = "FILE")]
        files: Vec<String>,
    },
}

impl Theme {
    pub fn run(self, root: &Root, terminal: &Terminal) -> Result<Outcome> {
        match self.action {
            Action::List => {
                for file in theme::theme_files(root, &[])? {
                    let mark = if file.edited()?.is_some() { "  (yours)" } else { "" };
                    terminal.print(format_args!("{}{mark}", file.name()))?;
                }
            }
            Action::Copy { files } => {
                for path in theme::copy_theme_files(root, &files)? {
                    terminal.print(format_args!("Wrote {}", path.display()))?;
                }
            }
            Action::Diff { files } => {
                let files = theme::theme_files(root, &files)?;
                let diffs: Vec<String> = files
                    .iter()
                    .filter_map(|file| file.diff().transpose())
                    .collect::<Result<_>>()?;
                if diffs.is_empty() {
                    terminal.remark("No built-in file is changed.");
                }
                for diff in diffs {
                    terminal.print(diff.trim_end_matches('\n'))?;
                }
            }
        }
        Ok(Outcome::Yes)
    }
}
