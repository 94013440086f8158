//! A Forge run: boards in order, scrap tokens, and the result.

use alloc::vec::Vec;

use super::anvil::{Anvil, Event, Fuse};
use crate::play::playthroughs::{Outcome, Playthroughs, SharedMove};
use crate::play::review::Played;
use crate::puzzle::{Board, Expression, Operator, Ruleset, Step};

const SCRAP_TOKENS: usize = 3;

#[derive(Clone, Copy)]
pub enum RunMove {
    Fuse(Fuse),
    Undo,
    Skip,
    Hint,
    ShowSolutions,
    Shared(SharedMove),
}

impl RunMove {
    /// These codes are stored in saves, so their meanings cannot change. In a fuse, an operator
    /// between the two places stays armed (`1+2`), and one after them does not (`12+`).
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
            _ => Self::Shared(SharedMove::parse(code)?),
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

/// One playthrough of the run.
pub struct RunState<'a> {
    /// The board in play, or the last one played.
    anvil: Anvil<'a>,
    /// For each finished board, how it was forged, or `None` if it was skipped.
    pub finished: Vec<Option<Expression>>,
    /// For each finished board, the steps of the player's last try.
    last_tries: Vec<Vec<Step>>,
    pub solutions_shown: bool,
    /// How many fuses were made, including those that were undone or on a skipped board.
    pub fuses: usize,
}

impl<'a> RunState<'a> {
    fn new(first: Board, ruleset: &'a Ruleset) -> Self {
        Self {
            anvil: Anvil::new(first, ruleset),
            finished: Vec::new(),
            last_tries: Vec::new(),
            solutions_shown: false,
            fuses: 0,
        }
    }
}

pub struct Run<'a> {
    pub boards: &'a [Board],
    pub ruleset: &'a Ruleset,
    pub playthroughs: Playthroughs<RunState<'a>>,
    /// The most boards forged in any one playthrough.
    pub most_forged: usize,
}

impl<'a> Run<'a> {
    /// Returns `None` if there are no boards.
    pub fn new(boards: &'a [Board], ruleset: &'a Ruleset) -> Option<Self> {
        let playthroughs = Playthroughs::new(RunState::new(*boards.first()?, ruleset));
        Some(Self { boards, ruleset, playthroughs, most_forged: 0 })
    }

    pub fn anvil(&self) -> &Anvil<'a> {
        &self.playthroughs.current.anvil
    }

    /// A day's ten boards come with three tokens, and a lone board with one.
    pub fn tokens(&self) -> usize {
        self.boards.len().div_ceil(4).min(SCRAP_TOKENS)
    }

    /// How many boards win the run. Spending the last token loses it, so one fewer can be skipped.
    pub fn goal(&self) -> usize {
        self.boards.len() - (self.tokens() - 1)
    }

    pub fn forged(&self) -> usize {
        self.playthroughs.current.finished.iter().flatten().count()
    }

    /// The fuses that the forged boards need. Each uses every ingot, so no route is shorter.
    pub fn fewest_fuses(&self) -> usize {
        self.playthroughs.current.finished.iter().flatten().map(|own| own.steps().len()).sum()
    }

    /// The scrap tokens that are left.
    pub fn scrap(&self) -> usize {
        self.tokens() - self.skips()
    }

    pub fn skips(&self) -> usize {
        self.playthroughs.current.finished.len() - self.forged()
    }

    /// What the player did on the board at `index`. An unfinished board counts as a miss with no steps.
    pub fn played(&self, index: usize) -> Played {
        let state = &self.playthroughs.current;
        match state.finished.get(index) {
            Some(&Some(own)) => Played::Solved(own),
            _ => Played::Missed(state.last_tries.get(index).cloned().unwrap_or_default()),
        }
    }

    /// A move that changes nothing gives [`Event::None`] or [`Event::Refused`].
    pub fn play(&mut self, run_move: RunMove) -> Event {
        let playthroughs = &mut self.playthroughs;
        let event = match (playthroughs.is_playing(), run_move) {
            (true, RunMove::Fuse(fuse)) => playthroughs.current.anvil.fuse(fuse),
            (true, RunMove::Undo) => playthroughs.current.anvil.undo(),
            (true, RunMove::Skip) => Event::Skipped,
            (true, RunMove::Hint) => {
                playthroughs.current.anvil.take_hint().map_or(Event::None, |level| {
                    playthroughs.help = playthroughs.help.with_hint(level);
                    Event::Hint
                })
            }
            (false, RunMove::ShowSolutions) if !playthroughs.current.solutions_shown => {
                (playthroughs.current.solutions_shown, playthroughs.help.route_shown) =
                    (true, true);
                Event::Other
            }
            (_, RunMove::Shared(shared)) => {
                let applied =
                    playthroughs.play(shared, RunState::new(self.boards[0], self.ruleset));
                if applied { Event::Other } else { Event::None }
            }
            _ => Event::None,
        };
        playthroughs.current.fuses += usize::from(matches!(event, Event::Fused { .. }));
        match event {
            Event::Fused { forged: true, .. } => self.finish(self.anvil().last_ingot()),
            Event::Skipped => self.finish(None),
            _ => {}
        }
        event
    }

    fn finish(&mut self, forged: Option<Expression>) {
        let state = &mut self.playthroughs.current;
        state.finished.push(forged);
        state.last_tries.push(state.anvil.last_try.clone());
        self.most_forged = self.most_forged.max(self.forged());
        if self.forged() == self.goal() {
            self.playthroughs.win(self.skips());
        } else if self.scrap() == 0 {
            self.playthroughs.outcome = Outcome::Lost;
        } else {
            let next = self.boards[self.playthroughs.current.finished.len()];
            self.playthroughs.current.anvil = Anvil::new(next, self.ruleset);
        }
    }
}
