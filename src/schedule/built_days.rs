//! The boards that an earlier build left in an output folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use rayon::prelude::*;
use serde::Deserialize;

use super::daily_boards::{DailyBoards, DayDigest, DealInputs};
use super::hand_set;
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::input::{Folder, Root};
use crate::puzzle::Ruleset;

/// Used as the `seed_hash` of a restored day, because `boards.json` records neither the seed nor
/// the start date.
const UNKNOWN_SEED_HASH: &str = "restored";

/// The part of a day's `boards.json` that the lock also holds.
#[derive(Deserialize)]
pub struct BuiltDay {
    rulesets: Vec<BuiltBoards>,
}

#[derive(Deserialize)]
struct BuiltBoards {
    name: String,
    rules: String,
    boards: String,
}

/// The days in `folder` up to `last`. Damaged files are skipped.
pub fn read(folder: &Path, last: Date, root: &Root) -> Result<BTreeMap<Date, BuiltDay>> {
    let statics = root.entry(Folder::Static.name())?;
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let dates = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let dates: Vec<Date> = dates.filter(|date| *date <= last).collect();
    let read_day = |date: Date| {
        let path = format!("{date}/boards.json");
        // A file that was copied from `static/` is not a day of this site.
        let json = fs::read(folder.join(&path)).ok().filter(|_| !statics.join(&path).exists())?;
        Some((date, serde_json::from_slice(&json).ok()?))
    };
    Ok(dates.into_par_iter().filter_map(read_day).collect())
}

impl BuiltDay {
    pub fn digest(&self) -> DayDigest {
        DayDigest::of_words(self.rulesets.iter().flat_map(|BuiltBoards { name, rules, boards }| {
            [name.as_str(), rules].into_iter().chain(boards.split(' '))
        }))
    }

    /// The day as a lock would hold it, with a solution found for each board.
    pub fn solve(&self) -> Result<Vec<DailyBoards>> {
        let solve = |BuiltBoards { name, rules, boards }: &BuiltBoards| {
            let ruleset: Ruleset = rules.parse()?;
            let solve_and_check =
                |board: &str| Ok(hand_set::solve_and_check(board.parse()?, name, &ruleset)?);
            let boards = boards.split(' ').map(solve_and_check).collect::<Result<_>>()?;
            Ok(DailyBoards {
                inputs: DealInputs::new(name, ruleset, UNKNOWN_SEED_HASH.into()),
                boards,
            })
        };
        self.rulesets.iter().map(solve).collect()
    }
}
