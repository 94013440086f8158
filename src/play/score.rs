//! Stars, and the help that costs them.

use alloc::vec::Vec;

use super::hint::WHOLE_ROUTE;
use crate::puzzle::Message;

pub const MAX_STARS: u8 = 3;

/// The help that a player has taken. No move reduces it.
#[derive(Clone, Copy, Default)]
pub struct Help {
    /// Presses of Hint that gave a new hint.
    pub hints: u32,
    pub route_shown: bool,
}

impl Help {
    pub fn with_hint(self, level: u8) -> Self {
        let route_shown = self.route_shown || level == WHOLE_ROUTE;
        Self { hints: self.hints.saturating_add(1), route_shown }
    }

    pub fn merged(self, other: Self) -> Self {
        Self {
            hints: self.hints.max(other.hints),
            route_shown: self.route_shown || other.route_shown,
        }
    }
}

/// All that decides a win's stars.
#[derive(Clone, Copy)]
pub struct Score {
    pub help: Help,
    pub skips: usize,
    pub max_stars: u8,
}

impl Score {
    pub fn stars(self) -> u8 {
        self.max_stars.min(match self.help {
            Help { route_shown: true, .. } => 1,
            Help { hints, .. } if hints > 0 || self.skips > 0 => 2,
            _ => MAX_STARS,
        })
    }

    /// What has cost a win its stars.
    pub fn reasons(self) -> Vec<Message> {
        let Help { hints, route_shown } = self.help;
        let mut reasons = Vec::new();
        if hints > 0 {
            reasons.push(Message::new("result.hints").with("count", hints));
        }
        if self.skips > 0 {
            reasons.push(Message::new("result.skips").with("count", self.skips));
        }
        if route_shown {
            reasons.push(Message::new("result.route_shown"));
        }
        reasons
    }
}
