//! Things to tell a person, as codes and values rather than sentences.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

/// A key of the strings table, with values for that string's placeholders.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Message {
    /// Such as `rules.refused.fraction`.
    pub key: &'static str,
    /// Each placeholder's name and text.
    pub args: Vec<(&'static str, String)>,
}

impl Message {
    pub(crate) fn new(key: &'static str) -> Self {
        Self { key, args: Vec::new() }
    }

    pub(crate) fn with(self, name: &'static str, number: &dyn Display) -> Self {
        self.with_text(name, number.to_string())
    }

    /// Text skips `Display`, whose padding code would add a kilobyte to the wasm.
    pub(crate) fn with_text(mut self, name: &'static str, text: String) -> Self {
        self.args.push((name, text));
        self
    }
}
