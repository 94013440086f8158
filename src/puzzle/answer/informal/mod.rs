//! Reads working as people write it, and gives the tokens of the same working in plain notation.
//!
//! - `scanner` cuts the text into lexemes, with the help of `vocabulary` and `latex`.
//! - `asides` finds the notes and sentences that are not arithmetic, and `labels` the numbering.
//! - `numerals` finds the numbers that digits and separators can stand for, and
//!   `likeliest_numeral` chooses one.
//! - `interpreter` decides what each lexeme means where it stands, and writes a `transcript`,
//!   once for each way to settle its `doubts`.
//!
//! Text is skipped only where it cannot change a value. An unknown word beside a sum is an error,
//! because `double 6×4` is not `6×4`.

mod asides;
mod doubts;
mod interpreter;
mod labels;
mod latex;
mod lexeme;
mod likeliest_numeral;
mod lookahead;
mod numerals;
mod scanner;
mod transcript;
mod vocabulary;

pub use interpreter::interpretations;
