//! The kind of thinking behind a route.
//!
//! An idea is read from the route's tidied form, so every way of writing a route has the same one.
//! A board's idea is that of its easiest route. The idea is also a feature of the model, which must
//! be fitted again if the rules here change.

use super::route::{Part, PartKind, Route};
use crate::puzzle::named_enum;

named_enum! {
    /// The main idea of a route. Every route has exactly one, which depends on the route alone.
    pub enum Idea {
        /// Only add and subtract: `19 + 8 − 5`.
        Sum = "sum",
        /// Get close by adding, and make what is missing from the other tiles: `75 + 50 + 3 × 4`.
        FillTheGap = "fill-the-gap",
        /// Get near with a product, and then adjust: `6 × 75 + 4`.
        GetNear = "get-near",
        /// Adjust a number before multiplying it, so that the adjustment is multiplied too:
        /// `(75 + 4) × 6 + 3`.
        AdjustFirst = "adjust-first",
        /// Add two products, or take one from the other: `7 × 8 + 5 × 9`.
        TwoProducts = "two-products",
        /// Split the target into factors, and make each: `(11 − 3) × (5 + 2)`.
        Factors = "factors",
        /// Go past the target, and divide down: `(9 × 8 + 3) ÷ 5`.
        DivideDown = "divide-down",
        /// Pass through a fraction: `6 ÷ (1 − 3 ÷ 4)`.
        Fraction = "fraction",
    }
}

/// Below this, `(9 + 2) × 6 + 1` is thought of as 11 × 6, and not as 9 × 6 adjusted.
const SMALLEST_ADJUSTED: i64 = 10;
/// The same limit where the product is the target itself, which invites factorising.
const SMALLEST_ADJUSTED_FACTOR: i64 = 20;

impl Route {
    pub fn idea(&self) -> Idea {
        let root = self.root();
        if self.has_fraction() {
            return Idea::Fraction;
        }
        let Some(main) = self.main_product() else {
            let has_product = self.parts().iter().any(|part| part.kind == PartKind::Product);
            return if has_product { Idea::FillTheGap } else { Idea::Sum };
        };
        let is_root = root.kind == PartKind::Product;
        if self.divides_down(main) {
            Idea::DivideDown
        } else if !is_root && self.second_product(main).is_some() {
            Idea::TwoProducts
        } else if self.adjusts_first(main) {
            Idea::AdjustFirst
        } else if is_root {
            Idea::Factors
        } else {
            Idea::GetNear
        }
    }

    /// The product that does most of the work: the root, or the largest term of the root.
    pub fn main_product(&self) -> Option<&Part> {
        let root = self.root();
        let main = if root.kind == PartKind::Sum { &self.children(root)[0] } else { root };
        (main.kind == PartKind::Product).then_some(main)
    }

    /// Whether the largest factor of `product` is a large, simple number with a small adjustment,
    /// which brings a whole multiple of that number close to the target.
    fn adjusts_first(&self, product: &Part) -> bool {
        let factor = &self.children(product)[0];
        if factor.kind != PartKind::Sum || whole(product) % whole(factor) != 0 {
            return false;
        }
        let base = &self.children(factor)[0];
        let is_simple = self.children(base).iter().all(|part| part.kind == PartKind::Tile);
        let is_root = product.is(self.root());
        let smallest = if is_root { SMALLEST_ADJUSTED_FACTOR } else { SMALLEST_ADJUSTED };
        let is_small_adjustment = 4 * (whole(factor) - whole(base)).abs() <= whole(base);
        let unadjusted = whole(product) / whole(factor) * whole(base);
        let [gap_before, gap_after] =
            [unadjusted, whole(product)].map(|value| (value - whole(self.root())).abs());
        let comes_close = gap_after < gap_before && 4 * gap_after <= whole(product);
        is_simple && whole(base) >= smallest && is_small_adjustment && comes_close
    }

    /// Whether the divisors of `product` must come last. In `75 × 8 ÷ 2` the 2 need not: it only
    /// turns the 8 into a 4.
    fn divides_down(&self, product: &Part) -> bool {
        let (factors, divisors) = self.plain_and_inverse(product);
        let divisor: i64 = divisors.iter().map(whole).product();
        let absorbs = |factor: &Part| whole(factor) % divisor == 0;
        !divisors.is_empty() && (factors.len() < 2 || !factors.iter().any(absorbs))
    }

    /// Another term of the root that is a product too large to be a mere adjustment of `main`.
    pub fn second_product(&self, main: &Part) -> Option<&Part> {
        self.children(self.root())[1..].iter().find(|term| {
            term.kind == PartKind::Product
                && self.plain_and_inverse(term).0.len() > 1
                && 4 * whole(term) >= whole(main)
        })
    }
}

/// The value of a part of a route that has no fraction.
fn whole(part: &Part) -> i64 {
    part.value.to_whole().unwrap_or(1)
}
