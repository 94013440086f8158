//! Joins the languages into one site, and adds the files that hosts and browsers look for.

use minijinja::context;
use minijinja::value::Value;
use rayon::prelude::*;

use super::{Renderer, offline};
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::files::Files;
use crate::input::File;

/// The files of `root/` that each language has. The others are written once, for the whole site.
const IN_EACH_LANGUAGE: [&str; 4] = ["feed.xml", "manifest.webmanifest", "recover.js", "sw.js"];

/// A web worker is served by the service worker of the folder that it lies in. To run offline, it
/// therefore needs a copy in each language's folder.
const WORKER: &str = "js/worker.js";

/// One language's pages, and what `root/` is told about them.
pub struct Rendered<'a> {
    pub(super) renderer: Renderer<'a>,
    pub(super) files: Files,
    /// The addresses of the pages that belong in a sitemap, apart from the days'.
    pub(super) pages: Value,
    pub(super) facts: Value,
}

/// `start` is the site's first day.
pub fn join(mut languages: Vec<Rendered>, statics: Vec<File>, start: Date) -> Result<Files> {
    let mut files = std::mem::take(&mut languages[0].files);
    for Rendered { renderer, files: own, .. } in &mut languages[1..] {
        files.add_folder(renderer.folder, std::mem::take(own), "languages")?;
    }
    add_assets(&mut files, &languages)?;
    for file in statics {
        files.add(file.name, file.bytes, &file.path)?;
    }
    let editions = languages.iter().map(|Rendered { renderer, pages, .. }| {
        context! { folder => renderer.folder, asset_hash => &renderer.theme.assets.hash, pages }
    });
    let (editions, pages_hash) = (editions.collect::<Value>(), offline::pages_hash(&files, start));
    let root_files: Vec<_> = languages
        .into_par_iter()
        .map(|Rendered { renderer, pages, facts, .. }| {
            let context =
                context! { pages, editions => &editions, pages_hash => &pages_hash, ..facts };
            renderer.root_files(&files, &context)
        })
        .collect();
    for language in root_files {
        for RootFile { path, text, origin } in language? {
            files.add(path, text, origin)?;
        }
    }
    if !files.contains(".nojekyll") {
        files.add(".nojekyll".to_owned(), "", ".nojekyll")?;
    }
    Ok(files)
}

fn add_assets(files: &mut Files, languages: &[Rendered]) -> Result<()> {
    let assets = &languages[0].renderer.theme.assets;
    let folder = assets.folder();
    for (name, bytes) in assets.files.iter() {
        files.add(format!("{folder}{name}"), bytes.clone(), name)?;
    }
    for Rendered { renderer, .. } in &languages[1..] {
        let path = format!("{}{folder}{WORKER}", renderer.folder);
        files.add(path, assets.files[WORKER].clone(), WORKER)?;
    }
    Ok(())
}

struct RootFile<'a> {
    path: String,
    text: String,
    /// The path of its template.
    origin: &'a str,
}

impl<'a> Renderer<'a> {
    /// Leaves out those that `files` already has, so a file in `static/` takes a template's place.
    fn root_files(&self, files: &Files, context: &Value) -> Result<Vec<RootFile<'a>>> {
        let mut root_files = Vec::new();
        let templates = self.theme.templates_in("root/");
        for (template, name) in
            templates.filter(|(_, name)| self.folder.is_empty() || IN_EACH_LANGUAGE.contains(name))
        {
            let (text, path) =
                (self.render(template, name, context.clone())?, format!("{}{name}", self.folder));
            if !text.is_empty() && !files.contains(&path) {
                self.check_root_file(template, &text)?;
                root_files.push(RootFile {
                    path,
                    text,
                    origin: &self.theme.templates[template].path,
                });
            }
        }
        Ok(root_files)
    }
}
