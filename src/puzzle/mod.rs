//! What a puzzle is: exact numbers, rulesets, boards, expressions and the checker.

mod answer;
mod board;
mod builtin;
mod expression;
mod game;
mod message;
mod named;
mod number;
mod operator;
mod parse_error;
pub mod placeholders;
mod pool;
mod ratings;
mod regroup;
mod rules_text;
mod ruleset;
mod ruleset_error;
mod scoring;
#[cfg(feature = "site")]
pub mod sets;
mod stage;
mod step;
mod supply;
mod task;
mod tree;

pub use answer::{
    Answer, AvailableNumbers, Continuation, Continuations, Notation, PartialAnswer, Piece, Verdict,
    VerdictKind, before_misstated_value, check, correct_readings, legal_values, one_line,
};
pub use board::{Board, BoardError, MAX_TARGET, MAX_TILE, MAX_TILES, MIN_TILES, Tiles};
pub use expression::{Expression, Operands};
pub(crate) use game::DealStrategy;
pub use game::Game;
pub use message::Message;
pub(crate) use named::named_enum;
pub use number::Number;
pub use operator::{Operator, Operators};
pub use parse_error::ParseError;
pub use pool::{TileGroup, TilePool, TileSource};
pub use ratings::Ratings;
pub use rules_text::parse_range;
pub use ruleset::{Ruleset, Settings};
#[cfg(feature = "site")]
pub use ruleset_error::{MAX_NEAR, TIME_LIMITS};
pub use ruleset_error::{RulesetError, STAGE_COUNTS};
pub use scoring::Scoring;
pub use stage::Stage;
pub use step::{Arithmetic, Refusal, Step, StepResults};
pub use supply::Supply;
#[cfg(feature = "site")]
pub use task::Task;
pub use tree::{Node, Tree};
