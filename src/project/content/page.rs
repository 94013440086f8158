//! A Markdown page.

use super::facts::Facts;
use super::markdown::ContentName;
use super::{Markdown, front_matter};
use crate::common::diagnostic::Result;
use crate::input::{Field, Source};

/// Where a page that gives no `order` comes: after the built-in ones.
pub const DEFAULT_ORDER: u32 = 1_000;

pub struct Page {
    /// The file's name in messages.
    pub source_path: String,
    /// Its place in the site, ending in a slash.
    pub path: String,
    pub title: String,
    pub description: Option<String>,
    /// Its name in the navigation, if it is there.
    pub nav_title: Option<String>,
    pub order: u32,
    /// Whether it is the help for a game that the site offers nowhere.
    pub is_idle: bool,
    pub body: Markdown,
}

impl Page {
    /// Reads the page for `path`. It keeps the place of one that it `replaces`.
    pub fn parse(
        source: &Source,
        file: ContentName,
        path: &str,
        replaces: Option<&Self>,
        facts: &Facts,
    ) -> Result<Self> {
        let (table, body) = front_matter::split(source)?;
        let table =
            table.allowing(&["title", "description", "order", "nav", "draft", "template"])?;
        let is_template = table.get("template", Field::boolean)? == Some(true);
        let filled = is_template.then(|| facts.markdown(source, body)).transpose()?;
        let mut body = Markdown::parse(filled.as_ref().unwrap_or(source), body, path, file)?;
        let line = |field: &Field| match field.text()? {
            text if is_template => facts.line(&text).map_err(|fault| field.error(fault)),
            text => Ok(text),
        };
        let title =
            table.get("title", line)?.or_else(|| body.title()).unwrap_or_else(|| title_of(path));
        body.remove_title(&title);
        let nav_title = match table.field("nav") {
            None => Some(title.clone()),
            Some(nav) => match nav.boolean() {
                Ok(is_listed) => is_listed.then(|| title.clone()),
                Err(_) => Some(line(nav)?),
            },
        };
        let is_idle = facts.idle_help.iter().any(|help| help == path);
        Ok(Self {
            source_path: source.path.clone(),
            path: path.to_owned(),
            title,
            description: table.get("description", line)?,
            nav_title: nav_title.filter(|_| !is_idle),
            is_idle,
            order: table
                .get("order", |field| field.number(0..=1_000_000))?
                .unwrap_or(replaces.map_or(DEFAULT_ORDER, |page| page.order)),
            body,
        })
    }
}

/// "House rules", for `club/house-rules/`.
fn title_of(path: &str) -> String {
    let words = path.rsplit('/').nth(1).unwrap_or_default().replace(['-', '_'], " ");
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
