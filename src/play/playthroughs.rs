//! A player's goes at the same boards, in either game: replays, the way back, and what outlasts them.

use core::mem;

use super::score::{Help, MOST_STARS, Score};

/// The moves that every game has.
#[derive(Clone, Copy)]
pub enum GoMove {
    Replay,
    /// Leaves a replay for the last win. The next `Replay` takes it up again.
    Back,
    /// Help that was taken in another tab, or on another device.
    Elsewhere(Help),
}

impl GoMove {
    /// Saves hold these codes, so their meanings cannot change.
    pub fn parse(code: &str) -> Option<Self> {
        Some(match code.as_bytes() {
            b"r" => Self::Replay,
            b"b" => Self::Back,
            [kind @ (b'e' | b'E'), ..] => {
                let hints = code.get(1..)?.parse().ok()?;
                Self::Elsewhere(Help { hints, route_shown: *kind == b'E' })
            }
            _ => return None,
        })
    }
}

#[derive(Clone, Copy)]
pub enum Outcome {
    Playing,
    /// With the score at that moment: looking at the routes after a win takes nothing from it.
    Won(Score),
    Lost,
}

/// `Go` is what a game keeps of one go, and lays out afresh for a replay.
pub struct Goes<Go> {
    pub now: Go,
    pub outcome: Outcome,
    /// Kept across replays, since a replay cannot win back what help has cost.
    pub help: Help,
    pub best_stars: u8,
    /// What a win with no help would earn.
    pub most_stars: u8,
    /// The last win, while there is a replay; or that replay, while the player is back at the win.
    aside: Option<(Go, Outcome)>,
}

impl<Go> Goes<Go> {
    pub fn new(now: Go) -> Self {
        Self {
            now,
            outcome: Outcome::Playing,
            help: Help::default(),
            best_stars: 0,
            most_stars: MOST_STARS,
            aside: None,
        }
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.outcome, Outcome::Playing)
    }

    pub fn score(&self) -> Option<Score> {
        if let Outcome::Won(score) = self.outcome { Some(score) } else { None }
    }

    pub fn can_go_back(&self) -> bool {
        self.score().is_none() && matches!(self.aside, Some((_, Outcome::Won(_))))
    }

    pub fn can_resume(&self) -> bool {
        matches!(self.aside, Some((_, Outcome::Playing)))
    }

    /// Whether a look at a solution could cost stars that a replay would otherwise win.
    pub fn is_looking_costly(&self) -> bool {
        self.best_stars < self.most_stars && !self.help.route_shown
    }

    /// The stars that a hint would put out of reach, in this go or any replay.
    pub fn cost_of_hint(&self, level: u8) -> u8 {
        let now = self.score_with(0);
        self.fall(now, Score { help: self.help.with_hint(level), ..now })
    }

    /// The stars that one more skip would take from this go.
    pub fn cost_of_skip(&self, skips: usize) -> u8 {
        let now = self.score_with(skips);
        self.fall(now, Score { skips: skips + 1, ..now })
    }

    fn score_with(&self, skips: usize) -> Score {
        Score { help: self.help, skips, most_stars: self.most_stars }
    }

    /// The best result stands, so nothing below it is lost.
    fn fall(&self, from: Score, to: Score) -> u8 {
        from.stars().saturating_sub(to.stars().max(self.best_stars))
    }

    pub fn win(&mut self, skips: usize) {
        let score = self.score_with(skips);
        self.outcome = Outcome::Won(score);
        self.best_stars = self.best_stars.max(score.stars());
    }

    /// Returns whether the move applied. A replay starts from `fresh`.
    pub fn play(&mut self, go_move: GoMove, fresh: Go) -> bool {
        match go_move {
            GoMove::Back if self.can_go_back() => self.swap(),
            GoMove::Replay if self.can_resume() => self.swap(),
            GoMove::Replay if self.score().is_some() => {
                self.aside = Some((fresh, Outcome::Playing));
                self.swap();
            }
            GoMove::Replay if !self.is_playing() => {
                (self.now, self.outcome) = (fresh, Outcome::Playing);
            }
            GoMove::Elsewhere(help) => self.help = self.help.joined(help),
            GoMove::Back | GoMove::Replay => return false,
        }
        true
    }

    fn swap(&mut self) {
        if let Some((go, outcome)) = &mut self.aside {
            mem::swap(&mut self.now, go);
            mem::swap(&mut self.outcome, outcome);
        }
    }
}
