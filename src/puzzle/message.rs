//! Messages for the player, as string keys and values, so that they can be translated.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};

use super::placeholders::fill;

/// The core's sections of the English string catalogue, written by `build.rs`. Each entry is a key,
/// its singular text and its plural text.
const ENGLISH: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/english.rs"));

/// A key of the string catalogue, with values for that string's placeholders.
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
    pub(crate) fn with(self, name: &'static str, value: impl Display) -> Self {
        self.with_any(name, &value)
    }

    /// One copy serves every type of value, which keeps the wasm small.
    #[inline(never)]
    fn with_any(mut self, name: &'static str, value: &dyn Display) -> Self {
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
