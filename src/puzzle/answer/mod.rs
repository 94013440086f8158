//! Reading what a person wrote: one expression, or working of several lines.
//!
//! The text is split into tokens (`lexer`), lines (`lines`) and the parts between `=` signs
//! (`working`, `parser`). Four modules build on that:
//!
//! - `check` gives a finished answer its verdict.
//! - `partial` finds which numbers an unfinished answer has used and made.
//! - `continuations` finds how an unfinished answer could go on, for hints.
//! - `readings` finds every route that a correct answer could mean.

mod available;
mod check;
mod continuations;
mod labels;
mod lexer;
mod lines;
mod mistake;
pub mod one_line;
mod parser;
mod partial;
mod readings;
mod signs;
mod sources;
mod verdict;
mod working;

pub use available::{AvailableNumbers, Piece};
pub use check::check;
pub use continuations::{Continuation, Continuations};
pub use partial::{PartialAnswer, before_misstated_value};
pub use readings::{correct_readings, legal_values};
pub use verdict::{Verdict, VerdictKind};
