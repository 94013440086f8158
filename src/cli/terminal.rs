//! Terminal output: results go to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use annotate_snippets::{Level, Renderer};
use clap::builder::styling::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde::Serialize;

use crate::common::diagnostic::{Diagnostic, IoContext, Result};
use crate::common::notice::{Notice, Observer};

const NOTE: Style = AnsiColor::Cyan.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();
const SPINNER: &str = "{spinner} {msg} {elapsed}";
const BAR: &str = "{spinner} {msg} {wide_bar} {percent}% {elapsed}";
const TICK: Duration = Duration::from_millis(100);

pub struct Terminal {
    /// Hidden except during slow work, and wherever standard error is not a terminal.
    progress: ProgressBar,
}

impl Terminal {
    pub fn new() -> Self {
        Self { progress: ProgressBar::hidden() }
    }

    /// Shows a spinner labelled `work` until something is printed. It becomes a progress bar once
    /// the length is known.
    pub fn begin(&self, work: &'static str) {
        self.progress.reset();
        self.progress.unset_length();
        self.progress.set_message(work);
        self.progress.set_style(style(SPINNER));
        self.progress.set_draw_target(ProgressDrawTarget::stderr());
        // One search can take seconds, in which the count stands still.
        self.progress.enable_steady_tick(TICK);
    }

    /// Counts `more` parts of the work as done, out of `length`.
    pub fn advance(&self, more: u64, length: u64) {
        if self.progress.length().is_none() {
            self.progress.set_length(length);
            self.progress.set_style(style(BAR));
        }
        self.progress.inc(more);
        // Removing repeats and rendering come after the counted work, and can take as long.
        if self.progress.position() >= length {
            self.progress.set_style(style(SPINNER));
            self.progress.set_message("Working");
        }
    }

    /// Prints a result. Returns false if the reader has closed the pipe.
    ///
    /// A closed pipe, as after `| head`, is not an error and does not affect the exit code.
    pub fn print(&self, result: impl Display) -> Result<bool> {
        self.hide_progress();
        match io::stdout().lock().write_all(format!("{result}\n").as_bytes()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
            written => written.context("write to", Path::new("standard output")).map(|()| true),
        }
    }

    pub fn print_json(&self, result: &impl Serialize) -> Result<bool> {
        self.print(serde_json::to_string(result)?)
    }

    /// Tells the person at the terminal something that is not a result.
    pub fn remark(&self, remark: impl Display) {
        self.hide_progress();
        // If standard error is closed there is nobody left to tell.
        writeln!(anstream::stderr(), "{remark}").ok();
    }

    pub fn warn(&self, warning: impl Display) {
        self.remark(format_args!("{WARNING}warning{WARNING:#}: {warning}"));
    }

    pub fn report(&self, failure: &Diagnostic) {
        self.remark(failure.render(&Renderer::styled()));
    }

    fn hide_progress(&self) {
        self.progress.disable_steady_tick();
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

    fn failed_check(&self, failure: &Diagnostic) {
        self.remark(failure.render_as(Level::WARNING, &Renderer::styled()));
    }

    fn dealing(&self, boards: u64) {
        if boards > 0 {
            self.begin("Dealing");
            self.advance(0, boards);
        }
    }

    fn dealt(&self, boards: u64) {
        self.advance(boards, self.progress.length().unwrap_or(0));
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner())
}
