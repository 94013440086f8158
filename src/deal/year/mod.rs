//! Deals a site's days, so that no board returns within a year. Only the generator does this: a
//! device deals one week on its own.
//!
//! `days` decides which weeks must be dealt, and `calendar` deals them for one part of the day.
//! `calendars` keeps a set's parts in step. `replacement` deals one board in place of another.

mod avoided;
mod calendar;
mod calendars;
mod days;
mod replacement;

pub use calendar::YEAR;
pub use days::{BoardsByDay, DEALER_VERSION, DealRequest};
pub use replacement::Replacement;
