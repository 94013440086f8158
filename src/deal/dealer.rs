//! Deals one board at a time, by whichever strategy works for the ruleset.

use alloc::string::ToString;
use alloc::vec::Vec;
use core::iter::repeat_n;

use super::filters::Criteria;
use super::graded::Graded;
use super::preferences::PreferenceSet;
use super::rng::{Rng, Seed};
use super::stock::Stock;
use super::{Constraint, DealError, from_target, from_tiles};
use crate::puzzle::{Board, DealStrategy, Ruleset, Supply};

/// How many draws in a row may give a taken board before the ruleset is assumed to have no new
/// ones.
const REDRAWS: usize = 64;
/// The same limit for boards that meet the preferences. It is lower, because such boards can be
/// slow to find, and the ruleset has others.
const PREFERRED_REDRAWS: usize = 20;
/// The same limit for a single mix. It is lower, because a mix with no new boards is tried again on
/// each of its turns.
const REDRAWS_PER_MIX: usize = 8;
/// How many boards are compared when none meets every preference.
const COMPROMISES: usize = 16;

/// A series of draws, such as a week's.
pub struct Drawing {
    pub rng: Rng,
    /// The preferences that have given way. They stay waived, because every search for a board that
    /// does not exist runs to its limit.
    pub waived: PreferenceSet,
}

impl Drawing {
    pub fn waive(&mut self, preferences: PreferenceSet) {
        self.waived = self.waived.union(preferences);
    }
}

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
    /// A dealer that searches at random.
    pub fn new(ruleset: &'a Ruleset, seed: &str) -> Self {
        let (seed, supply) = (Seed::new(&[seed, &ruleset.to_string()]), ruleset.supply());
        let mix_rotation = mix_rotation(ruleset, &supply, &mut seed.stream(Seed::MIX_ROTATION));
        Self { ruleset, seed, supply, mix_rotation, stock: None }
    }

    /// Runs `work` with a dealer that searches at random. If that finds too few boards, runs `work`
    /// again with a dealer that picks from a stock of up to `wanted` boards.
    pub fn with_stock_fallback<T>(
        ruleset: &'a Ruleset,
        seed: &str,
        wanted: usize,
        mut work: impl FnMut(Self) -> Result<T, DealError>,
    ) -> Result<T, DealError> {
        let dealer = Self::new(ruleset, seed);
        let seed = dealer.seed;
        let shortage = match work(dealer) {
            Err(shortage @ (DealError::Unmet(_) | DealError::TooFew(_))) => shortage,
            done => return done,
        };
        match (Stock::gather(ruleset, wanted), shortage) {
            (Ok(stock), _) => {
                let supply = ruleset.supply();
                work(Self { ruleset, seed, supply, mix_rotation: Vec::new(), stock: Some(stock) })
            }
            (Err(unmet), DealError::Unmet(before)) => Err(DealError::Unmet(unmet.max(before))),
            (Err(_), too_few) => Err(too_few),
        }
    }

    /// Begins a series of draws from the seed's stream of this number.
    pub fn drawing(&self, stream: i32) -> Drawing {
        Drawing { rng: self.seed.stream(stream), waived: PreferenceSet::NONE }
    }

    #[cfg(feature = "site")]
    pub fn has_stock(&self) -> bool {
        self.stock.is_some()
    }

    /// A turn that belongs to the mix of `board`.
    pub fn turn_of(&self, board: &Board) -> Option<i64> {
        self.mix_rotation.iter().position(|mix| mix.has_hand(board.tiles())).map(|turn| turn as i64)
    }

    /// A board that is not taken, or a taken one if nothing else is found. The flag tells whether
    /// the board is new.
    ///
    /// Preferences give way here, and so before a ruleset fails or repeats. If no new board meets
    /// them all, the best of a few others is dealt, and whatever that board lacks is waived.
    pub fn draw_new(
        &self,
        criteria: &Criteria,
        drawing: &mut Drawing,
        is_taken: &dyn Fn(&Graded) -> bool,
    ) -> Result<(Graded, bool), Constraint> {
        let criteria = criteria.without(drawing.waived);
        let found = self.draw_untaken(&criteria, &mut drawing.rng, is_taken);
        if criteria.preferences.wanted.is_empty() || matches!(found, Ok((_, true))) {
            return found;
        }
        let any_board = criteria.without(PreferenceSet::ALL);
        let mut draw_any = || self.draw_untaken(&any_board, &mut drawing.rng, is_taken);
        let (first, is_new) = draw_any()?;
        if !is_new {
            return Ok((first, false));
        }
        let unmet = |graded: &Graded| criteria.preferences.unmet(graded, self.ruleset);
        let more = (1..COMPROMISES).map_while(|_| draw_any().ok().filter(|(_, is_new)| *is_new));
        let best = more.map(|(graded, _)| graded).chain([first]).min_by_key(unmet).unwrap_or(first);
        drawing.waive(unmet(&best));
        Ok((best, true))
    }

    /// A board that meets all of `criteria`, preferences included, or else the constraint that a
    /// bounded search could not meet.
    pub fn draw(&self, criteria: &Criteria, rng: &mut Rng) -> Result<Graded, Constraint> {
        if let Some(stock) = &self.stock {
            return stock.pick(self.ruleset, criteria, rng, &|_| false);
        }
        if !self.mix_rotation.is_empty() {
            let place = match criteria.turn {
                Some(turn) => turn.rem_euclid(self.mix_rotation.len() as i64) as usize,
                None => rng.index(self.mix_rotation.len()),
            };
            let found = search(self.ruleset, &self.mix_rotation[place], criteria, rng);
            // A mix does not lose its turn over a mere preference.
            if found.is_ok() || !criteria.preferences.wanted.is_empty() {
                return found;
            }
        }
        search(self.ruleset, &self.supply, criteria, rng)
    }

    /// Like [`draw`](Self::draw), but it repeats a taken board only when it finds nothing else.
    fn draw_untaken(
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
        let redraws =
            if criteria.preferences.wanted.is_empty() { REDRAWS } else { PREFERRED_REDRAWS };
        for criteria in in_turn.chain(repeat_n(&any_mix, redraws)) {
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
