//! The line of thought that leads to a route, for each idea, in up to three sentences.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use super::quantity::{Quantity, written_around};
use crate::puzzle::{Message, Number, Operator};
use crate::solve::{Idea, Part, PartKind, Route};

/// With `uses_every_tile`, the player had no choice of tiles, and so can start from their total.
pub fn reasoning(route: &Route, uses_every_tile: bool) -> Vec<Message> {
    let root = route.root();
    let mut reasoning = Reasoning { route, root, sentences: Vec::new() };
    let main = route.main_product().unwrap_or(root);
    match route.idea() {
        Idea::Sum if root.kind == PartKind::Tile => {
            reasoning.say(Message::new("review.how.is_tile").with("value", root.value));
        }
        Idea::Sum if uses_every_tile && route.children(root).len() > 2 => {
            reasoning.start_from_total()
        }
        Idea::Sum | Idea::FillTheGap => reasoning.fill_the_gap(),
        Idea::GetNear => reasoning.get_near(main),
        Idea::AdjustFirst => reasoning.adjust_first(main),
        Idea::TwoProducts => reasoning.two_products(main),
        Idea::Factors => reasoning.factors(main),
        Idea::DivideDown => reasoning.divide_down(main),
        Idea::Fraction => reasoning.fraction(),
    }
    reasoning.sentences
}

struct Reasoning<'a> {
    route: &'a Route,
    root: &'a Part,
    sentences: Vec<Message>,
}

