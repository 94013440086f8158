//! `sumsmith serve`.

use clap::Args;

use super::arguments::Today;
use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::common::diagnostic::Result;
use crate::input::Root;
use crate::serve::Preview;

/// Preview the site on this computer while you edit it, without writing anything
#[derive(Args)]
#[command(after_help = "\
The page /__sumsmith/review/ shows the coming weeks' boards and solutions. It is never published.

Examples:
  sumsmith serve --open
  sumsmith serve --port 4000 --today 2027-03-14")]
pub struct Serve {
    /// The port to listen on; 0 takes any free one
    #[arg(long, short, value_name = "N", default_value_t = 2424)]
    port: u16,
    /// Open the site in a browser
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    today: Today,
}

impl Serve {
    pub fn run(mut self, root: Root, terminal: &Terminal) -> Result<Outcome> {
        let mut preview = Preview::bind(self.today.build_options(root)?, self.port)?;
        let mut announced = String::new();
        loop {
            match preview.rebuild(terminal) {
                Ok(files) => terminal.remark(format_args!(
                    "Built {files} files. Watching for changes; Ctrl+C stops."
                )),
                Err(failure) => terminal.report(&failure),
            }
            // An edit to `base_url` moves the site.
            if announced != preview.address() {
                announced = preview.address();
                terminal.print(&announced)?;
                terminal.remark(format_args!(
                    "Review the coming weeks at {}",
                    preview.review_address()
                ));
            }
            if std::mem::take(&mut self.open)
                && let Err(cause) = open::that_detached(&announced)
            {
                terminal.warn(format_args!("cannot open a browser: {cause}"));
            }
            preview.wait_for_change()?;
        }
    }
}
