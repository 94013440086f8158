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

/// Stands for the seed and the start in a recipe, as `boards.json` names neither.
const UNKNOWN_ORIGIN: &str = "restored";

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

/// The days in `folder` up to `last`. A file that is damaged shows nothing, and is passed over.
pub fn read(folder: &Path, last: Date, root: &Root) -> Result<BTreeMap<Date, BuiltDay>> {
    let statics = root.entry(Folder::Static.name())?;
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let dates = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let dates: Vec<Date> = dates.filter(|date| *date <= last).collect();
    let read_day = |date: Date| {
        let path = format!("{date}/boards.json");
        // A copy of one of the publisher's own files is no day of this site.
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
            let prove = |board: &str| Ok(hand_set::prove(board.parse()?, name, &ruleset)?);
            let boards = boards.split(' ').map(prove).collect::<Result<_>>()?;
            Ok(DailyBoards {
                inputs: DealInputs::new(name, ruleset, UNKNOWN_ORIGIN.into()),
                boards,
            })
        };
        self.rulesets.iter().map(solve).collect()
    }
}
