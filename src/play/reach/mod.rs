//! Reach: write an expression, or lines of working, that make the target.

mod attempt;
pub(super) mod coach;
mod nearest;
mod round;
mod step_entry;

pub use attempt::{Attempt, AttemptMove};
pub use nearest::Nearest;
pub use round::Round;
pub use step_entry::{Draft, Slate};
