//! The requests that deal a worksheet. Their fields are the text of the teacher's form, so that a
//! mistake in one is answered with a message about that field.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::input::{Result, cannot_deal, parse_rules};
use super::values::{Operator, Solution};
use crate::deal::{
    self, BondsError, DealError, Level, MAX_BOARDS, MAX_TABLE, NumberBonds, SheetOptions,
    TableError, TimesTable, worksheet,
};
use crate::puzzle::{self, Message, Operators, parse_range};

/// A sheet of boards. An option that is empty or absent is left to the ruleset.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct WorksheetRequest {
    rules: String,
    seed: String,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    count: String,
    /// Such as `+-`.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    operators: String,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    tile_count: String,
    /// Such as `1-9`.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    tile_range: String,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    target_range: String,
    /// `easy`, `medium` or `hard`.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    difficulty: String,
}

impl WorksheetRequest {
    pub fn deal(self) -> Result<Sheet> {
        let ruleset = parse_rules(&self.rules)?;
        let options = SheetOptions {
            seed: self.seed,
            count: parse_count(&self.count),
            operators: parse_operators(&self.operators)?,
            tile_count: optional(&self.tile_count, |text| text.parse().ok(), "rules.error.board")?,
            tile_range: optional(&self.tile_range, parse_range, "rules.error.tile_range")?,
            target_range: optional(&self.target_range, parse_range, "rules.error.target_range")?,
            difficulty: optional(&self.difficulty, Level::from_name, "rules.error.request")?,
        };
        worksheet(&ruleset, &options).map(Sheet::from).map_err(cannot_deal)
    }
}

/// A sheet that was dealt before, as its address holds it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SavedSheetRequest {
    rules: String,
    /// Separated by spaces.
    boards: String,
    /// The sheet's code, which shows whether the rules and the boards are intact.
    code: String,
}

impl SavedSheetRequest {
    pub fn open(&self) -> Result<Sheet> {
        let boards: Option<Vec<_>> = self.boards.split(' ').map(|text| text.parse().ok()).collect();
        let parts = self.rules.parse().ok().zip(boards);
        let sheet = parts.and_then(|(ruleset, boards)| deal::sheet_of(ruleset, &boards));
        let intact = sheet.filter(|sheet| sheet.code() == self.code);
        intact.map(Sheet::from).ok_or_else(|| Message::new("classroom.worksheet.damaged"))
    }
}

/// A sheet of the facts of one times table.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TimesTableRequest {
    seed: String,
    table: String,
    /// `*`, `/` or both.
    operators: String,
}

impl TimesTableRequest {
    pub fn deal(&self) -> Result<Sheet> {
        let (table, operators) = (number_or_zero(&self.table), parse_operators(&self.operators)?);
        let sheet = TimesTable { table, operators, count: None }.sheet(&self.seed);
        sheet.map(Sheet::from).map_err(|error| match error {
            TableError::Table => {
                Message::new("classroom.worksheet.bad_table").with("limit", MAX_TABLE)
            }
            TableError::Operators => Message::new("classroom.worksheet.bad_table_operators"),
            TableError::Count => cannot_deal(DealError::Count(MAX_BOARDS)),
        })
    }
}

/// A sheet of pairs that add up to one total.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NumberBondsRequest {
    seed: String,
    total: String,
    /// If empty or absent, the sheet has every pair, provided that they fit.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    count: String,
}

impl NumberBondsRequest {
    pub fn deal(&self) -> Result<Sheet> {
        let bonds =
            NumberBonds { total: number_or_zero(&self.total), count: parse_count(&self.count) };
        bonds.sheet(&self.seed).map(Sheet::from).map_err(|error| match error {
            BondsError::Total => Message::new("classroom.worksheet.bad_bonds"),
            BondsError::Deal(cause) => cannot_deal(cause),
        })
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sheet {
    /// The rules that the boards are solved under.
    rules: String,
    /// Printed on the pupils' pages and on their answer key, so that the two can be matched.
    code: String,
    /// What the pupil fills in, if the sheet gives the operator.
    gap: Option<Gap>,
    /// The given operator, if the gap is a tile.
    drill: Option<Operator>,
    /// The rules under which the boards are played in Reach, if the sheet can be set as homework.
    homework: Option<String>,
    boards: Vec<SheetBoard>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Gap {
    Tile,
    Target,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SheetBoard {
    board: String,
    rating: u8,
    solution: Solution,
}

impl From<deal::Sheet> for Sheet {
    fn from(sheet: deal::Sheet) -> Self {
        let boards = sheet.boards.iter().map(|dealt| SheetBoard {
            board: dealt.board.to_string(),
            rating: dealt.rating,
            solution: dealt.solution.into(),
        });
        Self {
            rules: sheet.ruleset.to_string(),
            code: sheet.code(),
            gap: sheet.gap.map(|gap| match gap {
                deal::Gap::Tile => Gap::Tile,
                deal::Gap::Target => Gap::Target,
            }),
            drill: sheet.drill().map(Operator::from),
            homework: sheet.homework().map(|ruleset| ruleset.to_string()),
            boards: boards.collect(),
        }
    }
}

/// Zero is out of range for every field, so text that is not a number gets the field's usual error.
fn number_or_zero(text: &str) -> u32 {
    text.parse().unwrap_or(0)
}

fn parse_count(text: &str) -> Option<usize> {
    (!text.is_empty()).then(|| number_or_zero(text) as usize)
}

fn parse_operators(text: &str) -> Result<Option<Operators>> {
    let parse = |text: &str| text.chars().map(puzzle::Operator::from_sign).collect();
    optional(text, parse, "rules.error.operators")
}

/// Empty text is `None`. Other text has to parse, or the error is the message with `error_key`.
fn optional<T>(
    text: &str,
    parse: fn(&str) -> Option<T>,
    error_key: &'static str,
) -> Result<Option<T>> {
    (!text.is_empty()).then(|| parse(text).ok_or_else(|| Message::new(error_key))).transpose()
}
