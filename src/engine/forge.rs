//! The request that plays Forge.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::input::{Result, analyse_solvable, bad_request, parse_boards, parse_rules};
use super::standing::{Standing, StepCount};
use super::values::{Message, Operator, Solution, Step, list, texts};
use crate::play::Outcome;
use crate::play::forge::{Event, Run, RunMove, Selection};
use crate::puzzle::{Board, Expression, Ruleset};
use crate::solve::analyse;

/// Replays the saved moves of a run, and then the taps that follow them.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ForgeRequest {
    rules: String,
    /// Separated by spaces.
    boards: String,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    moves: Vec<String>,
    /// One character each: an ingot's place from `1`, an operator, or the code of a move.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    taps: String,
}

impl ForgeRequest {
    pub fn play(&self, mut selection: Selection) -> Result<ForgeView> {
        let ruleset = parse_rules(&self.rules)?;
        let boards = parse_boards(&self.boards)?;
        let mut run = replay(&boards, &ruleset, &self.moves)?;
        let mut last_event = Event::None;
        for tap in self.taps.chars() {
            last_event = selection.tap(&mut run, tap).ok_or_else(bad_request)?;
        }
        let rating = analyse_solvable(&run.anvil().board, &ruleset)?.rating();
        Ok(ForgeView::new(&run, rating, selection, last_event))
    }
}

/// The run after its saved moves.
pub fn replay<'a>(boards: &'a [Board], ruleset: &'a Ruleset, moves: &[String]) -> Result<Run<'a>> {
    let mut run = Run::new(boards, ruleset).ok_or_else(bad_request)?;
    for code in moves {
        run.play(RunMove::parse(code).ok_or_else(bad_request)?);
    }
    Ok(run)
}

pub fn first_view(ruleset: &Ruleset, boards: &[Board]) -> Option<ForgeView> {
    Some(ForgeView::new(&Run::new(boards, ruleset)?, 0, Selection::default(), Event::None))
}

/// Everything that a page draws of a Forge run.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ForgeView {
    #[serde(flatten)]
    standing: Standing,
    phase: ForgePhase,
    /// The board on the anvil, counted from 0.
    index: usize,
    forged: usize,
    /// How many boards win the run.
    goal: usize,
    /// The scrap tokens that are left.
    scrap: usize,
    /// The scrap tokens that the run began with.
    tokens: usize,
    target: u32,
    rating: u8,
    ingots: Vec<String>,
    operators: Vec<Operator>,
    can_undo: bool,
    /// Whether one ingot is left, and it is not the target.
    dead_end: bool,
    /// The stars that a skip would cost.
    skip_cost: u8,
    /// The boards that are finished.
    boards: Vec<PlayedBoard>,
    /// Set once the run has ended: every fuse of this playthrough, beside those that its forged
    /// boards need.
    steps: Option<StepCount>,
    /// The places of up to two ingots, counted from 0.
    picked: Vec<usize>,
    armed: Option<Operator>,
    /// The taps that recreate `picked` and `armed`. The next request's taps start with these.
    pending_taps: String,
    /// The moves that this request's taps made, for the page to save.
    new_moves: Vec<String>,
    /// What the last tap did.
    event: ForgeEvent,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum ForgePhase {
    Playing,
    Won,
    Lost,
}

impl ForgeView {
    fn new(run: &Run, rating: u8, selection: Selection, event: Event) -> Self {
        let (anvil, playthroughs) = (run.anvil(), &run.playthroughs);
        let (finished, is_playing) = (&playthroughs.current.finished, playthroughs.is_playing());
        let played = run.boards.iter().zip(finished);
        Self {
            standing: Standing::new(
                playthroughs,
                run.most_forged,
                run.boards,
                finished,
                anvil.hint().filter(|_| is_playing),
                anvil.next_hint().map_or(0, |level| playthroughs.cost_of_hint(level)),
            ),
            phase: match playthroughs.outcome {
                Outcome::Playing => ForgePhase::Playing,
                Outcome::Won(_) => ForgePhase::Won,
                Outcome::Lost => ForgePhase::Lost,
            },
            index: finished.len() - usize::from(!is_playing),
            forged: run.forged(),
            goal: run.goal(),
            scrap: run.scrap(),
            tokens: run.tokens(),
            target: anvil.board.target(),
            rating,
            ingots: texts(&anvil.ingots()),
            operators: list(run.ruleset.settings().operators.iter()),
            can_undo: is_playing && anvil.can_undo(),
            dead_end: is_playing && anvil.last_ingot().is_some(),
            skip_cost: playthroughs.cost_of_skip(run.skips()),
            boards: played.map(|(board, &own)| PlayedBoard::new(run, board, own)).collect(),
            steps: (!is_playing).then(|| StepCount {
                taken: playthroughs.current.fuses,
                fewest: run.fewest_fuses(),
            }),
            pending_taps: selection.taps(),
            picked: selection.picked,
            armed: selection.armed.map(Operator::from),
            new_moves: selection.new_moves,
            event: event.into(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlayedBoard {
    board: String,
    outcome: BoardOutcome,
    /// How the player forged the board.
    own: Option<Solution>,
    /// For a skipped board, once the player has asked to see the solutions.
    solution: Option<Solution>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum BoardOutcome {
    Forged,
    Skipped,
}

impl PlayedBoard {
    fn new(run: &Run, board: &Board, own: Option<Expression>) -> Self {
        let shows_solution = own.is_none() && run.playthroughs.current.solutions_shown;
        let analysis = shows_solution.then(|| analyse(board, run.ruleset)).flatten();
        Self {
            board: board.to_string(),
            outcome: if own.is_some() { BoardOutcome::Forged } else { BoardOutcome::Skipped },
            own: own.map(Solution::from),
            solution: analysis.map(|analysis| analysis.easiest().into()),
        }
    }
}

/// What a tap did. A fuse that makes the target is `forged`, and any other is `fused`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum ForgeEvent {
    None,
    Selected,
    Other,
    Undone,
    Skipped,
    Hint,
    Refused { op: Operator, message: Message },
    Fused(Fusion),
    Forged(Fusion),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Fusion {
    step: Step,
    /// The place of the left operand before the fuse.
    left: usize,
    /// The place of the right operand before the fuse.
    right: usize,
    /// The place of the result.
    at: usize,
}

impl From<Event> for ForgeEvent {
    fn from(event: Event) -> Self {
        match event {
            Event::None => Self::None,
            Event::Selected => Self::Selected,
            Event::Other => Self::Other,
            Event::Undone(_) => Self::Undone,
            Event::Skipped => Self::Skipped,
            Event::Hint => Self::Hint,
            Event::Refused(operator, message) => {
                Self::Refused { op: operator.into(), message: message.into() }
            }
            Event::Fused { step, left, right, forged } => {
                let fusion = Fusion { step: step.into(), left, right, at: left.min(right) };
                if forged { Self::Forged(fusion) } else { Self::Fused(fusion) }
            }
        }
    }
}
