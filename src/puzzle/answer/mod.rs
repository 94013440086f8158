//! Reading what a person wrote: one expression, or working of several lines.
//!
//! Text is cut into tokens (`lexer`), lines (`lines`) and the parts between `=` signs (`working`,
//! `parser`). `check` then judges it as an answer, and `table` lays it out as unfinished play.
//! `readings` finds every route that it can stand for, and `unfinished` what a hint may build on.

mod available;
mod check;
mod continuations;
mod fault;
mod labels;
mod lexer;
mod lines;
pub mod one_line;
mod parser;
mod partial;
mod readings;
mod signs;
mod sources;
mod verdict;
mod working;

pub use available::{Piece, Rack};
pub use check::check;
pub use continuations::{Progress, Unfinished};
pub use partial::{Table, before_any_slip};
pub use readings::{correct_readings, legal_values};
pub use verdict::{Verdict, VerdictKind};
