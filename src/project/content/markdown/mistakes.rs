//! Markup that will not show as its author probably meant.

/// What was noticed while a text was read, each with the byte at which it starts.
#[derive(Default)]
pub struct Mistakes {
    /// HTML tags and shortcodes that have no effect.
    pub shown_as_text: Vec<(usize, String)>,
    pub unclosed: Vec<(usize, &'static str)>,
}

/// The first of Zola's, Hugo's or Jekyll's tags in `text`. A set of sets, `{{1, 2}, {3}}`, is none.
pub fn shortcode_in(text: &str) -> Option<&str> {
    let start = ["{{", "{%"].iter().filter_map(|opening| text.find(opening)).min()?;
    let rest = &text[start..];
    let length = ["}}", "%}"].iter().filter_map(|end| Some(rest.find(end)? + end.len())).max();
    let is_set = rest[2..].trim_start().starts_with(char::is_numeric);
    (!is_set).then(|| &rest[..length.unwrap_or(rest.len())])
}
