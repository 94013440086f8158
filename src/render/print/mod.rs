//! Output that is no part of the site: the day's column or card, and the worksheets.

mod card;
mod column;
mod puzzle;
mod worksheet;

pub use puzzle::{PRINT_MARKER, Puzzle};
pub use worksheet::{SheetPages, Worksheet, render_worksheet};
