//! A publisher may add scripts, but may neither replace nor import the built-in ones, which are bundled.
//! Either would fail only in a player's browser, so the build refuses it.

use std::path::Path;

use super::file::asset_name;
use crate::common::address::{self, Target};
use crate::common::diagnostic::Result;
use crate::input::File;

/// Names in `assets/js/` under which a publisher may still keep a copy of a built-in script, from
/// when those could be replaced. Such a copy would now do nothing. This list never grows.
const RESERVED_NAMES: &str = "archive board-text calendar classroom days dom download engine events \
    forge games idb languages moving play practice progress projector reach result share site solver \
    stats stored-days strings styles tools ui worksheet zlib";

const WAY_FORWARD: &str = "To add behaviour, write a script of your own, load it with `module_script` \
    in templates/hooks/head.html, and listen to the `sumsmith:` events (docs/manual/theming.md)";

#[derive(Debug, thiserror::Error)]
enum ScriptError {
    #[error(
        "`{0}` has the name of a built-in script, and those cannot be replaced\ndelete it. {WAY_FORWARD}"
    )]
    Replaced(String),
    #[error(
        "`{0}` would replace the built-in engine\ndelete it: the site's rules must be those of the program that verified its boards"
    )]
    ReplacedWasm(String),
    #[error(
        "`{0}` is not one of your files, and built-in scripts cannot be imported\ncorrect the path, or remove the import. {WAY_FORWARD}"
    )]
    UnknownImport(String),
}

/// `bundled` are the files of `dist/`, and `own` those of the publisher's `templates/`.
pub(super) fn check(bundled: &[File], own: &[File]) -> Result<()> {
    let assets = || own.iter().filter_map(|file| Some((asset_name(file)?, file)));
    for (name, file) in assets() {
        let is_bundled = bundled.iter().any(|other| other.name.eq_ignore_ascii_case(&file.name));
        if is_bundled && name.ends_with(".wasm") {
            return Err(ScriptError::ReplacedWasm(file.path.clone()).into());
        }
        if is_script(name) && (is_bundled || has_reserved_name(name) && !is_loaded(file, own)) {
            return Err(ScriptError::Replaced(file.path.clone()).into());
        }
    }
    assets().filter(|(name, _)| is_script(name)).try_for_each(|(_, file)| check_imports(file, own))
}

fn is_script(name: &str) -> bool {
    name.ends_with(".js") || name.ends_with(".mjs")
}

fn has_reserved_name(asset: &str) -> bool {
    let first_name = asset.strip_prefix("js/").and_then(|rest| rest.split(['/', '.']).next());
    asset.starts_with("strings/") || RESERVED_NAMES.split(' ').any(|name| Some(name) == first_name)
}

/// Whether another of the publisher's files names `script`, which is then theirs whatever it is called.
fn is_loaded(script: &File, own: &[File]) -> bool {
    let file_name = Path::new(&script.name).file_name().unwrap_or_default().to_string_lossy();
    let names_script = |other: &File| String::from_utf8_lossy(&other.bytes).contains(&*file_name);
    own.iter().any(|other| other.name != script.name && names_script(other))
}

fn check_imports(script: &File, own: &[File]) -> Result<()> {
    let source = script.to_source()?;
    for (line, span) in source.lines() {
        let Some(specifier) = relative_import(line) else { continue };
        let Target::Path { path, .. } = address::follow(&script.name, specifier) else { continue };
        if is_script(&path) && !own.iter().any(|file| file.name == path) {
            return Err(source.error_at(span, ScriptError::UnknownImport(specifier.to_owned())));
        }
    }
    Ok(())
}

/// The `./other.js` of a line that is a static import. An import that does not start its line is missed.
fn relative_import(line: &str) -> Option<&str> {
    let (before, rest) = line.trim_start().split_once(['"', '\''])?;
    let before = before.trim_end();
    let is_import = before == "import"
        || before.ends_with("from")
            && ["import", "export", "}"].iter().any(|start| before.starts_with(start));
    let specifier = rest.split(['"', '\'']).next()?;
    (is_import && specifier.starts_with('.')).then_some(specifier)
}
