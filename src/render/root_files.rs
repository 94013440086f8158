//! The templates in `root/`: the feed, the service worker, and other files that hosts and browsers look for.

use minijinja::value::Value;

use super::Renderer;
use crate::common::diagnostic::Result;
use crate::common::files::Files;

/// The files of `root/` that each language has. The others are written once, for the whole site.
const IN_EACH_LANGUAGE: [&str; 4] = ["feed.xml", "manifest.webmanifest", "recover.js", "sw.js"];

pub struct RootFile<'a> {
    pub path: String,
    pub text: String,
    /// The path of its template.
    pub origin: &'a str,
}

impl<'a> Renderer<'a> {
    /// Leaves out those that `files` already has, so a file in `static/` takes a template's place.
    pub(super) fn root_files(&self, files: &Files, context: &Value) -> Result<Vec<RootFile<'a>>> {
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
