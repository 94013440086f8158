//! Number bonds as a worksheet: the pairs that add up to one total.
//!
//! A seed alone must give the same sheet in every release, because printed sheets show nothing
//! else. So this file uses neither the dealers nor the model of difficulty, which may change, and
//! the order of its random draws must stay as it is.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use super::sheet::{Gap, MAX_BOARDS, ONE_PAGE, Sheet};
use crate::deal::rng::{Rng, Seed};
use crate::deal::{DealError, Dealt};
use crate::puzzle::{Board, MAX_TILE, Ruleset};

/// A short sheet is chosen from a sample of three times as many pairs, and at least this many.
const MIN_SAMPLE: usize = 18;
/// Sampling stops when this many pairs in a row are already in the sample.
const REDRAWS: usize = 64;

pub struct NumberBonds {
    pub total: u32,
    /// With `None`, every pair if they fit on a sheet.
    pub count: Option<usize>,
}

#[derive(Debug)]
pub enum BondsError {
    Total,
    Deal(DealError),
}

/// The number that is given, and the one that is missing.
type Pair = [u32; 2];

impl NumberBonds {
    /// Deals the sheet. No pair is repeated until every pair has appeared.
    pub fn sheet(&self, seed: &str) -> Result<Sheet, BondsError> {
        let total = self.total;
        let rules = format!("forge.2.1-{total}.a.whole.all.{total}-{total}").parse().ok();
        let ruleset: Ruleset =
            rules.filter(|_| (2..=MAX_TILE).contains(&total)).ok_or(BondsError::Total)?;
        let pair_count = total as usize - 1;
        let count =
            self.count.unwrap_or(if pair_count <= MAX_BOARDS { pair_count } else { ONE_PAGE });
        if !(1..=MAX_BOARDS).contains(&count) {
            return Err(BondsError::Deal(DealError::Count(MAX_BOARDS)));
        }

        let mut cycle = self.distinct_pairs(count.min(pair_count), seed, &ruleset);
        let mut pairs = cycle.clone();
        let mut rng = Seed::new(&[seed, "rounds"]).stream(Seed::WORKSHEET);
        while pairs.len() < count {
            rng.shuffle(&mut cycle);
            pairs.extend(cycle.iter().take(count - pairs.len()));
        }
        let question = |pair @ [given, missing]: Pair| {
            let sum = format!("{} + {}", given.max(missing), given.min(missing));
            Dealt::fact(Board::new(&pair, total).ok()?, &ruleset, &sum)
        };
        let boards = pairs.into_iter().map(question).collect::<Option<_>>();
        Ok(Sheet { boards: boards.ok_or(BondsError::Total)?, ruleset, gap: Some(Gap::Tile) })
    }

    /// `count` different pairs. If possible, none is another's reverse, and they rise in effort.
    fn distinct_pairs(&self, count: usize, seed: &str, ruleset: &Ruleset) -> Vec<Pair> {
        let mut rng = Seed::new(&[seed, &ruleset.to_string()]).stream(Seed::WORKSHEET);
        let sample = self.sample(MIN_SAMPLE.max(3 * count), &mut rng);
        if sample.len() >= count {
            return spread_by_effort(sample, count);
        }
        let mut rng = Seed::new(&[seed]).stream(Seed::WORKSHEET);
        let mut all: Vec<Pair> = (1..self.total).map(|given| [given, self.total - given]).collect();
        rng.shuffle(&mut all);
        let mut chosen = spread_by_effort(all, count);
        // In order of effort, `3 + □ = 10` would be next to `7 + □ = 10` and give its answer away.
        rng.shuffle(&mut chosen);
        chosen
    }

    /// Up to `size` random pairs, no two of which have the same numbers.
    fn sample(&self, size: usize, rng: &mut Rng) -> Vec<Pair> {
        let mut sample: Vec<Pair> = Vec::new();
        while sample.len() < size {
            let is_new = |[given, _]: &Pair| !sample.iter().any(|pair| pair.contains(given));
            let Some(pair) = (0..REDRAWS).map(|_| self.draw(rng)).find(is_new) else { break };
            sample.push(pair);
        }
        sample
    }

    fn draw(&self, rng: &mut Rng) -> Pair {
        // Each pair takes five random numbers, of which the first three decide nothing.
        for _ in 0..3 {
            rng.below(1);
        }
        let missing = rng.within(&(1..=self.total - 1));
        let mut pair = [self.total - missing, missing];
        rng.shuffle(&mut pair);
        pair
    }
}

/// Orders `pairs` by effort, cuts them into `count` equal slices, and takes the middle of each.
fn spread_by_effort(mut pairs: Vec<Pair>, count: usize) -> Vec<Pair> {
    pairs.sort_by_key(effort);
    let boundary = |slice: usize| slice * pairs.len() / count;
    (0..count).map(|slice| pairs[boundary(slice).midpoint(boundary(slice + 1))]).collect()
}

/// How hard a pair is, in hundredths. Larger numbers are harder, and a double or a round total is
/// easier.
fn effort(&[given, missing]: &Pair) -> u32 {
    let total = given + missing;
    // The base-2 logarithm of one more than the number, taken as linear between powers of two.
    let size = |number: u32| {
        let power = (number + 1).ilog2();
        (power - 1) as f32 + (number + 1) as f32 / (1 << power) as f32
    };
    let when = |applies: bool, amount: f32| if applies { amount } else { 0.0 };
    // The terms are added in this order, because rounding decides which pairs tie.
    let terms = [
        when(given == missing, -0.69),
        -2.41,
        0.63 * size(total),
        1.17 * size(given.min(missing)),
        -1.77,
        when(given == missing, -0.87),
        when(total.is_multiple_of(10), -0.19),
        1.0,
    ];
    (terms.iter().sum::<f32>() * 100.0 + 0.5) as u32
}
