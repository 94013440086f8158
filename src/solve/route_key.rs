//! Decides when two solutions are the same route.
//!
//! A solution is normalised into nested sums and products of absolute values. Signs are pulled
//! outwards, so each sum is written in the direction that makes it positive. Parts that change
//! nothing are dropped, and the rest are sorted and packed into a key.
//!
//! So two solutions are one route if they differ only in:
//!
//! | Difference | Example |
//! | --- | --- |
//! | Order or grouping in a sum or a product | `9 − (5 − 2)` and `9 + 2 − 5` |
//! | Signs that cancel | `(7 − 3) × (8 − 2)` and `(3 − 7) × (2 − 8)` |
//! | Which of two equal tiles goes where | |
//! | Parts that change nothing | `6 × 4 + 5 − 5` and `6 × 4 × 5 ÷ 5` |
//!
//! At least one part always remains, so `(7 + 2) ÷ 9` and `9 ÷ 9` are two routes to 1.
//!
//! The key is exact, and not a hash, because `unique = true` promises a board with one route. The
//! test below, and `tests/core/published.rs`, compare the counts of routes with published ones.

use super::subsets::{Subset, operand_count};
use crate::puzzle::{MAX_TILES, Node, Number, Operands, Operator, Tree};

/// The same for two solutions of a board exactly when they are one route.
///
/// The key is the normalised form in postfix order. Each leaf takes four bits, for its operand's
/// index plus one. Each sum or product takes eight, for its kind and its counts of plain and
/// inverse parts. Six leaves and five such nodes fill the 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RouteKey(pub(super) u64);

impl RouteKey {
    /// Equal operands must share one index in `tree`, as they do in the solver's trees.
    pub fn new(operands: &Operands, tree: Tree) -> Self {
        Self(normalise(operands, tree, &mut Form::default()).key)
    }

    /// Unpacks the key backwards: each sum or product, and then its parts from the last to the first.
    pub(super) fn tokens(self) -> impl Iterator<Item = Token> {
        let mut bits = self.0;
        core::iter::from_fn(move || {
            let (low, high) = (bits as usize & 0xF, (bits >> 4) as usize & 0xF);
            if low < 8 {
                bits >>= 4;
                return low.checked_sub(1).map(Token::Leaf);
            }
            bits >>= 8;
            let family = if high < 8 { Operator::Add } else { Operator::Multiply };
            Some(Token::Group { family, plain: low % 8, inverses: high % 8 })
        })
    }
}

/// One item of a [`RouteKey`].
pub(super) enum Token {
    /// An operand's index.
    Leaf(usize),
    /// A sum or a product, with its counts of plain and inverse parts.
    Group { family: Operator, plain: usize, inverses: usize },
}

/// A term of a sum or a factor of a product.
#[derive(Clone, Copy)]
struct Part {
    tree: Tree,
    key: u64,
    size: Number,
    /// Whether `size` is subtracted, or is a divisor.
    inverse: bool,
}

/// A normalised sum or product. A leaf has no parts.
#[derive(Clone, Copy)]
struct Form {
    family: Operator,
    parts: [Part; MAX_TILES],
    count: usize,
}

struct Normalised {
    key: u64,
    value: Number,
}

impl Default for Form {
    fn default() -> Self {
        let unused = Part { tree: Tree::leaf(0), key: 0, size: Number::ZERO, inverse: false };
        Self { family: Operator::Add, parts: [unused; MAX_TILES], count: 0 }
    }
}

/// Normalises `tree` into `form`. A tree whose value is zero gets an empty form, because an
/// enclosing sum will drop it.
fn normalise(operands: &Operands, tree: Tree, form: &mut Form) -> Normalised {
    form.count = 0;
    match tree.node() {
        Node::Leaf(index) => return Normalised { key: leaf_key(index), value: operands[index] },
        Node::Join(_, operator, _) => form.family = operator,
    }
    let value = form.gather(operands, tree, false);
    if value.is_zero() {
        form.count = 0;
        return Normalised { key: 0, value };
    }
    if form.family.is_additive() && value.is_negative() {
        form.parts().iter_mut().for_each(|part| part.inverse = !part.inverse);
    }
    if !form.family.is_additive() && value.abs().is_one() {
        form.drop_plain_ones(operands);
    }
    // A part has at most 52 bits of key, which leaves the top one free.
    form.parts().sort_by_key(|part| u64::from(part.inverse) << 63 | part.key);
    form.drop_redundant_parts();
    let key = match *form.parts() {
        [only] if !only.inverse => normalise(operands, only.tree, form).key,
        _ => form.key(),
    };
    Normalised { key, value }
}

