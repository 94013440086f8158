//! The template functions that write a page's script tags, from the manifest.

use minijinja::value::{Kwargs, Value};
use minijinja::{Environment, Error, ErrorKind, State};

use super::escaped::Escaped;
use crate::common::address::encode;
use crate::project::theme::Assets;
use crate::project::theme::manifest::{MANIFEST, strings_script};

/// Built from `web/pages/head-start.js`.
const HEAD_START: &str = include_str!("../../dist/head-start.js");
/// The script of the pages that have a head start.
const DAILY_SCRIPT: &str = "js/play/daily.js";

pub fn add_to(environment: &mut Environment, assets: &Assets, language: String) {
    let files = Escaped(&first_board_files(&language)).to_string();
    environment.add_function("head_start", move |state: &State, date: Option<&str>| {
        let folder = assets_url(state);
        let built =
            date.map(|date| format!(r#" data-built="{}""#, Escaped(date))).unwrap_or_default();
        Value::from_safe_string(format!(
            r#"<script data-folder="{folder}" data-files="{files}"{built}>{HEAD_START}</script>"#
        ))
    });
    environment.add_global("head_start_hash", MANIFEST.head_start_hash.as_str());

    let assets = assets.clone();
    environment.add_function("module_script", move |state: &State, name: &str, options: Kwargs| {
        if !assets.files.contains_key(name) {
            let detail = format!("there is no script `assets/{name}`");
            return Err(Error::new(ErrorKind::InvalidOperation, detail));
        }
        let is_blocking = options.get::<Option<bool>>("blocking")?.unwrap_or_default();
        options.assert_all_used()?;
        Ok(Value::from_safe_string(module_tags(&assets_url(state), name, &language, is_blocking)))
    });
}

/// The tags that run the script `name` after its strings, and ask at once for all that it imports.
fn module_tags(folder: &str, name: &str, language: &str, is_blocking: bool) -> String {
    let blocking = if is_blocking { r#" blocking="render""# } else { "" };
    let scripts = scripts_in_order(name, language).into_iter().map(|script| {
        format!(r#"<script type="module"{blocking} src="{folder}{}"></script>"#, encode(&script))
    });
    let preloads = imports_of(name)
        .map(|import| format!(r#"<link rel="modulepreload" href="{folder}{import}">"#));
    scripts.chain(preloads).collect::<Vec<_>>().join("\n")
}

/// The strings of the script `name`, and then the script. A publisher's own script has no strings.
fn scripts_in_order(name: &str, language: &str) -> Vec<String> {
    let strings = MANIFEST.pages.get(name).into_iter().flat_map(|page| &page.strings);
    strings.map(|strings| strings_script(language, strings)).chain([name.to_owned()]).collect()
}

fn imports_of(name: &str) -> impl Iterator<Item = &'static String> + use<> {
    MANIFEST.pages.get(name).into_iter().flat_map(|page| &page.imports)
}

/// The relative URL of the assets folder from the page that is being rendered, escaped for an attribute.
fn assets_url(state: &State) -> String {
    Escaped(state.lookup("assets").unwrap_or_default().as_str().unwrap_or_default()).to_string()
}

/// What the page and each part of a game need for a first board, as JSON. The page's list repeats what
/// its own tags ask for, because under a security policy Chromium does not look ahead of a script that
/// it waits for.
fn first_board_files(language: &str) -> String {
    let mut files = MANIFEST.games.clone();
    files.insert("page".into(), scripts_in_order(DAILY_SCRIPT, language));
    serde_json::json!(files).to_string()
}
