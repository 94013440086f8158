//! How the theme's scripts import one another, and which files a page loads for each.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::module::{Module, Taken};

/// The folder of the daily page's scripts and styles, as `scripts/build-theme.js` joins them.
pub(super) const BUNDLE: &str = "bundle/";
/// The folder of the sources that the bundle is made from.
const SOURCES: &str = "js/";

pub struct Scripts {
    /// By their names inside the assets folder.
    modules: BTreeMap<String, Module>,
    /// The built-in scripts that the bundle may hold a copy of.
    sources: BTreeSet<String>,
}

pub fn is_script(name: &str) -> bool {
    name.ends_with(".js") || name.ends_with(".mjs")
}

impl Scripts {
    pub(super) fn built_in(assets: &BTreeMap<String, Vec<u8>>) -> Self {
        let modules: BTreeMap<_, _> = assets
            .par_iter()
            .filter(|(name, _)| is_script(name))
            .map(|(name, bytes)| {
                (name.clone(), Module::parse(name, &String::from_utf8_lossy(bytes)))
            })
            .collect();
        let sources = modules.keys().filter(|name| name.starts_with(SOURCES)).cloned().collect();
        Self { modules, sources }
    }

    pub(super) fn is_module(&self, name: &str) -> bool {
        self.modules.get(name).is_some_and(|module| module.has_module_syntax)
    }

    pub(super) fn is_imported(&self, name: &str) -> bool {
        let mut imports = self.modules.values().flat_map(|module| &module.imports);
        imports.any(|import| import.target.as_deref() == Some(name))
    }

    /// Returns the script that it replaces.
    pub(super) fn add_own(&mut self, name: &str, module: Module) -> Option<Module> {
        let imported = module.imports.iter().filter_map(|import| import.target.as_deref());
        // The bundle would hide a replacement, and would not share its state with an added script.
        if imported.chain([name]).any(|name| self.sources.contains(name)) {
            self.modules.retain(|name, _| !name.starts_with(BUNDLE));
        }
        self.modules.insert(name.to_owned(), module)
    }

    /// Whether the asset `name` is a script of a bundle that the site does not use.
    pub(super) fn is_spare(&self, name: &str) -> bool {
        name.starts_with(BUNDLE) && is_script(name) && !self.modules.contains_key(name)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &Module)> {
        self.modules.iter().map(|(name, module)| (name.as_str(), module))
    }

    pub(super) fn exports_of(&self, name: &str) -> BTreeSet<&str> {
        let homes = self.reached([name], &[Taken::Everything]);
        homes.iter().flat_map(|&home| &self.modules[home].exports).map(String::as_str).collect()
    }

    /// The file that a page loads in order to run the script `name`.
    pub fn shipped_as(&self, name: &str) -> Option<&str> {
        let find = |name: &str| self.modules.get_key_value(name).map(|(name, _)| name.as_str());
        let in_bundle = |name: &str| find(&format!("{BUNDLE}{}", name.replace('/', "-")));
        let is_source = self.sources.contains(name);
        name.strip_prefix(SOURCES).filter(|_| is_source).and_then(in_bundle).or_else(|| find(name))
    }

    /// `entries`, and every script that must arrive before they can run.
    pub fn loaded_with<'a>(&self, entries: impl IntoIterator<Item = &'a str>) -> BTreeSet<&str> {
        self.reached(entries, &[Taken::File])
    }

    /// The assets `dropped`, and the scripts that no other page can come to load.
    pub(super) fn with_what_only_they_import<'a>(
        &'a self,
        dropped: BTreeSet<&'a str>,
    ) -> BTreeSet<&'a str> {
        const EVER: &[Taken] = &[Taken::File, Taken::Later];
        let theirs = self.reached(dropped.iter().copied(), EVER);
        let others = self.modules.keys().map(String::as_str).filter(|name| !theirs.contains(name));
        &(&theirs | &dropped) - &self.reached(others, EVER)
    }

    fn reached<'a>(
        &self,
        entries: impl IntoIterator<Item = &'a str>,
        through: &[Taken],
    ) -> BTreeSet<&str> {
        let mut pending: Vec<&str> = entries.into_iter().collect();
        let mut reached = BTreeSet::new();
        while let Some(name) = pending.pop() {
            if let Some((name, module)) = self.modules.get_key_value(name)
                && reached.insert(name.as_str())
            {
                let followed =
                    module.imports.iter().filter(|import| through.contains(&import.taken));
                pending.extend(followed.filter_map(|import| import.target.as_deref()));
            }
        }
        reached
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Folder;
    use crate::project::theme::file::asset_name;

    #[test]
    fn no_built_in_script_imports_itself_by_way_of_others() {
        let files = Folder::Templates.built_in();
        let assets =
            files.iter().filter_map(|file| Some((asset_name(file)?.into(), file.bytes.to_vec())));
        let scripts = Scripts::built_in(&assets.collect());
        // Whatever is left after the scripts that import none of the rest is in a circle, or behind one.
        let mut left: BTreeMap<_, _> = scripts.iter().collect();
        assert!(left.contains_key("js/result/screen.js"));
        while let Some((&leaf, _)) = left.iter().find(|(_, module)| {
            let mut targets = module.imports.iter().filter_map(|import| import.target.as_deref());
            !targets.any(|target| left.contains_key(target))
        }) {
            left.remove(leaf);
        }
        assert_eq!(Vec::from_iter(left.into_keys()), [""; 0]);
    }
}
