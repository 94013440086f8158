//! The requests that play Reach, and that read what the player has entered.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::input::{Result, analyse_solvable, bad_request, parse_board, parse_rules};
use super::standing::Standing;
use super::values::{Message, Operator, Solution, Step, list, texts};
use crate::play::Outcome;
use crate::play::old_saves::OldAttemptMove;
use crate::play::reach::{self, Attempt, AttemptMove, Coach, Draft, NearestSoFar, Pace, StepEntry};
use crate::puzzle::{self, Arithmetic, Board, Operands, PartialAnswer, Ruleset, check};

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
        let (mut attempt, coach) =
            (Attempt::new(board, ruleset), Coach { board, ruleset, analysis });
        for code in self.moves.iter().filter(|code| !code.is_empty()) {
            match AttemptMove::parse(code) {
                Some(attempt_move) => attempt.play(attempt_move, &coach),
                None => {
                    OldAttemptMove::parse(code).ok_or_else(bad_request)?.play(&mut attempt, &coach)
                }
            }
        }
        Ok(ReachView::new(&attempt, analysis.rating()))
    }
}

pub fn first_view(ruleset: &Ruleset, board: Board, rating: u8) -> ReachView {
    ReachView::new(&Attempt::new(board, ruleset), rating)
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
    fn new(attempt: &Attempt, rating: u8) -> Self {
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
            rating,
            tries: state.tries.len(),
            verdict: attempt.verdict.as_ref().map(|(text, verdict)| Verdict::new(text, verdict)),
            dead_end: attempt.dead_end.clone().map(Message::from),
            own: state.answer.map(Solution::from),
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
        nearest.search(Draft { text: &self.text, taps: &self.taps });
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

/// What the player has typed on a board.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TextRequest {
    rules: String,
    board: String,
    text: String,
}

impl TextRequest {
    pub fn check(&self) -> Result<Verdict> {
        let (ruleset, board) = (parse_rules(&self.rules)?, parse_board(&self.board)?);
        Ok(Verdict::new(&self.text, &check(&board, &ruleset, &self.text)))
    }

    pub fn read(&self) -> Result<DraftView> {
        let (ruleset, board) = (parse_rules(&self.rules)?, parse_board(&self.board)?);
        let unrestricted = PartialAnswer::read(&board, Arithmetic::FREE, &self.text);
        Ok(DraftView {
            used: list(unrestricted.used()),
            value: unrestricted.last.map(|piece| piece.value.to_string()),
            refused: PartialAnswer::read(&board, ruleset.arithmetic(), &self.text).is_refused,
            correct: check(&board, &ruleset, &self.text).is_correct(),
        })
    }
}

/// What to show beside an answer that may be unfinished.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DraftView {
    /// Whether each tile is in use.
    used: Vec<bool>,
    /// The running value. It ignores the ruleset, because seeing 7½ explains why a step is refused.
    value: Option<String>,
    /// Whether the ruleset forbids one of the steps.
    refused: bool,
    correct: bool,
}

/// What the checker makes of an answer.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    /// The kind of verdict, such as `correct` or `syntax`.
    verdict: &'static str,
    message: Message,
    /// The start and end of the error, in UTF-16 units as JavaScript counts them.
    span: Option<(usize, usize)>,
    /// The line with the error, if the working has several.
    line: Option<usize>,
    /// What a legal answer would earn under nearest scoring.
    points: Option<u8>,
}

impl Verdict {
    fn new(answer: &str, verdict: &puzzle::Verdict) -> Self {
        let in_utf16 = |offset| answer.get(..offset).unwrap_or_default().encode_utf16().count();
        Self {
            verdict: verdict.name(),
            message: verdict.message().into(),
            span: verdict.span().map(|span| (in_utf16(span.start), in_utf16(span.end))),
            line: verdict.line(),
            points: verdict.points(),
        }
    }
}

/// Reads a draft as steps, and then makes a change to them if one is given.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StepsRequest {
    rules: String,
    board: String,
    text: String,
    /// The `taps` of the reply that gave this text. Empty for text that was typed.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    taps: String,
    #[cfg_attr(test, ts(optional))]
    change: Option<StepsChange>,
}

/// Takes back the last step, or adds one. `first` and `second` are places in the row of tiles.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum StepsChange {
    Undo,
    Step { first: usize, op: Operator, second: usize },
}

impl StepsRequest {
    pub fn apply(&self) -> Result<StepsView> {
        let (ruleset, board) = (parse_rules(&self.rules)?, parse_board(&self.board)?);
        let mut entry =
            StepEntry::read(board, &ruleset, Draft { text: &self.text, taps: &self.taps });
        let mut refusal = None;
        match self.change {
            Some(StepsChange::Undo) => entry.undo(),
            Some(StepsChange::Step { first, op, second }) => {
                refusal = entry.step(first, op.into(), second).err();
            }
            None => {}
        }
        let tile_at = |place| {
            let piece = entry.piece_at(place)?;
            Some(StepTile { value: piece.value.to_string(), is_made: piece.tree.leaves() > 1 })
        };
        let answer = entry.answer();
        Ok(StepsView {
            steps: list(entry.available.steps.iter().copied()),
            tiles: (0..board.tiles().len()).map(tile_at).collect(),
            picked: entry.picked,
            armed: entry.armed.map(Operator::from),
            left_out: entry.left_out.as_ref().map(|verdict| Verdict::new(&self.text, verdict)),
            refusal: refusal.map(Message::from),
            verdict: Verdict::new(&answer, &entry.verdict()),
            answer,
            text: entry.text(),
            taps: entry.taps(),
        })
    }
}

/// A draft, as step entry shows it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StepsView {
    steps: Vec<Step>,
    /// The number at each place in the row. A tile that has been used leaves a null.
    tiles: Vec<Option<StepTile>>,
    /// The place of the first number of a step that the text had begun.
    picked: Option<usize>,
    /// The operator of that unfinished step.
    armed: Option<Operator>,
    /// The error in the text, if an error kept part of the text from becoming steps.
    left_out: Option<Verdict>,
    /// Why the requested step was not made.
    refusal: Option<Message>,
    /// The last result, as one expression.
    answer: String,
    /// The verdict on `answer`.
    verdict: Verdict,
    /// The steps as lines of working.
    text: String,
    /// The places of the two numbers that each step took.
    taps: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct StepTile {
    value: String,
    /// Whether this is the result of a step, rather than a dealt tile.
    is_made: bool,
}
