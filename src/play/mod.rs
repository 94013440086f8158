//! Play, as a pure function: a board and the moves so far give what to show.

mod anvil;
mod attempt;
mod goes;
mod hand;
mod hint;
mod hunt;
mod run;
mod score;

pub use anvil::Event;
pub use attempt::{Attempt, AttemptMove};
pub use goes::{Goes, Outcome};
pub use hand::Hand;
pub use hint::{Guide, Hint, hints};
pub use hunt::Hunt;
pub use run::{Run, RunMove};
pub use score::Score;
