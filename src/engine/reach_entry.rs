//! The requests that read what a player has entered in Reach, as text or as steps.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::input::{Result, parse_board, parse_rules};
use super::values::{Message, Operator, Step, list};
use crate::play::reach::{Draft, StepEntry};
use crate::puzzle::{self, Arithmetic, Notation, PartialAnswer, check};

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
        let answer = Notation::Informal.read(&board, &ruleset, &self.text);
        let unrestricted = PartialAnswer::read(&board, Arithmetic::FREE, &answer);
        Ok(DraftView {
            used: list(unrestricted.used()),
            value: unrestricted.last.map(|piece| piece.value.to_string()),
            refused: PartialAnswer::read(&board, ruleset.arithmetic(), &answer).is_refused,
            correct: answer.verdict.is_correct(),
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
    pub(super) fn new(answer: &str, verdict: &puzzle::Verdict) -> Self {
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
        let mut entry = StepEntry::read(board, &ruleset, Draft::new(&self.text, &self.taps));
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
