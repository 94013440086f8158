//! The requests that solve a board: its routes, its hints and the nearest targets.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::input::{Result, analyse_solvable, parse_board, parse_rules};
use super::values::{Hint, Solution, list};
use crate::play::{FoundRoutes, HintRoute};
use crate::puzzle::{Board, Expression, Notation, correct_readings};
use crate::solve::{analyse, nearest_targets};

const MAX_ROUTES_LISTED: usize = 200;

/// Lists a board's routes, and which of them the player has found.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoutesRequest {
    rules: String,
    board: String,
    /// The player's answers, oldest first. Wrong ones are ignored.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    answers: Vec<String>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Routes {
    /// Zero if the board has no solution.
    total: usize,
    found: usize,
    /// The player's first answer for each route that they found.
    own: Vec<String>,
    rating: Option<u8>,
    /// Whether the newest answer found a new route.
    last: Option<Novelty>,
    /// Whether the newest answer counted as already found, though it can also be read as a new route.
    ambiguous: bool,
    /// Easiest first. A long list is cut short, so this may be fewer than `total`.
    routes: Vec<Route>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Novelty {
    New,
    Again,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Route {
    #[serde(flatten)]
    solution: Solution,
    found: bool,
}

impl RoutesRequest {
    pub fn list(&self) -> Result<Routes> {
        let (ruleset, board) = (parse_rules(&self.rules)?, parse_board(&self.board)?);
        let Some(analysis) = analyse(&board, &ruleset) else { return Ok(Routes::default()) };
        let readings = self.answers.iter().map(|answer| {
            correct_readings(&board, &ruleset, &Notation::Informal.read(&board, &ruleset, answer))
        });
        let answers: Vec<_> = readings.filter(|readings| !readings.is_empty()).collect();
        let found = FoundRoutes::new(&analysis, &answers);
        let listed = found.routes.iter().take(MAX_ROUTES_LISTED);
        Ok(Routes {
            total: found.routes.len(),
            found: found.routes.iter().filter(|(_, is_found)| *is_found).count(),
            own: found.answers.iter().map(Expression::pretty).collect(),
            rating: Some(analysis.rating()),
            last: found.last_was_new.map(|new| if new { Novelty::New } else { Novelty::Again }),
            ambiguous: found.last_was_ambiguous,
            routes: listed
                .map(|&(tree, found)| Route { solution: analysis.present(tree).into(), found })
                .collect(),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardRequest {
    rules: String,
    board: String,
}

/// The easiest way to make the nearest value on each side of the target.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NearestTargets {
    below: Option<Solution>,
    above: Option<Solution>,
}

/// A board's three hints, and the solution that they describe.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hints {
    hints: Vec<Hint>,
    solution: Solution,
}

impl BoardRequest {
    pub fn nearest_targets(&self) -> Result<NearestTargets> {
        let (ruleset, board) = (parse_rules(&self.rules)?, parse_board(&self.board)?);
        let easiest = |target: u32| {
            Some(analyse(&Board::with(*board.tiles(), target).ok()?, &ruleset)?.easiest().into())
        };
        let (below, above) = nearest_targets(&board, &ruleset);
        Ok(NearestTargets { below: below.and_then(easiest), above: above.and_then(easiest) })
    }

    pub fn hints(&self) -> Result<Hints> {
        let (ruleset, board) = (parse_rules(&self.rules)?, parse_board(&self.board)?);
        let route = HintRoute::from_start(analyse_solvable(&board, &ruleset)?.easiest());
        Ok(Hints { hints: list(route.hints(&board, &ruleset)), solution: route.whole.into() })
    }
}
