//! Play, as a pure function: a board and the moves so far give what to show.

mod forge;
mod found_routes;
mod hint;
mod old_saves;
mod playthroughs;
mod reach;
mod score;

pub use forge::{Event, Hand, Run, RunMove};
pub use found_routes::Hunt;
pub use hint::{Guide, Hint, hints};
pub use playthroughs::{Goes, Outcome};
pub use reach::{Attempt, AttemptMove, Draft, Nearest, Round, Slate};
pub use score::Score;
