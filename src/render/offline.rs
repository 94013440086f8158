//! What the service worker needs of a build: boards and pages in bulk, and a way to tell what has changed.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::days::Day;
use crate::common::address::{self, folder_of};
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::files::Files;
use crate::common::fingerprint::fingerprint;

/// Joins each month's `boards.json` files, so that a year takes a dozen requests to store.
/// Returns each month's fingerprint by its name, such as `2027-03`.
pub fn add_months(files: &mut Files, days: &[Day]) -> Result<BTreeMap<String, String>> {
    let months: Vec<_> = days
        .par_chunk_by(|a, b| a.date.month() == b.date.month())
        .map(|days| month_file(files, days))
        .collect();
    let mut hashes = BTreeMap::new();
    for MonthFile { name, hash, json } in months {
        files.add(format!("months/{name}.json"), json, "play.html")?;
        hashes.insert(name, hash);
    }
    Ok(hashes)
}

/// Joins the pages at `paths` in one file, so that a new build takes one request to store.
pub fn add_pages(files: &mut Files, paths: &[String]) -> Result<()> {
    let page = |path| {
        let html = String::from_utf8_lossy(files.get(&address::file_of(path))?);
        Some((address::encode(path), html))
    };
    let pages: BTreeMap<_, _> = paths.iter().map(String::as_str).filter_map(page).collect();
    let json = serde_json::to_vec(&pages)?;
    files.add("offline/pages.json".to_owned(), json, "play.html")
}

struct MonthFile {
    name: String,
    hash: String,
    json: Vec<u8>,
}

fn month_file(files: &Files, days: &[Day]) -> MonthFile {
    let boards: Vec<_> =
        days.iter().filter_map(|day| files.get(&(day.path() + "boards.json"))).collect();
    let list = boards.join(&b',');
    let hash = fingerprint([list.as_slice()]);
    let json = [format!(r#"{{"hash":"{hash}","days":["#).as_bytes(), &list, b"]}"].concat();
    let date = days[0].date;
    MonthFile { name: format!("{:04}-{:02}", date.year(), date.month()), hash, json }
}

/// A hash that changes with any board, note, page or static file. Of the days' own files, which are
/// most of a site, only those of the day `sample` are hashed: the months hold all that the others add.
pub fn pages_hash(files: &Files, sample: Date) -> String {
    let is_hashed = |path: &str| {
        // A language's folder may come first.
        let folders = || folder_of(path).split('/').take(2);
        let is_other_day =
            folders().any(|folder| folder.parse().is_ok_and(|day: Date| day != sample));
        // Every page names the assets' own hash.
        !is_other_day && !path.starts_with("assets/")
    };
    fingerprint(files.iter().filter(|(path, _)| is_hashed(path)).map(|(_, bytes)| bytes))
}
