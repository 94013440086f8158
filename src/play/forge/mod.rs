//! Forge: fuse ingots two at a time, through a run of boards.

mod anvil;
mod run;
mod selection;

pub use anvil::Event;
pub use run::{Run, RunMove};
pub use selection::Selection;
pub(super) use selection::TapRules;
