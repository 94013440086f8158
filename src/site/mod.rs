//! The generator: from a publisher's folder to the files of a site.
//!
//! [`Site::assemble`] does all the reading, dealing and rendering, in memory. Only then may
//! [`publish`] write the result, [`serve`] preview it, or [`Site::flaws`] inspect it.

mod address;
mod assembly;
mod atomic_write;
mod config;
mod content;
mod date;
mod diagnostic;
mod edition;
mod files;
mod fingerprint;
mod flaws;
mod folder_guard;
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
pub use atomic_write::{write_file, write_files};
pub use config::{Config, parse_operators};
pub use content::Content;
pub use date::Date;
pub use diagnostic::{Diagnostic, IoContext, Result, suggestion};
pub use edition::Edition;
pub use folder_guard::FolderGuard;
pub use input::{Root, parse_number, parse_range};
pub use language::Language;
pub use limits::TEXT_LENGTH;
pub use loose_file::{is_among_sources, is_another_kind_of_file, protect_sources, real_path};
pub use notice::{Notice, Observer, Sifted};
pub use output::publish;
pub use render::{Column, SheetPages, Worksheet, render_worksheet};
pub use schedule::{
    Appraisal, Clock, DEFAULT_OUTPUT, DailyBoards, Redeal, RestoredDays, RestoredFrom, Schedule,
    reopen,
};
pub use serve::Preview;
pub use starter::start_site;
pub use strings::Strings;
pub use theme::{copy_theme_files, theme_files};
