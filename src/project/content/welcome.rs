//! The page that a new site starts with.

use include_dir::{Dir, File, include_dir};

use crate::common::language::Language;
use crate::input::Source;

static TRANSLATIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/starter/welcome");

pub fn welcome_page(language: &Language) -> String {
    nearest_translation(language).map(|(text, _)| text).unwrap_or_default()
}

/// If `source` is the unedited welcome page, returns it in the language nearest to `language`, with
/// that language's tag. Publishers often choose their language after `init`.
pub fn translated(source: &Source, language: &Language) -> Option<(Source, String)> {
    TRANSLATIONS.files().find(|file| text_of(file) == source.text)?;
    let (text, tag) = nearest_translation(language)?;
    Some((Source { path: source.path.clone(), text }, tag))
}

fn nearest_translation(language: &Language) -> Option<(String, String)> {
    let mut tags = language.fallback_chain().into_iter().rev();
    tags.find_map(|tag| Some((text_of(TRANSLATIONS.get_file(format!("{tag}.md"))?), tag)))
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
