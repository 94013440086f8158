//! A text file, made independent of the editor that saved it.

use std::ops::Range;

use encoding_rs::UTF_8;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::common::diagnostic::{Diagnostic, Location, Result};

/// The prefix of a built-in file's path in messages.
pub const BUILT_IN: &str = "<built in>";

/// UTF-8 text with `\n` line ends, composed accents, no byte-order mark and no control characters
/// but tabs.
#[derive(Clone, Debug)]
pub struct Source {
    /// The path to show in messages.
    pub path: String,
    pub text: String,
}

#[derive(Debug, thiserror::Error)]
enum EncodingError {
    #[error(
        "this line is not in the encoding UTF-8; it may be Windows-1252 or Latin-1\nsave the file with the encoding UTF-8"
    )]
    NotUtf8,
    #[error(
        "this line holds a zero byte, so the file is not text or is in an unmarked encoding\nsave it with the encoding UTF-8"
    )]
    ZeroByte,
    #[error("this line holds the invisible control character U+{0:04X}\ndelete it")]
    ControlCharacter(u32),
}

/// A character that looks like a space, or like nothing, but is neither to a parser.
#[derive(Debug, thiserror::Error)]
#[error(
    "this line has the invisible character U+{:04X} in place of a plain space\ndelete it",
    u32::from(*.0)
)]
pub(super) struct OddSpace(pub char);

impl OddSpace {
    pub fn is(c: char) -> bool {
        !c.is_ascii() && (c.is_whitespace() || matches!(c, '\u{200B}'..='\u{200F}' | '\u{FEFF}'))
    }
}

impl Source {
    pub fn decode(path: String, bytes: &[u8]) -> Result<Self> {
        let (decoded, _, is_malformed) = UTF_8.decode(bytes);
        let mut text = compose_accents(decoded.trim_start_matches('\u{FEFF}'));
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        let source = Self { path, text };
        if is_malformed {
            let at = source.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            return Err(source.error_at(at..at, EncodingError::NotUtf8));
        }
        let is_forbidden = |byte: &u8| byte.is_ascii_control() && !matches!(byte, b'\n' | b'\t');
        match source.text.bytes().enumerate().find(|(_, byte)| is_forbidden(byte)) {
            Some((at, 0)) => Err(source.error_at(at..at + 1, EncodingError::ZeroByte)),
            Some((at, byte)) => {
                Err(source.error_at(at..at + 1, EncodingError::ControlCharacter(byte.into())))
            }
            None => Ok(source),
        }
    }

    pub fn is_built_in(&self) -> bool {
        self.path.starts_with(BUILT_IN)
    }

    pub fn locate(&self, span: Range<usize>) -> Location {
        Location::new(&self.path, &self.text, span)
    }

    /// Points `error` at the bytes `span` of this file.
    pub fn error_at(&self, span: Range<usize>, error: impl Into<Diagnostic>) -> Diagnostic {
        error.into().at(self.locate(span))
    }

    /// The line that holds the byte `at`, and its range of bytes.
    pub fn line_at(&self, at: usize) -> (&str, Range<usize>) {
        self.lines().find(|(_, line)| at <= line.end).unwrap_or_default()
    }

    /// The number, from 1, of the line that holds the byte `at`.
    pub fn line_number(&self, at: usize) -> usize {
        self.text.bytes().take(at).filter(|byte| *byte == b'\n').count() + 1
    }

    /// Each line without its line end, and its range of bytes.
    pub fn lines(&self) -> impl Iterator<Item = (&str, Range<usize>)> {
        self.text.split_terminator('\n').scan(0, |next, line| {
            let span = *next..*next + line.len();
            *next = span.end + 1;
            Some((line, span))
        })
    }
}

/// Normalises text to Unicode NFC. macOS stores a letter and its accent as separate characters,
/// which look the same on screen but compare as different.
pub fn compose_accents(text: &str) -> String {
    if text.is_ascii() || is_nfc(text) { text.to_owned() } else { text.nfc().collect() }
}
