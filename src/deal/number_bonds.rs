//! Number bonds as a worksheet: the pairs that add up to one total.

use super::DealError;
use super::rng::Seed;
use super::sheet::{MAX_BOARDS, Sheet};
use super::worksheet::{SheetOptions, worksheet};
use crate::puzzle::{MAX_TILE, MIN_TILES, Operator, Ruleset};

pub struct NumberBonds {
    pub total: u32,
    /// With `None`, every pair if they fit on a sheet.
    pub count: Option<usize>,
}

#[derive(Debug)]
pub enum BondsError {
    Total,
    Deal(DealError),
}

impl NumberBonds {
    /// Deals the sheet. No pair is repeated until every pair has appeared.
    pub fn sheet(&self, seed: &str) -> Result<Sheet, BondsError> {
        let Self { total, count } = *self;
        let base = Ruleset::builtin("forge-easy").filter(|_| (2..=MAX_TILE).contains(&total));
        let base = base.ok_or(BondsError::Total)?;
        if count.is_some_and(|count| count > MAX_BOARDS) {
            return Err(BondsError::Deal(DealError::Count(MAX_BOARDS)));
        }
        let first_cycle = SheetOptions {
            count: count.map(|count| count.min(total as usize - 1)),
            seed: seed.into(),
            operators: Some([Operator::Add].into_iter().collect()),
            tile_count: Some(MIN_TILES),
            tile_range: Some(1..=total),
            target_range: Some(total..=total),
            difficulty: None,
        };
        let mut sheet = worksheet(&base, &first_cycle).map_err(BondsError::Deal)?;
        let mut cycle = sheet.boards.clone();
        let mut rng = Seed::new(&[seed, "rounds"]).stream(Seed::WORKSHEET);
        let count = count.unwrap_or(cycle.len());
        while sheet.boards.len() < count {
            rng.shuffle(&mut cycle);
            sheet.boards.extend(cycle.iter().take(count - sheet.boards.len()));
        }
        Ok(sheet)
    }
}
