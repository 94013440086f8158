//! A Markdown page.

use super::facts::Facts;
use super::markdown::ContentPath;
use super::{Markdown, front_matter, page_keys, withholding};
use crate::common::diagnostic::Result;
use crate::input::{Field, Source};

/// The `order` of a page that sets none, which puts it after the built-in pages.
pub const DEFAULT_ORDER: u32 = 1_000;
const LAST_ORDER: u32 = 1_000_000;

pub struct Page {
    /// The path to show in messages.
    pub source_path: String,
    /// The page's path in the site, ending in a slash.
    pub path: String,
    pub title: String,
    pub description: Option<String>,
    /// The page's name in the menu, or `None` if it is not listed there.
    pub nav_title: Option<String>,
    pub order: u32,
    /// Whether this is the help page of a game that the site does not offer.
    pub is_idle: bool,
    /// The keys of its front matter that are for other generators.
    pub passed_over: Vec<String>,
    pub body: Markdown,
}

impl Page {
    /// Parses the page for `path`. If it `replaces` a built-in page, it inherits that page's
    /// `order`.
    pub fn parse(
        source: &Source,
        file: ContentPath,
        path: &str,
        replaces: Option<&Self>,
        facts: &Facts,
    ) -> Result<Self> {
        let (table, body) = front_matter::split(source)?;
        let passed_over = page_keys::passed_over(&table)?;
        let template =
            table.field("template").filter(|field| !page_keys::names_a_template_file(field));
        let is_template = template.map(Field::boolean).transpose()? == Some(true);
        let filled = is_template.then(|| facts.markdown(source, body)).transpose()?;
        let mut body = Markdown::parse(filled.as_ref().unwrap_or(source), body, path, file)?;
        let line = |field: &Field| match field.unwrapped_text()? {
            text if is_template => facts.line(&text).map_err(|error| field.error(error)),
            text => Ok(text),
        };
        let title =
            table.get("title", line)?.or_else(|| body.title()).unwrap_or_else(|| title_of(path));
        body.remove_title(&title);
        let nav_title = match table.field("nav") {
            None => (!withholding::is_unlisted(&table)?).then(|| title.clone()),
            Some(nav) => match nav.boolean() {
                Ok(is_listed) => is_listed.then(|| title.clone()),
                Err(_) => Some(line(nav)?),
            },
        };
        let order = table.get("order", |field| field.number(0..=LAST_ORDER))?;
        let order = order.or(table.get("weight", order_of_weight)?);
        let is_idle = facts.idle_help.iter().any(|help| help == path);
        Ok(Self {
            source_path: source.path.clone(),
            path: path.to_owned(),
            title,
            description: table.get("description", line)?,
            nav_title: nav_title.filter(|_| !is_idle),
            is_idle,
            order: order.unwrap_or(replaces.map_or(DEFAULT_ORDER, |page| page.order)),
            passed_over,
            body,
        })
    }
}

/// Hugo's and Zola's `weight`, which may be negative or huge.
fn order_of_weight(field: &Field) -> Result<u32> {
    let weight = field.text()?.replace('_', "").parse::<f64>().ok();
    let weight = weight.filter(|it| it.is_finite()).ok_or_else(|| field.must_be("a number"))?;
    Ok(weight.clamp(0.0, LAST_ORDER.into()) as u32)
}

/// "House rules", for `club/house-rules/`.
fn title_of(path: &str) -> String {
    let words = path.rsplit('/').nth(1).unwrap_or_default().replace(['-', '_'], " ");
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
