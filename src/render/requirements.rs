//! A page is exactly what its template renders. So a template that lacks something which the config
//! or the scripts need is refused here, by name.

use super::Renderer;
use crate::common::address::{self, Target};
use crate::common::diagnostic::{Diagnostic, Result, did_you_mean, nearest};
use crate::common::html::Tags;
use crate::project::theme::CUSTOM_STYLES;

#[derive(Debug, thiserror::Error)]
enum TemplateError {
    #[error("a template loads the script `assets/{name}`, but there is no such file{hint}")]
    NoScript { name: String, hint: String },
    #[error(
        "`{template}` lacks {what}, which {needed_by} needs\n`sumsmith theme diff` shows the built-in template's lines; add them to yours"
    )]
    Lacks { template: String, what: String, needed_by: &'static str },
}

impl Renderer<'_> {
    /// Checks the `page` that came of `template`.
    pub(super) fn check_page(&self, template: &str, page: &Tags) -> Result<()> {
        self.check_scripts_exist(page)?;
        // Without this attribute the page is not built on `base.html`, and no built-in script can run in it.
        if page.root_attribute("data-root").is_none() {
            return Ok(());
        }
        let config = self.config;
        let lists_rulesets =
            config.rulesets.listed_for_practice().is_some() && template.starts_with("pages/");
        for (is_needed, attribute, needed_by) in [
            (!self.folder.is_empty(), "data-top", "`languages` in sumsmith.toml"),
            (config.timezone.is_some(), "data-timezone", "`timezone` in sumsmith.toml"),
            (config.entry.is_some(), "data-entry", "`entry` in sumsmith.toml"),
            (config.tools.left_out().next().is_some(), "data-without", "`tools` in sumsmith.toml"),
            (lists_rulesets, "data-offered", "`practice_rulesets` in sumsmith.toml"),
        ] {
            if is_needed && page.root_attribute(attribute).is_none() {
                let what = format!("`{attribute}` on its <html> element");
                return Err(self.lacks(self.template_of_root(template), what, needed_by));
            }
        }
        if self.theme.assets.files.contains_key(CUSTOM_STYLES)
            && !page.links().any(|link| link.contains(CUSTOM_STYLES))
        {
            let (what, needed_by) = ("the link to custom.css", "templates/assets/css/custom.css");
            return Err(self.lacks(self.template_of_root(template), what.to_owned(), needed_by));
        }
        Ok(())
    }

    /// Checks the `text` that came of a template in `root/`. Such a file has no tags to read, but if
    /// it names the assets at all, it must give their address from its own language's folder.
    pub(super) fn check_root_file(&self, template: &str, text: &str) -> Result<()> {
        let assets = &self.theme.assets;
        let address = format!("{}{}", self.top("").trim_start_matches("./"), assets.folder());
        if text.contains(&assets.hash) && !text.contains(&address) {
            let what = "the variable `assets`, the address of the assets folder".to_owned();
            return Err(self.lacks(template, what, "every language"));
        }
        Ok(())
    }

    fn lacks(&self, template: &str, what: String, needed_by: &'static str) -> Diagnostic {
        let template = self.theme.templates[template].path.clone();
        TemplateError::Lacks { template, what, needed_by }.into()
    }

    /// The publisher's template that writes the `<html>` element of the page rendered from `template`.
    fn template_of_root<'t>(&'t self, template: &'t str) -> &'t str {
        let templates = &self.theme.templates;
        let names = [template, "base.html"].into_iter().chain(templates.keys().map(String::as_str));
        let mut own = names.filter(|name| !templates[*name].is_built_in());
        own.find(|name| templates[*name].text.contains("data-root")).unwrap_or(template)
    }

    fn check_scripts_exist(&self, page: &Tags) -> Result<()> {
        let (folder, files) = (self.theme.assets.folder(), &self.theme.assets.files);
        for (_, written) in page.scripts().filter_map(|link| link.split_once(&folder)) {
            let Target::Path { path: name, .. } = address::follow("", written) else { continue };
            if files.contains_key(&name) {
                continue;
            }
            let meant = nearest(&name, files.keys().map(String::as_str))
                .map(|name| format!("assets/{name}"));
            let error = TemplateError::NoScript { name, hint: did_you_mean(meant.as_deref()) };
            let mut templates = self.theme.templates.values();
            let mention =
                templates.find_map(|template| Some((template, template.text.find(written)?)));
            return Err(match mention {
                Some((template, at)) => template.error_at(at..at + written.len(), error),
                None => error.into(),
            });
        }
        Ok(())
    }
}
