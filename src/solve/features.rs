//! Describes a route by what makes it easy or hard for a person to see.

use self::Effect::{Assumed, Harder, Uniform, Unknown};
use super::floats::{larger, rough_log2, smaller};
use super::idea::Idea;
use super::route::{Part, PartKind, Route};
use crate::puzzle::{Arithmetic, Number, Operands, StepResults};

/// What common sense says of a feature's effect. The fit obeys it, so that the model stays sensible
/// on boards that are unlike any in the data.
#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    /// The data alone decides.
    Unknown,
    /// More of the feature never makes a route easier.
    Harder,
    /// The same on every route. For a feature that only one of the two sets of data has.
    Uniform,
    /// Adds this much to a route's appeal. For a feature that is not in the data at all.
    Assumed(f32),
}

/// Declares the features, each with its effect and how many inputs of the model it takes.
macro_rules! features {
    ($($(#[$about:meta])* $name:ident: $effect:expr, $inputs:expr;)+) => {
        /// A *size* is a logarithm. A feature with several inputs is counted apart for each idea,
        /// [`Role`] or [`FactorKind`].
        #[derive(Clone, Copy)]
        enum Feature { $($(#[$about])* $name,)+ }

        pub const FEATURES: &[(Effect, usize)] = &[$(($effect, $inputs)),+];
    };
}

features! {
    /// Always 1.
    Constant: Unknown, 1;
    TargetSize: Harder, 1;
    /// Equal tiles leave fewer things to try.
    RepeatedTiles: Unknown, 1;
    MainIdea: Unknown, Idea::ALL.len();

    TilesUsed: Harder, 1;
    LargeTilesUsed: Unknown, 1;
    OnesUsed: Unknown, 1;
    LargeTilesLeft: Unknown, 1;
    /// Where every tile must be used, those outside the route have to be cancelled.
    SpareOnes: Harder, 1;
    SparePairs: Harder, 1;
    OtherSpareTiles: Harder, 1;
    /// Every tile is small, and is simply added, which is the first thing that most people try. The
    /// 24 game is left to its data, which shows that its players hunt for factors first.
    PlainSum: Assumed(4.0), 1;

    Sums: Unknown, Role::COUNT;
    AddedTerms: Unknown, Role::COUNT;
    SubtractedTerms: Unknown, Role::COUNT;
    LargestTermSize: Harder, Role::COUNT;
    /// The size of the other terms, all taken as positive.
    OtherTermsSize: Harder, Role::COUNT;
    Doublings: Unknown, 1;
    RoundSums: Unknown, 1;

    Products: Unknown, Role::COUNT;
    ExtraFactors: Unknown, Role::COUNT;
    ProductSize: Harder, Role::COUNT;
    SmallestFactorSize: Harder, Role::COUNT;
    RoundProducts: Unknown, Role::COUNT;
    TimesTableProducts: Unknown, 1;
    TileFactors: Unknown, FactorKind::COUNT;
    BuiltFactors: Unknown, FactorKind::COUNT;
    /// How far the tiles that multiply or divide lie beyond the data's, which are small or round.
    UnfamiliarTileSize: Assumed(-2.0), 1;

    Divisors: Unknown, Role::COUNT;
    BuiltDivisors: Harder, 1;
    DivisorSize: Harder, 1;
    DividendSize: Harder, 1;
    QuotientsOfOne: Unknown, 1;
    QuotientsOfLargeTiles: Unknown, 1;
    Fractions: Uniform, 1;
    /// The size of the largest value passed through, relative to the target.
    Overshoot: Harder, 1;

    /// The size of what the other terms must add to the largest, or take from it.
    GapSize: Harder, 1;
    GapIsNegative: Unknown, 1;
    GapIsSmall: Unknown, 1;
    /// The size of the gap that the main product would leave, were its largest factor not adjusted.
    UnadjustedGapSize: Harder, 1;
    /// That gap in multiples of the unadjusted factor. Under a half, it is the nearest multiple.
    MultiplesOff: Unknown, 1;
    NearestMultiple: Unknown, 1;
    MultipleIsAbove: Unknown, 1;
    MultipleOf25: Unknown, 1;
    MultipleOfLargeTile: Unknown, 1;
    MultipleOfLargestTile: Unknown, 1;
    MultiplierIsTile: Unknown, 1;
    MultiplierSize: Harder, 1;
}

/// How many inputs the model has.
pub const INPUTS: usize = FIRST_INPUTS[FEATURES.len()];

const FIRST_INPUTS: [usize; FEATURES.len() + 1] = {
    let mut first = [0; FEATURES.len() + 1];
    let mut feature = 0;
    while feature < FEATURES.len() {
        first[feature + 1] = first[feature] + FEATURES[feature].1;
        feature += 1;
    }
    first
};

/// Countdown's large tiles are the multiples of this.
const LARGE: i64 = 25;
/// The largest tile in the data, apart from the large ones.
const LARGEST_FAMILIAR: f32 = 13.0;

/// Where a sum or a product stands in its route.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Root,
    /// The largest term of the root, or the largest factor of the main product.
    Main,
    /// Any other factor or divisor of the main product.
    Multiplier,
    Minor,
}

impl Role {
    const COUNT: usize = Self::Minor as usize + 1;
}

/// Factors that are about equally easy to multiply by.
enum FactorKind {
    Two,
    UpToFive,
    UpToNine,
    Ten,
    ElevenOrTwelve,
    Hundreds,
    MultipleOf25,
    MultipleOf10,
    MultipleOf5,
    Other,
}

impl FactorKind {
    const COUNT: usize = Self::Other as usize + 1;

    fn of(factor: Number) -> Self {
        match factor.to_whole() {
            Some(..=2) => Self::Two,
            Some(3..=5) => Self::UpToFive,
            Some(6..=9) => Self::UpToNine,
            Some(10) => Self::Ten,
            Some(11 | 12) => Self::ElevenOrTwelve,
            Some(whole) if whole % 100 == 0 => Self::Hundreds,
            Some(whole) if whole % 25 == 0 => Self::MultipleOf25,
            Some(whole) if whole % 10 == 0 => Self::MultipleOf10,
            Some(whole) if whole % 5 == 0 => Self::MultipleOf5,
            _ => Self::Other,
        }
    }
}

/// What the model knows of a board, beside the route that it scores.
#[derive(Clone, Copy, Debug)]
pub struct Situation {
    /// In ascending order.
    pub operands: Operands,
    pub arithmetic: Arithmetic,
    pub use_all: bool,
}

/// The amount of each feature in `route`.
pub fn describe(route: &Route, situation: &Situation) -> [f32; INPUTS] {
    let mut description = Description { route, situation, inputs: [0.0; INPUTS] };
    description.add(Feature::Constant, 1.0);
    description.add(Feature::TargetSize, size(value(route.root())));
    description.add_for(Feature::MainIdea, route.idea() as usize, 1.0);
    description.describe_tiles();
    description.describe_part(route.root(), Role::Root);
    description.describe_approach();
    description.inputs
}

struct Description<'a> {
    route: &'a Route,
    situation: &'a Situation,
    inputs: [f32; INPUTS],
}

impl Description<'_> {
    fn add_for(&mut self, feature: Feature, variant: usize, amount: f32) {
        self.inputs[FIRST_INPUTS[feature as usize] + variant] += amount;
    }

    fn add(&mut self, feature: Feature, amount: f32) {
        self.add_for(feature, 0, amount);
    }

    fn count(&mut self, feature: Feature, applies: bool) {
        self.add(feature, applies.into());
    }

    fn describe_tiles(&mut self) {
        let (route, Situation { operands, use_all, .. }) = (self.route, self.situation);
        for equal in operands.chunk_by(|a, b| a == b) {
            let tile = equal[0].abs();
            let is_this_tile = |part: &&Part| is_tile(part) && part.value == tile;
            let used = route.parts().iter().filter(is_this_tile).count().min(equal.len());
            let (left, is_large) = (equal.len() - used, is_multiple(tile, LARGE));
            let mut add = |feature, count: usize| self.add(feature, count as f32);
            add(Feature::RepeatedTiles, equal.len() - 1);
            add(Feature::TilesUsed, used);
            add(Feature::LargeTilesUsed, if is_large { used } else { 0 });
            add(Feature::OnesUsed, if tile.is_one() { used } else { 0 });
            if !use_all {
                add(Feature::LargeTilesLeft, if is_large { left } else { 0 });
            } else if tile.is_one() || tile.is_zero() {
                add(Feature::SpareOnes, left);
            } else {
                add(Feature::SparePairs, left / 2);
                add(Feature::OtherSpareTiles, left % 2);
            }
        }
    }

    fn describe_part(&mut self, part: &Part, role: Role) {
        match part.kind {
            PartKind::Tile => return,
            PartKind::Sum => self.describe_sum(part, role),
            PartKind::Product => self.describe_product(part, role),
        }
        self.count(Feature::Fractions, part.value.to_whole().is_none());
        for (place, child) in self.route.children(part).iter().enumerate() {
            let role = match (part.kind, role, place) {
                (_, Role::Root, 0) | (PartKind::Product, Role::Main, 0) => Role::Main,
                (PartKind::Product, Role::Root | Role::Main, _) => Role::Multiplier,
                _ => Role::Minor,
            };
            self.describe_part(child, role);
        }
    }

    fn describe_sum(&mut self, sum: &Part, role: Role) {
        let (added, subtracted) = self.route.plain_and_inverse(sum);
        let terms = self.route.children(sum);
        self.count(Feature::Doublings, added.windows(2).any(|pair| pair[0].value == pair[1].value));
        let Situation { operands, arithmetic, .. } = self.situation;
        let is_24_game = value(sum) == 24.0 && arithmetic.results == StepResults::Any;
        let adds_small_tiles = added.len() == operands.len() && value(&added[0]) < LARGE as f32;
        self.count(Feature::PlainSum, adds_small_tiles && !is_24_game);
        self.count(Feature::RoundSums, is_multiple(sum.value, 10));
        let mut add = |feature, amount| self.add_for(feature, role as usize, amount);
        add(Feature::Sums, 1.0);
        add(Feature::AddedTerms, (added.len() - 1) as f32);
        add(Feature::SubtractedTerms, subtracted.len() as f32);
        add(Feature::LargestTermSize, size(value(&terms[0])));
        add(Feature::OtherTermsSize, size(terms[1..].iter().map(value).sum()));
    }

    fn describe_product(&mut self, product: &Part, role: Role) {
        let (factors, divisors) = self.route.plain_and_inverse(product);
        for tile in self.route.children(product).iter().filter(|part| is_tile(part)) {
            if value(tile) > LARGEST_FAMILIAR && !is_large_tile(tile) {
                self.add(Feature::UnfamiliarTileSize, size(value(tile)) - size(LARGEST_FAMILIAR));
            }
        }
        if let [_, .., smallest] = factors {
            let mut add = |feature, amount| self.add_for(feature, role as usize, amount);
            add(Feature::Products, 1.0);
            add(Feature::ExtraFactors, (factors.len() - 2) as f32);
            add(Feature::ProductSize, size(value(product)));
            add(Feature::SmallestFactorSize, size(value(smallest)));
            add(Feature::RoundProducts, is_multiple(product.value, 10).into());
            self.count(
                Feature::TimesTableProducts,
                factors.len() == 2 && value(&factors[0]) <= 12.0,
            );
            for factor in factors {
                let feature =
                    if is_tile(factor) { Feature::TileFactors } else { Feature::BuiltFactors };
                self.add_for(feature, FactorKind::of(factor.value) as usize, 1.0);
            }
        }
        for divisor in divisors {
            // A person divides the smallest factor that the divisor goes into, if there is one.
            let goes_into = |factor: &&Part| {
                let wholes = factor.value.to_whole().zip(divisor.value.to_whole());
                wholes.is_some_and(|(factor, divisor)| factor % divisor == 0)
            };
            let divided = factors.iter().rfind(goes_into);
            let dividend = divided.map_or_else(|| factors.iter().map(value).product(), value);
            self.add_for(Feature::Divisors, role as usize, 1.0);
            self.count(Feature::BuiltDivisors, !is_tile(divisor));
            self.add(Feature::DivisorSize, size(value(divisor)));
            self.add(Feature::DividendSize, size(dividend));
            self.count(Feature::QuotientsOfOne, product.value.is_one());
            self.count(
                Feature::QuotientsOfLargeTiles,
                is_large_tile(divisor) && divided.is_some_and(is_large_tile),
            );
        }
    }

    /// Describes how the route closes in on the target.
    fn describe_approach(&mut self) {
        let route = self.route;
        let target = value(route.root());
        let largest = route.parts().iter().map(value).fold(target, larger);
        self.add(Feature::Overshoot, size(largest) - size(target));
        if route.root().kind == PartKind::Sum {
            let gap = target - value(&route.children(route.root())[0]);
            self.add(Feature::GapSize, size(gap.abs()));
            self.count(Feature::GapIsNegative, gap < 0.0);
            self.count(Feature::GapIsSmall, gap.abs() <= 10.0);
        }

        let Some(product) = route.main_product() else { return };
        let ([factor, others @ ..], divisors) = route.plain_and_inverse(product) else { return };
        let lead = if factor.kind == PartKind::Sum { &route.children(factor)[0] } else { factor };
        let multiplier = value(product) / value(factor);
        let gap = (target - value(lead) * multiplier).abs();
        let multiples_off = gap / value(lead);
        self.add(Feature::UnadjustedGapSize, size(gap));
        self.add(Feature::MultiplesOff, smaller(multiples_off, 3.0));
        self.count(Feature::MultipleIsAbove, value(lead) * multiplier > target);
        self.count(Feature::MultipleOf25, is_multiple(lead.value, LARGE));
        self.count(Feature::NearestMultiple, multiples_off <= 0.5);
        self.count(Feature::MultipleOfLargeTile, is_large_tile(lead));
        self.count(
            Feature::MultipleOfLargestTile,
            self.situation.operands.last() == Some(&lead.value),
        );
        self.count(
            Feature::MultiplierIsTile,
            divisors.is_empty() && matches!(others, [only] if is_tile(only)),
        );
        self.add(Feature::MultiplierSize, size(multiplier));
    }
}

fn is_tile(part: &Part) -> bool {
    part.kind == PartKind::Tile
}

fn is_large_tile(part: &Part) -> bool {
    is_tile(part) && is_multiple(part.value, LARGE)
}

fn is_multiple(number: Number, of: i64) -> bool {
    number.to_whole().is_some_and(|whole| whole % of == 0)
}

fn value(part: &Part) -> f32 {
    part.value.to_float() as f32
}

/// Scaled so that sizes are about as large as the features that are counts.
fn size(value: f32) -> f32 {
    rough_log2(1.0 + value) / 4.0
}
