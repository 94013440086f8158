//! Solving boards: solutions, routes, difficulty and reachable targets.
//!
//! - `search` finds solutions, with the help of `expression_index`, `value_filter`, `subsets` and
//!   `redundant_steps`. `whole` is a faster way to list targets when no expression is needed.
//! - `route_key` decides which solutions are the same *route*, `route` gives a route's tidied form,
//!   and `idea` names the thinking behind that form.
//! - `features` describes a route, `model` scores the description, and `difficulty` turns a board's
//!   scores into a rating. `analysis` puts these together.
//!
//! The dealers choose boards by these results, so a change to any result, or to the order in which
//! solutions are found, changes what a seed deals.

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
