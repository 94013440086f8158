//! The whole numbers that some tiles can make, without the expressions.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::bits::Bits;
use crate::puzzle::{Arithmetic, Number, Operator, Ruleset, StepResults};

/// The values of one selection of tiles.
#[derive(Default)]
pub struct ValueSet {
    ascending: Vec<i64>,
    /// The small values again, as a bit set.
    bits: Bits,
}

impl ValueSet {
    fn mark_in(&self, reached: &mut Bits) {
        reached.insert_shifted(&self.bits, 0);
        let (dense, capacity) = (self.bits.capacity(), reached.capacity());
        let sparse = &self.ascending[self.ascending.partition_point(|&value| value < dense)..];
        sparse
            .iter()
            .take_while(|&&value| value < capacity)
            .for_each(|&value| reached.insert(value));
    }
}

/// Combines value sets by a ruleset's steps, apart from steps that give a fraction or a negative
/// number.
pub struct Combiner {
    arithmetic: Arithmetic,
    use_all: bool,
    targets: RangeInclusive<u32>,
    /// The largest value that a set also keeps as a bit.
    dense_limit: u32,
}

impl Combiner {
    /// `ceiling` must be at least the largest value that any selection can make.
    pub fn new(ruleset: &Ruleset, ceiling: u32, dense_limit: u32) -> Self {
        let (settings, mut arithmetic) = (ruleset.settings(), ruleset.arithmetic());
        if arithmetic.results == StepResults::Any {
            arithmetic.results = StepResults::Whole;
        }
        let targets = *settings.target_range.start()..=ceiling.min(*settings.target_range.end());
        let dense_limit = dense_limit.min(4 * targets.end());
        Self { arithmetic, use_all: settings.use_all, targets, dense_limit }
    }

    /// The values of a selection: its `only_tile` if it has just one, or else the result of every
    /// step across each of its `splits`.
    pub fn combine<'a>(
        &self,
        only_tile: Option<u32>,
        splits: impl Iterator<Item = (&'a ValueSet, &'a ValueSet)>,
    ) -> ValueSet {
        let [add, subtract, multiply, divide] = Operator::ALL;
        // Most values are small, and the bit set sorts and deduplicates those for free.
        let mut bits = Bits::new(self.dense_limit);
        let mut beyond = Vec::new();
        let mut insert =
            |value| if value < bits.capacity() { bits.insert(value) } else { beyond.push(value) };
        only_tile.map(i64::from).into_iter().for_each(&mut insert);
        for (small, large) in splits {
            for &a in &small.ascending {
                for &b in &large.ascending {
                    // The other way round, a difference is negative and a quotient a fraction.
                    let (high, low) = (a.max(b), a.min(b));
                    let (dividend, divisor) = if low == 0 { (low, high) } else { (high, low) };
                    let mut take = |step| self.result(step).into_iter().for_each(&mut insert);
                    take((high, add, low));
                    take((high, subtract, low));
                    take((high, multiply, low));
                    take((dividend, divide, divisor));
                }
            }
        }
        beyond.sort_unstable();
        beyond.dedup();
        let mut ascending: Vec<i64> = bits.iter().chain(beyond).collect();
        ascending.shrink_to_fit();
        ValueSet { ascending, bits }
    }

    /// The targets that a full selection reaches, from its `splits`. Other values are not kept.
    pub fn targets<'a>(&self, splits: impl Iterator<Item = (&'a ValueSet, &'a ValueSet)>) -> Bits {
        let mut reached = Bits::new(*self.targets.end());
        for (small, large) in splits {
            small.ascending.iter().for_each(|&a| self.mark_steps_with(a, large, &mut reached));
            // Every smaller subset is one half of some split.
            if !self.use_all {
                small.mark_in(&mut reached);
                large.mark_in(&mut reached);
            }
        }
        reached
    }

    /// Adds to `reached` the targets that one step on `a` and a value of `other` can make. The
    /// values are sorted, so each operator needs only a short range of them.
    fn mark_steps_with(&self, a: i64, other: &ValueSet, reached: &mut Bits) {
        let [add, subtract, multiply, divide] = Operator::ALL;
        let ValueSet { ascending, bits } = other;
        let (low, high) = (i64::from(*self.targets.start()), i64::from(*self.targets.end()));
        let allows = |operator| self.arithmetic.operators.contains(operator);
        let from = |least| &ascending[ascending.partition_point(|&b| b < least)..];
        // A target is a legal result under every ruleset. So if the bit set covers the range
        // needed, one shift does all the additions or subtractions at once.
        if allows(add) && high - a < bits.capacity() {
            reached.insert_shifted(bits, a);
        } else {
            self.mark_range(ascending, high - a, reached, |b| (a, add, b));
        }
        if allows(subtract) && a + high < bits.capacity() {
            reached.insert_shifted(bits, -a);
        } else {
            self.mark_range(from(a + low), a + high, reached, |b| (b, subtract, a));
        }
        if a == 1 && (allows(multiply) || allows(divide)) {
            other.mark_in(reached);
        } else if a > 1 {
            self.mark_range(ascending, high / a, reached, |b| (a, multiply, b));
            let (least, most) = (a.saturating_mul(low), a.saturating_mul(high));
            self.mark_range(from(least), most, reached, |b| (b, divide, a));
        }
        if a >= low {
            self.mark_range(from(a - high), a - low, reached, |b| (a, subtract, b));
            self.mark_range(ascending, a / low, reached, |b| (a, divide, b));
        }
    }

    /// Adds to `reached` the result of `step` on each of the sorted `values` up to `most`.
    #[inline]
    fn mark_range(
        &self,
        values: &[i64],
        most: i64,
        reached: &mut Bits,
        step: impl Fn(i64) -> (i64, Operator, i64),
    ) {
        for &b in values.iter().take_while(|&&b| b <= most) {
            // An illegal step inserts 0, which is never a target. That is faster than an
            // unpredictable branch.
            reached.insert(self.result(step(b)).unwrap_or(0));
        }
    }

    #[inline(always)]
    fn result(&self, (left, operator, right): (i64, Operator, i64)) -> Option<i64> {
        self.arithmetic.step(Number::whole(left), operator, Number::whole(right)).ok()?.to_whole()
    }
}
