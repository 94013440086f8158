//! Scripts, styles, icons and the wasm. They share one folder named after a hash of them all, so
//! that a browser can cache them for ever and never mixes two builds.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::file::{asset_name, contents};
use super::fit;
use super::scripts::{BUNDLE, Scripts};
use crate::common::diagnostic::Result;
use crate::common::fingerprint::fingerprint;
use crate::input::File;
use crate::project::config::Config;
use crate::project::strings::Strings;

/// Areas of the strings table that no script reads.
const UNSCRIPTED_AREAS: [&str; 3] = ["commands", "editor", "site"];

#[derive(Clone)]
pub struct Assets {
    pub hash: String,
    /// By their paths inside the hashed folder.
    pub files: BTreeMap<String, Vec<u8>>,
    pub scripts: Arc<Scripts>,
}

impl Assets {
    /// Of two files with one name, the later is taken.
    pub(super) fn gather(
        built_in: &[&File],
        own: &[&File],
        strings: &Strings,
        config: &Config,
    ) -> Result<Self> {
        let mut files = BTreeMap::new();
        for (area, phrases) in
            strings.areas().iter().filter(|(area, _)| !UNSCRIPTED_AREAS.contains(area))
        {
            let module = format!("export default {};\n", serde_json::to_string(phrases)?);
            files.insert(format!("strings/{area}.js"), module.into_bytes());
        }
        files.extend(
            config
                .accent
                .map(|accent| ("css/accent.css".to_owned(), accent.stylesheet().into_bytes())),
        );
        files.extend(by_name(built_in).map(|(name, file)| (name.to_owned(), file.bytes.to_vec())));
        let mut scripts = Scripts::built_in(&files);
        if by_name(own).any(|(name, _)| is_style_sheet(name) && files.contains_key(name)) {
            files.retain(|name, _| !(name.starts_with(BUNDLE) && is_style_sheet(name)));
        }
        for (name, file) in by_name(own) {
            files.insert(name.to_owned(), contents(file)?);
        }
        let names = files.keys().map(String::as_str).collect();
        fit::lay_over(&mut scripts, &by_name(own).collect(), &names)?;
        let left_out = config.tools.left_out().flat_map(|tool| tool.assets).copied().collect();
        let left_out = scripts.with_what_only_they_import(left_out);
        files.retain(|name, _| {
            let is_spare = scripts.is_spare(name) && !by_name(own).any(|own| own.0 == name);
            !is_spare && !left_out.contains(name.as_str())
        });
        for (_, styles) in files.iter_mut().filter(|(name, _)| is_style_sheet(name)) {
            config.color_scheme.settle(styles);
        }
        let hash = fingerprint(files.iter().flat_map(|(name, bytes)| [name.as_bytes(), bytes]));
        Ok(Self { hash, files, scripts: Arc::new(scripts) })
    }

    /// The hashed folder's path in the site.
    pub fn folder(&self) -> String {
        format!("assets/{}/", self.hash)
    }
}

fn by_name<'a>(files: &[&'a File]) -> impl Iterator<Item = (&'a str, &'a File)> {
    files.iter().filter_map(|&file| Some((asset_name(file)?, file)))
}

fn is_style_sheet(name: &str) -> bool {
    name.ends_with(".css")
}
