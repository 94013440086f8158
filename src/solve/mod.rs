//! Solving boards: solutions, routes, difficulty and reachable targets.

mod analysis;
#[cfg(feature = "site")]
mod census;
mod cost;
mod distinct_routes;
mod expression_index;
#[cfg(feature = "fit")]
pub mod fit;
mod floats;
mod ratio_hash;
mod redundant_steps;
mod route_key;
mod search;
mod selections;
mod subsets;
mod subsets_of_four;
mod targets;
mod value_filter;
mod weights;
mod whole;

pub use analysis::{Analysis, analyse, rating};
#[cfg(feature = "site")]
pub use census::census;
pub use distinct_routes::routes;
pub use search::{Effort, Solver, solve};
pub use selections::{selection_count, selections};
pub use targets::{nearest_targets, reachable_targets};
pub use whole::{whole_ceiling, whole_targets};
