//! The keys with which Sumsmith, Zola, Hugo and Jekyll keep a page from being published. Where the
//! generators disagree, the page is withheld.

use super::key::{FileKind, file_kind};
use super::page_date::Now;
use crate::common::diagnostic::Result;
use crate::input::{Field, Table};

/// Each flag, and the value of it that withholds a page.
const FLAGS: [(&str, bool); 4] =
    [("draft", true), ("headless", true), ("private", true), ("publish", false)];
/// Jekyll's `published` is a flag, and Hugo's is a date. Failing these, both go by `date`.
const PUBLISH_DATES: [&str; 3] = ["publishdate", "pubdate", "published"];
const EXPIRY_DATES: [&str; 2] = ["expirydate", "unpublishdate"];
/// Hugo's table of build options, under its present and its former name.
const BUILD_OPTIONS: [&str; 2] = ["build", "_build"];

/// Why a page is not published.
pub struct Withheld {
    /// Words for a note. `None` for `draft`, which needs no explaining.
    pub reason: Option<String>,
    /// Whether the other pages in the file's folder are withheld too.
    pub with_folder: bool,
}

pub fn keys() -> impl Iterator<Item = &'static str> {
    let flags = FLAGS.into_iter().map(|(key, _)| key);
    let dates = PUBLISH_DATES.into_iter().chain(EXPIRY_DATES);
    flags.chain(dates).chain(BUILD_OPTIONS).chain(["render", "cascade"])
}

/// Whether the file `name` in `content/`, whose front matter is `table`, is withheld.
pub fn of_page(name: &str, table: &Table, now: &Now) -> Result<Option<Withheld>> {
    let kind = file_kind(name);
    let with_folder = kind != FileKind::Page;
    if table.get("draft", Field::boolean)? == Some(true) {
        return Ok(Some(Withheld { reason: None, with_folder }));
    }
    let reason = match (by_keys(table, now)?, by_cascade(table, now)?) {
        (Some(reason), _) | (None, Some(reason)) => Some(reason),
        (None, None) => by_name(name, now),
    };
    if reason.is_some() {
        return Ok(Some(Withheld { reason, with_folder }));
    }
    // A section that is not rendered only groups its pages, and those are published.
    let with_folder = kind == FileKind::Bundle;
    Ok(by_rendering(table)?.map(|reason| Withheld { reason: Some(reason), with_folder }))
}

/// Whether the page is published but kept out of its generator's lists.
pub fn is_unlisted(table: &Table) -> Result<bool> {
    let is_hidden = table.get("hidden", Field::boolean)? == Some(true);
    Ok(is_hidden || build_option(table, "list", &["always", "true", "local"])?.is_some())
}

fn by_keys(table: &Table, now: &Now) -> Result<Option<String>> {
    for (key, withholds) in FLAGS {
        if table.get(key, Field::boolean)? == Some(withholds) {
            return Ok(Some(format!("`{key}` is {withholds}")));
        }
    }
    if table.field("published").is_some_and(|field| field.boolean().is_ok_and(|is| !is)) {
        return Ok(Some("`published` is false".to_owned()));
    }
    let dates_of =
        |keys: &[&str]| -> Vec<&Field> { keys.iter().filter_map(|key| table.field(key)).collect() };
    let mut publish_dates = dates_of(&PUBLISH_DATES);
    publish_dates.retain(|field| field.name() != "published" || field.boolean().is_err());
    if publish_dates.is_empty() {
        publish_dates = dates_of(&["date"]);
    }
    for field in publish_dates {
        if !now.has_reached(field)? {
            return Ok(Some(format!("`{}` is still to come", field.key())));
        }
    }
    for field in dates_of(&EXPIRY_DATES) {
        if now.has_reached(field)? {
            return Ok(Some(format!("`{}` has passed", field.key())));
        }
    }
    Ok(None)
}

fn by_rendering(table: &Table) -> Result<Option<String>> {
    if table.get("render", Field::boolean)? == Some(false) {
        return Ok(Some("`render` is false".to_owned()));
    }
    let value = build_option(table, "render", &["always", "true"])?;
    Ok(value.map(|value| format!("`build.render` is {value}")))
}

/// Hugo's `cascade` hands keys down to the pages below. It can aim at only some of them, but
/// withholding them all is the safe mistake.
pub fn by_cascade(table: &Table, now: &Now) -> Result<Option<String>> {
    for item in table.field("cascade").map(Field::items).unwrap_or_default() {
        let keys = Table::inside(&item)?.without_blanks();
        if let Some(reason) = by_keys(&keys, now)?.or(by_rendering(&keys)?) {
            return Ok(Some(format!("{reason} in `cascade`")));
        }
    }
    Ok(None)
}

/// Jekyll withholds whatever is in `_drafts/`, and a post whose name starts with a future date.
fn by_name(name: &str, now: &Now) -> Option<String> {
    let name = name.to_lowercase();
    let (folders, file) = name.rsplit_once('/')?;
    let is_in = |folder| folders.split('/').any(|part| part == folder);
    if is_in("_drafts") {
        return Some("it is in `_drafts`".to_owned());
    }
    let is_future = is_in("_posts") && now.is_before(file.get(.."2027-01-31".len())?.parse().ok()?);
    is_future.then(|| "the date in its name is still to come".to_owned())
}

/// The value of Hugo's build option `name`, if it is set to other than one of the `usual` ones.
fn build_option(table: &Table, name: &str, usual: &[&str]) -> Result<Option<String>> {
    for options in BUILD_OPTIONS.iter().filter_map(|key| table.field(key)) {
        let value = Table::inside(options)?.without_blanks().get(name, Field::keyword)?;
        if let Some(value) = value.filter(|value| !usual.contains(&value.as_str())) {
            return Ok(Some(value));
        }
    }
    Ok(None)
}
