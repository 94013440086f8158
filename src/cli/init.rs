//! `sumsmith init`.

use std::path::PathBuf;

use clap::Args;

use super::arguments::Today;
use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::common::diagnostic::Result;
use crate::common::language::Language;
use crate::project::config::Timezone;
use crate::project::starter;

const NEXT_STEPS: &str = "
Next, in that folder:
  sumsmith serve --open    Preview the site while you edit sumsmith.toml
  sumsmith build           Write it to site/, a folder to upload to any web host";

/// Start a site: write its config, a first page, and an optional workflow for GitHub Pages
#[derive(Args)]
#[command(mut_arg("today", |today| today.help("The day of puzzle No. 1 [default: this computer's date]")))]
#[command(after_help = format!("\
Examples:
  sumsmith init my-puzzles
  sumsmith init --language fr

{}", workflow_pin_advice()))]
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
        // In the evening in America, the date in UTC would give a site that opens only tomorrow.
        let local_today = Timezone::local().today();
        let today = self.today.given(local_today).unwrap_or(local_today);
        for file in starter::start_site(&folder, today, self.language, revision())? {
            let verb = if file.is_new { "Wrote" } else { "Kept your" };
            terminal.print(format_args!("{verb} {}", file.path.display()))?;
        }
        terminal.remark(NEXT_STEPS);
        if revision().is_empty() {
            terminal.remark(format_args!("\n{}", workflow_pin_advice()));
        }
        Ok(Outcome::Yes)
    }
}

/// The commit that this program was built from, or an empty string if `build.rs` could not tell.
fn revision() -> &'static str {
    // In a shared target folder, Cargo may reuse the output of `build.rs` from another checkout.
    let checkout = env!("SUMSMITH_REVISION_OF");
    if checkout == env!("CARGO_MANIFEST_DIR") { env!("SUMSMITH_REVISION") } else { "" }
}

/// Tells the publisher how to pin a deploy workflow to this build of Sumsmith.
fn workflow_pin_advice() -> String {
    let (revision, rust) = (revision(), env!("CARGO_PKG_RUST_VERSION"));
    if revision.is_empty() {
        return "\
Only if you deploy with GitHub: this Sumsmith does not know which commit it was built from, so set
SUMSMITH_REV in .github/workflows/deploy.yml to the full hash of a commit of Sumsmith."
            .to_owned();
    }
    format!(
        "A workflow deploys with this Sumsmith when it says:\n  SUMSMITH_REV: \"{revision}\"\n  RUST_VERSION: \"{rust}\""
    )
}
