//! Play, as a pure function: a board and the moves so far give what to show.

mod anvil;
mod attempt;
mod coach;
mod goes;
mod hand;
mod hint;
mod hunt;
mod nearest;
mod old_moves;
mod round;
mod run;
mod score;
mod slate;

pub use anvil::Event;
pub use attempt::{Attempt, AttemptMove};
pub use goes::{Goes, Outcome};
pub use hand::Hand;
pub use hint::{Guide, Hint, hints};
pub use hunt::Hunt;
pub use nearest::Nearest;
pub use round::Round;
pub use run::{Run, RunMove};
pub use score::Score;
pub use slate::{Draft, Slate};
