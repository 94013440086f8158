//! Stars, and the help that costs them.

use super::hint::WHOLE_ROUTE;

/// Kept across replays, since a replay cannot win back what help has cost.
#[derive(Clone, Copy, Default)]
pub struct Score {
    /// Presses of Hint that told something new.
    pub hints: u32,
    /// For the present play; 0 until it is won.
    pub stars: u8,
    pub best_stars: u8,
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

    pub fn win(&mut self, skipped: bool) {
        self.stars = match (self.route_shown, skipped || self.hints > 0) {
            (true, _) => 1,
            (false, true) => 2,
            (false, false) => 3,
        };
        self.best_stars = self.best_stars.max(self.stars);
    }

    pub fn replay(&mut self) {
        self.stars = 0;
    }
}
