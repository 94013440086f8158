//! Tells the files that a publisher has changed from mere copies. Copies give way to the built-in
//! files, so that a theme that was copied whole follows each upgrade.

use super::file::{asset_name, contents};
use crate::common::diagnostic::Result;
use crate::common::fingerprint::fingerprint;
use crate::input::File;

/// It and the wasm that it loads hold the rules, which must be those that verified the boards.
const WASM_LOADER: &str = "js/engine.js";
/// The fingerprint of each script and wasm that an earlier release carried.
const RELEASED: &str = include_str!("released-assets.txt");

#[derive(Debug, thiserror::Error)]
#[error(
    "`{0}` differs from the built-in file, which cannot be replaced\ndelete it: the site's rules must be those of the program that verified its boards"
)]
struct Irreplaceable(String);

pub(super) fn edited<'a>(built_in: &[File], own: &'a [File]) -> Result<Vec<&'a File>> {
    let mut edited = Vec::new();
    for file in own {
        let (bytes, asset) = (contents(file)?, asset_name(file));
        let original = built_in.iter().find(|original| original.name == file.name);
        let is_copy = original.map(contents).transpose()?.as_ref() == Some(&bytes);
        if is_copy || asset.is_some_and(|name| was_released(name, &bytes)) {
            continue;
        }
        if original.is_some() && asset.is_some_and(holds_rules) {
            return Err(Irreplaceable(file.path.clone()).into());
        }
        edited.push(file);
    }
    Ok(edited)
}

fn was_released(asset: &str, bytes: &[u8]) -> bool {
    let fingerprint = fingerprint([bytes]);
    RELEASED.lines().any(|line| line.split_once(' ') == Some((&fingerprint, asset)))
}

pub(super) fn holds_rules(asset: &str) -> bool {
    asset == WASM_LOADER || asset.ends_with(".wasm")
}
