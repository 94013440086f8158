//! The requests that describe a ruleset.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::input::{Result, parse_board, parse_rules};
use super::values::{Message, Operator, list};
use crate::deal::{large_tile_choices, ready_ideas};
use crate::puzzle::Ruleset;
use crate::solve::{Idea, needs_fraction};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RulesRequest {
    rules: String,
    /// The solvable boards that are offered under these rules, separated by spaces.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    boards: String,
}

impl RulesRequest {
    pub fn describe(&self) -> Result<Rules> {
        let ruleset = parse_rules(&self.rules)?;
        let mut fraction_boards = Vec::new();
        for (index, board) in self.boards.split_terminator(' ').enumerate() {
            if needs_fraction(&parse_board(board)?, &ruleset) {
                fraction_boards.push(index);
            }
        }
        Ok(Rules::new(&ruleset, fraction_boards))
    }

    pub fn large_tiles(&self) -> Result<LargeTiles> {
        let choices = large_tile_choices(&parse_rules(&self.rules)?).into_iter();
        let choices =
            choices.map(|(count, rules)| LargeTileChoice { count, rules: rules.to_string() });
        Ok(LargeTiles { choices: choices.collect() })
    }

    /// The names of the ideas that a player can ask for in practice.
    pub fn ideas(&self) -> Result<Vec<&'static str>> {
        Ok(ready_ideas(&parse_rules(&self.rules)?).into_iter().map(Idea::name).collect())
    }
}

/// A ruleset's settings, and its rules in words.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    game: &'static str,
    operators: Vec<Operator>,
    step_results: &'static str,
    use_all: bool,
    /// For a set, the most that any stage has. The two ranges cover all of its stages.
    tile_count: usize,
    tile_range: (u32, u32),
    target_range: (u32, u32),
    scoring: &'static str,
    /// Empty under exact scoring.
    bands: Vec<Band>,
    /// In seconds.
    time_limit: Option<u32>,
    /// The places of the boards that cannot be solved without a fraction, counted from 0.
    fraction_boards: Vec<usize>,
    /// The short form, shown beside the first board.
    summary: Vec<Message>,
    task: Task,
}

/// The points for a value that is no further than `distance` from the target.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Band {
    distance: u32,
    points: u8,
}

/// The rules as a teacher would tell them to a class.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Task {
    /// If present, this fills the `{operators}` placeholder of the sentences.
    operator_list: Option<Message>,
    sentences: Vec<Message>,
}

impl Rules {
    pub fn new(ruleset: &Ruleset, fraction_boards: Vec<usize>) -> Self {
        let (settings, task) = (ruleset.settings(), ruleset.task());
        let (mut tile_count, mut tile_range, mut target_range) = (0, (u32::MAX, 0), (u32::MAX, 0));
        for index in 0..ruleset.boards_a_day() {
            let for_board = ruleset.for_board(index);
            tile_count = tile_count.max(for_board.settings().tile_count);
            tile_range = widened(tile_range, &for_board.settings().tile_source.span());
            target_range = widened(target_range, &for_board.settings().target_range);
        }
        let bands = ruleset.bands();
        let bands = bands.as_slice().as_flattened().iter();
        Self {
            game: settings.game.name(),
            operators: list(settings.operators.iter()),
            step_results: settings.step_results.name(),
            use_all: settings.use_all,
            tile_count,
            tile_range,
            target_range,
            scoring: settings.scoring.name(),
            bands: bands
                .map(|band| Band { distance: band.distance, points: band.points })
                .collect(),
            time_limit: settings.time_limit,
            summary: list(ruleset.summary(fraction_boards.first() == Some(&0))),
            fraction_boards,
            task: Task {
                operator_list: task.operator_list.map(Message::from),
                sentences: list(task.sentences),
            },
        }
    }
}

fn widened((lowest, highest): (u32, u32), range: &RangeInclusive<u32>) -> (u32, u32) {
    (lowest.min(*range.start()), highest.max(*range.end()))
}

/// The numbers of large tiles that a player can ask for in practice.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LargeTiles {
    choices: Vec<LargeTileChoice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LargeTileChoice {
    count: usize,
    /// The rules that always deal this many large tiles.
    rules: String,
}
