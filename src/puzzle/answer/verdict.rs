//! What the checker finds.

use alloc::string::{String, ToString};
use core::fmt;
use core::ops::Range;

use crate::puzzle::{Expression, Message, named_enum};

named_enum! {
    /// The kinds of verdict. The first that applies is given.
    #[non_exhaustive]
    pub enum VerdictKind {
        /// Neither an expression nor working, or over 12 lines or 500 characters.
        Syntax = "syntax",
        /// A number that is no tile or earlier result, or is used too often.
        Tile = "tile",
        /// An operator that the ruleset lacks.
        Operator = "operator",
        /// A step that the ruleset refuses, or whose value is stated falsely.
        Step = "step",
        /// Tiles left over where all are needed.
        Unused = "unused",
        /// Legal, but not the target.
        Wrong = "wrong",
        /// Legal, and the target.
        Correct = "correct",
    }
}

/// The checker's verdict on one answer. It displays as an English sentence, which starts with the
/// line number where there is one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Verdict {
    pub(super) kind: VerdictKind,
    pub(super) message: Message,
    pub(super) span: Option<Range<usize>>,
    pub(super) line: Option<usize>,
    pub(super) expression: Option<Expression>,
    pub(super) points: Option<u8>,
}

impl Verdict {
    /// The kind of verdict.
    pub fn kind(&self) -> VerdictKind {
        self.kind
    }

    /// The kind as a lower-case word, such as `step`.
    pub fn name(&self) -> &'static str {
        self.kind.name()
    }

    /// Whether the answer solves the board.
    pub fn is_correct(&self) -> bool {
        self.kind == VerdictKind::Correct
    }

    /// What to tell the player.
    pub fn message(&self) -> Message {
        self.message.clone()
    }

    /// The bytes of the answer that hold the mistake, if it has a location.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }

    /// The line of the mistake, in working of several lines. The first is 1, and blank lines do not
    /// count.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The answer as one expression, if all its steps are legal. Scratch work is left out.
    pub fn expression(&self) -> Option<Expression> {
        self.expression
    }

    /// What the answer would earn if it were declared: `None` unless it is legal, and the ruleset
    /// gives points.
    pub fn points(&self) -> Option<u8> {
        self.points
    }

    /// Wraps `said`, the formatted [`message`](Self::message), in a message that names its line.
    pub(crate) fn on_line(&self, said: String) -> Option<Message> {
        Some(Message::new("rules.verdict.on_line").with("line", self.line?).with("message", said))
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.on_line(self.message.to_string()).as_ref().unwrap_or(&self.message).fmt(f)
    }
}
