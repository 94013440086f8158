//! What `sumsmith worksheet --json` prints.

use serde::Serialize;

use crate::deal::{Dealt, Gap};
use crate::render::Worksheet;

#[derive(Serialize)]
pub struct SheetData<'a> {
    title: Option<&'a str>,
    seed: &'a str,
    code: String,
    ruleset: Option<&'a str>,
    table: Option<u32>,
    bonds: Option<u32>,
    rules: String,
    gap: Option<&'static str>,
    boards: Vec<BoardData<'a>>,
}

#[derive(Serialize)]
struct BoardData<'a> {
    tiles: &'a [u32],
    target: u32,
    solution: String,
    rating: u8,
}

impl<'a> SheetData<'a> {
    pub fn new(
        Worksheet { ruleset, title, seed, sheet, .. }: &'a Worksheet,
        table: Option<u32>,
        bonds: Option<u32>,
    ) -> Self {
        let board = |Dealt { board, solution, rating }: &'a Dealt| BoardData {
            tiles: board.tiles(),
            target: board.target(),
            solution: solution.to_string(),
            rating: *rating,
        };
        Self {
            title: Some(*title).filter(|title| !title.is_empty()),
            seed,
            code: sheet.code(),
            ruleset: table.or(bonds).is_none().then_some(&ruleset.name),
            table,
            bonds,
            rules: sheet.ruleset.to_string(),
            gap: sheet.gap.map(Gap::name),
            boards: sheet.boards.iter().map(board).collect(),
        }
    }
}
