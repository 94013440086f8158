//! One times table as a worksheet: its twelve facts, shuffled.
//!
//! A seed alone must give the same sheet in every release, so the order of the random draws must
//! stay as it is.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use super::sheet::{Gap, MAX_BOARDS, Sheet};
use crate::deal::Dealt;
use crate::deal::rng::Seed;
use crate::puzzle::{Board, Game, MIN_TILES, Operator, Operators, Ruleset, TilePool};

pub const MAX_TABLE: u32 = 50;
const FACTS: u32 = 12;

pub struct TimesTable {
    pub table: u32,
    /// With `None`, multiplication.
    pub operators: Option<Operators>,
    /// With `None`, each fact once for each operator.
    pub count: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub enum TableError {
    Table,
    Operators,
    Count,
}

impl TimesTable {
    /// Deals the sheet. No fact is repeated until every fact has appeared.
    pub fn sheet(&self, seed: &str) -> Result<Sheet, TableError> {
        if !(1..=MAX_TABLE).contains(&self.table) {
            return Err(TableError::Table);
        }
        let operators: Vec<Operator> =
            self.operators.map_or([Operator::Multiply].into(), |given| given.iter().collect());
        if operators.is_empty() || operators.iter().any(|operator| operator.is_additive()) {
            return Err(TableError::Operators);
        }
        let count = self.count.unwrap_or(FACTS as usize * operators.len());
        if !(1..=MAX_BOARDS).contains(&count) {
            return Err(TableError::Count);
        }
        let ruleset = self.ruleset(&operators).ok_or(TableError::Table)?;
        let mut rng = Seed::new(&[seed, &ruleset.to_string()]).stream(Seed::WORKSHEET);
        let mut multiples: Vec<u32> = (1..=FACTS).collect();
        rng.shuffle(&mut multiples);
        let mut facts = Vec::new();
        for cycle in 0..count.div_ceil(multiples.len()) {
            // The operators alternate through each cycle of facts, and each fact changes operator
            // in the next cycle.
            let turns = operators.iter().cycle().skip(cycle);
            facts.extend(multiples.iter().zip(turns));
            rng.shuffle(&mut facts[cycle * multiples.len()..]);
        }
        let boards = facts[..count].iter().map(|&(&by, &sign)| self.fact(by, sign, &ruleset));
        let boards = boards.collect::<Option<_>>().ok_or(TableError::Table)?;
        Ok(Sheet { ruleset, boards, gap: Some(Gap::Target) })
    }

    /// A ruleset that allows every fact of the table.
    fn ruleset(&self, operators: &[Operator]) -> Option<Ruleset> {
        let mut settings = Ruleset::builtin("forge-easy")?.extend();
        let numbers = 1..=FACTS * self.table;
        settings.set_game(Game::FOR_TWO_TILE_SHEETS);
        settings.tile_source = TilePool::Range(numbers.clone()).into();
        settings.tile_count = MIN_TILES;
        settings.target_range = numbers;
        settings.operators = operators.iter().copied().collect();
        Ruleset::new(settings).ok()
    }

    /// Such as 3 × 7 = 21, or 21 ÷ 7 = 3.
    fn fact(&self, multiple: u32, operator: Operator, ruleset: &Ruleset) -> Option<Dealt> {
        let (table, product) = (self.table, multiple * self.table);
        let (first, target) = match operator {
            Operator::Multiply => (multiple, product),
            Operator::Divide => (product, multiple),
            Operator::Add | Operator::Subtract => return None,
        };
        let board = Board::new(&[first, table], target).ok()?;
        Dealt::fact(board, ruleset, &format!("{first} {operator} {table}"))
    }
}
