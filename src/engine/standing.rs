//! The part of a view that both games share.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::Serialize;

use super::values::{Hint, Message, list};
use crate::play::{self, Playthroughs, Score};
use crate::puzzle::{Board, Expression};

/// Where a player stands in either game: their stars, their help and their replays.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    help: Help,
    /// A measure of progress that no move lowers, for choosing between two saves of one game.
    reached: usize,
    /// The boards solved in this playthrough, each with the player's answer.
    answers: Vec<(String, String)>,
    stars: u8,
    star_reasons: Vec<Message>,
    best_stars: u8,
    /// Whether seeing a solution could cost stars that a replay would otherwise win.
    solution_costs_stars: bool,
    /// Whether this is a replay, with an earlier win to go back to.
    can_go_back: bool,
    /// Whether this is a win, with an unfinished replay to resume.
    can_resume: bool,
    hint: Option<Hint>,
    /// The stars that the next hint would cost.
    hint_cost: u8,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Help {
    /// Presses of Hint that gave a new hint.
    hints: u32,
    route_shown: bool,
}

/// The steps that a player took, beside the fewest that would have done.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StepCount {
    pub taken: usize,
    pub fewest: usize,
}

impl Standing {
    /// `most_solved` counts the boards solved in the best playthrough. `answers` has the current
    /// playthrough's answer, if any, to each of the `boards` in turn.
    pub fn new<State>(
        playthroughs: &Playthroughs<State>,
        most_solved: usize,
        boards: &[Board],
        answers: &[Option<Expression>],
        hint: Option<play::Hint>,
        hint_cost: u8,
    ) -> Self {
        let (help, score) = (playthroughs.help, playthroughs.score());
        let answers = boards.iter().zip(answers);
        Self {
            help: Help { hints: help.hints, route_shown: help.route_shown },
            reached: most_solved + usize::from(playthroughs.best_stars),
            answers: answers
                .filter_map(|(board, answer)| answer.map(|own| (board.to_string(), own.ascii())))
                .collect(),
            stars: score.map_or(0, Score::stars),
            star_reasons: list(score.map(Score::reasons).unwrap_or_default()),
            best_stars: playthroughs.best_stars,
            solution_costs_stars: playthroughs.solution_costs_stars(),
            can_go_back: playthroughs.can_go_back(),
            can_resume: playthroughs.can_resume(),
            hint: hint.map(Hint::from),
            hint_cost,
        }
    }
}
