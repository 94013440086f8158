//! Dealing boards: seeded draws, the two dealers, weeks that rise, and a calendar without repeats.

mod backward;
#[cfg(feature = "site")]
mod calendar;
#[cfg(feature = "site")]
mod days;
mod dealer;
mod dealt;
mod draws;
mod error;
mod filters;
mod from_map;
mod large;
mod week;
mod worksheet;

pub use dealt::Dealt;
pub use error::{Constraint, DealError};
pub use large::large_tile_choices;
pub use week::deal;
pub use worksheet::{Level, SheetOptions, worksheet};
#[cfg(feature = "site")]
pub use {days::Order, worksheet::Sheet};
