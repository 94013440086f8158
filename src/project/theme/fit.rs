//! Refuses a publisher's script that does not fit among the others. A browser runs none of a page's
//! modules if one import fails.

use std::collections::{BTreeMap, BTreeSet};

use super::module::{Import, Module, Taken};
use super::scripts::{Scripts, is_script};
use super::syntax;
use crate::common::address::folder_of;
use crate::common::diagnostic::{Result, did_you_mean, nearest};
use crate::input::{File, Source};

struct OwnScript {
    source: Source,
    /// The built-in script that it takes the place of.
    replaced: Option<Module>,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("the script imports `{specifier}`, but there is no such file in templates/assets{}", did_you_mean(.nearest.as_deref()))]
    NoFile { specifier: String, nearest: Option<String> },
    #[error("a browser cannot find `{0}`\nstart the name of a file with `./` or `../`")]
    Bare(String),
    #[error(
        "`{0}` is not a script, so a browser will not import it\nlink a style sheet from a template, and read data with `fetch`"
    )]
    NotAScript(String),
    #[error("the script imports `{name}` from `{from}`, which does not export it{}", did_you_mean(.nearest.as_deref()))]
    NoExport { name: String, from: String, nearest: Option<String> },
    #[error(
        "`{path}` does not export `{name}`, which the built-in `{user}` needs\nexport it, or make your change to a fresh copy of the built-in file"
    )]
    Unfit { path: String, name: String, user: String },
    #[error("`{0}` is not loaded as a module, so it cannot use `import` or `export`")]
    NotAModule(String),
    #[error(
        "`{0}` holds no code, so its page would never start\ndelete it to use the built-in script"
    )]
    Empty(String),
    #[error(
        "`{path}` would have no effect, as no built-in script imports it\nmake your change to the one of these that holds the code: {homes}"
    )]
    Moved { path: String, homes: String },
}

/// Lays the scripts among the publisher's assets over the built-in ones.
pub fn lay_over(
    scripts: &mut Scripts,
    own_assets: &BTreeMap<&str, &File>,
    all_assets: &BTreeSet<&str>,
) -> Result<()> {
    let mut own = BTreeMap::new();
    for (&name, file) in own_assets.iter().filter(|(name, _)| is_script(name)) {
        let source = file.to_source()?;
        let module = syntax::with_room(|| {
            syntax::check(&source, scripts.is_module(name))?;
            Ok(Module::parse(name, &source.text))
        })?;
        let replaced = scripts.add_own(name, module);
        own.insert(name, OwnScript { source, replaced });
    }
    let replacements = own.iter().filter(|(_, script)| script.replaced.is_some());
    let in_built_in_pages = scripts.loaded_with(replacements.map(|(&name, _)| name));
    for (name, module) in scripts.iter() {
        let Some(script) = own.get(name) else { continue };
        script.check_role(module, scripts.is_imported(name))?;
        for import in &module.imports {
            // A page of the publisher's own may have an import map, but not for a file next door.
            let neighbour = format!("{}{}", folder_of(name), import.specifier);
            let is_lost = import.is_bare()
                && (in_built_in_pages.contains(name) || all_assets.contains(neighbour.as_str()));
            let bare = is_lost.then(|| Fault::Bare(import.specifier.clone()));
            if let Some(fault) = bare.or_else(|| unmet(import, scripts, all_assets)) {
                return Err(script.source.error_at(import.span.clone(), fault));
            }
        }
    }
    for (user, module) in scripts.iter().filter(|(name, _)| !own.contains_key(name)) {
        for import in &module.imports {
            if let Some((name, script)) =
                import.target.as_deref().and_then(|to| own.get_key_value(to))
            {
                script.check_serves(user, import, &scripts.exports_of(name))?;
            }
        }
    }
    Ok(())
}

/// What a publisher's import asks for and does not find.
fn unmet(import: &Import, scripts: &Scripts, assets: &BTreeSet<&str>) -> Option<Fault> {
    let (target, specifier) = (import.target.as_deref()?, import.specifier.clone());
    if !assets.contains(target) {
        let nearest = nearest(target, assets.iter().copied()).map(|name| format!("assets/{name}"));
        return Some(Fault::NoFile { specifier, nearest });
    }
    if !is_script(target) {
        return import.is_plain.then_some(Fault::NotAScript(specifier));
    }
    let Taken::Export(name) = &import.taken else { return None };
    let exports = scripts.exports_of(target);
    (!exports.contains(name.as_str())).then(|| Fault::NoExport {
        name: name.clone(),
        from: specifier,
        nearest: nearest(name, exports).map(str::to_owned),
    })
}

impl OwnScript {
    fn check_role(&self, module: &Module, is_imported: bool) -> Result<(), Fault> {
        let (Some(replaced), path) = (&self.replaced, self.source.path.clone()) else {
            return Ok(());
        };
        if replaced.only_forwards() {
            let homes: BTreeSet<_> =
                replaced.imports.iter().filter_map(|import| import.target.as_deref()).collect();
            return Err(Fault::Moved { path, homes: Vec::from_iter(homes).join(", ") });
        }
        if module.has_module_syntax && !replaced.has_module_syntax {
            return Err(Fault::NotAModule(path));
        }
        if !is_imported && module.is_empty {
            return Err(Fault::Empty(path));
        }
        Ok(())
    }

    /// Whether `exports`, which are this script's, satisfy an import by the built-in script `user`.
    fn check_serves(
        &self,
        user: &str,
        import: &Import,
        exports: &BTreeSet<&str>,
    ) -> Result<(), Fault> {
        let needed: Vec<&String> = match &import.taken {
            Taken::Export(name) => vec![name],
            Taken::Later => self.replaced.iter().flat_map(|replaced| &replaced.exports).collect(),
            Taken::File | Taken::Everything => Vec::new(),
        };
        match needed.into_iter().find(|name| !exports.contains(name.as_str())) {
            Some(name) => Err(Fault::Unfit {
                path: self.source.path.clone(),
                name: name.clone(),
                user: format!("assets/{user}"),
            }),
            None => Ok(()),
        }
    }
}
