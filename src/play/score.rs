//! Stars, and the help that costs them.

use alloc::vec::Vec;

use super::hint::WHOLE_ROUTE;
use crate::puzzle::Message;

const MOST_STARS: u8 = 3;

/// Kept across replays, since a replay cannot win back what help has cost.
#[derive(Clone, Copy, Default)]
pub struct Score {
    /// Presses of Hint that told something new.
    pub hints: u32,
    pub best_stars: u8,
    route_shown: bool,
    /// How the present play was won, once it is.
    win: Option<Win>,
}

#[derive(Clone, Copy)]
struct Win {
    skips: usize,
    /// Looking at the routes after a win takes nothing from it.
    route_shown: bool,
}

impl Score {
    pub fn count_hint(&mut self, level: u8) {
        self.hints += 1;
        self.route_shown |= level == WHOLE_ROUTE;
    }

    pub fn show_solution(&mut self) {
        self.route_shown = true;
    }

    pub fn win(&mut self, skips: usize) {
        self.win = Some(Win { skips, route_shown: self.route_shown });
        self.best_stars = self.best_stars.max(self.stars());
    }

    pub fn replay(&mut self) {
        self.win = None;
    }

    /// For the present play; 0 until it is won.
    pub fn stars(&self) -> u8 {
        match self.win {
            None => 0,
            Some(Win { route_shown: true, .. }) => 1,
            Some(Win { skips, .. }) if skips > 0 || self.hints > 0 => 2,
            Some(_) => MOST_STARS,
        }
    }

    /// Why the present play has its stars.
    pub fn reasons(&self) -> Vec<Message> {
        let mut reasons = Vec::new();
        let Some(Win { skips, route_shown }) = self.win else { return reasons };
        let hints = if self.hints == 0 { "result.no_hints" } else { "result.hints" };
        reasons.push(Message::new(hints).with("count", self.hints));
        if skips > 0 {
            reasons.push(Message::new("result.skips").with("count", skips));
        }
        if route_shown {
            reasons.push(Message::new("result.route_shown"));
        }
        reasons
    }

    /// Whether a look at a solution could cost stars that a replay would otherwise win.
    pub fn is_looking_costly(&self) -> bool {
        self.best_stars < MOST_STARS
    }
}
