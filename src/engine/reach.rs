//! The requests that play a board of Reach.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::input::{Result, analyse_solvable, bad_request, parse_board, parse_rules};
use super::reach_entry::Verdict;
use super::standing::{Standing, StepCount};
use super::values::{Message, Solution, texts};
use crate::play::Outcome;
use crate::play::old_saves::OldAttemptMove;
use crate::play::reach::{self, Attempt, AttemptMove, Coach, Draft, NearestSoFar, Pace};
use crate::puzzle::{Board, Operands, Ruleset};
use crate::solve::Analysis;

/// Replays the saved moves on a board.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReachRequest {
    rules: String,
    board: String,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    moves: Vec<String>,
}

impl ReachRequest {
    pub fn play(&self) -> Result<ReachView> {
        let (ruleset, board) = (&parse_rules(&self.rules)?, parse_board(&self.board)?);
        let analysis = &analyse_solvable(&board, ruleset)?;
        let attempt = replay(&Coach { board, ruleset, analysis }, &self.moves)?;
        Ok(ReachView::new(&attempt, Some(analysis)))
    }
}

/// The coach's board after its saved moves.
pub fn replay<'a>(coach: &Coach<'a>, moves: &'a [String]) -> Result<Attempt<'a>> {
    let mut attempt = Attempt::new(coach.board, coach.ruleset);
    for code in moves.iter().filter(|code| !code.is_empty()) {
        match AttemptMove::parse(code) {
            Some(attempt_move) => attempt.play(attempt_move, coach),
            None => OldAttemptMove::parse(code).ok_or_else(bad_request)?.play(&mut attempt, coach),
        }
    }
    Ok(attempt)
}

pub fn first_view(ruleset: &Ruleset, board: Board) -> ReachView {
    ReachView::new(&Attempt::new(board, ruleset), None)
}

/// Everything that a page draws of a Reach board, apart from the unfinished answer.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReachView {
    #[serde(flatten)]
    standing: Standing,
    phase: ReachPhase,
    tiles: Vec<String>,
    target: u32,
    rating: u8,
    /// How many different answers were checked.
    tries: usize,
    /// Set when the last move was a check.
    verdict: Option<Verdict>,
    /// Set when the last move asked for a hint on steps that lead to no solution.
    dead_end: Option<Message>,
    /// The player's answer that made the target.
    own: Option<Solution>,
    /// The steps of `own`.
    steps: Option<StepCount>,
    /// Set once the player has asked to see a solution.
    solution: Option<Solution>,
    /// Present under a clock or nearest scoring.
    round: Option<Round>,
}

/// A board is `covered` until its clock is started, and `near` if a value beside the target won stars.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum ReachPhase {
    Covered,
    Playing,
    Solved,
    Near,
    GivenUp,
}

impl ReachView {
    /// A first view has no `analysis`.
    fn new(attempt: &Attempt, analysis: Option<&Analysis>) -> Self {
        let Attempt { board, playthroughs, .. } = attempt;
        let state = &playthroughs.current;
        Self {
            standing: Standing::new(
                playthroughs,
                usize::from(playthroughs.best_stars > 0),
                &[*board],
                &[state.answer],
                attempt.hint(),
                attempt.cost_of_hint(),
            ),
            phase: match playthroughs.outcome {
                Outcome::Playing if attempt.is_covered() => ReachPhase::Covered,
                Outcome::Playing => ReachPhase::Playing,
                Outcome::Won(_) if state.answer.is_some() => ReachPhase::Solved,
                Outcome::Won(_) => ReachPhase::Near,
                Outcome::Lost => ReachPhase::GivenUp,
            },
            tiles: texts(&Operands::of_tiles(board.tiles())),
            target: board.target(),
            rating: analysis.map_or(0, Analysis::rating),
            tries: state.tries.len(),
            verdict: attempt.verdict.as_ref().map(|(text, verdict)| Verdict::new(text, verdict)),
            dead_end: attempt.dead_end.clone().map(Message::from),
            own: state.answer.map(Solution::from),
            steps: state.answer.zip(analysis).map(|(own, analysis)| StepCount {
                taken: own.steps().len(),
                fewest: analysis.fewest_steps(),
            }),
            solution: state.shown_solution.map(Solution::from),
            round: attempt.round.as_ref().map(|round| Round::new(round, attempt)),
        }
    }
}

/// A board that is played for points or under a clock.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Round {
    /// The timestamp that the page gave when it started the clock.
    started_at: Option<String>,
    /// In seconds.
    limit: Option<u32>,
    /// Whether the scored playthrough is still to be finished.
    is_open: bool,
    nearest: Option<Nearest>,
    result: Option<RoundResult>,
}

/// How a round ended.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct RoundResult {
    score: RoundScore,
    declared: Option<Solution>,
    /// The value of `declared`.
    value: Option<String>,
    /// How far that value is from the target.
    distance: Option<String>,
    ran_out: bool,
}

/// The page stores this in saves, so its fields cannot be renamed.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RoundScore {
    /// Null under exact scoring.
    points: Option<u8>,
    /// The time taken. Null if there was no clock, or the player switched it off.
    seconds: Option<u32>,
    /// Null if the ruleset has no clock.
    clock: Option<Clock>,
}

/// How the player set the clock.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Clock {
    Standard,
    Doubled,
    Off,
}

impl Round {
    fn new(round: &reach::Round, attempt: &Attempt) -> Self {
        let clock = round.start.map(|(pace, _)| match pace {
            Pace::Standard => Clock::Standard,
            Pace::Doubled => Clock::Doubled,
            Pace::Off => Clock::Off,
        });
        let result =
            round.result.map(|reach::RoundResult { declared, points, seconds, ran_out }| {
                let value = declared.map(|declared| declared.value());
                RoundResult {
                    score: RoundScore { points, seconds, clock },
                    declared: declared.map(Solution::from),
                    value: value.map(|value| value.to_string()),
                    distance: value
                        .map(|value| value.distance_to(attempt.board.target()).0.to_string()),
                    ran_out,
                }
            });
        Self {
            started_at: round.start.map(|(_, time)| time.into()),
            limit: round.limit(),
            is_open: round.is_open(),
            nearest: Nearest::new(&attempt.nearest),
            result,
        }
    }
}

/// Updates the nearest value with a draft. This runs no solver, so it is quick enough for every key.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NearestSoFarRequest {
    rules: String,
    board: String,
    /// The `expression` of the nearest value before this draft.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    previous: String,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    text: String,
    /// The `taps` that step entry gave with this text.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    taps: String,
}

impl NearestSoFarRequest {
    pub fn update(&self) -> Result<Option<Nearest>> {
        let ruleset = parse_rules(&self.rules)?;
        let mut nearest = NearestSoFar::new(parse_board(&self.board)?, &ruleset);
        nearest.note(&self.previous);
        nearest.search(Draft::new(&self.text, &self.taps));
        Ok(Nearest::new(&nearest))
    }
}

/// The nearest value that the player has made so far, under nearest scoring.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Nearest {
    expression: String,
    value: String,
    points: u8,
}

impl Nearest {
    fn new(nearest: &NearestSoFar) -> Option<Self> {
        let made = nearest.expression?;
        Some(Self {
            expression: made.ascii(),
            value: made.value().to_string(),
            points: nearest.points()?,
        })
    }
}
