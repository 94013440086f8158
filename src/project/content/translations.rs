//! Sorts the files of `content/` by what they are the text of, and by how near they are to a language.

use std::collections::BTreeMap;

use super::key::{Subject, markdown_stem, subject_of};
use super::markdown::ContentName;
use crate::common::date::DateError;
use crate::common::diagnostic::Result;
use crate::common::language::Language;
use crate::input::File;
use crate::project::strings::Strings;

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("`{path}` must be named after its day: {cause}")]
    DayName { path: String, cause: DateError },
    #[error("`{0}` has its folders the wrong way round\nmove it into content/{1}/days/")]
    LanguageInDays(String, String),
    #[error("`{0}` and `{1}` would be the same page\nrename or remove one of them")]
    Twins(String, String),
}

/// The Markdown files for each subject. The last is the nearest to the language.
pub type Versions<'f> = BTreeMap<Subject, Vec<(&'f File, ContentName)>>;

/// `strings` tells which folders are those of languages.
pub fn versions<'f>(
    files: &'f [File],
    language: &Language,
    strings: &Strings,
) -> Result<Versions<'f>> {
    let lineage = language.fallback_chain();
    let mut ranked = BTreeMap::new();
    for file in files {
        let name = file.name.to_lowercase();
        let stem = markdown_stem(&name).unwrap_or(&name);
        let (folder, inside) = stem.split_once('/').unwrap_or_default();
        let rank = lineage.iter().position(|tag| tag == folder);
        if rank.is_none() && strings.has_language(folder) {
            continue;
        }
        if let ("days", Some((language, _))) = (folder, inside.split_once('/'))
            && strings.has_language(language)
        {
            return Err(Fault::LanguageInDays(file.path.clone(), language.to_owned()).into());
        }
        let subject = subject_of(if rank.is_some() { inside } else { stem })
            .map_err(|cause| Fault::DayName { path: file.path.clone(), cause })?;
        let language_folder =
            rank.and(file.name.split_inclusive('/').next()).unwrap_or_default().to_owned();
        let (path, name) =
            (file.path.clone(), ContentName { name: file.name.clone(), language_folder });
        if let Some((twin, _)) = ranked.insert((subject, rank), (file, name)) {
            return Err(Fault::Twins(twin.path.clone(), path).into());
        }
    }
    let mut versions: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for ((subject, _), version) in ranked {
        versions.entry(subject).or_default().push(version);
    }
    Ok(versions)
}
