//! Reads the CSV file of hands and solve times.

use sumsmith::fit::{Description, describe_solutions};
use sumsmith::{Board, Ruleset};

/// Fewer hands than this could not pin down the weights.
const MIN_HANDS: usize = 100;

pub struct Hand {
    pub solutions: Vec<Description>,
    pub seconds: f64,
}

/// Reads a file with a header and then lines of `tiles,seconds,…`. Spaces separate the tiles.
pub fn read(path: &str) -> Result<Vec<Hand>, String> {
    let text = std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let rows = (1..).zip(text.lines()).skip(1).filter(|(_, line)| !line.trim().is_empty());
    let hands = rows.map(|(number, line)| hand(line).map_err(|e| format!("{path}:{number}: {e}")));
    let hands: Vec<Hand> = hands.collect::<Result<_, _>>()?;
    if hands.len() < MIN_HANDS {
        return Err(format!("{path}: {} hands, and a fit needs {MIN_HANDS}", hands.len()));
    }
    Ok(hands)
}

fn hand(line: &str) -> Result<Hand, Box<dyn std::error::Error>> {
    let mut fields = line.split(',');
    let tiles: Vec<&str> = fields.next().unwrap_or_default().split_whitespace().collect();
    let board: Board = format!("{}=24", tiles.join(",")).parse()?;
    let seconds = fields.next().ok_or("the seconds are missing")?.trim().parse()?;
    let ruleset = Ruleset::builtin("twenty-four").ok_or("twenty-four is not built in")?;
    let solutions = describe_solutions(&board, &ruleset);
    if solutions.is_empty() {
        return Err(format!("{board} has no solution").into());
    }
    Ok(Hand { solutions, seconds })
}
