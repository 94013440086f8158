//! The `templates/` folder: the built-in theme, with the publisher's files laid over it.

mod assets;
mod catalogue;
mod custom_properties;
mod file;
pub mod manifest;
mod own_scripts;
mod palette;
mod unused;

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};
use minijinja::Environment;

pub use assets::Assets;
pub use catalogue::{copy_theme_files, theme_files};
pub use palette::Palette;

use self::file::asset_name;
use crate::common::diagnostic::Result;
use crate::common::notice::Observer;
use crate::input::{File, Folder, Root, Source};
use crate::project::config::Config;
use crate::project::strings::Strings;

/// The wasm, and the scripts and styles as `scripts/bundle.js` prepares them for browsers.
static DIST: Dir = include_dir!("$CARGO_MANIFEST_DIR/dist");
/// What `sumsmith print` renders. The column is no part of the site.
pub const COLUMN_TEMPLATE: &str = "print.svg";
/// What `sumsmith print --card` draws.
pub const CARD_TEMPLATE: &str = "card.svg";
pub const LINK_PREVIEW_TEMPLATE: &str = "link-preview.svg";

// These four are paths inside the assets folder.
/// The publisher's style sheet, which every page loads last.
pub const CUSTOM_STYLES: &str = "css/custom.css";
/// Written from `accent` in the config.
const ACCENT_STYLES: &str = "css/accent.css";
const ICON: &str = "icons/icon.svg";
/// Where a publisher puts a link preview of their own. No page loads it, so it is not one of the [`Assets`].
const OWN_PREVIEW: &str = "icons/preview.png";

/// With this prefix, a name means the built-in template even if the publisher has replaced it.
const BUILT_IN: &str = "builtin/";
const HOOKS: &str = "hooks/";

pub struct Theme {
    /// By their names inside `templates/`.
    pub templates: BTreeMap<String, Source>,
    pub assets: Assets,
    /// The publisher's replacement for the favicon.
    pub own_icon: Option<File>,
    pub own_preview: Option<File>,
    /// The names of the hooks that the publisher has filled, such as `footer`.
    pub hooks: Vec<String>,
    /// Whether the days' pages differ only in the blocks where the built-in `play.html` reads `day`.
    pub has_plain_days: bool,
}

impl Theme {
    /// `languages` are the strings of each language that the assets must serve.
    pub fn load(
        root: &Root,
        languages: &[&Strings],
        config: &Config,
        observer: &dyn Observer,
    ) -> Result<Self> {
        let built_in = Folder::Templates.built_in();
        let mut bundled = Folder::Templates.embedded(&DIST);
        bundled.retain(|file| file.name.starts_with("assets/") || file.name.starts_with("root/"));
        let mut own = file::own_files(root, &built_in)?;
        let is_preview = |file: &mut File| {
            asset_name(file).is_some_and(|name| name.eq_ignore_ascii_case(OWN_PREVIEW))
        };
        let own_preview = own.extract_if(.., is_preview).next();
        own_scripts::check(&bundled, &own)?;
        let edited = file::edited(&built_in, &own)?;
        unused::report(root, &built_in, &own, &edited, observer);

        let shipped: Vec<&File> = built_in.iter().chain(&bundled).collect();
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
            templates.remove(&format!("pages/{tool}.html"));
        }
        let hooks =
            edited.iter().filter_map(|file| file.name.strip_prefix(HOOKS)?.strip_suffix(".html"));
        Ok(Self {
            has_plain_days: !templates.iter().any(|(name, source)| may_vary_days(name, source)),
            templates,
            assets: Assets::gather(&shipped, &edited, languages, config)?,
            own_icon: own.iter().find(|file| asset_name(file) == Some(ICON)).cloned(),
            own_preview,
            hooks: hooks.map(str::to_owned).collect(),
        })
    }

    /// The templates that are pages by themselves: each one's name, and its path in the site.
    pub fn standalone_pages(&self) -> impl Iterator<Item = (&str, String)> {
        self.templates_in("pages/")
            .map(|(template, name)| (template, format!("{}/", name.trim_end_matches(".html"))))
    }

    /// The templates inside `folder`: each one's whole name, and its name in that folder.
    pub fn templates_in(&self, folder: &str) -> impl Iterator<Item = (&str, &str)> {
        self.templates
            .keys()
            .filter_map(move |name| Some((name.as_str(), name.strip_prefix(folder)?)))
    }
}

/// Whether a publisher's template may make one day's page differ from another's: it lays those pages
/// out, or it can be included in them and reads a variable that names the day. A wrong `true` only
/// makes the build slower.
fn may_vary_days(name: &str, template: &Source) -> bool {
    const LAYOUTS: [&str; 5] =
        ["play.html", "game-page.html", "base.html", "navigation.html", "identity.html"];
    const OTHER_OUTPUTS: [&str; 8] = [
        "pages/",
        "root/",
        "page.html",
        "404.html",
        "sheet.html",
        COLUMN_TEMPLATE,
        CARD_TEMPLATE,
        LINK_PREVIEW_TEMPLATE,
    ];

    if template.is_built_in() || OTHER_OUTPUTS.iter().any(|start| name.starts_with(start)) {
        return false;
    }
    let reads_the_day = |compiled: minijinja::Template| {
        let variables = compiled.undeclared_variables(false);
        ["day", "path", "canonical"].iter().any(|name| variables.contains(*name))
    };
    LAYOUTS.contains(&name)
        || Environment::new().template_from_str(&template.text).map_or(true, reads_the_day)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_reading_the_day_makes_days_vary() {
        let varies = |name: &str, text: &str| {
            may_vary_days(name, &Source { path: format!("templates/{name}"), text: text.into() })
        };
        assert!(!varies("hooks/footer.html", "A puzzle a day, on the garden path. {{ root }}"));
        assert!(!varies("pages/prizes.html", "{{ path }}"));
        assert!(varies("hooks/footer.html", "{% if day.number > 9 %}!{% endif %}"));
        assert!(varies("parts/share.html", "{{ canonical }}"));
    }
}
