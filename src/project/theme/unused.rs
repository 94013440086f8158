//! Finds the publisher's theme files that have no effect, which are mostly misnamed or misplaced.

use std::path::Path;

use super::file::asset_name;
use super::{ACCENT_STYLES, BUILT_IN, CUSTOM_STYLES, HOOKS, OWN_PREVIEW};
use crate::common::address::folder_of;
use crate::common::diagnostic::nearest;
use crate::common::notice::{Notice, Observer};
use crate::input::{File, Root};

pub(super) const CUSTOM_STYLES_PATH: &str = "templates/assets/css/custom.css";
/// These have no built-in file to replace, and are used without any template naming them.
const OPTIONAL_ASSETS: [&str; 3] = [CUSTOM_STYLES, ACCENT_STYLES, OWN_PREVIEW];
const OUTPUT_FOLDERS: [&str; 2] = ["pages/", "root/"];

/// Where people put things in the site's folder, and where those belong.
const MISPLACED: [(&str, &str); 9] = [
    ("template", "templates"),
    ("hooks/head.html", "templates/hooks/head.html"),
    ("hooks/footer.html", "templates/hooks/footer.html"),
    ("hooks/above-game.html", "templates/hooks/above-game.html"),
    ("hooks/below-game.html", "templates/hooks/below-game.html"),
    ("custom.css", CUSTOM_STYLES_PATH),
    ("css/custom.css", CUSTOM_STYLES_PATH),
    ("static/custom.css", CUSTOM_STYLES_PATH),
    ("static/css/custom.css", CUSTOM_STYLES_PATH),
];

/// `own` are all the publisher's files, and `edited` those that differ from the built-in ones.
pub fn report(
    root: &Root,
    built_in: &[File],
    own: &[File],
    edited: &[&File],
    observer: &dyn Observer,
) {
    report_misplaced(root, own, observer);
    report_unused_files(built_in, own, observer);
    report_lost_hooks(built_in, edited, observer);
    report_unknown_blocks(built_in, edited, observer);
}

fn report_unused_files(built_in: &[File], own: &[File], observer: &dyn Observer) {
    for file in own {
        let has_effect = built_in.iter().any(|original| original.name == file.name)
            || asset_name(file).is_some_and(|name| OPTIONAL_ASSETS.contains(&name))
            || OUTPUT_FOLDERS.iter().any(|folder| file.name.starts_with(folder))
            || own.iter().any(|other| other.name != file.name && may_use(other, file));
        if !has_effect {
            let nearest = probably_meant(&file.name, built_in);
            observer.notice(Notice::UnusedTemplate { path: file.path.clone(), nearest });
        }
    }
}

fn report_misplaced(root: &Root, own: &[File], observer: &dyn Observer) {
    let exists = |path: &str| root.path().join(path).exists();
    for (path, place) in MISPLACED {
        let is_linked = |name: &str| own.iter().any(|file| mentions(file, name));
        if exists(path) && !exists(place) && !path.strip_prefix("static/").is_some_and(is_linked) {
            observer.notice(Notice::Misplaced { path: path.to_owned(), place });
        }
    }
}

/// A template that extends another shows only the blocks that the other has.
fn report_unknown_blocks(built_in: &[File], edited: &[&File], observer: &dyn Observer) {
    for file in edited.iter().filter(|file| asset_name(file).is_none()) {
        let text = String::from_utf8_lossy(&file.bytes);
        if !statements(&text).any(|(keyword, _)| keyword == "extends") {
            continue;
        }
        let mut depth = 0;
        for (keyword, name) in statements(&text) {
            depth += i32::from(keyword == "block") - i32::from(keyword == "endblock");
            let has_block = |other: &File| {
                let text = String::from_utf8_lossy(&other.bytes);
                statements(&text).any(|statement| statement == ("block", name))
            };
            let mut others = built_in.iter().chain(edited.iter().copied());
            if (keyword, depth) == ("block", 1)
                && !mentions(file, &format!("self.{name}("))
                && !others.any(|other| other.path != file.path && has_block(other))
            {
                let (path, name) = (file.path.clone(), name.to_owned());
                observer.notice(Notice::UnknownBlock { path, name });
            }
        }
    }
}

/// The first two words of each `{% … %}`.
fn statements(template: &str) -> impl Iterator<Item = (&str, &str)> {
    template.split("{%").skip(1).filter_map(|tag| {
        let words = tag.split(|c: char| !c.is_alphanumeric() && c != '_');
        let mut words = words.filter(|word| !word.is_empty());
        Some((words.next()?, words.next().unwrap_or_default()))
    })
}

/// Reports a filled hook that the publisher's copy of a template no longer includes.
fn report_lost_hooks(built_in: &[File], edited: &[&File], observer: &dyn Observer) {
    for hook in edited.iter().filter(|file| file.name.starts_with(HOOKS)) {
        let holder =
            built_in.iter().find(|file| asset_name(file).is_none() && mentions(file, &hook.name));
        let Some(copy) =
            holder.and_then(|holder| edited.iter().find(|own| own.name == holder.name))
        else {
            continue;
        };
        if !mentions(copy, BUILT_IN) && !edited.iter().any(|file| mentions(file, &hook.name)) {
            observer
                .notice(Notice::LostHook { path: hook.path.clone(), holder: copy.path.clone() });
        }
    }
}

fn mentions(file: &File, text: &str) -> bool {
    String::from_utf8_lossy(&file.bytes).contains(text)
}

/// Whether `user` seems to name `file`. A template may put a name together, so part of the name is enough.
fn may_use(user: &File, file: &File) -> bool {
    let Ok(text) = str::from_utf8(&user.bytes) else { return false };
    if asset_name(file).is_some() {
        let stem = Path::new(&file.name).file_stem().unwrap_or_default();
        return text.contains(&*stem.to_string_lossy());
    }
    let folder = folder_of(&file.name);
    text.split(['"', '\'']).any(|part| part == file.name || (part == folder && !part.is_empty()))
}

fn probably_meant(name: &str, built_in: &[File]) -> Option<String> {
    // Other generators call the home page's template `index.html`.
    if name.eq_ignore_ascii_case("index.html") {
        return Some("play.html".to_owned());
    }
    let optional = [CUSTOM_STYLES, OWN_PREVIEW].map(|name| format!("assets/{name}"));
    let names = built_in.iter().map(|file| &file.name).chain(&optional).map(String::as_str);
    let is_namesake = |other: &&str| Path::new(other).file_name() == Path::new(name).file_name();
    names.clone().find(is_namesake).or_else(|| nearest(name, names)).map(str::to_owned)
}
