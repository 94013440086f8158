//! The levels that a build gives to players' devices, which deal them after the last built day.
//!
//! The lock records them, so that a later build can deal the same boards whatever the config says by
//! then.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::daily_boards::DealInputs;
use crate::project::config::RunDays;

const LINE_START: &str = "#: level ";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DeviceLevel {
    pub name: String,
    rules: String,
    #[serde(flatten)]
    pub run_days: RunDays,
    seed_hash: String,
    dealer: u32,
}

impl DeviceLevel {
    pub fn new(inputs: &DealInputs, run_days: &RunDays) -> Self {
        let DealInputs { name, rules, seed_hash, dealer, .. } = inputs.clone();
        Self { name, rules, run_days: run_days.clone(), seed_hash, dealer }
    }

    /// Parses one line of a lock. Returns `None` if the line records no level.
    pub fn from_line(line: &str) -> Option<Self> {
        serde_json::from_str(line.strip_prefix(LINE_START)?).ok()
    }

    /// The level's inputs, if this release deals from `seed_hash` the boards that devices deal.
    pub fn inputs_to_reproduce(&self, seed_hash: &str) -> Option<Arc<DealInputs>> {
        let inputs = DealInputs::new(&self.name, self.rules.parse().ok()?, seed_hash.to_owned());
        (self.seed_hash == inputs.seed_hash && self.dealer == inputs.dealer).then_some(inputs)
    }
}

/// Displays as a line of a lock.
impl fmt::Display for DeviceLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{LINE_START}{}", serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}