/// One method for each idea. `main` is the route's main product.
impl Reasoning<'_> {
    fn start_from_total(&mut self) {
        let Self { route, root, .. } = *self;
        let total = Quantity::total_of(route, route.children(root));
        let (_, subtracted) = route.plain_and_inverse(root);
        if subtracted.is_empty() {
            self.say(about("review.how.total", &total));
            return self.say(Message::new("review.how.nothing_to_subtract"));
        }
        let excess = difference(total.value, root.value);
        self.say(about("review.how.total_over", &total).with("gap", excess));
        let half = Quantity::total_of(route, subtracted);
        self.say(Message::new("review.how.halve").with("gap", excess).with("value", half.value));
        self.say(if half.is_tile() {
            about("review.how.subtract_tile", &half)
        } else {
            about("review.how.subtract_tiles", &half)
        });
    }

    fn fill_the_gap(&mut self) {
        let Self { route, root, .. } = *self;
        // Start from as many of the tiles as stay near the target, and leave a term for the gap.
        let terms = route.children(root);
        let tiles: Vec<_> = terms.iter().filter(|term| term.kind == PartKind::Tile).collect();
        let (mut total, mut count) = (Number::ZERO, 1);
        for (index, tile) in tiles.iter().enumerate().take(terms.len() - 1) {
            total = apply(total, Operator::Add.with_inverse(tile.inverse), tile.value);
            if difference(total, root.value) <= total {
                count = index + 1;
            }
        }
        let is_in_start = |term: &Part| tiles[..count].iter().any(|tile| tile.is(term));
        let start = Quantity::of_some(route, root, &is_in_start);
        let keys = if start.is_tile() { FROM_TILE } else { FROM_SUM };
        self.say(self.near(keys, &start.working, start.value));
        self.close_gap(&Quantity::of_some(route, root, &|term| !is_in_start(term)));
    }

    fn get_near(&mut self, main: &Part) {
        let (base, multiplier) = self.split(main);
        let gap = Quantity::of_all_but(self.route, self.root, main);
        // Nobody would count up to a product that is not the nearest multiple, or is a high one.
        let is_near_multiple = base.is_tile() && gap.value < base.value;
        let is_easy_multiple =
            is_near_multiple && (multiplier.is_tile() || multiplier.value <= base.value);
        if gap.is_tile() && !is_easy_multiple {
            self.aim_for(main, "review.how.keep_back");
            return self.factors(main);
        }
        let product = format!("{} × {}", multiplier.value, base.value);
        let keys = if is_near_multiple { FROM_MULTIPLE } else { FROM_PRODUCT };
        self.say(self.near(keys, &product, main.value).with("base", base.value));
        self.make(&multiplier, &base);
        self.close_gap(&gap);
    }

    fn adjust_first(&mut self, main: &Part) {
        let Self { route, root, .. } = *self;
        let factor = &route.children(main)[0];
        let unadjusted = &route.children(factor)[0];
        let base = Quantity::of(route, unadjusted);
        let multiplier = Quantity::of_all_but(route, main, factor);
        let times = |value| apply(multiplier.value, Operator::Multiply, value);
        // There is room to build only one factor by name, so a second is written out in the product.
        let (built, multiplier_text) = if base.is_tile() {
            (&multiplier, multiplier.value.to_string())
        } else {
            (&base, multiplier.as_factor())
        };
        let keys = if built.is_tile() { FROM_MULTIPLE } else { FROM_BUILT_MULTIPLE };
        let product = format!("{multiplier_text} × {}", base.value);
        let first_try = self.near(keys, &product, times(base.value)).with("base", base.value);
        self.say(first_try.with("factor", built.value).with("factor_working", &built.working));

        let adjustment = Quantity::of_all_but(route, factor, unadjusted);
        let key = match (factor.value > base.value, adjustment.is_tile()) {
            (true, true) => "review.how.add_tile_first",
            (true, false) => "review.how.add_first",
            (false, true) => "review.how.subtract_tile_first",
            (false, false) => "review.how.subtract_first",
        };
        self.say(
            about(key, &adjustment).with("base", base.value).with("worth", times(adjustment.value)),
        );
        if main.is(root) {
            self.say(Message::new("review.how.exact"));
        } else {
            self.finish_from(main.value, &Quantity::of_all_but(route, root, main));
        }
    }

    fn two_products(&mut self, main: &Part) {
        let Self { route, root, .. } = *self;
        let Some(second) = route.second_product(main) else { return };
        self.say(self.near(FROM_PRODUCT, &Quantity::of(route, main).working, main.value));
        let product = Quantity::of(route, second);
        if route.children(root).len() == 2 {
            return self.say(about("review.how.gap_is_product", &product));
        }
        let key =
            if second.inverse { "review.how.subtract_product" } else { "review.how.add_product" };
        self.say(about(key, &product));
        let so_far = apply(main.value, Operator::Add.with_inverse(second.inverse), second.value);
        self.finish_from(
            so_far,
            &Quantity::of_some(route, root, &|term| !term.is(main) && !term.is(second)),
        );
    }

    fn factors(&mut self, product: &Part) {
        let (base, multiplier) = self.split(product);
        let key = if base.is_tile() { "review.how.tile_divides" } else { "review.how.factorise" };
        let sentence = Message::new(key).with("value", product.value).with("base", base.value);
        self.say(sentence.with("multiplier", multiplier.value));
        self.make_or_have(&base, &multiplier);
    }

    fn divide_down(&mut self, main: &Part) {
        let route = self.route;
        let (factors, divisors) = route.plain_and_inverse(main);
        // Nobody multiplies by 6 in order to divide by 12. The two make a divisor of 2.
        let cancels = |factor: &&Part| {
            let goes_into = |divisor: &Part| quotient_is_whole(divisor.value, factor.value);
            factors.len() > 1 && divisors.iter().any(goes_into)
        };
        let cancelled = factors.iter().find(cancels);
        let is_in_divisor = |part: &Part| part.inverse || cancelled.is_some_and(|it| it.is(part));
        let dividend = Quantity::of_some(route, main, &|part| !is_in_divisor(part));
        let divisor = Quantity::inverse_of_some(route, main, &is_in_divisor);
        self.aim_for(main, "review.how.work_backwards");
        let sentence = Message::new("review.how.overshoot").with("value", main.value);
        self.say(sentence.with("divisor", divisor.value).with("dividend", dividend.value));
        self.make_or_have(&dividend, &divisor);
    }

    /// Explains the outermost part that turns a fraction back into a whole number.
    fn fraction(&mut self) {
        let route = self.route;
        let mut whole_parts = route.parts().iter().filter(|part| !part.is_fraction());
        let Some((whole, fraction)) =
            whole_parts.find_map(|part| Some((part, fraction_in(route, part)?)))
        else {
            return;
        };
        self.aim_for(whole, "review.how.work_backwards");
        if whole.kind == PartKind::Sum {
            self.say(Message::new("review.how.fractions_add_up"));
            return self.make_one(&Quantity::of(route, whole));
        }
        let other = Quantity::of_all_but(route, whole, fraction);
        let key = if fraction.inverse {
            "review.how.divide_by_fraction"
        } else {
            "review.how.multiply_fraction"
        };
        let sentence = Message::new(key).with("value", whole.value).with("other", other.value);
        self.say(sentence.with("fraction", fraction.value).with("factor", other.as_factor()));
        self.find_division(fraction);
    }

    /// Says how the denominator of `sum` leads to the division that its fraction comes from.
    fn find_division(&mut self, sum: &Part) {
        let route = self.route;
        let Some(term) = fraction_in(route, sum) else { return };
        let rest = Quantity::of_all_but(route, sum, term);
        if rest.value.to_whole().is_none() {
            // Of two fractions, neither need have the denominator of their sum.
            return self.make_one(&Quantity::of(route, sum));
        }
        if let Some(inner) = fraction_in(route, term) {
            self.work_back(sum, inner, "review.how.keep_working_back");
            return self.find_division(inner);
        }
        let key = if rest.is_tile() {
            "review.how.division_and_tile"
        } else {
            "review.how.division_and_rest"
        };
        let (_, denominator) = sum.value.to_fraction();
        self.say(
            about_both(key, &Quantity::of(route, term), &rest).with("denominator", denominator),
        );
    }
}

