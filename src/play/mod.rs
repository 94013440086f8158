//! The rules of play, as pure functions: a board and the moves so far decide what to show.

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
