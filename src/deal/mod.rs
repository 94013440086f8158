//! Dealing boards: seeded draws, the dealers, weeks that rise, and a calendar without repeats.

mod backward_walk;
#[cfg(feature = "site")]
mod calendar;
#[cfg(all(test, feature = "site"))]
mod census_tests;
#[cfg(feature = "site")]
mod days;
mod dealer;
mod dealt;
mod drill;
mod error;
mod filters;
mod from_target;
mod from_tiles;
mod large_tiles;
mod number_bonds;
#[cfg(feature = "site")]
mod replacement;
mod rng;
mod sheet;
mod stock;
mod times_table;
mod week;
mod worksheet;

#[cfg(feature = "site")]
pub use days::DealRequest;
pub use dealt::Dealt;
pub use error::{Constraint, DealError};
pub use large_tiles::large_tile_choices;
pub use number_bonds::{BondsError, NumberBonds};
pub use sheet::{Gap, MAX_BOARDS, Sheet};
pub use times_table::{MAX_TABLE, TableError, TimesTable};
pub use week::deal;
pub use worksheet::{Level, SheetOptions, worksheet};
#[cfg(feature = "site")]
pub use {calendar::YEAR, replacement::Replacement};
