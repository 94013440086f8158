//! Groups the Markdown files of `content/` by page or day, and ranks them for one language.

use std::collections::BTreeMap;

use super::key::{ContentKey, key_of_stem, markdown_stem};
use super::markdown::ContentPath;
use crate::common::date::DateError;
use crate::common::diagnostic::Result;
use crate::common::language::Language;
use crate::input::File;
use crate::project::strings::Strings;

#[derive(Debug, thiserror::Error)]
enum FileNameError {
    #[error("`{path}` must be named after its day: {cause}")]
    DayName { path: String, cause: DateError },
    #[error("`{0}` has its folders the wrong way round\nmove it into content/{1}/days/")]
    LanguageInDays(String, String),
    #[error("`{0}` and `{1}` would be the same page\nrename or remove one of them")]
    SamePage(String, String),
}

/// The Markdown files for each page or day. The last in each list is the best match for the
/// language.
pub type Translations<'f> = BTreeMap<ContentKey, Vec<(&'f File, ContentPath)>>;

/// `strings` is used to recognise language folders.
pub fn translations<'f>(
    files: &'f [File],
    language: &Language,
    strings: &Strings,
) -> Result<Translations<'f>> {
    let fallback_chain = language.fallback_chain();
    let mut ranked = BTreeMap::new();
    for file in files {
        let name = file.name.to_lowercase();
        let stem = markdown_stem(&name).unwrap_or(&name);
        let (folder, inside) = stem.split_once('/').unwrap_or_default();
        let rank = fallback_chain.iter().position(|tag| tag == folder);
        if rank.is_none() && strings.has_language(folder) {
            continue;
        }
        if let ("days", Some((language, _))) = (folder, inside.split_once('/'))
            && strings.has_language(language)
        {
            return Err(
                FileNameError::LanguageInDays(file.path.clone(), language.to_owned()).into()
            );
        }
        let key = key_of_stem(if rank.is_some() { inside } else { stem })
            .map_err(|cause| FileNameError::DayName { path: file.path.clone(), cause })?;
        let language_folder =
            rank.and(file.name.split_inclusive('/').next()).unwrap_or_default().to_owned();
        let (path, name) =
            (file.path.clone(), ContentPath { name: file.name.clone(), language_folder });
        if let Some((other, _)) = ranked.insert((key, rank), (file, name)) {
            return Err(FileNameError::SamePage(other.path.clone(), path).into());
        }
    }
    let mut translations: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for ((key, _), translation) in ranked {
        translations.entry(key).or_default().push(translation);
    }
    Ok(translations)
}
