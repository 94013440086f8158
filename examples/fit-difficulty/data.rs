//! Reads the two CSV files, and describes every route of their boards.

use std::error::Error;

use sumsmith::fit::{describe_routes, place_of_route};
use sumsmith::{Analysis, Board, Ruleset, analyse, check};

/// Fewer rows than this could not pin down the weights.
const MIN_ROWS: usize = 100;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The model's inputs for one route, as the index and the amount of each that is not zero.
pub type Inputs = Box<[(u8, f32)]>;

/// A board, and how people fared with it.
pub struct Observation {
    pub routes: Vec<Inputs>,
    pub outcome: Outcome,
}

#[derive(Clone, Copy)]
pub enum Outcome {
    /// A televised round. `taken` is the place of the contestant's route, if that was recorded.
    Round { solved: bool, taken: Option<usize> },
    /// A hand of the 24 game.
    Hand { seconds: f32 },
}

/// Reads rows of `tiles,target,solved,method`, such as `1 1 8 2 7 75,511,1,(75-2)*7`.
pub fn read_rounds(path: &str) -> Result<Vec<Observation>> {
    let countdown = Ruleset::builtin("countdown").ok_or("countdown is not built in")?;
    // A recorded method may pass through a negative number where another order would not.
    let any_order: Ruleset = countdown.to_string().replace("positive", "any").parse()?;
    read_rows(path, |fields| {
        let [tiles, target, solved, method] = fields else { Err("expected four fields")? };
        let (board, analysis) = solve(tiles, target, &countdown)?;
        let verdict = check(&board, &any_order, method);
        let answer = verdict.expression().filter(|_| verdict.is_correct());
        let taken = answer.and_then(|answer| place_of_route(&analysis, &answer));
        Ok(observe(&analysis, Outcome::Round { solved: solved.parse::<u8>()? == 1, taken }))
    })
}

/// Reads rows that start with `tiles,seconds`, such as `1 1 1 8,4.48`.
pub fn read_hands(path: &str) -> Result<Vec<Observation>> {
    let ruleset = Ruleset::builtin("twenty-four").ok_or("twenty-four is not built in")?;
    read_rows(path, |fields| {
        let [tiles, seconds, ..] = fields else { Err("expected two fields or more")? };
        let (_, analysis) = solve(tiles, "24", &ruleset)?;
        Ok(observe(&analysis, Outcome::Hand { seconds: seconds.parse()? }))
    })
}

/// Reads each line after the header.
fn read_rows(
    path: &str,
    read: impl Fn(&[&str]) -> Result<Observation>,
) -> Result<Vec<Observation>> {
    let text = std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let lines = (1..).zip(text.lines()).skip(1).filter(|(_, line)| !line.trim().is_empty());
    let rows = lines.map(|(number, line)| {
        let fields: Vec<&str> = line.split(',').map(str::trim).collect();
        read(&fields).map_err(|error| format!("{path}:{number}: {error}"))
    });
    let rows = rows.collect::<std::result::Result<Vec<_>, _>>()?;
    if rows.len() < MIN_ROWS {
        Err(format!("{path}: {} rows, and a fit needs {MIN_ROWS}", rows.len()))?;
    }
    Ok(rows)
}

fn solve(tiles: &str, target: &str, ruleset: &Ruleset) -> Result<(Board, Analysis)> {
    let tiles: Vec<&str> = tiles.split_whitespace().collect();
    let board: Board = format!("{}={target}", tiles.join(",")).parse()?;
    let analysis = analyse(&board, ruleset).ok_or_else(|| format!("{board} has no solution"))?;
    Ok((board, analysis))
}

fn observe(analysis: &Analysis, outcome: Outcome) -> Observation {
    let sparse = |inputs: &[f32]| (0..).zip(inputs.to_vec()).filter(|&(_, x)| x != 0.0).collect();
    let routes = describe_routes(analysis).iter().map(|inputs| sparse(inputs)).collect();
    Observation { routes, outcome }
}
