//! A route in its tidied form, which is how a person thinks of it: nested sums and products of
//! positive values, without the parts that change nothing.

use super::route_key::{RouteKey, Token};
use crate::puzzle::{MAX_TILES, Number, Operands, Operator};

/// Six tiles, and five sums or products.
const MAX_PARTS: usize = 2 * MAX_TILES - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartKind {
    Tile,
    Sum,
    /// A product with divisors alone is a reciprocal: the tile of 1 in `1 ÷ 4` changes nothing.
    Product,
}

/// A tile, a sum or a product within a [`Route`].
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub kind: PartKind,
    /// Always above zero.
    pub value: Number,
    /// Whether this part is subtracted from the sum that contains it, or divides the product.
    pub inverse: bool,
    first_child: u8,
    child_count: u8,
}

impl Part {
    /// Whether the two are one part of one route, and not merely equal.
    pub fn is(&self, other: &Self) -> bool {
        core::ptr::eq(self, other)
    }

    pub fn is_fraction(&self) -> bool {
        self.value.to_whole().is_none()
    }
}

/// The terms of a sum are never sums, and the factors of a product are never products.
#[derive(Clone, Copy, Debug)]
pub struct Route {
    parts: [Part; MAX_PARTS],
    count: usize,
}

impl Route {
    /// `key` must have been made from the same `operands`.
    pub fn new(operands: &Operands, key: RouteKey) -> Self {
        let unused = Part {
            kind: PartKind::Tile,
            value: Number::ZERO,
            inverse: false,
            first_child: 0,
            child_count: 0,
        };
        let mut route = Self { parts: [unused; MAX_PARTS], count: 1 };
        route.parts[0] = route.read_part(operands, &mut key.tokens(), false);
        route
    }

    /// The whole route, whose value is the target.
    pub fn root(&self) -> &Part {
        &self.parts[0]
    }

    /// Every part, at any depth, starting with the root.
    pub fn parts(&self) -> &[Part] {
        &self.parts[..self.count]
    }

    pub fn has_fraction(&self) -> bool {
        self.parts().iter().any(Part::is_fraction)
    }

    /// How many tiles the route needs. A reciprocal has a tile of 1 that is not one of its parts.
    pub fn tile_count(&self) -> usize {
        let has_tile = |part: &&Part| self.plain_and_inverse(part).0.is_empty();
        self.parts().iter().filter(has_tile).count()
    }

    /// The terms of a sum or the factors of a product: first the plain ones and then the inverse
    /// ones, each from the largest down.
    pub fn children(&self, part: &Part) -> &[Part] {
        &self.parts[part.first_child.into()..][..part.child_count.into()]
    }

    /// The [`children`](Self::children), split into the plain ones and the inverse ones.
    pub fn plain_and_inverse(&self, part: &Part) -> (&[Part], &[Part]) {
        let children = self.children(part);
        children.split_at(children.partition_point(|child| !child.inverse))
    }

    fn read_part(
        &mut self,
        operands: &Operands,
        tokens: &mut impl Iterator<Item = Token>,
        inverse: bool,
    ) -> Part {
        let (family, plain, inverses) = match tokens.next().expect("a key holds a whole route") {
            Token::Leaf(index) => {
                let value = operands[index].abs();
                return Part {
                    kind: PartKind::Tile,
                    value,
                    inverse,
                    first_child: 0,
                    child_count: 0,
                };
            }
            Token::Group { family, plain, inverses } => (family, plain, inverses),
        };
        let places = self.count..self.count + plain + inverses;
        self.count = places.end;
        for place in places.clone().rev() {
            self.parts[place] = self.read_part(operands, tokens, place >= places.start + plain);
        }
        let children = &mut self.parts[places.clone()];
        children.sort_by(|a, b| {
            a.inverse.cmp(&b.inverse).then(b.value.to_float().total_cmp(&a.value.to_float()))
        });
        let (kind, neutral) = match family {
            Operator::Add | Operator::Subtract => (PartKind::Sum, Number::ZERO),
            Operator::Multiply | Operator::Divide => (PartKind::Product, Number::ONE),
        };
        let value = children.iter().fold(neutral, |total, child| {
            total.apply(family.with_inverse(child.inverse), child.value).expect("no part is 0")
        });
        let (first_child, child_count) = (places.start as u8, places.len() as u8);
        Part { kind, value, inverse, first_child, child_count }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Arithmetic;
    use crate::solve::Solver;

    #[test]
    fn every_solution_tidies_into_alternating_sums_and_products_that_make_its_target() {
        for tiles in [[1, 1, 4, 6, 6], [2, 3, 5, 8, 25]] {
            let operands = Operands::of_tiles(&tiles);
            let solver = Solver::with_redundant_steps(operands, Arithmetic::FREE, false);
            for target in 1..=30 {
                for tree in solver.solutions(target) {
                    let route = Route::new(&operands, RouteKey::new(&operands, tree));
                    assert_eq!(route.root().value, target.into());
                    for part in route.parts() {
                        assert!(part.value.to_float() > 0.0, "{route:?}");
                        assert!(route.children(part).iter().all(|child| child.kind != part.kind));
                    }
                }
            }
        }
    }
}
