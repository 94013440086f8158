//! Reading what a person wrote: one expression, or working of several lines.
//!
//! Text is cut into tokens (`lexer`), lines (`lines`) and the parts between `=` signs (`working`,
//! `parser`). `check` then judges it as an answer, and `table` lays it out as unfinished play.
//! `readings` finds every route that it can stand for, and `unfinished` what a hint may build on.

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
