//! What a file's name says about its place in the theme.

use crate::site::diagnostic::Result;
use crate::site::input::File;

/// Its name inside the hashed folder, if it belongs there.
pub(super) fn asset_name(file: &File) -> Option<&str> {
    file.name.strip_prefix("assets/")
}

/// The bytes of a file, and for text the same bytes however it was saved.
pub(super) fn contents(file: &File) -> Result<Vec<u8>> {
    let is_text = [".js", ".css", ".svg"].iter().any(|end| file.name.ends_with(end));
    Ok(if is_text { file.to_source()?.text.into_bytes() } else { file.bytes.to_vec() })
}
