//! The `templates/` folder: the built-in theme, with the publisher's files laid over it.

mod assets;
mod edits;
mod file;
mod fit;
mod module;
mod rendered;
mod scripts;
mod syntax;
mod unused;

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};

pub use assets::Assets;
pub use scripts::Scripts;

use self::file::asset_name;
use super::config::Accent;
use super::diagnostic::Result;
use super::input::{File, Folder, Root, Source};
use super::notice::Observer;
use super::strings::Strings;

/// The built-in scripts and styles as `scripts/build-theme.js` prepares them for browsers.
static PREPARED: Dir = include_dir!("$CARGO_MANIFEST_DIR/dist/templates");
const ICON: &str = "assets/icons/icon.svg";

pub struct Theme {
    /// By their names inside `templates/`.
    pub templates: BTreeMap<String, Source>,
    pub assets: Assets,
    /// Whether the publisher has replaced the favicon.
    pub has_own_icon: bool,
}

impl Theme {
    pub fn load(
        root: &Root,
        strings: &Strings,
        accent: Option<Accent>,
        observer: &dyn Observer,
    ) -> Result<Self> {
        let built_in = Folder::Templates.built_in();
        let mut own = root.read_folder(Folder::Templates)?;
        for file in &mut own {
            if let Some(replaced) =
                built_in.iter().find(|other| other.name.eq_ignore_ascii_case(&file.name))
            {
                file.name.clone_from(&replaced.name);
            }
        }
        unused::report(&built_in, &own, observer);
        let prepared = Folder::Templates.embedded(&PREPARED);
        let shipped: Vec<&File> = built_in.iter().chain(&prepared).collect();
        let edited = edits::edited(&built_in, &own)?;
        let mut templates = BTreeMap::new();
        for file in shipped.iter().chain(&edited).filter(|file| asset_name(file).is_none()) {
            templates.insert(file.name.clone(), file.to_source()?);
        }
        let assets = Assets::gather(&shipped, &edited, strings, accent)?;
        Ok(Self { templates, assets, has_own_icon: own.iter().any(|file| file.name == ICON) })
    }

    /// The templates that are pages by themselves: each one's name, and its path in the site.
    pub fn tools(&self) -> impl Iterator<Item = (&str, String)> {
        self.templates_in("pages/")
            .map(|(template, name)| (template, format!("{}/", name.trim_end_matches(".html"))))
    }

    /// The templates inside `folder`: each one's whole name, and its name there.
    pub fn templates_in(&self, folder: &str) -> impl Iterator<Item = (&str, &str)> {
        self.templates
            .keys()
            .filter_map(move |name| Some((name.as_str(), name.strip_prefix(folder)?)))
    }
}
