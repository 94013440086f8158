//! Reads the publisher's files, tolerating what editors do to them: byte-order marks, line ends and
//! letter case. All input passes through here.

mod field;
mod folder;
mod source;
mod table;
mod toml;
mod visibility;
mod yaml;

pub use field::{Field, parse_number, parse_range};
pub use folder::{CONFIG_FILE, File, Folder, Root};
pub use source::{BUILT_IN, Source};
pub use table::{Table, unknown_key};

/// The language in which settings are written. Only front matter may be YAML.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Syntax {
    #[default]
    Toml,
    Yaml,
}
