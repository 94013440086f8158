//! What a file's name says about its place in the theme.

use crate::common::diagnostic::Result;
use crate::input::{File, Folder, Root};

/// The publisher's files. One that replaces a built-in file takes the letter case of its name.
pub(super) fn own_files(root: &Root, built_in: &[File]) -> Result<Vec<File>> {
    let mut own = root.read_folder(Folder::Templates)?;
    for file in &mut own {
        if let Some(replaced) =
            built_in.iter().find(|other| other.name.eq_ignore_ascii_case(&file.name))
        {
            file.name.clone_from(&replaced.name);
        }
    }
    Ok(own)
}

/// The file's name inside the assets folder, if the file is an asset.
pub(super) fn asset_name(file: &File) -> Option<&str> {
    file.name.strip_prefix("assets/")
}

/// The bytes of a file. Text is normalised, so that line endings and encodings make no difference.
pub(super) fn contents(file: &File) -> Result<Vec<u8>> {
    let is_text = [".js", ".css", ".svg", ".html"].iter().any(|end| file.name.ends_with(end));
    Ok(if is_text { file.to_source()?.text.into_bytes() } else { file.bytes.to_vec() })
}

/// The publisher's files, without those that are unchanged copies of built-in ones.
pub(super) fn edited<'a>(built_in: &[File], own: &'a [File]) -> Result<Vec<&'a File>> {
    let mut edited = Vec::new();
    for file in own {
        let original = built_in.iter().find(|original| original.name == file.name);
        if original.map(contents).transpose()? != Some(contents(file)?) {
            edited.push(file);
        }
    }
    Ok(edited)
}
