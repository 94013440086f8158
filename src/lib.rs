//! Sumsmith deals, solves and checks number puzzles, and builds a daily puzzle site from them.
//!
//! A [`Board`] is some tiles and a target. A [`Ruleset`] says which steps are legal and which
//! boards are dealt. All arithmetic is exact.
//!
//! ```
//! use sumsmith::{Board, Ruleset, analyse, check};
//!
//! let board: Board = "3,11,5,2=56".parse()?;
//! let rules = Ruleset::builtin("forge-normal").unwrap();
//!
//! let analysis = analyse(&board, &rules).unwrap();
//! assert_eq!(analysis.route_count(), 3);
//! assert!(check(&board, &rules, "(11 − 3) × (5 + 2)").is_correct());
//! # Ok::<(), sumsmith::BoardError>(())
//! ```
//!
//! The default `site` feature adds the generator and its command line. Without it the crate is
//! `no_std` and needs only `alloc`.

#![cfg_attr(not(any(feature = "site", test)), no_std)]

extern crate alloc;

// The core.
mod deal;
mod engine;
mod play;
mod puzzle;
mod solve;

// The generator.
#[cfg(feature = "site")]
mod check;
#[cfg(feature = "site")]
mod cli;
#[cfg(feature = "site")]
mod common;
#[cfg(feature = "site")]
mod input;
#[cfg(feature = "site")]
mod output;
#[cfg(feature = "site")]
mod project;
#[cfg(feature = "site")]
mod render;
#[cfg(feature = "site")]
mod schedule;
#[cfg(feature = "site")]
mod serve;
#[cfg(feature = "site")]
mod site;

#[cfg(feature = "site")]
pub use cli::run_command_line;
pub use deal::{Constraint, DealError, Dealt, deal};
#[doc(hidden)]
pub use engine::respond;
pub use play::review::{Explanation, explain};
pub use play::{Hint, hints};
pub use puzzle::{
    Board, BoardError, Expression, Game, Message, Number, Operator, Operators, ParseError, Ratings,
    Ruleset, RulesetError, Scoring, Settings, Stage, Step, StepResults, TileGroup, TilePool,
    TileSource, Tiles, Verdict, VerdictKind, check,
};
#[cfg(feature = "fit")]
#[doc(hidden)]
pub use solve::fit;
pub use solve::{Analysis, Idea, analyse, nearest_targets, reachable_targets, routes, solve};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;