fn leaf_key(index: usize) -> u64 {
    index as u64 + 1
}

impl Form {
    fn parts(&mut self) -> &mut [Part] {
        &mut self.parts[..self.count]
    }

    #[inline]
    fn push(&mut self, part: Part) {
        self.parts[self.count] = part;
        self.count += 1;
    }

    /// Adds the parts of `tree`, however they are grouped, and returns its value.
    #[inline(always)]
    fn gather(&mut self, operands: &Operands, tree: Tree, inverse: bool) -> Number {
        let Node::Leaf(index) = tree.node() else {
            return self.gather_join(operands, tree, inverse);
        };
        let value = operands[index];
        let inverse = inverse != (self.family.is_additive() && value.is_negative());
        self.push(Part { tree, key: leaf_key(index), size: value.abs(), inverse });
        value
    }

    fn gather_join(&mut self, operands: &Operands, tree: Tree, inverse: bool) -> Number {
        match tree.node() {
            Node::Join(left, operator, right) if tree.chains_with(self.family) => {
                let left = self.gather(operands, left, inverse);
                let right = self.gather(operands, right, inverse != operator.is_inverse());
                left.apply(operator, right).expect("a legal tree never divides by 0")
            }
            _ => self.nest(operands, tree, inverse),
        }
    }

    /// Adds a product to a sum, or a sum to a product, and returns its value.
    #[inline(never)]
    fn nest(&mut self, operands: &Operands, tree: Tree, inverse: bool) -> Number {
        let additive = self.family.is_additive();
        let mut inner = Self::default();
        let Normalised { key, value } = normalise(operands, tree, &mut inner);
        let inverse = inverse != (additive && value.is_negative());
        // Dropping `× 1` can leave a sum directly inside a sum, and dropping `+ 0` a product inside
        // a product. Merge those.
        if inner.count > 0 && inner.family.is_additive() == additive {
            for &mut part in inner.parts() {
                self.push(Part { inverse: part.inverse != inverse, ..part });
            }
        } else {
            self.push(Part { tree, key, size: value.abs(), inverse });
        }
        value
    }

    /// Drops the factors that are just a tile of 1 from a product whose value is 1. One factor must
    /// remain, so this keeps `8 − 7` in preference to a tile, and never as a divisor.
    fn drop_plain_ones(&mut self, operands: &Operands) {
        for index in (0..self.count).rev() {
            let part = &mut self.parts[index];
            part.inverse &= !part.size.is_one();
            let is_plain =
                |leaf: usize| operands[leaf].abs().is_one() && part.key == leaf_key(leaf);
            if self.count > 1 && (0..operands.len()).any(is_plain) {
                self.count -= 1;
                self.parts.swap(index, self.count);
            }
        }
    }

    /// Drops the largest set of parts that cancel out, but never all the parts.
    fn drop_redundant_parts(&mut self) {
        let neutral = if self.family.is_additive() { Number::ZERO } else { Number::ONE };
        // Skip the search unless a part is neutral, or parts could cancel. That takes an inverse or
        // a fraction, and a third part to remain.
        let may_cancel = |part: &Part| part.inverse || part.size.to_whole().is_none();
        let suspect = |part: &Part| part.size == neutral || (self.count > 2 && may_cancel(part));
        if self.count < 2 || !self.parts[..self.count].iter().any(suspect) {
            return;
        }
        let mut redundant = 0;
        match self.family.is_additive() {
            true => self.find_redundant::<true>(0, 0, neutral, &mut redundant),
            false => self.find_redundant::<false>(0, 0, neutral, &mut redundant),
        }
        for index in 0..core::mem::take(&mut self.count) {
            if redundant >> index & 1 == 0 {
                self.push(self.parts[index]);
            }
        }
    }

