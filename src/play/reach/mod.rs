//! Reach: write an expression, or lines of working, that make the target.

mod attempt;
mod coach;
mod nearest;
mod round;
mod step_entry;

pub use attempt::{Attempt, AttemptMove};
pub use coach::Coach;
pub(super) use coach::{Advice, HintsGiven, leads_nowhere};
pub use nearest::NearestSoFar;
pub use round::{Pace, Round, RoundResult};
pub use step_entry::{Draft, StepEntry};
