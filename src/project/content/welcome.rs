//! The page that a new site starts with.

use include_dir::{Dir, File, include_dir};

use crate::common::language::Language;
use crate::input::Source;

static TRANSLATIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/starter/welcome");

pub fn welcome_page(language: &Language) -> String {
    let file = language
        .fallback_chain()
        .iter()
        .rev()
        .find_map(|tag| TRANSLATIONS.get_file(format!("{tag}.md")));
    file.map(text_of).unwrap_or_default()
}

/// Translates the welcome page if it is unedited, because publishers often choose their language
/// after `init`.
pub fn in_language(source: Source, language: &Language) -> Source {
    if TRANSLATIONS.files().any(|file| text_of(file) == source.text) {
        return Source { text: welcome_page(language), ..source };
    }
    source
}

/// The file's text with `\n` line ends, as a [`Source`] has, even if the program was built from a
/// checkout with CRLF.
fn text_of(file: &File) -> String {
    file.contents_utf8().unwrap_or_default().replace("\r\n", "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_that_was_checked_out_with_crlf_equals_the_publishers_copy() {
        let bytes = b"# Welcome\r\n\r\nHello.\r\n";
        let copy = Source::decode("welcome.md".to_owned(), bytes).unwrap();
        assert_eq!(text_of(&File::new("en.md", bytes)), copy.text);
    }
}
