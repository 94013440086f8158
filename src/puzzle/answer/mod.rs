//! Reading what a person wrote: one expression, or working of several lines.
//!
//! In these modules a *sum* is any calculation, such as `9 × 4`, and not only an addition.
//!
//! The text is split into tokens (`lexer`, `informal`), lines (`lines`) and the parts between `=`
//! signs (`working`, `parser`). These modules build on that:
//!
//! - `judge` gives a verdict on one list of tokens, and `check` chooses the list that counts.
//! - `partial` finds which numbers an unfinished answer has used and made.
//! - `continuations` finds how an unfinished answer could go on, for hints.
//! - `readings` finds every route that a correct answer could mean.
//!
//! There are two layers. `lexer` reads plain notation, which is frozen because saves depend on it.
//! `informal` rewrites what people really type or paste as at most 32 lists of plain tokens.
//! `Notation::read` picks one list, and the verdict, the greyed tiles, the running value and the
//! hints all start from that list, so that they cannot disagree.
//!
//! Every search is bounded, so that no text can hang the page: see `MAX_CHARACTERS` in `lexer`,
//! `MAX_LINES` in `working`, `MAX_DOUBTS` in `informal`, `MAX_CHOICES` in `parser`, `MAX_EFFORT` in
//! `sources` and `MAX_TRACES` in `readings`.

mod available;
mod check;
mod continuations;
mod informal;
mod judge;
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
pub use check::{Answer, Notation, check};
pub use continuations::{Continuation, Continuations};
pub use partial::{PartialAnswer, before_misstated_value};
pub use readings::{correct_readings, legal_values};
pub use verdict::{Verdict, VerdictKind};
