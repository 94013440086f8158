//! Solving boards: solutions, routes, difficulty and reachable targets.

mod analysis;
#[cfg(feature = "site")]
mod census;
mod difficulty;
mod distinct_routes;
mod expression_index;
mod features;
#[cfg(feature = "fit")]
pub mod fit;
mod floats;
mod fractions;
mod idea;
mod model;
mod ratio_hash;
mod redundant_steps;
mod route;
mod route_key;
mod search;
mod selections;
mod subsets;
mod subsets_of_four;
mod targets;
mod value_filter;
mod weights;
mod whole;

pub use analysis::{Analysis, analyse};
#[cfg(feature = "site")]
pub use census::census;
pub use difficulty::rating;
pub use distinct_routes::routes;
#[cfg(feature = "site")]
pub use fractions::has_fraction;
pub use fractions::needs_fraction;
pub use idea::Idea;
pub use route::{Part, PartKind, Route};
pub use search::{Effort, Solver, solve};
pub use selections::{selection_count, selections};
pub use targets::{nearest_targets, reachable_targets};
pub use whole::{Bits, whole_ceiling, whole_targets};
