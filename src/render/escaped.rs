//! Escapes text for HTML and XML.

use std::fmt;

/// Displays safely in HTML and XML, as content or as a quoted attribute.
pub struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut written = 0;
        for (at, character) in self.0.char_indices() {
            let entity = match character {
                '&' => "&amp;",
                '<' => "&lt;",
                '>' => "&gt;",
                '"' => "&quot;",
                '\'' => "&#39;",
                '\t' | '\n' | '\r' => continue,
                // XML has no way to write these, and a reader would refuse the whole feed.
                '\0'..' ' | '\u{FFFE}' | '\u{FFFF}' => "\u{FFFD}",
                _ => continue,
            };
            f.write_str(&self.0[written..at])?;
            f.write_str(entity)?;
            written = at + character.len_utf8();
        }
        f.write_str(&self.0[written..])
    }
}
