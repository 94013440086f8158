//! The built-in theme beside the publisher's, for `sumsmith theme`.

use std::path::PathBuf;

use similar::TextDiff;

use super::file::{contents, own_files};
use super::unused::CUSTOM_STYLES_PATH;
use crate::common::atomic_write::write_files;
use crate::common::diagnostic::{Result, did_you_mean, nearest};
use crate::input::{File, Folder, Root};

/// A built-in file that a publisher may replace, and their copy of it.
pub struct ThemeFile {
    built_in: File,
    own: Option<File>,
}

#[derive(Debug, thiserror::Error)]
enum CatalogueError {
    #[error("there is no built-in file `{name}` to edit{}\n`sumsmith theme list` shows them all", did_you_mean(.nearest.as_deref()))]
    Unknown { name: String, nearest: Option<String> },
    #[error(
        "`{0}` holds changes of yours, so nothing was copied\n`sumsmith theme diff` shows them; move the file away to start afresh"
    )]
    Edited(String),
    #[error(
        "`custom.css` has no built-in file to start from\nwrite your own as {CUSTOM_STYLES_PATH}"
    )]
    CustomStyles,
    #[error(
        "built-in scripts cannot be copied or replaced\nwrite a script of your own, and listen to the `sumsmith:` events (docs/manual/theming.md)"
    )]
    Script,
}

/// The files that `names` ask for, or all of them if there are no names.
pub fn theme_files(root: &Root, names: &[String]) -> Result<Vec<ThemeFile>> {
    let mut built_in = Folder::Templates.built_in();
    let mut own = own_files(root, &built_in)?;
    let wanted: Vec<String> =
        names.iter().map(|name| find(name, &built_in)).collect::<Result<_>>()?;
    built_in.retain(|file| wanted.is_empty() || wanted.contains(&file.name));
    let pair = |built_in: File| {
        let own = own.extract_if(.., |own| own.name == built_in.name).next();
        ThemeFile { built_in, own }
    };
    Ok(built_in.into_iter().map(pair).collect())
}

/// Copies all of `names` into the publisher's folder, or none, and returns their paths.
pub fn copy_theme_files(root: &Root, names: &[String]) -> Result<Vec<PathBuf>> {
    let (files, folder) = (theme_files(root, names)?, root.entry(Folder::Templates.name())?);
    for file in &files {
        if let Some(own) = file.edited()? {
            return Err(CatalogueError::Edited(own.path.clone()).into());
        }
    }
    let path_of = |ThemeFile { built_in, own }: &ThemeFile| {
        own.as_ref().map_or_else(|| folder.join(&built_in.name), |own| own.path.clone().into())
    };
    let copies: Vec<_> = files.iter().map(|file| (path_of(file), &file.built_in.bytes)).collect();
    write_files(&copies)?;
    Ok(copies.into_iter().map(|(path, _)| path).collect())
}

fn find(given: &str, built_in: &[File]) -> Result<String> {
    let name = given.replace('\\', "/");
    let name = ["./", "templates/", super::BUILT_IN]
        .iter()
        .fold(&*name, |name, start| name.trim_start_matches(start));
    if name.ends_with("custom.css") {
        return Err(CatalogueError::CustomStyles.into());
    }
    if name.ends_with(".js") && name.contains("js/") {
        return Err(CatalogueError::Script.into());
    }
    let names = || built_in.iter().map(|file| file.name.as_str());
    names().find(|known| known.eq_ignore_ascii_case(name)).map(str::to_owned).ok_or_else(|| {
        let namesake = names().find(|known| known.ends_with(&format!("/{name}")));
        let nearest = namesake.or_else(|| nearest(name, names())).map(str::to_owned);
        CatalogueError::Unknown { name: given.to_owned(), nearest }.into()
    })
}

impl ThemeFile {
    pub fn name(&self) -> &str {
        &self.built_in.name
    }

    /// The publisher's copy, if it differs.
    pub fn edited(&self) -> Result<Option<&File>> {
        let Some(own) = &self.own else { return Ok(None) };
        Ok((contents(own)? != contents(&self.built_in)?).then_some(own))
    }

    /// The publisher's changes as a unified diff, if there are any.
    pub fn diff(&self) -> Result<Option<String>> {
        let Some(own) = self.edited()? else { return Ok(None) };
        let original = format!("{}{}", super::BUILT_IN, self.name());
        let Ok(old) = self.built_in.to_source() else {
            return Ok(Some(format!("Binary files {original} and {} differ", own.path)));
        };
        let new = own.to_source()?;
        let changes = TextDiff::from_lines(&old.text, &new.text);
        Ok(Some(changes.unified_diff().header(&original, &own.path).to_string()))
    }
}