/// The keys of the sentences about a first try that falls short, and one that goes over.
type NearKeys = [&'static str; 2];

const FROM_TILE: NearKeys = ["review.how.tile_short", "review.how.tile_over"];
const FROM_SUM: NearKeys = ["review.how.sum_short", "review.how.sum_over"];
const FROM_MULTIPLE: NearKeys = ["review.how.multiple_short", "review.how.multiple_over"];
const FROM_BUILT_MULTIPLE: NearKeys =
    ["review.how.built_multiple_short", "review.how.built_multiple_over"];
const FROM_PRODUCT: NearKeys = ["review.how.product_short", "review.how.product_over"];

/// The sentences that several ideas share.
impl Reasoning<'_> {
    fn say(&mut self, sentence: Message) {
        self.sentences.push(sentence);
    }

    /// How far a first try is from the target.
    fn near(&self, [short, over]: NearKeys, working: &str, value: Number) -> Message {
        let key = if value < self.root.value { short } else { over };
        let gap = difference(value, self.root.value);
        Message::new(key).with("working", working).with("value", value).with("gap", gap)
    }

    /// Works back from the target to `part`, unless that is the whole route.
    fn aim_for(&mut self, part: &Part, key: &'static str) {
        if !part.is(self.root) {
            self.work_back(self.root, part, key);
        }
    }

    fn work_back(&mut self, from: &Part, to: &Part, key: &'static str) {
        let sentence = Message::new(key).with("target", from.value).with("value", to.value);
        self.say(sentence.with("outline", written_around(self.route, from, to)));
    }

    fn close_gap(&mut self, gap: &Quantity) {
        if gap.is_tile() {
            self.say(about("review.how.tile_closes_gap", gap));
        } else if gap.outline == gap.working {
            self.say(about("review.how.close_gap", gap));
        } else {
            self.make_one(gap);
        }
    }

    /// Gives the value that has been reached, and closes the last gap.
    fn finish_from(&mut self, so_far: Number, gap: &Quantity) {
        let key = if gap.is_tile() { "review.how.then_tile" } else { "review.how.then_close_gap" };
        self.say(about(key, gap).with("total", so_far));
    }

    fn make_or_have(&mut self, first: &Quantity, second: &Quantity) {
        if first.is_tile() && second.is_tile() {
            self.say(about_both("review.how.have_both", first, second));
        }
        self.make(first, second);
    }

    /// Says how to make whichever of the two are not tiles.
    fn make(&mut self, first: &Quantity, second: &Quantity) {
        match (first.is_tile(), second.is_tile()) {
            (true, true) => {}
            (false, true) => self.make_one(first),
            (true, false) => self.make_one(second),
            (false, false) => self.say(about_both("review.how.make_both", first, second)),
        }
    }

    fn make_one(&mut self, quantity: &Quantity) {
        self.say(if quantity.outline == quantity.working {
            about("review.how.make", quantity)
        } else {
            about("review.how.make_in_stages", quantity).with("outline", &quantity.outline)
        });
    }

    /// Splits a product into the factor that a person would start from, and the whole number that
    /// multiplies it. Of two factors that is a tile if possible, and of more it is the largest.
    fn split(&self, product: &Part) -> (Quantity, Quantity) {
        let (factors, _) = self.route.plain_and_inverse(product);
        let divides = |factor: &&Part| quotient_is_whole(product.value, factor.value);
        let mut candidates = factors.iter().filter(divides);
        let tile = candidates.clone().find(|factor| factor.kind == PartKind::Tile);
        let base = tile
            .filter(|_| factors.len() == 2)
            .or_else(|| candidates.next())
            .unwrap_or(&factors[0]);
        (Quantity::of(self.route, base), Quantity::of_all_but(self.route, product, base))
    }
}

/// A sentence about a quantity's `value` and `working`.
fn about(key: &'static str, quantity: &Quantity) -> Message {
    Message::new(key).with("value", quantity.value).with("working", &quantity.working)
}

fn about_both(key: &'static str, first: &Quantity, second: &Quantity) -> Message {
    about(key, first).with("second_value", second.value).with("second_working", &second.working)
}

/// The first term or factor of `part` that is a fraction.
fn fraction_in<'a>(route: &'a Route, part: &Part) -> Option<&'a Part> {
    route.children(part).iter().find(|child| child.is_fraction())
}

fn apply(left: Number, operator: Operator, right: Number) -> Number {
    left.apply(operator, right).expect("no part is 0")
}

fn difference(a: Number, b: Number) -> Number {
    apply(a, Operator::Subtract, b).abs()
}

fn quotient_is_whole(dividend: Number, divisor: Number) -> bool {
    dividend.to_whole().zip(divisor.to_whole()).is_some_and(|(a, b)| a % b == 0)
}
