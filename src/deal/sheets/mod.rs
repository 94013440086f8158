//! Deals worksheets: from a ruleset, from a times table, or of number bonds.

mod drill;
mod number_bonds;
mod sheet;
mod times_table;
mod worksheet;

pub use number_bonds::{BondsError, NumberBonds};
pub use sheet::{Gap, MAX_BOARDS, Sheet};
pub use times_table::{MAX_TABLE, TableError, TimesTable};
pub use worksheet::{Level, SheetOptions, sheet_of, worksheet};
