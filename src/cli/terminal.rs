//! Where words go: results to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use annotate_snippets::{Level, Renderer};
use clap::builder::styling::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde::Serialize;

use crate::site::{Diagnostic, IoContext, Notice, Observer, Result};

const NOTE: Style = AnsiColor::Cyan.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();

pub struct Terminal {
    /// Hidden except while dealing, and wherever standard error is not a terminal.
    progress: ProgressBar,
}

impl Terminal {
    pub fn new() -> Self {
        let style =
            ProgressStyle::with_template("Dealing {wide_bar} {human_pos}/{human_len} boards");
        Self {
            progress: ProgressBar::hidden()
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())),
        }
    }

    /// Prints a result, and says whether anyone is still reading.
    ///
    /// A reader that has gone, as `head` does, is no failure, and leaves the exit code as it was.
    pub fn print(&self, result: impl Display) -> Result<bool> {
        self.hide_progress();
        match io::stdout().lock().write_all(format!("{result}\n").as_bytes()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
            written => written.doing("write to", Path::new("standard output")).map(|()| true),
        }
    }

    pub fn print_json(&self, result: &impl Serialize) -> Result<bool> {
        self.print(serde_json::to_string(result)?)
    }

    /// Tells the person at the terminal something that is not a result.
    pub fn remark(&self, remark: impl Display) {
        // If standard error is closed there is nobody left to tell.
        self.progress.suspend(|| writeln!(anstream::stderr(), "{remark}").ok());
    }

    pub fn warn(&self, warning: impl Display) {
        self.remark(format_args!("{WARNING}warning{WARNING:#}: {warning}"));
    }

    pub fn report(&self, failure: &Diagnostic) {
        self.hide_progress();
        self.remark(failure.render(&Renderer::styled()));
    }

    fn hide_progress(&self) {
        self.progress.finish_and_clear();
        self.progress.set_draw_target(ProgressDrawTarget::hidden());
    }
}

impl Observer for Terminal {
    fn notice(&self, notice: Notice) {
        if notice.is_warning() {
            self.warn(notice);
        } else {
            self.remark(format_args!("{NOTE}note{NOTE:#}: {notice}"));
        }
    }

    fn flaw(&self, flaw: &Diagnostic) {
        self.remark(flaw.render_as(Level::WARNING, &Renderer::styled()));
    }

    fn dealing(&self, boards: u64) {
        if boards > 0 {
            self.progress.reset();
            self.progress.set_length(boards);
            self.progress.set_draw_target(ProgressDrawTarget::stderr());
        }
    }

    fn dealt(&self, boards: u64) {
        self.progress.inc(boards);
        if Some(self.progress.position()) >= self.progress.length() {
            self.hide_progress();
        }
    }
}
