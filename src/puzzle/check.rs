//! The checker: what is right or wrong with a typed answer.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use super::lexer::{Fault, Token, tokenize};
use super::parser::{Item, parse};
use super::{
    Arithmetic, Board, Expression, Message, Number, Numeral, Operands, Refusal, Ruleset, Tree,
    named_enum,
};

named_enum! {
    /// The seven verdicts. The first that applies is given.
    pub enum VerdictKind {
        /// Not an expression, or over 200 characters.
        Syntax = "syntax",
        /// A number that is no tile, or is used too often.
        Tile = "tile",
        /// An operator that the ruleset lacks.
        Operator = "operator",
        /// A step that the ruleset refuses.
        Step = "step",
        /// Tiles left over where all are needed.
        Unused = "unused",
        /// Legal, but not the target.
        Wrong = "wrong",
        /// Legal, and the target.
        Correct = "correct",
    }
}

/// The checker's finding on one answer. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Verdict {
    kind: VerdictKind,
    message: Message,
    span: Option<Range<usize>>,
    expression: Option<Expression>,
}

impl Verdict {
    /// Which of the seven this is.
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

    /// The bytes of the answer that are at fault, where some are.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }

    /// The answer as it was understood, if all its steps are legal.
    pub fn expression(&self) -> Option<Expression> {
        self.expression
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

/// Judges `answer`. Only the ruleset's arithmetic counts, so any board will do.
///
/// ```
/// use sumsmith::{Ruleset, VerdictKind, check};
///
/// let board = "3,3,8,8=24".parse()?;
/// let fractions = Ruleset::builtin("twenty-four").unwrap();
/// let integers = Ruleset::builtin("countdown").unwrap();
/// assert!(check(&board, &fractions, "8 ÷ (3 − 8 ÷ 3)").is_correct());
/// assert_eq!(check(&board, &integers, "8/(3-8/3)").kind(), VerdictKind::Step);
/// # Ok::<(), sumsmith::BoardError>(())
/// ```
pub fn check(board: &Board, ruleset: &Ruleset, answer: &str) -> Verdict {
    let (tokens, fault) = tokenize(answer);
    let read = match fault {
        Some(fault) => Err((VerdictKind::Syntax, fault)),
        None => read(board, ruleset.arithmetic(), answer, &tokens),
    };
    let (expression, unused) = match read {
        Ok(read) => read,
        Err((kind, Fault { message, span })) => {
            return Verdict { kind, message, span: Some(span), expression: None };
        }
    };
    let (value, target) = (expression.value(), board.target());
    let (kind, message) = if ruleset.settings().use_all && unused.tiles().next().is_some() {
        (VerdictKind::Unused, unused.message())
    } else if value == target.into() {
        (VerdictKind::Correct, Message::new("rules.verdict.correct").with("value", value))
    } else {
        let (distance, above) = value.distance_to(target);
        let key = if above { "rules.verdict.too_high" } else { "rules.verdict.too_low" };
        let message = Message::new(key).with("value", value).with("target", target);
        (VerdictKind::Wrong, message.with("distance", distance))
    };
    Verdict { kind, message, span: None, expression: Some(expression) }
}

/// A board's tiles, and which of them have been taken.
pub(super) struct Rack<'a> {
    board: &'a Board,
    pub used: Vec<bool>,
}

impl<'a> Rack<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, used: alloc::vec![false; board.tiles().len()] }
    }

    pub fn take(&mut self, value: u32) -> Option<usize> {
        let (index, _) = self.tiles().find(|&(_, tile)| tile == value)?;
        self.used[index] = true;
        Some(index)
    }

    /// The tiles not yet taken, with their places.
    fn tiles(&self) -> impl Iterator<Item = (usize, u32)> {
        self.board.tiles().iter().copied().enumerate().filter(|&(index, _)| !self.used[index])
    }

    fn message(&self) -> Message {
        let tiles: Vec<String> = self.tiles().map(|(_, tile)| tile.text()).collect();
        let message = Message::new("rules.verdict.unused").with("count", tiles.len());
        message.with_text("tiles", tiles.join(", "))
    }

    fn shortage(&self, text: &str, value: u32, span: Range<usize>) -> Fault {
        let count = self.board.tiles().iter().filter(|&&tile| tile == value).count();
        let key = if count == 0 { "rules.verdict.no_tile" } else { "rules.verdict.overused" };
        let fault = Fault::at(text, span, key);
        Fault { message: fault.message.with("count", count), ..fault }
    }
}

/// Reads tokens as a legal expression over the board's tiles.
pub(super) fn read<'a>(
    board: &'a Board,
    arithmetic: Arithmetic,
    text: &str,
    tokens: &[Token],
) -> Result<(Expression, Rack<'a>), (VerdictKind, Fault)> {
    let items =
        parse(text, tokens, board.target()).map_err(|fault| (VerdictKind::Syntax, fault))?;

    let mut rack = Rack::new(board);
    let mut leaves = Vec::new();
    let mut barred = None;
    for item in &items {
        match item {
            Item::Number { value, span } => match rack.take(*value) {
                Some(index) => leaves.push(index),
                None => return Err((VerdictKind::Tile, rack.shortage(text, *value, span.clone()))),
            },
            Item::Step { operator, sign, .. } if !arithmetic.operators.contains(*operator) => {
                let message = Refusal::missing_operator(*operator);
                barred.get_or_insert(Fault { message, span: sign.clone() });
            }
            Item::Step { .. } => {}
        }
    }
    if let Some(fault) = barred {
        return Err((VerdictKind::Operator, fault));
    }

    let operands = Operands::of_tiles(board.tiles());
    let mut leaves = leaves.into_iter().map(|index| (Tree::leaf(index), operands[index]));
    let mut stack: Vec<(Tree, Number)> = Vec::new();
    for item in items {
        let Item::Step { operator, span, .. } = item else {
            stack.extend(leaves.next());
            continue;
        };
        let (Some((right, b)), Some((left, a))) = (stack.pop(), stack.pop()) else {
            unreachable!("the parser puts two operands before each step");
        };
        let result = arithmetic.step(a, operator, b).map_err(|refusal| {
            (VerdictKind::Step, Fault { message: refusal.message(a, operator, b), span })
        })?;
        stack.push((left.join(operator, right), result));
    }
    Ok((Expression { operands, tree: stack[0].0 }, rack))
}
