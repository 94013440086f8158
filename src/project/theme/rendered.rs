//! Refuses a template whose output would leave a browser without a script.

use super::scripts::is_script;
use super::{Theme, syntax};
use crate::common::address::{self, Target};
use crate::common::diagnostic::{Result, did_you_mean, nearest};
use crate::common::html::Tags;
use crate::input::Source;

#[derive(Debug, thiserror::Error)]
#[error("a template loads the script `assets/{name}`, but there is no such file{hint}")]
struct NoScript {
    name: String,
    hint: String,
}

impl Theme {
    /// Whether each script that a page asks of the assets is among them.
    pub fn check_page(&self, page: &Tags) -> Result<()> {
        let (folder, files) = (self.assets.folder(), &self.assets.files);
        for (_, written) in page.scripts().filter_map(|link| link.split_once(&folder)) {
            let Target::Path { path: name, .. } = address::follow("", written) else { continue };
            if files.contains_key(&name) {
                continue;
            }
            let meant = nearest(&name, files.keys().map(String::as_str))
                .map(|name| format!("assets/{name}"));
            let fault = NoScript { name, hint: did_you_mean(meant.as_deref()) };
            let mention = self.templates.values().find_map(|it| Some((it, it.text.find(written)?)));
            return Err(match mention {
                Some((template, at)) => template.error_at(at..at + written.len(), fault),
                None => fault.into(),
            });
        }
        Ok(())
    }

    /// Whether `text`, which came of `template`, can run if it is a script.
    pub fn check_root_file(&self, template: &str, text: &str) -> Result<()> {
        if !is_script(template) {
            return Ok(());
        }
        let path = format!("{} (as rendered)", self.templates[template].path);
        syntax::with_room(|| syntax::check(&Source { path, text: text.to_owned() }, false))
    }
}
