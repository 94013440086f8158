//! The page that a new site starts with.

use include_dir::{Dir, include_dir};

use crate::site::input::Source;
use crate::site::language::Language;

static TRANSLATIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/starter/welcome");

pub fn welcome_page(language: &Language) -> &'static str {
    let file =
        language.lineage().iter().rev().find_map(|tag| TRANSLATIONS.get_file(format!("{tag}.md")));
    file.and_then(|file| file.contents_utf8()).unwrap_or_default()
}

/// Until that page is edited it follows the site's language, which is mostly chosen after `init`.
pub fn in_language(source: Source, language: &Language) -> Source {
    if TRANSLATIONS.files().any(|file| file.contents() == source.text.as_bytes()) {
        return Source { text: welcome_page(language).to_owned(), ..source };
    }
    source
}
