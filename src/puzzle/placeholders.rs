//! Finds and fills the `{placeholders}` in a string from the string catalogue.

use alloc::string::String;

/// Replaces each placeholder with its argument. A placeholder with no argument is left as it is.
pub fn fill(text: &str, arguments: &[(&str, String)]) -> String {
    let mut filled = String::with_capacity(2 * text.len());
    for (plain, placeholder) in pieces(text) {
        filled.push_str(plain);
        let Some(name) = placeholder else { continue };
        match arguments.iter().find(|(given, _)| *given == name) {
            Some((_, value)) => filled.push_str(value),
            None => filled.extend(["{", name, "}"]),
        }
    }
    filled
}

/// Splits `text` into runs of plain text, each with the name of the placeholder that follows it.
pub fn pieces(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    text.split_inclusive('}').map(|piece| {
        let is_name = |name: &str| {
            !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        };
        match piece.strip_suffix('}').and_then(|piece| piece.rsplit_once('{')) {
            Some((plain, name)) if is_name(name) => (plain, Some(name)),
            _ => (piece, None),
        }
    })
}
