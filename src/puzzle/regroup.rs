//! Regroups a solver's tree the way a person would write it.

use core::cmp::Reverse;

use super::{
    Arithmetic, Expression, MAX_TILES, Node, Number, Operands, Operator, StepResults, Tree,
};

/// A term of a sum or a factor of a product.
#[derive(Clone, Copy)]
struct Link {
    tree: Tree,
    value: Number,
    /// Whether the term is subtracted, or the factor is a divisor.
    inverse: bool,
}

/// The terms of one sum or the factors of one product, however they were bracketed.
struct Chain {
    links: [Link; MAX_TILES],
    count: usize,
}

struct Regrouper<'a> {
    operands: &'a Operands,
    arithmetic: Arithmetic,
}

impl Expression {
    /// The same route with the fewest brackets that keep each step legal: `9 − (5 − 2)` becomes
    /// `9 + 2 − 5`. Its steps are then those of its text. Only a divisor that cancels keeps its
    /// brackets, as in `38 ÷ (12 ÷ 6)`.
    pub(crate) fn regrouped(operands: Operands, tree: Tree, arithmetic: Arithmetic) -> Self {
        let (tree, _) = Regrouper { operands: &operands, arithmetic }.regroup(tree);
        Self { operands, tree }
    }
}

impl Chain {
    /// Joins a factor and a divisor of which one goes into the other, since people keep their
    /// numbers small: `17 × 20 ÷ 10` is worked as `20 ÷ 10 × 17`.
    fn cancel_divisor(&mut self) {
        let links = &self.links[..self.count];
        let places = || (0..links.len()).flat_map(|a| (0..links.len()).map(move |b| (a, b)));
        let quotients = places().filter_map(|(a, b)| Some((links[a].over(links[b])?, [a, b])));
        let best = quotients.min_by_key(|(link, _)| (link.inverse, link.value.to_whole()));
        let Some((quotient, joined)) = best else { return };
        let before = core::mem::replace(self, Self { links: [quotient; MAX_TILES], count: 1 });
        for place in (0..before.count).filter(|place| !joined.contains(place)) {
            self.push(before.links[place]);
        }
    }

    fn push(&mut self, link: Link) {
        self.links[self.count] = link;
        self.count += 1;
    }
}

impl Link {
    /// This link divided by `other`, if one is a factor and one a divisor, and that leaves a smaller
    /// whole number above 1.
    fn over(self, other: Self) -> Option<Self> {
        let (large, small) = (self.value.to_whole()?, other.value.to_whole()?);
        let cancels =
            self.inverse != other.inverse && 1 < small && small < large && large % small == 0;
        let tree = self.tree.join(Operator::Divide, other.tree);
        cancels.then(|| Self { tree, value: Number::whole(large / small), ..self })
    }
}

impl Regrouper<'_> {
    fn regroup(&self, tree: Tree) -> (Tree, Number) {
        let (left, operator, right) = match tree.node() {
            Node::Leaf(index) => return (tree, self.operands[index]),
            Node::Join(left, operator, right) => (left, operator, right),
        };
        if tree.leaves() == 2 && operator != Operator::Add {
            return (tree, self.operands.value_of(tree));
        }
        let unused = Link { tree, value: Number::ZERO, inverse: false };
        let mut chain = Chain { links: [unused; MAX_TILES], count: 0 };
        self.flatten(tree, operator, false, &mut chain);
        if !operator.is_additive() {
            chain.cancel_divisor();
        }
        let links = &mut chain.links[..chain.count];
        if operator.is_additive() {
            // People write a sum from its largest term down, and subtract last.
            links.sort_by_key(|link| (link.inverse, Reverse(link.value.rough_size().to_bits())));
        }
        let links = &*links;
        let inverses_last = || {
            let those = |inverse| links.iter().filter(move |link| link.inverse == inverse);
            those(false).chain(those(true))
        };
        // Prefer an order with only positive whole results, which is easier to read, even if the
        // ruleset allows others.
        let plain = Arithmetic { results: StepResults::Positive, ..self.arithmetic };
        [plain, self.arithmetic]
            .into_iter()
            .find_map(|arithmetic| {
                join_from_left(&mut links.iter(), operator, arithmetic)
                    .or_else(|| join_from_left(&mut inverses_last(), operator, arithmetic))
            })
            .unwrap_or_else(|| {
                let tree = self.regroup(left).0.join(operator, self.regroup(right).0);
                (tree, self.operands.value_of(tree))
            })
    }

    /// Adds to `chain` the terms or factors of `tree`, looking through every step that has the
    /// precedence of `family`. The operands of the innermost step come first.
    fn flatten(&self, tree: Tree, family: Operator, inverse: bool, chain: &mut Chain) {
        match tree.node() {
            Node::Join(left, operator, right) if tree.chains_with(family) => {
                let swap = !operator.is_inverse() && right.leaves() > left.leaves();
                let (first, second) = if swap { (right, left) } else { (left, right) };
                self.flatten(first, family, inverse, chain);
                self.flatten(second, family, inverse != operator.is_inverse(), chain);
            }
            _ => {
                let (tree, value) = self.regroup(tree);
                chain.push(Link { tree, value, inverse });
            }
        }
    }
}

/// Joins `links` from left to right, or returns `None` if a step is illegal or the first link is
/// an inverse.
fn join_from_left(
    links: &mut dyn Iterator<Item = &Link>,
    family: Operator,
    arithmetic: Arithmetic,
) -> Option<(Tree, Number)> {
    let Link { mut tree, mut value, .. } = *links.next().filter(|first| !first.inverse)?;
    for link in links {
        let operator = family.with_inverse(link.inverse);
        value = arithmetic.step(value, operator, link.value).ok()?;
        tree = tree.join(operator, link.tree);
    }
    Some((tree, value))
}
