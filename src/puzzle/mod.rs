//! What a puzzle is: exact numbers, rulesets, boards, expressions and the checker.

mod board;
mod builtin;
mod check;
mod expression;
mod lexer;
mod message;
mod number;
mod operator;
mod parser;
mod regroup;
mod rules_text;
mod ruleset;
mod signs;
mod step;
mod tree;

#[cfg(feature = "site")]
pub use board::MAX_TILE;
pub use board::{Board, BoardError, MAX_TARGET, MAX_TILES, MIN_TILES, Tiles};
pub use check::{Draft, Verdict, VerdictKind, check};
pub use expression::{Expression, Operands};
pub use message::Message;
pub use number::Number;
pub use operator::{Operator, Operators};
pub use rules_text::parse_range;
pub use ruleset::{Game, Ruleset, RulesetError, Settings, TilePool};
pub use step::{Arithmetic, Refusal, Step, StepResults};
pub use tree::{Node, Tree};
