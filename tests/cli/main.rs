//! Runs the `sumsmith` binary as a publisher would. The shared helpers are in `fixture` and `git`.
//!
//! Error messages are snapshots. After changing one on purpose, run with `INSTA_UPDATE=always`
//! and read the difference.

mod boards;
mod branding;
mod build;
mod build_once;
mod calendar;
mod check;
mod config;
mod content;
mod dates;
#[cfg(unix)]
mod deploy;
mod editions;
mod fixture;
#[cfg(unix)]
mod git;
mod groups;
mod hand_set;
mod help;
mod hosts;
mod init;
mod languages;
mod lints;
mod lock;
mod markdown;
mod menu;
mod moved;
mod no_config;
mod offering;
mod other_generators;
mod output;
mod own_words;
mod pictures;
mod print;
mod privacy;
mod puzzles;
mod redeal;
mod released;
mod reopen;
#[cfg(unix)]
mod revision;
mod rulesets;
mod scripts;
mod serve;
mod sets;
mod theme;
mod upgrade;
mod usage;
mod worksheet;
#[cfg(unix)]
mod writing;
