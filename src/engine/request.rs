//! What every request has in common.

use super::json::Raw;
use crate::puzzle::{Board, Message, Ruleset};

pub type Reply = Result<Raw, Message>;

/// Answers a family of requests, given one's name, rules and other fields. `None` if it is not theirs.
pub type Requests = fn(&str, &Ruleset, &[&str]) -> Option<Reply>;

pub fn parse_board(text: &str) -> Result<Board, Message> {
    text.parse().map_err(|_| Message::new("rules.error.board"))
}

pub fn bad_request() -> Message {
    Message::new("rules.error.request")
}

pub fn unsolvable() -> Message {
    Message::new("rules.error.unsolvable")
}
