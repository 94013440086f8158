//! Deals the sheet that the options ask for, and words any error in terms of those options.

use std::fmt;

use super::options::Worksheet;
use crate::deal::{
    self, BondsError, DealError, MAX_BOARDS, MAX_TABLE, NumberBonds, Sheet, SheetOptions,
    TableError, TimesTable,
};
use crate::puzzle::{MAX_TILE, Ruleset, RulesetError};

#[derive(Debug, thiserror::Error)]
pub(super) enum SheetError {
    #[error("there is no {0} times table to set\ngive `--table` a number from 1 to {MAX_TABLE}")]
    Table(u32),
    #[error(
        "there are no number bonds to {0} to set\ngive `--bonds` a number from 2 to {MAX_TILE}"
    )]
    Bonds(u32),
    #[error("a times table has only × and ÷\ngive `--operators` x, / or x/")]
    TableOperators,
    #[error("{}", fmt::from_fn(|f| .0.explain("`--target-range`", f)))]
    Deal(DealError),
    #[error("{0}\nchange `--tile-count`, or give `--tile-range` to replace the groups")]
    Groups(DealError),
}

impl From<DealError> for SheetError {
    fn from(error: DealError) -> Self {
        match error {
            DealError::Rules(RulesetError::GroupTotal) => Self::Groups(error),
            _ => Self::Deal(error),
        }
    }
}

impl Worksheet {
    pub(super) fn deal(&self, ruleset: &Ruleset) -> Result<Sheet, SheetError> {
        let seed = self.seed();
        let (count, operators) = (self.count.map(|count| count as usize), self.operators);
        if let Some(table) = self.table {
            return TimesTable { table, operators, count }.sheet(seed).map_err(
                |error| match error {
                    TableError::Table => SheetError::Table(table),
                    TableError::Operators => SheetError::TableOperators,
                    TableError::Count => DealError::Count(MAX_BOARDS).into(),
                },
            );
        }
        if let Some(total) = self.bonds {
            return NumberBonds { total, count }.sheet(seed).map_err(|error| match error {
                BondsError::Total => SheetError::Bonds(total),
                BondsError::Deal(cause) => cause.into(),
            });
        }
        let options = SheetOptions {
            count,
            seed: seed.to_owned(),
            operators,
            tile_count: self.tile_count.map(|count| count as usize),
            tile_range: self.tile_range.clone(),
            target_range: self.target_range.clone(),
            difficulty: self.difficulty,
        };
        Ok(deal::worksheet(ruleset, &options)?)
    }
}
