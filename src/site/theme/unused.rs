//! Finds the publisher's theme files that have no effect, which are mostly misnamed or misplaced.

use std::path::Path;

use super::file::asset_name;
use super::{BUILT_IN, HOOKS};
use crate::site::address::folder_of;
use crate::site::diagnostic::nearest;
use crate::site::input::File;
use crate::site::notice::{Notice, Observer};

const CUSTOM_STYLES: &str = "assets/css/custom.css";
/// The starts of names that the generator looks for by itself.
const SOUGHT: [&str; 5] =
    [CUSTOM_STYLES, "pages/", "root/", "assets/strings/", "assets/css/accent.css"];

pub fn report(built_in: &[File], own: &[File], observer: &dyn Observer) {
    for file in own {
        let has_effect = built_in.iter().any(|original| original.name == file.name)
            || SOUGHT.iter().any(|start| file.name.starts_with(start))
            || own.iter().any(|other| other.name != file.name && may_use(other, file));
        if !has_effect {
            let nearest = probably_meant(&file.name, built_in).map(str::to_owned);
            observer.notice(Notice::UnusedTemplate { path: file.path.clone(), nearest });
        }
    }
}

/// A template that was copied before there were hooks has no place for them.
pub fn report_lost_hooks(built_in: &[File], edited: &[&File], observer: &dyn Observer) {
    let says = |file: &File, text: &str| String::from_utf8_lossy(&file.bytes).contains(text);
    for hook in edited.iter().filter(|file| file.name.starts_with(HOOKS)) {
        let holder =
            built_in.iter().find(|file| asset_name(file).is_none() && says(file, &hook.name));
        let Some(copy) =
            holder.and_then(|holder| edited.iter().find(|own| own.name == holder.name))
        else {
            continue;
        };
        if !says(copy, BUILT_IN) && !edited.iter().any(|file| says(file, &hook.name)) {
            observer
                .notice(Notice::LostHook { path: hook.path.clone(), holder: copy.path.clone() });
        }
    }
}

/// A name may be pieced together while rendering, so a part of it is enough.
fn may_use(user: &File, file: &File) -> bool {
    let Ok(text) = str::from_utf8(&user.bytes) else { return false };
    if asset_name(file).is_some() {
        let stem = Path::new(&file.name).file_stem().unwrap_or_default();
        return text.contains(&*stem.to_string_lossy());
    }
    let folder = folder_of(&file.name);
    text.split(['"', '\'']).any(|part| part == file.name || (part == folder && !part.is_empty()))
}

fn probably_meant<'a>(name: &str, built_in: &'a [File]) -> Option<&'a str> {
    // Other generators keep the home page there.
    if name.eq_ignore_ascii_case("index.html") {
        return Some("play.html");
    }
    let names = built_in.iter().map(|file| file.name.as_str()).chain([CUSTOM_STYLES]);
    let is_namesake = |other: &&str| Path::new(other).file_name() == Path::new(name).file_name();
    names.clone().find(is_namesake).or_else(|| nearest(name, names))
}
