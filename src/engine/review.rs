//! The request that reviews a finished board.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::input::{Result, analyse_solvable, bad_request, parse_boards, parse_rules};
use super::values::{Message, Solution, list};
use super::{forge, reach};
use crate::play::reach::{Coach, Draft};
use crate::play::review::{Explanation, Miss, Played, remarks_on_solution, television_estimate};
use crate::puzzle::Game;

/// Takes the fields of a saved play, of either game. With only `rules` and one board, the review
/// says nothing about a player. A board that has no solution is an error.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewRequest {
    rules: String,
    /// One board, or a run's boards separated by spaces.
    boards: String,
    /// The board to review, counted from 0.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    index: usize,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    moves: Vec<String>,
    /// In Reach, what the player had entered when they gave up or ran out of time. No move holds
    /// those steps, so the page must keep the draft of a missed board.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    draft: String,
    /// The `taps` that go with `draft`.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    taps: String,
}

/// Everything that a page draws of a review. Each message is a whole sentence.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// The idea of the easiest route. Its name is the string `review.idea.<idea>.name`.
    idea: &'static str,
    /// The easiest route.
    solution: Solution,
    /// How to find that route, as one paragraph.
    sentences: Vec<Message>,
    /// How the player made the target.
    own: Option<Solution>,
    own_idea: Option<&'static str>,
    /// One paragraph on the player's own play, or nothing if they made no step. After a solve: how
    /// usual their route is, and its steps beside the fewest. After a miss: the step that put the
    /// target out of reach, and the way on.
    remarks: Vec<Message>,
    /// Under Countdown's rules, how often television contestants solve a board like this.
    television: Option<Message>,
}

impl ReviewRequest {
    pub fn review(&self) -> Result<Review> {
        let (ruleset, boards) = (&parse_rules(&self.rules)?, parse_boards(&self.boards)?);
        let board = *boards.get(self.index).ok_or_else(bad_request)?;
        let analysis = &analyse_solvable(&board, ruleset)?;
        let played = match ruleset.settings().game {
            Game::Forge => forge::replay(&boards, ruleset, &self.moves)?.played(self.index),
            Game::Reach => reach::replay(&Coach { board, ruleset, analysis }, &self.moves)?
                .played(Draft::new(&self.draft, &self.taps)),
        };
        let (own, remarks) = match played {
            Played::Solved(own) => (Some(own), remarks_on_solution(&own, ruleset, analysis)),
            Played::Missed(steps) => {
                let miss = Miss::find(&steps, &board, ruleset, analysis);
                (None, miss.as_ref().map(Miss::remarks).unwrap_or_default())
            }
        };
        let Explanation { solution, idea, sentences } = Explanation::of_easiest(analysis, ruleset);
        Ok(Review {
            idea: idea.name(),
            solution: solution.into(),
            sentences: list(sentences),
            own: own.map(Solution::from),
            own_idea: own.map(|own| analysis.idea_of(&own).name()),
            remarks: list(remarks),
            television: television_estimate(analysis).map(Message::from),
        })
    }
}
