//! Reading the fields that many requests share, and the messages for a request that is refused.

use alloc::vec::Vec;

use crate::deal::{Constraint, DealError};
use crate::puzzle::{Board, Message, Ruleset, RulesetError};
use crate::solve::{Analysis, analyse};

/// The error is a message that the page can show.
pub type Result<T> = core::result::Result<T, Message>;

pub fn parse_rules(text: &str) -> Result<Ruleset> {
    text.parse().map_err(|_| Message::new("rules.error.rules"))
}

pub fn parse_board(text: &str) -> Result<Board> {
    text.parse().map_err(|_| Message::new("rules.error.board"))
}

/// The boards are separated by spaces.
pub fn parse_boards(text: &str) -> Result<Vec<Board>> {
    text.split(' ').map(parse_board).collect()
}

/// Refuses a board that has no solution.
pub fn analyse_solvable(board: &Board, ruleset: &Ruleset) -> Result<Analysis> {
    analyse(board, ruleset).ok_or_else(|| Message::new("rules.error.unsolvable"))
}

pub fn bad_request() -> Message {
    Message::new("rules.error.request")
}

pub fn cannot_deal(error: DealError) -> Message {
    match error {
        DealError::Count(limit) => Message::new("rules.error.count").with("limit", limit),
        DealError::TooFew(count) => Message::new("rules.error.too_few").with("count", count),
        DealError::Rules(RulesetError::TileCount) => Message::new("rules.error.board"),
        DealError::Rules(RulesetError::TileRange) => Message::new("rules.error.tile_range"),
        DealError::Rules(RulesetError::TargetRange) => Message::new("rules.error.target_range"),
        DealError::Unmet(Constraint::Reachable)
        | DealError::UnmetInStage(_, Constraint::Reachable) => {
            Message::new("rules.error.unreachable")
        }
        _ => Message::new("rules.error.cannot_deal"),
    }
}
