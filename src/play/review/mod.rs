//! The review of a finished board: how to find its easiest route, and how the player's own play
//! compares.
//!
//! A review is worked out from the saved moves, as a view is, and is never stored. `reasoning` has
//! one method for each idea. List the claims of any new sentence in `tests/explanations.rs`, which
//! checks their numbers.

mod explanation;
mod miss;
mod quantity;
mod reasoning;
mod solved;
mod spare_tiles;
#[cfg(all(test, feature = "site"))]
mod tests;

pub use explanation::{Explanation, explain};
pub use miss::Miss;
pub use solved::remarks_on_solution;

use alloc::vec::Vec;

use crate::puzzle::{Expression, Message, Step};
use crate::solve::Analysis;

/// What a player did on a board.
pub enum Played {
    Solved(Expression),
    /// With the steps of their last try, if they made any.
    Missed(Vec<Step>),
}

/// How often television contestants solve a board like this, under Countdown's rules.
pub fn television_estimate(analysis: &Analysis) -> Option<Message> {
    // An estimate cannot promise never or always, so it stays between 5% and 95%.
    let twentieths = ((analysis.solve_rate()? * 20.0 + 0.5) as u32).clamp(1, 19);
    Some(Message::new("review.television").with("percent", 5 * twentieths))
}
