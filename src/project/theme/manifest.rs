//! `dist/manifest.json`, in which `scripts/bundle.js` says which files each page loads.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

pub static MANIFEST: LazyLock<Manifest> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../dist/manifest.json"))
        .expect("scripts/bundle.js writes a valid manifest")
});

/// Every path in the manifest starts from the assets folder.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Manifest {
    /// By the name that a template gives to `module_script`.
    pub pages: BTreeMap<String, PageScript>,
    /// By game or part of one, such as Steps, the style sheet and scripts that a first board needs.
    pub games: BTreeMap<String, Vec<String>>,
    /// The strings in each strings script, by that script's name. Each entry is a key, or the start
    /// of many up to a dot, such as `rules.summary`.
    pub strings: BTreeMap<String, Vec<String>>,
    /// The strings of the engine's messages, which a game fetches beside the wasm. Written as in `strings`.
    pub engine_strings: Vec<String>,
    /// The style sheets that each joined style sheet is made of.
    pub joined_styles: BTreeMap<String, Vec<String>>,
    /// What a security policy must list to let the inline head start script run.
    pub head_start_hash: String,
}

#[derive(Deserialize)]
pub struct PageScript {
    /// The bundled files that must arrive before the script can run.
    pub imports: Vec<String>,
    /// Keys of [`Manifest::strings`].
    pub strings: Vec<String>,
}

/// Where the strings script `name` of a language is, among the assets.
pub fn strings_script(language: &str, name: &str) -> String {
    format!("strings/{language}/{name}.js")
}
