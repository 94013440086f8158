//! Error reporting. Each module defines its own error types, and a [`Diagnostic`] carries any of
//! them, with the offending line, up to the command that prints it.

use std::error::Error;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// An error, and its location in a file if it has one.
///
/// The first line of the error's message names the cause. Any further lines say how to fix it.
#[derive(Debug)]
pub struct Diagnostic {
    error: Box<dyn Error + Send + Sync>,
    location: Option<Box<Location>>,
}

/// A span within one line of a file.
#[derive(Clone, Debug)]
pub struct Location {
    path: String,
    line_number: usize,
    line: String,
    span: Range<usize>,
}

impl<E: Error + Send + Sync + 'static> From<E> for Diagnostic {
    fn from(error: E) -> Self {
        Self { error: Box::new(error), location: None }
    }
}

impl Diagnostic {
    pub fn at(self, location: Location) -> Self {
        Self { location: Some(Box::new(location)), ..self }
    }

    /// Formats the error as a compiler would: the cause, the underlined line, and the remedy.
    pub fn render(&self, renderer: &Renderer) -> String {
        self.render_as(Level::ERROR, renderer)
    }

    pub fn render_as(&self, level: Level, renderer: &Renderer) -> String {
        let message = self.error.to_string();
        let mut lines = message.lines();
        let title = level.primary_title(lines.next().unwrap_or_default());
        let snippet = self.location.iter().map(|location| {
            Snippet::source(&location.line)
                .path(&location.path)
                .line_start(location.line_number)
                .annotation(AnnotationKind::Primary.span(location.span.clone()))
        });
        let remedies = lines.map(|line| Level::HELP.message(line));
        renderer.render(&[title.elements(snippet).elements(remedies)])
    }
}

impl Location {
    /// The location of the bytes `span` of `text`, cut off at the end of their first line.
    pub fn new(path: &str, text: &str, span: Range<usize>) -> Self {
        let start = text.floor_char_boundary(span.start.min(text.trim_end_matches('\n').len()));
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |length| start + length);
        let end = text.floor_char_boundary(span.end.clamp(start, line_end));
        Self {
            path: path.to_owned(),
            line_number: text[..line_start].matches('\n').count() + 1,
            line: text[line_start..line_end].to_owned(),
            span: start - line_start..end - line_start,
        }
    }

    /// Attaches this location to `error`.
    pub fn error(&self, error: impl Into<Diagnostic>) -> Diagnostic {
        error.into().at(self.clone())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("cannot {action} `{}`: {cause}", path.display())]
struct FileError {
    action: &'static str,
    path: PathBuf,
    cause: io::Error,
}

/// Adds what was being done, and to which file, to an error from the operating system.
pub trait IoContext<T> {
    fn context(self, action: &'static str, path: &Path) -> Result<T>;
}

impl<T> IoContext<T> for io::Result<T> {
    fn context(self, action: &'static str, path: &Path) -> Result<T> {
        self.map_err(|cause| FileError { action, path: path.to_owned(), cause }.into())
    }
}

/// The hint for an unknown name: the closest known name, or else a list of all of them.
pub fn suggestion<'a>(unknown: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    match nearest(unknown, known.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("choose from {}", known.join(", ")),
    }
}

/// A final line for an error message that suggests `nearest`, or nothing if that is `None`.
pub fn did_you_mean(nearest: Option<&str>) -> String {
    nearest.map(|name| format!("\ndid you mean `{name}`?")).unwrap_or_default()
}

/// The known name that is most similar to `unknown`, unless none is close.
pub fn nearest<'a>(unknown: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    known
        .into_iter()
        .map(|name| (strsim::normalized_damerau_levenshtein(unknown, name), name))
        .filter(|(similarity, _)| *similarity >= 0.5)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}
