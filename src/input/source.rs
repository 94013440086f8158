//! A text file, made independent of the editor that saved it.

use std::ops::Range;

use encoding_rs::UTF_8;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::common::diagnostic::{Diagnostic, Location, Result};

/// How messages start the name of a file that the program carries.
pub const BUILT_IN: &str = "<built in>";

/// UTF-8 text with `\n` line ends, composed accents, no byte-order mark and no control characters
/// but tabs.
#[derive(Clone, Debug)]
pub struct Source {
    /// The file's name in messages.
    pub path: String,
    pub text: String,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(
        "this line is not in the encoding UTF-8; it may be Windows-1252 or Latin-1\nsave the file with the encoding UTF-8"
    )]
    Legacy,
    #[error(
        "this line holds a zero byte, so the file is not text or is in an unmarked encoding\nsave it with the encoding UTF-8"
    )]
    Zero,
    #[error("this line holds the invisible control character U+{0:04X}\ndelete it")]
    Control(u32),
}

impl Source {
    pub fn decode(path: String, bytes: &[u8]) -> Result<Self> {
        let (decoded, _, is_malformed) = UTF_8.decode(bytes);
        let mut text = compose(decoded.trim_start_matches('\u{FEFF}'));
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        let source = Self { path, text };
        if is_malformed {
            let at = source.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            return Err(source.error_at(at..at, Fault::Legacy));
        }
        let is_stray = |byte: &u8| byte.is_ascii_control() && !matches!(byte, b'\n' | b'\t');
        match source.text.bytes().enumerate().find(|(_, byte)| is_stray(byte)) {
            Some((at, 0)) => Err(source.error_at(at..at + 1, Fault::Zero)),
            Some((at, byte)) => Err(source.error_at(at..at + 1, Fault::Control(byte.into()))),
            None => Ok(source),
        }
    }

    pub fn is_built_in(&self) -> bool {
        self.path.starts_with(BUILT_IN)
    }

    pub fn locate(&self, span: Range<usize>) -> Location {
        Location::new(&self.path, &self.text, span)
    }

    pub fn error_at(&self, span: Range<usize>, fault: impl Into<Diagnostic>) -> Diagnostic {
        fault.into().at(self.locate(span))
    }

    /// Each line without its line end, and where it lies.
    pub fn lines(&self) -> impl Iterator<Item = (&str, Range<usize>)> {
        self.text.split_terminator('\n').scan(0, |next, line| {
            let span = *next..*next + line.len();
            *next = span.end + 1;
            Some((line, span))
        })
    }
}

/// Joins each letter to its accent. macOS keeps the two apart, which looks the same on screen.
pub fn compose(text: &str) -> String {
    if text.is_ascii() || is_nfc(text) { text.to_owned() } else { text.nfc().collect() }
}
