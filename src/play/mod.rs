//! Play, as a pure function: a board and the moves so far give what to show.

mod anvil;
mod attempt;
mod hint;
mod hunt;
mod run;
mod score;

pub use anvil::Event;
pub use attempt::{Attempt, AttemptMove, AttemptPhase};
pub use hint::{Guide, Hint, hints};
pub use hunt::Hunt;
pub use run::{Run, RunMove, RunPhase};