    /// Extends the `chosen` parts, whose value is `total`, with each part from `next` on. Records
    /// in `redundant` the largest set that cancels out.
    fn find_redundant<const SUM: bool>(
        &self,
        next: usize,
        chosen: Subset,
        total: Number,
        redundant: &mut Subset,
    ) {
        let size = operand_count(chosen) + 1;
        for (index, part) in self.parts[..self.count].iter().enumerate().skip(next) {
            let family = if SUM { Operator::Add } else { Operator::Multiply };
            let Some(total) = total.apply(family.with_inverse(part.inverse), part.size) else {
                continue;
            };
            let chosen = chosen | 1 << index;
            let neutral = if SUM { total.is_zero() } else { total.is_one() };
            if neutral && (size, chosen) > (operand_count(*redundant), *redundant) {
                *redundant = chosen;
            }
            if index.max(size as usize) + 1 < self.count {
                self.find_redundant::<SUM>(index + 1, chosen, total, redundant);
            }
        }
    }

    fn key(&mut self) -> u64 {
        let mut key = 0_u64;
        let mut node = if self.family.is_additive() { 0x08 } else { 0x88 };
        for part in self.parts() {
            key = key << (part.key.ilog2() / 4 * 4 + 4) | part.key;
            node += if part.inverse { 0x10 } else { 0x01 };
        }
        key << 8 | node
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::puzzle::{Arithmetic, Ruleset};
    use crate::solve::{Effort, Solver};

    /// Every legal expression over exactly `subset`, including those that the solver skips.
    fn expressions(operands: &Operands, subset: Subset, rules: Arithmetic) -> Vec<(Number, Tree)> {
        if subset.is_power_of_two() {
            let value = operands[subset.ilog2() as usize];
            return vec![(value, Tree::leaf(operands.iter().position(|&v| v == value).unwrap()))];
        }
        let mut all = Vec::new();
        for part in (1..subset).filter(|&part| part & subset == part && part < subset ^ part) {
            let rest = expressions(operands, subset ^ part, rules);
            for (a, left) in expressions(operands, part, rules) {
                for &(b, right) in &rest {
                    rules.each_step(a, b, |value, operator, swapped| {
                        all.push((value, left.join_either(operator, right, swapped)));
                    });
                }
            }
        }
        all
    }

    #[test]
    fn counts_inequivalent_expressions_as_oeis_a140606_does() {
        let unrelated = [13, 131, 1_009, 2_503, 5_009];
        for (count, published) in (1..).zip([1, 6, 68, 1_170, 27_142]) {
            let operands = Operands::of_tiles(&unrelated[..count]);
            let routes: BTreeSet<_> = expressions(&operands, (1 << count) - 1, Arithmetic::FREE)
                .into_iter()
                .map(|(value, tree)| (value.is_negative(), RouteKey::new(&operands, tree)))
                .collect();
            assert_eq!(routes.len(), published, "{count} operands");
        }
    }

    #[test]
    fn skipping_redundant_steps_loses_no_route() {
        for operators in ["asmd", "as", "smd", "asd", "sd", "md"] {
            for results in ["positive", "whole", "any"] {
                let text = format!("reach.5.1-9.{operators}.{results}.all.1-9");
                let rules = text.parse::<Ruleset>().unwrap().arithmetic();
                for tiles in [[1, 2, 3, 3, 7], [1, 1, 4, 6, 6]] {
                    let operands = Operands::of_tiles(&tiles);
                    let key = |tree| RouteKey::new(&operands, tree);
                    let mut expected: BTreeMap<u32, BTreeSet<RouteKey>> = BTreeMap::new();
                    for (value, tree) in expressions(&operands, 0b11111, rules) {
                        if let Some(target @ 1..) = value.to_whole() {
                            expected.entry(target as u32).or_default().insert(key(tree));
                        }
                    }
                    let solver = Solver::new(operands, rules, true, Effort::Thorough);
                    for (target, routes) in expected {
                        let found: BTreeSet<_> =
                            solver.solutions(target).into_iter().map(key).collect();
                        assert_eq!(found, routes, "{tiles:?} to {target} under {text}");
                    }
                }
            }
        }
    }
}
