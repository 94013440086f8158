//! A publisher's folder: its config, content, strings and theme.

pub mod config;
pub mod content;
pub mod edition;
pub mod starter;
pub mod strings;
pub mod theme;
