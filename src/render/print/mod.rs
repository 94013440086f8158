//! Output for paper: the day's column and the worksheets.

mod column;
pub(super) mod line_breaks;
mod worksheet;

pub use column::Column;
pub use worksheet::{SheetPages, Worksheet, render_worksheet};
