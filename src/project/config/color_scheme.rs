//! Whether the site is light, dark, or as the player's device prefers.

use serde::Serialize;

use crate::common::diagnostic::Result;
use crate::input::Field;

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ColorScheme {
    #[default]
    Auto,
    Light,
    Dark,
}

const ALWAYS: &str = "(min-width:0)";
const NEVER: &str = "(max-width:0)";

impl ColorScheme {
    pub(super) fn read(field: &Field) -> Result<Self> {
        Ok(match field.choice(&["auto", "light", "dark"])? {
            "light" => Self::Light,
            "dark" => Self::Dark,
            _ => Self::Auto,
        })
    }

    /// Forces this scheme on a style sheet, by replacing each `prefers-color-scheme` query with one
    /// that is always or never true. `Auto` changes nothing.
    pub fn settle(self, styles: &mut Vec<u8>) {
        let (light, dark) = match self {
            Self::Auto => return,
            Self::Light => (ALWAYS, NEVER),
            Self::Dark => (NEVER, ALWAYS),
        };
        let mut text = String::from_utf8_lossy(styles).into_owned();
        for (scheme, answer) in
            [("light", light), (" light", light), ("dark", dark), (" dark", dark)]
        {
            text = text.replace(&format!("(prefers-color-scheme:{scheme})"), answer);
        }
        *styles = text.into_bytes();
    }
}
