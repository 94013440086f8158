//! Splitting text at an ASCII separator. `str::split` brings a general searcher, which is larger in
//! the wasm and no quicker on short fields.

/// What stands before and after the first `separator`.
pub fn once(text: &str, separator: u8) -> Option<(&str, &str)> {
    let at = text.bytes().position(|byte| byte == separator)?;
    text.get(..at).zip(text.get(at + 1..))
}

/// The fields between `separator`s, empty ones included.
pub fn all(text: &str, separator: u8) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    core::iter::from_fn(move || {
        let text = rest.take()?;
        let Some((field, after)) = once(text, separator) else { return Some(text) };
        rest = Some(after);
        Some(field)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn agrees_with_the_standard_library() {
        for text in ["", ".", "a", "a.b", ".a..b.", "½.é"] {
            assert_eq!(super::once(text, b'.'), text.split_once('.'));
            assert!(super::all(text, b'.').eq(text.split('.')), "{text}");
        }
    }
}
