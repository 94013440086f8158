//! Deals boards from a seed, for a site's days and for worksheets.
//!
//! `from_target` and `from_tiles` propose boards, and `filters` accepts or rejects them. `dealer`
//! chooses between those two, and falls back on a `stock` where boards are rare. `week` orders a
//! week by difficulty, `calendar` keeps boards from repeating within a year, and `days` deals the
//! days that a site lacks.
//!
//! Published boards depend on every random number drawn here, and on the order of the draws.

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
