//! The rules of play, as pure functions: a board and the moves so far decide what to show.
//!
//! A save is a list of moves, which is replayed each time that it is opened. So a move's code must
//! never change its meaning: a new meaning takes a new code, and the old one moves to `old_saves`.
//! There is no clock here either. The page reads the time, and records it in a move.

pub mod forge;
mod found_routes;
mod hint;
pub mod old_saves;
mod playthroughs;
pub mod reach;
pub mod review;
mod score;

pub use found_routes::FoundRoutes;
pub use hint::{Hint, HintRoute, hints};
pub use playthroughs::{Outcome, Playthroughs};
pub use score::Score;
