//! One board at a time, by whichever dealer suits the ruleset.

use alloc::string::ToString;

use super::draws::{Draws, Seed};
use super::filters::{Graded, Wish};
use super::{Constraint, backward, from_map};
use crate::puzzle::{Game, Ruleset};

/// Draws that may repeat a board already in hand before the ruleset is taken to have run dry.
const REDRAWS: usize = 64;

pub struct Dealer<'a> {
    pub ruleset: &'a Ruleset,
    pub seed: Seed,
}

impl<'a> Dealer<'a> {
    pub fn new(ruleset: &'a Ruleset, seed: &str) -> Self {
        Self { ruleset, seed: Seed::new(&[seed, &ruleset.to_string()]) }
    }

    /// A board, or after a bounded search the constraint that stood in the way.
    pub fn draw(&self, wish: &Wish, draws: &mut Draws) -> Result<Graded, Constraint> {
        let Self { ruleset, .. } = *self;
        // Splitting seldom lands on the cards of a sparse deck, and drawn tiles seldom reach a
        // sparse target, so each dealer stands in for the other.
        let split = |draws: &mut Draws| backward::draw(ruleset, wish, draws);
        match ruleset.settings().game {
            Game::Forge => split(draws).map_or_else(|| from_map::draw(ruleset, wish, draws), Ok),
            Game::Reach if wish.fraction => from_map::draw(ruleset, wish, draws),
            Game::Reach => {
                from_map::draw(ruleset, wish, draws).or_else(|unmet| split(draws).ok_or(unmet))
            }
        }
    }

    /// Like [`draw`](Self::draw), but it repeats a taken board only when it finds nothing else.
    /// The flag tells whether the board is new.
    pub fn draw_new(
        &self,
        wish: &Wish,
        draws: &mut Draws,
        is_taken: &dyn Fn(&Graded) -> bool,
    ) -> Result<(Graded, bool), Constraint> {
        for _ in 0..REDRAWS {
            let graded = self.draw(wish, draws)?;
            if !is_taken(&graded) {
                return Ok((graded, true));
            }
        }
        Ok((self.draw(wish, draws)?, false))
    }
}
