//! A Forge run: boards in order, scrap tokens, and the result.

use alloc::vec::Vec;

use super::anvil::{Anvil, Event, Fuse};
use crate::play::playthroughs::{GoMove, Goes, Outcome};
use crate::puzzle::{Board, Expression, Operator, Ruleset};

const SCRAP_TOKENS: usize = 3;

#[derive(Clone, Copy)]
pub enum RunMove {
    Fuse(Fuse),
    Undo,
    Skip,
    Hint,
    ShowSolutions,
    Go(GoMove),
}

impl RunMove {
    /// Saves hold these codes, so their meanings cannot change.
    pub fn parse(code: &str) -> Option<Self> {
        Some(match code.as_bytes() {
            b"z" => Self::Undo,
            b"s" => Self::Skip,
            b"h" => Self::Hint,
            b"g" => Self::ShowSolutions,
            &[left @ b'1'..=b'6', right @ b'1'..=b'6', sign] => {
                Self::fuse(left, sign, right, false)?
            }
            &[left @ b'1'..=b'6', sign, right] => Self::fuse(left, sign, right, true)?,
            _ => Self::Go(GoMove::parse(code)?),
        })
    }

    fn fuse(left: u8, sign: u8, right: u8, stays_armed: bool) -> Option<Self> {
        let (left, right) = (Self::place_of(left.into())?, Self::place_of(right.into())?);
        let operator = Self::operator_of(sign.into())?;
        (left != right).then_some(Self::Fuse(Fuse { left, operator, right, stays_armed }))
    }

    pub fn place_of(digit: char) -> Option<usize> {
        matches!(digit, '1'..='6').then(|| digit as usize - '1' as usize)
    }

    pub fn operator_of(sign: char) -> Option<Operator> {
        Operator::ALL.into_iter().find(|operator| operator.ascii() == sign)
    }
}

pub struct RunGo<'a> {
    /// The board in play, or the last one played.
    anvil: Anvil<'a>,
    /// For each board left behind, how it was forged, or `None` if it was skipped.
    pub finished: Vec<Option<Expression>>,
    pub solutions_shown: bool,
}

impl<'a> RunGo<'a> {
    fn new(first: Board, ruleset: &'a Ruleset) -> Self {
        Self { anvil: Anvil::new(first, ruleset), finished: Vec::new(), solutions_shown: false }
    }
}

pub struct Run<'a> {
    pub boards: &'a [Board],
    pub ruleset: &'a Ruleset,
    pub goes: Goes<RunGo<'a>>,
    /// In any one go.
    pub most_forged: usize,
}

impl<'a> Run<'a> {
    /// `None` if there are no boards.
    pub fn new(boards: &'a [Board], ruleset: &'a Ruleset) -> Option<Self> {
        let goes = Goes::new(RunGo::new(*boards.first()?, ruleset));
        Some(Self { boards, ruleset, goes, most_forged: 0 })
    }

    pub fn anvil(&self) -> &Anvil<'a> {
        &self.goes.now.anvil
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
        self.goes.now.finished.iter().flatten().count()
    }

    /// Tokens left.
    pub fn scrap(&self) -> usize {
        self.tokens() - self.skips()
    }

    pub fn skips(&self) -> usize {
        self.goes.now.finished.len() - self.forged()
    }

    /// A move that changes nothing gives [`Event::None`] or [`Event::Refused`].
    pub fn play(&mut self, run_move: RunMove) -> Event {
        let goes = &mut self.goes;
        let event = match (goes.is_playing(), run_move) {
            (true, RunMove::Fuse(fuse)) => goes.now.anvil.fuse(fuse),
            (true, RunMove::Undo) => goes.now.anvil.undo(),
            (true, RunMove::Skip) => Event::Skipped,
            (true, RunMove::Hint) => goes.now.anvil.take_hint().map_or(Event::None, |level| {
                goes.help = goes.help.with_hint(level);
                Event::Hint
            }),
            (false, RunMove::ShowSolutions) if !goes.now.solutions_shown => {
                (goes.now.solutions_shown, goes.help.route_shown) = (true, true);
                Event::Other
            }
            (_, RunMove::Go(go_move)) => {
                let applied = goes.play(go_move, RunGo::new(self.boards[0], self.ruleset));
                if applied { Event::Other } else { Event::None }
            }
            _ => Event::None,
        };
        match event {
            Event::Fused { forged: true, .. } => self.finish(self.anvil().last_ingot()),
            Event::Skipped => self.finish(None),
            _ => {}
        }
        event
    }

    fn finish(&mut self, forged: Option<Expression>) {
        self.goes.now.finished.push(forged);
        self.most_forged = self.most_forged.max(self.forged());
        if self.forged() == self.goal() {
            self.goes.win(self.skips());
        } else if self.scrap() == 0 {
            self.goes.outcome = Outcome::Lost;
        } else {
            let next = self.boards[self.goes.now.finished.len()];
            self.goes.now.anvil = Anvil::new(next, self.ruleset);
        }
    }
}
