//! The key `entry`: how Reach first opens.

use serde::Serialize;

use crate::common::diagnostic::Result;
use crate::input::Field;

/// The way of entering an answer that a player gets until they choose one.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum EntryMode {
    Steps,
    Expression,
}

impl EntryMode {
    pub(super) fn read(field: &Field) -> Result<Self> {
        Ok(match field.choice(&["steps", "expression"])? {
            "steps" => Self::Steps,
            _ => Self::Expression,
        })
    }
}
