//! Finds the files that `logo` and `logo_dark` name.

use crate::common::address;
use crate::common::diagnostic::Result;
use crate::input::File;
use crate::project::config::Setting;

#[derive(Debug, thiserror::Error)]
#[error(
    "the logo `{0}` is not a file in static/\nput it there, and give its name as in \"logo.svg\""
)]
struct NoLogo(String);

/// The logo's address from the root of the language that is published in `folder`.
pub fn address_of(logo: &Setting<String>, statics: &[File], folder: &str) -> Result<String> {
    let name = address::encode(&find(logo, statics)?.name);
    Ok(format!("{}{name}", if folder.is_empty() { "" } else { "../" }))
}

pub fn find<'a>(logo: &Setting<String>, statics: &'a [File]) -> Result<&'a File> {
    let path = logo.value.replace('\\', "/");
    let path = path.trim_start_matches("./").trim_start_matches('/');
    let names = [path, path.trim_start_matches("static/")];
    let exact = statics.iter().find(|file| names.contains(&file.name.as_str()));
    let file = exact.or_else(|| {
        statics.iter().find(|file| names.iter().any(|name| name.eq_ignore_ascii_case(&file.name)))
    });
    file.ok_or_else(|| logo.error(NoLogo(logo.value.clone())))
}
