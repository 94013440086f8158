//! Finds the files that `logo` and `logo_dark` name.

use base64::prelude::{BASE64_STANDARD, Engine as _};

use crate::common::address;
use crate::common::diagnostic::Result;
use crate::input::File;
use crate::project::config::{ColorScheme, Config, Setting};

#[derive(Debug, thiserror::Error)]
#[error(
    "the logo `{0}` is not a file in static/\nput it there, and give its name as in \"logo.svg\""
)]
struct NoLogo(String);

/// The logo that suits the site's colour scheme, or the light one if the scheme follows the device.
pub fn for_scheme(config: &Config) -> Option<&Setting<String>> {
    let dark = config.logo_dark.as_ref().filter(|_| config.color_scheme == ColorScheme::Dark);
    dark.or(config.logo.as_ref())
}

/// The contents of the file called `name`, as an address.
pub fn data_url(name: &str, bytes: &[u8]) -> String {
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes))
}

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
