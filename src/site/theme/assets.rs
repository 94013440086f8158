//! Scripts, styles, icons and the wasm. They share one folder named after a hash of them all, so
//! that a browser can cache them for ever and never mixes two builds.

use std::collections::BTreeMap;

use crate::site::config::Accent;
use crate::site::diagnostic::Result;
use crate::site::fingerprint::fingerprint;
use crate::site::input::File;
use crate::site::strings::Strings;

/// It and the wasm that it loads hold the rules, which must be those that verified the boards.
const WASM_LOADER: &str = "js/engine.js";
/// Areas of the strings table that no script reads.
const UNSCRIPTED_AREAS: [&str; 2] = ["commands", "site"];

#[derive(Clone)]
pub struct Assets {
    pub hash: String,
    /// By their paths inside the hashed folder.
    pub files: BTreeMap<String, Vec<u8>>,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "`{0}` differs from the built-in file, which cannot be replaced\ndelete it: the site's rules must be those of the program that verified its boards"
)]
struct Irreplaceable(String);

impl Assets {
    pub(super) fn gather(
        built_in: &[File],
        own: &[File],
        strings: &Strings,
        accent: Option<Accent>,
    ) -> Result<Self> {
        let mut files = BTreeMap::new();
        for (area, phrases) in
            strings.areas().iter().filter(|(area, _)| !UNSCRIPTED_AREAS.contains(area))
        {
            let module = format!("export default {};\n", serde_json::to_string(phrases)?);
            files.insert(format!("strings/{area}.js"), module.into_bytes());
        }
        files.extend(
            accent.map(|accent| ("css/accent.css".to_owned(), accent.stylesheet().into_bytes())),
        );
        for (name, file) in built_in.iter().filter_map(|file| Some((name_of(file)?, file))) {
            let bytes = match name.rsplit('.').next() {
                Some("js") => compact(&file.to_source()?.text).into(),
                Some("css") => compact_styles(&file.to_source()?.text).into(),
                _ => contents(file)?,
            };
            files.insert(name.to_owned(), bytes);
        }
        for (name, file) in own.iter().filter_map(|file| Some((name_of(file)?, file))) {
            let bytes = contents(file)?;
            let original = built_in.iter().find(|original| original.name == file.name);
            if original.map(contents).transpose()?.as_ref() == Some(&bytes) {
                continue;
            }
            if original.is_some() && (name == WASM_LOADER || name.ends_with(".wasm")) {
                return Err(Irreplaceable(file.path.clone()).into());
            }
            files.insert(name.to_owned(), bytes);
        }
        let hash = fingerprint(files.iter().flat_map(|(name, bytes)| [name.as_bytes(), bytes]));
        Ok(Self { hash, files })
    }

    /// The hashed folder's path in the site.
    pub fn folder(&self) -> String {
        format!("assets/{}/", self.hash)
    }
}

/// The name inside the hashed folder of a file of the theme, if it belongs there.
pub(super) fn name_of(file: &File) -> Option<&str> {
    file.name.strip_prefix("assets/")
}

/// The bytes of a file, and for text the same bytes however it was saved.
fn contents(file: &File) -> Result<Vec<u8>> {
    let is_text = [".js", ".css", ".svg"].iter().any(|end| file.name.ends_with(end));
    Ok(if is_text { file.to_source()?.text.into_bytes() } else { file.bytes.to_vec() })
}

/// Drops indentation, whole-line comments and the line breaks that mean nothing. This would spoil
/// a string that spans lines, so it is done only to the built-in files, which have none.
fn compact(code: &str) -> String {
    let mut compacted = String::new();
    let mut in_comment = false;
    for mut line in code.lines().map(str::trim) {
        if in_comment || line.starts_with("/*") {
            let after = line.split_once("*/").map(|(_, after)| after.trim_start());
            in_comment = after.is_none();
            line = after.unwrap_or_default();
        }
        if !line.is_empty() && !line.starts_with("//") {
            // A break ends a comment, and in a script may stand for a semicolon.
            let needs_break = line.contains("//") || !line.ends_with(['{', '(', '[', ',', ';']);
            compacted.extend([line, if needs_break { "\n" } else { "" }]);
        }
    }
    compacted
}

/// Also drops the spaces beside punctuation, which no string in the built-in styles has.
fn compact_styles(css: &str) -> String {
    let savings = [(": ", ":"), (", ", ","), (" {", "{"), (";}", "}"), ("}\n", "}")];
    savings.iter().fold(compact(css), |css, (long, short)| css.replace(long, short))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::site::input::Folder;

    #[test]
    fn compacting_styles_keeps_the_spaces_that_mean_something() {
        let css = "a :is(b, i) {\n  margin: 0 calc(1px + 1em);\n}\n";
        assert_eq!(compact_styles(css), "a :is(b,i){margin:0 calc(1px + 1em)}");
    }

    #[test]
    fn compacting_changes_no_string_in_the_built_in_styles() {
        let strings = |css: String| css.split('"').skip(1).step_by(2).collect::<String>();
        for file in Folder::Templates.built_in().iter().filter(|file| file.name.ends_with(".css")) {
            let css = file.to_source().unwrap().text;
            assert_eq!(strings(compact_styles(&css)), strings(compact(&css)), "{}", file.name);
        }
    }

    #[test]
    fn compacting_keeps_all_the_code() {
        let code =
            "// Why.\n/**\n * What.\n */\nf(\n  /** @type {A} */ (a),\n\n  \"//\" /* b */,\n);\n";
        assert_eq!(compact(code), "f((a),\"//\" /* b */,\n);");
    }

    #[test]
    fn compacting_keeps_the_breaks_that_mean_something() {
        let code = "a(); // First,\nb = {}\nc()\n";
        assert_eq!(compact(code), code);
    }
}
