//! Scripts, styles, icons and the wasm. All languages share one folder of them, named after a hash
//! of its contents, so that a browser can cache the files for ever and never mixes two builds.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::ACCENT_STYLES;
use super::file::{asset_name, contents};
use super::manifest::{MANIFEST, strings_script};
use crate::common::diagnostic::Result;
use crate::common::fingerprint::fingerprint;
use crate::input::File;
use crate::project::config::Config;
use crate::project::strings::Strings;

#[derive(Clone)]
pub struct Assets {
    pub hash: String,
    /// By their paths inside the hashed folder.
    pub files: Arc<BTreeMap<String, Vec<u8>>>,
}

impl Assets {
    /// Of two files with one name, the later is taken, and the publisher's `own` come last.
    pub(super) fn gather(
        built_in: &[&File],
        own: &[&File],
        languages: &[&Strings],
        config: &Config,
    ) -> Result<Self> {
        let mut files = BTreeMap::new();
        for strings in languages {
            files.extend(strings_files(strings)?);
        }
        if let Some(accent) = config.accent {
            files.insert(ACCENT_STYLES.to_owned(), accent.stylesheet().into_bytes());
        }
        files.extend(by_name(built_in).map(|(name, file)| (name.to_owned(), file.bytes.to_vec())));
        files.retain(|name, _| !config.tools.left_out().any(|tool| belongs_to(tool, name)));
        for (name, file) in by_name(own) {
            files.insert(name.to_owned(), contents(file)?);
        }
        // A joined style sheet would hide the publisher's version of one of its parts.
        for (joined, parts) in &MANIFEST.joined_styles {
            if by_name(own).any(|(name, _)| parts.iter().any(|part| part == name)) {
                files.remove(joined);
            }
        }
        for (_, styles) in files.iter_mut().filter(|(name, _)| name.ends_with(".css")) {
            config.color_scheme.settle(styles);
        }
        let hash = fingerprint(files.iter().flat_map(|(name, bytes)| [name.as_bytes(), bytes]));
        Ok(Self { hash, files: Arc::new(files) })
    }

    /// The hashed folder's path from the top of the site.
    pub fn folder(&self) -> String {
        format!("assets/{}/", self.hash)
    }
}

/// The files that give a page its words, as paths and contents. `web/lib/strings.js` reads them.
fn strings_files(strings: &Strings) -> Result<Vec<(String, Vec<u8>)>> {
    let language = strings.language().to_string();
    let engine_strings = strings_json(strings, &MANIFEST.engine_strings)?;
    let mut files = vec![(format!("strings/{language}/engine.json"), engine_strings.into_bytes())];
    for (name, wanted) in &MANIFEST.strings {
        let json = strings_json(strings, wanted)?;
        let code = format!("Object.assign(globalThis.sumsmithStrings??={{}},{json});\n");
        files.push((strings_script(&language, name), code.into_bytes()));
    }
    Ok(files)
}

/// The strings whose keys are among `wanted`, or start with one of those and a dot.
fn strings_json(strings: &Strings, wanted: &[String]) -> Result<String> {
    let is_wanted = |key: &str| {
        let mut remainders = wanted.iter().filter_map(|start| key.strip_prefix(start.as_str()));
        remainders.any(|remainder| remainder.is_empty() || remainder.starts_with('.'))
    };
    let phrases: BTreeMap<_, _> =
        strings.areas().into_values().flatten().filter(|(key, _)| is_wanted(key)).collect();
    Ok(serde_json::to_string(&phrases)?)
}

/// A tool's own assets are named after it: `js/solver/page.js`, `css/solver.css`, `css/solver-….css`.
fn belongs_to(tool: &str, asset: &str) -> bool {
    let style_sheet = asset.strip_prefix("css/").and_then(|name| name.split(['.', '-']).next());
    style_sheet == Some(tool) || asset == format!("js/{tool}/page.js")
}

fn by_name<'a>(files: &[&'a File]) -> impl Iterator<Item = (&'a str, &'a File)> {
    files.iter().filter_map(|&file| Some((asset_name(file)?, file)))
}
