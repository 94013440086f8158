//! What the service worker needs of a build: boards in bulk, and a way to tell what has changed.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::days::Day;
use crate::common::address::folder_of;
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

/// Changes with any board, note, page or static file. The days' own files are most of a site, and
/// hold nothing that the months and the page of the day `sample` do not, so they are spared the hashing.
pub fn pages_hash(files: &Files, sample: Date) -> String {
    let counts = |path: &str| {
        // A language's folder may come first.
        let folders = || folder_of(path).split('/').take(2);
        let is_other_day =
            folders().any(|folder| folder.parse().is_ok_and(|day: Date| day != sample));
        !is_other_day && !path.starts_with("assets/")
    };
    fingerprint(files.iter().filter(|(path, _)| counts(path)).map(|(_, bytes)| bytes))
}
