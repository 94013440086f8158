//! The generator: from a publisher's folder to the files of a site.
//!
//! [`Site::assemble`] does all the reading, dealing and rendering, in memory. Only then may
//! [`publish`] write the result, [`serve`] preview it, or [`Site::flaws`] inspect it.

mod address;
mod assembly;
mod config;
mod content;
mod date;
mod diagnostic;
mod edition;
mod files;
mod fingerprint;
mod flaws;
mod html;
mod input;
mod jinja;
mod language;
mod limits;
mod loose_file;
mod notice;
mod output;
mod render;
mod schedule;
mod serve;
mod slips;
mod starter;
mod strings;
mod theme;

pub use address::BaseUrl;
pub use assembly::{Request, Site};
pub use config::{Config, parse_operators};
pub use content::Content;
pub use date::Date;
pub use diagnostic::{Diagnostic, IoContext, Result, suggestion};
pub use edition::Edition;
pub use input::{Root, parse_range};
pub use language::Language;
pub use loose_file::write_file;
pub use notice::{Notice, Observer};
pub use output::publish;
pub use render::{Worksheet, render_worksheet};
pub use schedule::{DailyBoards, Schedule, Solved};
pub use serve::Preview;
pub use starter::start_site;
pub use strings::Strings;
pub use theme::{copy_theme_files, theme_files};
