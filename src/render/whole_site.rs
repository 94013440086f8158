//! Joins the languages, the assets and the static files into one site.

use minijinja::context;
use minijinja::value::Value;
use rayon::prelude::*;

use super::edition::RenderedLanguage;
use super::offline;
use super::root_files::RootFile;
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::files::Files;
use crate::input::File;

/// A web worker is served by the service worker of the folder that it lies in. To run offline, it
/// therefore needs a copy in each language's folder.
const WORKER: &str = "js/worker.js";

/// `start` is the site's first day.
pub fn join_languages(
    mut languages: Vec<RenderedLanguage>,
    statics: Vec<File>,
    start: Date,
) -> Result<Files> {
    let mut files = std::mem::take(&mut languages[0].files);
    for RenderedLanguage { renderer, files: own, .. } in &mut languages[1..] {
        files.add_folder(renderer.folder, std::mem::take(own), "languages")?;
    }
    add_assets(&mut files, &languages)?;
    for file in statics {
        files.add(file.name, file.bytes, &file.path)?;
    }
    let editions = languages.iter().map(|RenderedLanguage { renderer, pages, .. }| {
        context! { folder => renderer.folder, asset_hash => &renderer.theme.assets.hash, pages }
    });
    let (editions, pages_hash) = (editions.collect::<Value>(), offline::pages_hash(&files, start));
    let root_files: Vec<_> = languages
        .into_par_iter()
        .map(|RenderedLanguage { renderer, pages, root_context, .. }| {
            let context =
                context! { pages, editions => &editions, pages_hash => &pages_hash, ..root_context };
            renderer.root_files(&files, &context)
        })
        .collect();
    for language in root_files {
        for RootFile { path, text, origin } in language? {
            files.add(path, text, origin)?;
        }
    }
    // Without this file, GitHub Pages leaves out every name that starts with an underscore.
    if !files.contains(".nojekyll") {
        files.add(".nojekyll".to_owned(), "", ".nojekyll")?;
    }
    Ok(files)
}

fn add_assets(files: &mut Files, languages: &[RenderedLanguage]) -> Result<()> {
    let assets = &languages[0].renderer.theme.assets;
    let folder = assets.folder();
    for (name, bytes) in assets.files.iter() {
        files.add(format!("{folder}{name}"), bytes.clone(), name)?;
    }
    for RenderedLanguage { renderer, .. } in &languages[1..] {
        let path = format!("{}{folder}{WORKER}", renderer.folder);
        files.add(path, assets.files[WORKER].clone(), WORKER)?;
    }
    Ok(())
}
