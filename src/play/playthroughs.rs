//! A player's playthroughs of the same boards, in either game: the first, any replays, and the help
//! and stars that carry over between them.

use core::mem;

use super::score::{Help, MAX_STARS, Score};

/// The moves that every game has.
#[derive(Clone, Copy)]
pub enum SharedMove {
    /// Starts a replay, or resumes the one that `BackToWin` left.
    Replay,
    /// Leaves a replay to look at the last win again.
    BackToWin,
    /// Help that was taken in another tab, or on another device.
    HelpElsewhere(Help),
}

impl SharedMove {
    /// These codes are stored in saves, so their meanings cannot change.
    pub fn parse(code: &str) -> Option<Self> {
        Some(match code.as_bytes() {
            b"r" => Self::Replay,
            b"b" => Self::BackToWin,
            [kind @ (b'e' | b'E'), ..] => {
                let hints = code.get(1..)?.parse().ok()?;
                Self::HelpElsewhere(Help { hints, route_shown: *kind == b'E' })
            }
            _ => return None,
        })
    }
}

#[derive(Clone, Copy)]
pub enum Outcome {
    Playing,
    /// The score is fixed at the moment of winning, so looking at routes afterwards costs nothing.
    Won(Score),
    Lost,
}

/// `State` is what a game records about one playthrough. A replay starts from a fresh one.
pub struct Playthroughs<State> {
    pub current: State,
    pub outcome: Outcome,
    /// Kept across replays, since a replay cannot win back the stars that help has cost.
    pub help: Help,
    pub best_stars: u8,
    /// What a win with no help would earn.
    pub max_stars: u8,
    /// The playthrough that is not on screen: the last win during a replay, or the replay while the
    /// player is back at that win.
    suspended: Option<(State, Outcome)>,
}

impl<State> Playthroughs<State> {
    pub fn new(current: State) -> Self {
        Self {
            current,
            outcome: Outcome::Playing,
            help: Help::default(),
            best_stars: 0,
            max_stars: MAX_STARS,
            suspended: None,
        }
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.outcome, Outcome::Playing)
    }

    pub fn score(&self) -> Option<Score> {
        if let Outcome::Won(score) = self.outcome { Some(score) } else { None }
    }

    pub fn can_go_back(&self) -> bool {
        self.score().is_none() && matches!(self.suspended, Some((_, Outcome::Won(_))))
    }

    pub fn can_resume(&self) -> bool {
        matches!(self.suspended, Some((_, Outcome::Playing)))
    }

    /// Whether seeing a solution could cost stars that a replay would otherwise win.
    pub fn solution_costs_stars(&self) -> bool {
        self.best_stars < self.max_stars && !self.help.route_shown
    }

    /// The stars that a hint would put out of reach, in this playthrough or any replay.
    pub fn cost_of_hint(&self, level: u8) -> u8 {
        let now = self.score_with(0);
        self.stars_lost(now, Score { help: self.help.with_hint(level), ..now })
    }

    /// The stars that one more skip would take from this playthrough.
    pub fn cost_of_skip(&self, skips: usize) -> u8 {
        let now = self.score_with(skips);
        self.stars_lost(now, Score { skips: skips + 1, ..now })
    }

    fn score_with(&self, skips: usize) -> Score {
        Score { help: self.help, skips, max_stars: self.max_stars }
    }

    /// The player keeps their best result, so stars that are already won cannot be lost.
    fn stars_lost(&self, from: Score, to: Score) -> u8 {
        from.stars().saturating_sub(to.stars().max(self.best_stars))
    }

    pub fn win(&mut self, skips: usize) {
        let score = self.score_with(skips);
        self.outcome = Outcome::Won(score);
        self.best_stars = self.best_stars.max(score.stars());
    }

    /// Replaces the help and the best stars that replaying the moves gave. Of a win's stars, only the
    /// one that a shown route costs can have been replayed differently.
    pub fn restore(&mut self, help: Help, best_stars: u8) {
        let suspended = self.suspended.as_mut().map(|(_, outcome)| outcome);
        for outcome in [Some(&mut self.outcome), suspended] {
            let Some(Outcome::Won(score)) = outcome else { continue };
            if score.stars() == self.best_stars && best_stars != self.best_stars {
                score.help.route_shown = best_stars < self.best_stars;
            }
            score.help.route_shown &= help.route_shown;
            score.help.hints = score.help.hints.min(help.hints);
        }
        (self.help, self.best_stars) = (help, best_stars.min(MAX_STARS));
    }

    /// Returns whether the move applied. A replay starts from `fresh`.
    pub fn play(&mut self, shared: SharedMove, fresh: State) -> bool {
        match shared {
            SharedMove::BackToWin if self.can_go_back() => self.switch(),
            SharedMove::Replay if self.can_resume() => self.switch(),
            SharedMove::Replay if self.score().is_some() => {
                self.suspended = Some((fresh, Outcome::Playing));
                self.switch();
            }
            SharedMove::Replay if !self.is_playing() => {
                (self.current, self.outcome) = (fresh, Outcome::Playing);
            }
            SharedMove::HelpElsewhere(help) => self.help = self.help.merged(help),
            SharedMove::BackToWin | SharedMove::Replay => return false,
        }
        true
    }

    fn switch(&mut self) {
        if let Some((state, outcome)) = &mut self.suspended {
            mem::swap(&mut self.current, state);
            mem::swap(&mut self.outcome, outcome);
        }
    }
}
