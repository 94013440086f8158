//! A Forge run: boards in order, scrap tokens, and the result.

use alloc::vec::Vec;

use super::anvil::{Anvil, Event};
use super::score::Score;
use crate::puzzle::{Board, Expression, Operator, Ruleset};

const SCRAP_TOKENS: usize = 3;

#[derive(Clone, Copy)]
pub enum RunMove {
    Pick(usize),
    Arm(Operator),
    Undo,
    Skip,
    Hint,
    ShowSolutions,
    Replay,
}

impl RunMove {
    /// Saves hold these characters, so their meanings cannot change.
    pub fn parse(code: char) -> Option<Self> {
        Some(match code {
            '1'..='6' => Self::Pick(code as usize - '1' as usize),
            'z' => Self::Undo,
            's' => Self::Skip,
            'h' => Self::Hint,
            'g' => Self::ShowSolutions,
            'r' => Self::Replay,
            _ => Self::Arm(Operator::ALL.into_iter().find(|known| known.ascii() == code)?),
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunPhase {
    Playing,
    Won,
    Lost,
}

pub struct Run<'a> {
    pub boards: &'a [Board],
    /// The board in play, or the last one played.
    pub anvil: Anvil<'a>,
    /// For each board left behind, how it was forged, or `None` if it was skipped.
    pub finished: Vec<Option<Expression>>,
    pub event: Event,
    pub score: Score,
    pub solutions_shown: bool,
    ruleset: &'a Ruleset,
}

impl<'a> Run<'a> {
    /// `None` if there are no boards.
    pub fn new(boards: &'a [Board], ruleset: &'a Ruleset) -> Option<Self> {
        Some(Self {
            boards,
            anvil: Anvil::new(*boards.first()?, ruleset),
            finished: Vec::new(),
            event: Event::None,
            score: Score::default(),
            solutions_shown: false,
            ruleset,
        })
    }

    /// A day's ten boards come with three tokens, and a lone board with one.
    pub fn tokens(&self) -> usize {
        self.boards.len().div_ceil(4).min(SCRAP_TOKENS)
    }

    /// Every board must be forged but those that the player can afford to skip.
    pub fn goal(&self) -> usize {
        self.boards.len() - (self.tokens() - 1)
    }

    pub fn forged(&self) -> usize {
        self.finished.iter().flatten().count()
    }

    /// Tokens left.
    pub fn scrap(&self) -> usize {
        self.tokens() - (self.finished.len() - self.forged())
    }

    pub fn phase(&self) -> RunPhase {
        match (self.forged() == self.goal(), self.scrap()) {
            (true, _) => RunPhase::Won,
            (false, 0) => RunPhase::Lost,
            (false, _) => RunPhase::Playing,
        }
    }

    pub fn play(&mut self, run_move: RunMove) {
        self.event = match (self.phase() == RunPhase::Playing, run_move) {
            (true, RunMove::Pick(place)) => self.anvil.pick(place),
            (true, RunMove::Arm(operator)) => self.anvil.arm(operator),
            (true, RunMove::Undo) => self.anvil.undo(),
            (true, RunMove::Skip) => Event::Skipped,
            (true, RunMove::Hint) => {
                self.anvil.press_hint().into_iter().for_each(|level| self.score.count_hint(level));
                Event::Hint
            }
            (false, RunMove::ShowSolutions) => {
                self.solutions_shown = true;
                self.score.show_solution();
                Event::None
            }
            (false, RunMove::Replay) => {
                self.score.replay();
                self.finished.clear();
                self.solutions_shown = false;
                self.lay_out_next();
                Event::None
            }
            _ => Event::None,
        };
        match self.event {
            Event::Fused { forged: true, .. } => self.finish(self.anvil.last_ingot()),
            Event::Skipped => self.finish(None),
            _ => {}
        }
    }

    fn finish(&mut self, forged: Option<Expression>) {
        self.finished.push(forged);
        match self.phase() {
            RunPhase::Playing => self.lay_out_next(),
            RunPhase::Won => self.score.win(self.tokens() - self.scrap()),
            RunPhase::Lost => {}
        }
    }

    fn lay_out_next(&mut self) {
        self.anvil = Anvil::new(self.boards[self.finished.len()], self.ruleset);
    }
}
