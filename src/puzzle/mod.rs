//! What a puzzle is: exact numbers, rulesets, boards, expressions and the checker.

mod board;
mod builtin;
mod check;
mod expression;
mod game;
mod lexer;
mod message;
mod named;
mod number;
mod numeral;
mod operator;
mod parse_error;
mod parser;
mod partial;
pub mod placeholders;
mod regroup;
mod rules_text;
mod ruleset;
mod scoring;
mod signs;
mod step;
mod task;
mod tree;

#[cfg(feature = "site")]
pub use board::MAX_TILE;
pub use board::{Board, BoardError, MAX_TARGET, MAX_TILES, MIN_TILES, Tiles};
pub use check::{Verdict, VerdictKind, check};
pub use expression::{Expression, Operands};
pub(crate) use game::Dealing;
pub use game::Game;
pub use message::Message;
pub(crate) use named::named_enum;
pub use number::Number;
pub(crate) use numeral::Numeral;
pub use operator::{Operator, Operators};
pub use parse_error::ParseError;
pub use partial::PartialAnswer;
pub use rules_text::parse_range;
pub use ruleset::{Ruleset, RulesetError, Settings, TilePool};
pub use scoring::Scoring;
pub use step::{Arithmetic, Refusal, Step, StepResults};
pub use task::Task;
pub use tree::{Node, Tree};
