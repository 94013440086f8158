//! Deals boards from a seed, for a site's days and for worksheets.
//!
//! `from_target` and `from_tiles` propose boards, `filters` accepts or rejects them, and
//! `preferences` tells the good ones from the rest. `dealer` chooses between those two strategies,
//! and falls back on a `stock` where boards are rare. `week` orders a week by difficulty, `run`
//! makes each run varied, `calendar` keeps boards from repeating within a year, and `days` deals
//! the days that a site lacks. All of these deal a ruleset with no stages: `part` splits a set into such
//! rulesets, and `calendars` keeps their calendars in step.
//!
//! What a seed deals depends on every random number drawn here, and on the order of the draws.

#[cfg(feature = "site")]
mod avoided;
mod backward_walk;
mod by_idea;
#[cfg(feature = "site")]
mod calendar;
#[cfg(feature = "site")]
mod calendars;
#[cfg(all(test, feature = "site"))]
mod census_tests;
#[cfg(feature = "site")]
mod days;
#[cfg(all(test, feature = "site"))]
mod days_tests;
mod dealer;
mod dealt;
mod drill;
mod error;
mod filters;
mod from_target;
mod from_tiles;
mod graded;
mod large_tiles;
mod number_bonds;
mod part;
mod preferences;
#[cfg(feature = "site")]
mod replacement;
mod rng;
mod run;
#[cfg(all(test, feature = "site"))]
mod set_tests;
mod sheet;
mod stock;
mod times_table;
mod week;
mod worksheet;
#[cfg(all(test, feature = "site"))]
mod year_tests;

pub use by_idea::{deal_idea, ready_ideas};
#[cfg(feature = "site")]
pub use days::{BoardsByDay, DEALER_VERSION, DealRequest};
pub use dealt::Dealt;
pub use error::{Constraint, DealError};
pub use large_tiles::large_tile_choices;
pub use number_bonds::{BondsError, NumberBonds};
pub use sheet::{Gap, MAX_BOARDS, Sheet};
pub use times_table::{MAX_TABLE, TableError, TimesTable};
pub use week::deal;
pub use worksheet::{Level, SheetOptions, sheet_of, worksheet};
#[cfg(feature = "site")]
pub use {calendar::YEAR, replacement::Replacement};
