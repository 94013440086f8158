//! The request that deals boards on the device: for practice, and for a day beyond the built ones.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::input::{Result, bad_request, cannot_deal, parse_rules};
use crate::deal::{deal, deal_idea};
use crate::solve::Idea;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DealRequest {
    rules: String,
    seed: String,
    /// Days since 1 January 1970.
    day: i32,
    /// An idea's name. Every board's easiest route then has that idea, whatever the day.
    #[cfg_attr(test, ts(optional))]
    idea: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DealtDay {
    /// Separated by spaces.
    boards: String,
}

impl DealRequest {
    pub fn deal(&self) -> Result<DealtDay> {
        let ruleset = parse_rules(&self.rules)?;
        let dealt = match &self.idea {
            Some(name) => {
                deal_idea(&ruleset, &self.seed, Idea::from_name(name).ok_or_else(bad_request)?)
            }
            None => deal(&ruleset, &self.seed, self.day),
        };
        let dealt = dealt.map_err(cannot_deal)?;
        let boards: Vec<_> = dealt.iter().map(|dealt| dealt.board.to_string()).collect();
        Ok(DealtDay { boards: boards.join(" ") })
    }
}
