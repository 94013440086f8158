//! The `templates/` folder: the built-in theme, with the publisher's files laid over it.

mod assets;
mod catalogue;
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
pub use catalogue::{copy_theme_files, theme_files};
pub use scripts::Scripts;

use self::file::asset_name;
use crate::common::diagnostic::Result;
use crate::common::notice::Observer;
use crate::input::{File, Folder, Root, Source};
use crate::project::config::Config;
use crate::project::strings::Strings;

/// The built-in scripts and styles as `scripts/build-theme.js` prepares them for browsers.
static PREPARED: Dir = include_dir!("$CARGO_MANIFEST_DIR/dist/templates");
/// What `sumsmith print` renders. It is no part of the site.
pub const COLUMN_TEMPLATE: &str = "print.svg";
const ICON: &str = "assets/icons/icon.svg";
/// Under this, a template is the built-in one even if the publisher has replaced it.
const BUILT_IN: &str = "builtin/";
const HOOKS: &str = "hooks/";

pub struct Theme {
    /// By their names inside `templates/`.
    pub templates: BTreeMap<String, Source>,
    pub assets: Assets,
    /// Whether the publisher has replaced the favicon.
    pub has_own_icon: bool,
    /// The names of the hooks that the publisher has filled, such as `footer`.
    pub hooks: Vec<String>,
    /// Whether the days' pages differ only where the built-in `play.html` makes them.
    pub has_plain_days: bool,
}

impl Theme {
    pub fn load(
        root: &Root,
        strings: &Strings,
        config: &Config,
        observer: &dyn Observer,
    ) -> Result<Self> {
        let built_in = Folder::Templates.built_in();
        let own = file::own_files(root, &built_in)?;
        unused::report_misplaced(root, &own, observer);
        unused::report(&built_in, &own, observer);
        let prepared = Folder::Templates.embedded(&PREPARED);
        let shipped: Vec<&File> = built_in.iter().chain(&prepared).collect();
        let edited = edits::edited(&built_in, &own)?;
        let mut templates = BTreeMap::new();
        for file in shipped.iter().chain(&edited).filter(|file| asset_name(file).is_none()) {
            templates.insert(file.name.clone(), file.to_source()?);
        }
        if templates.values().any(|template| template.text.contains(BUILT_IN)) {
            for file in built_in.iter().filter(|file| asset_name(file).is_none()) {
                templates.insert(format!("{BUILT_IN}{}", file.name), file.to_source()?);
            }
        }
        for tool in config.tools.left_out() {
            templates.remove(&format!("pages/{}.html", tool.name));
        }
        let has_plain_days = !templates.iter().any(|(name, source)| may_vary_days(name, source));
        unused::report_lost_hooks(&built_in, &edited, observer);
        unused::report_unknown_blocks(&built_in, &edited, observer);
        let hooks =
            edited.iter().filter_map(|file| file.name.strip_prefix(HOOKS)?.strip_suffix(".html"));
        Ok(Self {
            templates,
            assets: Assets::gather(&shipped, &edited, strings, config)?,
            has_own_icon: own.iter().any(|file| file.name == ICON),
            hooks: hooks.map(str::to_owned).collect(),
            has_plain_days,
        })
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

/// It errs towards yes, which costs only time.
fn may_vary_days(name: &str, template: &Source) -> bool {
    let mut words = template.text.split(|c: char| !c.is_alphanumeric());
    let frames_days = ["play.html", "game-page.html", "base.html"].contains(&name);
    !template.is_built_in()
        && name != COLUMN_TEMPLATE
        && (frames_days || words.any(|word| ["day", "path", "canonical"].contains(&word)))
}
