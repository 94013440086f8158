//! Things to tell a person, as codes and values rather than sentences.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};

use super::placeholders::fill;

/// The `rules` area of the English strings: each key, its text for a count of one, and for others.
const ENGLISH: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/english.rs"));

/// A key of the strings table, with values for that string's placeholders.
///
/// It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

    /// Adds the value of the placeholder `name`.
    pub(crate) fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.args.push((name, value.to_string()));
        self
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_one = self.args.iter().any(|(name, value)| *name == "count" && value == "1");
        match ENGLISH.iter().find(|(key, ..)| *key == self.key) {
            Some((_, one, other)) => f.pad(&fill(if is_one { one } else { other }, &self.args)),
            None => f.pad(self.key),
        }
    }
}
