//! The tags with which a page asks for all its scripts at once.

use std::collections::BTreeMap;
use std::sync::Arc;

use minijinja::value::{Kwargs, Value};
use minijinja::{Environment, Error, ErrorKind, State};

use super::escaped::Escaped;
use crate::common::address::encode;
use crate::project::theme::Scripts;
use crate::puzzle::Game;

/// Built from `head-start.js`, beside this file.
const HEAD_START: &str = include_str!("../../dist/head-start.js");
/// What a security policy must list to let that script run.
pub const HEAD_START_HASH: &str = include_str!("../../dist/head-start.hash");
/// The script that the head start fetches for.
const DAILY: &str = "js/play/daily.js";

pub fn add_to(environment: &mut Environment, scripts: &Arc<Scripts>) {
    let files = Escaped(&files_by_game(scripts)).to_string();
    environment.add_function("head_start", move |state: &State, date: Option<&str>| {
        let folder = assets(state);
        let built =
            date.map(|date| format!(r#" data-built="{}""#, Escaped(date))).unwrap_or_default();
        Value::from_safe_string(format!(
            r#"<script data-folder="{folder}" data-files="{files}"{built}>{HEAD_START}</script>"#
        ))
    });
    environment.add_global("head_start_hash", HEAD_START_HASH);
    let scripts = Arc::clone(scripts);
    environment.add_function("module_script", move |state: &State, name: &str, options: Kwargs| {
        module_script(&scripts, state, name, &options)
    });
}

/// `module_script("js/stats/page.js", blocking=true)`.
fn module_script(
    scripts: &Scripts,
    state: &State,
    name: &str,
    options: &Kwargs,
) -> Result<Value, Error> {
    let entry = scripts.shipped_as(name).ok_or_else(|| {
        Error::new(ErrorKind::InvalidOperation, format!("there is no script `assets/{name}`"))
    })?;
    let blocks = options.get::<Option<bool>>("blocking")?.unwrap_or_default();
    options.assert_all_used()?;
    let assets = assets(state);
    let blocking = if blocks { r#" blocking="render""# } else { "" };
    let mut tags =
        format!(r#"<script type="module"{blocking} src="{assets}{}"></script>"#, encode(entry));
    for import in scripts.loaded_with([entry]).into_iter().filter(|import| *import != entry) {
        tags += &format!("\n<link rel=\"modulepreload\" href=\"{assets}{}\">", encode(import));
    }
    Ok(Value::from_safe_string(tags))
}

/// The way from the page that is being rendered to the assets, ready for an attribute.
fn assets(state: &State) -> String {
    Escaped(state.lookup("assets").unwrap_or_default().as_str().unwrap_or_default()).to_string()
}

/// What each game needs for its first move, as JSON. That includes what the page's own tags ask
/// for, since under a security policy Chromium does not look ahead of a script that it waits for.
fn files_by_game(scripts: &Scripts) -> String {
    let files = Game::ALL.iter().map(|game| {
        let name = game.name();
        let entries = [DAILY, &format!("js/{name}/game.js")].map(|name| scripts.shipped_as(name));
        let modules = scripts.loaded_with(entries.into_iter().flatten());
        let mut files = vec![format!("{name}.wasm"), format!("css/{name}.css")];
        files.extend(modules.into_iter().map(|module| encode(module).into_owned()));
        (name, files)
    });
    serde_json::json!(files.collect::<BTreeMap<_, _>>()).to_string()
}
