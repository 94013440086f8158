//! Deals one board at a time, by whichever strategy works for the ruleset.

use alloc::string::ToString;
use alloc::vec::Vec;
use core::iter::repeat_n;

use super::filters::{Criteria, Graded};
use super::rng::{Rng, Seed};
use super::stock::Stock;
use super::{Constraint, DealError, from_target, from_tiles};
use crate::puzzle::{DealStrategy, Ruleset, Supply};

/// How many draws in a row may give a taken board before the ruleset is assumed to have no new
/// ones.
const REDRAWS: usize = 64;
/// The same limit for a single mix. It is lower, because a mix with no new boards is tried again on
/// each of its turns.
const REDRAWS_PER_MIX: usize = 8;

pub struct Dealer<'a> {
    pub ruleset: &'a Ruleset,
    pub seed: Seed,
    supply: Supply,
    /// The mixes of tile groups, in the order that they take turns. If mixes were chosen at random,
    /// the filters would favour some of them.
    mix_rotation: Vec<Supply>,
    /// If present, boards are picked from here instead of being searched for.
    stock: Option<Stock>,
}

impl<'a> Dealer<'a> {
    /// Runs `work` with a dealer that searches at random. If that finds too few boards, runs `work`
    /// again with a dealer that picks from a stock of up to `wanted` boards.
    pub fn with_stock_fallback<T>(
        ruleset: &'a Ruleset,
        seed: &str,
        wanted: usize,
        mut work: impl FnMut(Self) -> Result<T, DealError>,
    ) -> Result<T, DealError> {
        let seed = Seed::new(&[seed, &ruleset.to_string()]);
        let dealer = |mix_rotation, stock| Self {
            ruleset,
            seed,
            supply: ruleset.supply(),
            mix_rotation,
            stock,
        };
        let mix_rotation =
            mix_rotation(ruleset, &ruleset.supply(), &mut seed.stream(Seed::MIX_ROTATION));
        let shortage = match work(dealer(mix_rotation, None)) {
            Err(shortage @ (DealError::Unmet(_) | DealError::TooFew(_))) => shortage,
            done => return done,
        };
        match (Stock::gather(ruleset, wanted), shortage) {
            (Ok(stock), _) => work(dealer(Vec::new(), Some(stock))),
            (Err(unmet), DealError::Unmet(before)) => Err(DealError::Unmet(unmet.max(before))),
            (Err(_), too_few) => Err(too_few),
        }
    }

    /// A board, or else the constraint that a bounded search could not meet.
    pub fn draw(&self, criteria: &Criteria, rng: &mut Rng) -> Result<Graded, Constraint> {
        if let Some(stock) = &self.stock {
            return stock.pick(self.ruleset, criteria, rng, &|_| false);
        }
        if !self.mix_rotation.is_empty() {
            let place = match criteria.turn {
                Some(turn) => turn.rem_euclid(self.mix_rotation.len() as i64) as usize,
                None => rng.index(self.mix_rotation.len()),
            };
            if let Ok(graded) = search(self.ruleset, &self.mix_rotation[place], criteria, rng) {
                return Ok(graded);
            }
        }
        search(self.ruleset, &self.supply, criteria, rng)
    }

    /// Like [`draw`](Self::draw), but it repeats a taken board only when it finds nothing else.
    /// The flag tells whether the board is new.
    pub fn draw_new(
        &self,
        criteria: &Criteria,
        rng: &mut Rng,
        is_taken: &dyn Fn(&Graded) -> bool,
    ) -> Result<(Graded, bool), Constraint> {
        if let Some(stock) = &self.stock {
            let new = stock.pick(self.ruleset, criteria, rng, is_taken).map(|new| (new, true));
            return new.or_else(|_| Ok((self.draw(criteria, rng)?, false)));
        }
        let any_mix = criteria.for_any_mix();
        let in_turn =
            repeat_n(criteria, if self.mix_rotation.is_empty() { 0 } else { REDRAWS_PER_MIX });
        for criteria in in_turn.chain(repeat_n(&any_mix, REDRAWS)) {
            let graded = self.draw(criteria, rng)?;
            if !is_taken(&graded) {
                return Ok((graded, true));
            }
        }
        Ok((self.draw(&any_mix, rng)?, false))
    }
}

/// The mixes that can deal a board, shuffled, or none if there is only one mix. Testing each once
/// here avoids a failed search on every turn of a mix that has no boards.
fn mix_rotation(ruleset: &Ruleset, supply: &Supply, rng: &mut Rng) -> Vec<Supply> {
    let criteria = Criteria::plain(ruleset);
    let mut deals = |supply: &Supply| search(ruleset, supply, &criteria, rng).is_ok();
    let mut mixes = supply.mixes();
    if mixes.len() == 1 || !deals(supply) {
        return Vec::new();
    }
    mixes.retain(deals);
    rng.shuffle(&mut mixes);
    mixes
}

fn search(
    ruleset: &Ruleset,
    supply: &Supply,
    criteria: &Criteria,
    rng: &mut Rng,
) -> Result<Graded, Constraint> {
    // Each strategy is the other's fallback: splitting a target rarely gives the cards of a sparse
    // deck, and drawn tiles rarely reach a narrow range of targets.
    let split = |rng: &mut Rng| from_target::draw(ruleset, supply, criteria, rng);
    let draw_tiles = |rng: &mut Rng| from_tiles::draw(ruleset, supply, criteria, rng);
    match ruleset.settings().game.profile().first_strategy {
        DealStrategy::SplitTarget => split(rng).map_or_else(|| draw_tiles(rng), Ok),
        DealStrategy::DrawTiles if criteria.fraction => draw_tiles(rng),
        DealStrategy::DrawTiles => draw_tiles(rng).or_else(|unmet| split(rng).ok_or(unmet)),
    }
}
