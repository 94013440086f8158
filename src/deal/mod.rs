//! Deals boards from a seed, for a site's days and for worksheets.
//!
//! `from_target` and `from_tiles` propose boards, `filters` accepts or rejects them, and
//! `preferences` tells the good ones from the rest. `dealer` chooses between those two strategies,
//! and falls back on a `stock` where boards are rare. `week` orders a week by difficulty, and `run`
//! makes each run varied. All of these deal a ruleset with no stages: `part` splits a set into such
//! rulesets. On top of them, `year` deals a site's days and `sheets` deals worksheets.
//!
//! What a seed deals depends on every random number drawn here, and on the order of the draws.

mod backward_walk;
mod by_idea;
mod dealer;
mod dealt;
mod error;
mod filters;
mod from_target;
mod from_tiles;
mod graded;
mod large_tiles;
mod part;
mod preferences;
mod rng;
mod run;
mod sheets;
mod stock;
#[cfg(all(test, feature = "site"))]
mod tests;
mod week;
#[cfg(feature = "site")]
mod year;

pub use by_idea::{deal_idea, ready_ideas};
pub use dealt::Dealt;
pub use error::{Constraint, DealError};
pub use large_tiles::large_tile_choices;
pub use sheets::{
    BondsError, Gap, Level, MAX_BOARDS, MAX_TABLE, NumberBonds, Sheet, SheetOptions, TableError,
    TimesTable, sheet_of, worksheet,
};
pub use week::deal;
#[cfg(feature = "site")]
pub use week::{LoneWeek, week_of};
#[cfg(feature = "site")]
pub use year::{BoardsByDay, DEALER_VERSION, DealRequest, Replacement, YEAR};
