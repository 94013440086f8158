//! One board at a time, by whichever dealer suits the ruleset.

use alloc::string::ToString;

use super::draws::{Draws, Seed};
use super::filters::{Criteria, Graded};
use super::{Constraint, backward, from_map};
use crate::puzzle::{Dealing, Ruleset};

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
    pub fn draw(&self, criteria: &Criteria, draws: &mut Draws) -> Result<Graded, Constraint> {
        let Self { ruleset, .. } = *self;
        // Splitting seldom lands on the cards of a sparse deck, and drawn tiles seldom reach a
        // sparse target, so each dealer stands in for the other.
        let split = |draws: &mut Draws| backward::draw(ruleset, criteria, draws);
        match ruleset.settings().game.profile().first_dealer {
            Dealing::SplitTarget => {
                split(draws).map_or_else(|| from_map::draw(ruleset, criteria, draws), Ok)
            }
            Dealing::DrawTiles if criteria.fraction => from_map::draw(ruleset, criteria, draws),
            Dealing::DrawTiles => {
                from_map::draw(ruleset, criteria, draws).or_else(|unmet| split(draws).ok_or(unmet))
            }
        }
    }

    /// Like [`draw`](Self::draw), but it repeats a taken board only when it finds nothing else.
    /// The flag tells whether the board is new.
    pub fn draw_new(
        &self,
        criteria: &Criteria,
        draws: &mut Draws,
        is_taken: &dyn Fn(&Graded) -> bool,
    ) -> Result<(Graded, bool), Constraint> {
        for _ in 0..REDRAWS {
            let graded = self.draw(criteria, draws)?;
            if !is_taken(&graded) {
                return Ok((graded, true));
            }
        }
        Ok((self.draw(criteria, draws)?, false))
    }
}
