//! Splits an answer that is still being typed into its finished steps and the sum in progress.
//! Hints build on this.
//!
//! An unfinished expression is a dead end only if no solution can complete it: `15 + 2` may yet
//! become `15 + 2 × 9`. So there can be several candidates, and the coach tries each.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::available::{AvailableNumbers, Piece};
use super::check::Answer;
use super::lexer::{Token, Tokenized};
use super::lines;
use super::parser::{Item, Reading};
use super::partial::{PartialAnswer, apply_lines, complete_line};
use super::signs::Symbol;
use super::working::Working;
use crate::puzzle::{Arithmetic, Board, Operator};

/// Stands for the operand that has yet to be typed. Its value is never used.
const GAP: Symbol = Symbol::Number(0);

/// One way in which the player may mean the text to continue.
pub struct Continuation {
    /// The numbers available after the finished steps.
    pub available: AvailableNumbers,
    /// The pieces that the last sum has begun with, from left to right, each with the operator that
    /// follows it. In `(15 − 7) × (12 +` they are `8 ×` and `12 +`. The last may have no operator yet.
    pub waiting: Vec<(Piece, Option<Operator>)>,
}

pub struct Continuations {
    /// The most literal interpretation comes first. Never empty.
    pub candidates: Vec<Continuation>,
    /// Whether the text is more than one expression.
    pub is_working: bool,
}

impl Continuations {
    pub fn read(board: &Board, arithmetic: Arithmetic, answer: &Answer) -> Self {
        let PartialAnswer { available, is_working, .. } =
            PartialAnswer::read(board, arithmetic, answer);
        let Tokenized { text, tokens, .. } = &answer.tokenized;
        let mut lines = lines::split(tokens);
        let Some(open) = take_open_sum(&mut lines, tokens, is_working) else {
            return Self {
                candidates: alloc::vec![Continuation { available, waiting: Vec::new() }],
                is_working,
            };
        };
        let reader = Reader { board, arithmetic, text, earlier: lines };
        let mut candidates = reader.candidates(&open);
        // Also offer to ignore the open sum: in working, the player can retype the last line, and
        // what looks like a sum may be a stated fraction that is half typed.
        if is_working || candidates.is_empty() {
            candidates.push(Continuation {
                available: reader.available_before_open_sum(),
                waiting: Vec::new(),
            });
        }
        Self { candidates, is_working }
    }
}

/// Removes and returns the sum that is still being typed, if any. A sum is finished by an `=`, or
/// by the end of a line of working.
fn take_open_sum(
    lines: &mut Vec<Vec<Token>>,
    tokens: &[Token],
    is_working: bool,
) -> Option<Vec<Token>> {
    let (line, ending) = (lines.last_mut()?, tokens.last()?.symbol);
    let start =
        line.iter().rposition(|token| token.symbol == Symbol::Equals).map_or(0, |at| at + 1);
    let is_ended = ending == Symbol::Equals || (is_working && ending.is_line_end());
    let is_stated_value = start > 0 && line.len() == start + 1;
    if (is_ended || is_stated_value) && !awaits_operand(line) {
        return None;
    }
    let open = line.split_off(start);
    line.pop();
    lines.pop_if(|line| line.is_empty());
    Some(open)
}

fn awaits_operand(sum: &[Token]) -> bool {
    sum.last().is_none_or(|token| matches!(token.symbol, Symbol::Operator(_) | Symbol::Open))
}

struct Reader<'a> {
    board: &'a Board,
    arithmetic: Arithmetic,
    text: &'a str,
    /// The lines before the open sum.
    earlier: Vec<Vec<Token>>,
}

impl Reader<'_> {
    /// `15 + 2` may be a step, or the start of `15 + 2 × 9`, or of `15 + 25`.
    fn candidates(&self, open: &[Token]) -> Vec<Continuation> {
        if awaits_operand(open) {
            return self.continued_with(open, None).into_iter().collect();
        }
        let mut candidates = Vec::new();
        for next in [Operator::Add, Operator::Multiply] {
            candidates.extend(self.continued_with(open, Some(next)));
        }
        if let [before @ .., Token { symbol: Symbol::Number(typed), span }] = open
            && span.end == self.text.len()
        {
            let digits = typed.unsigned_abs().to_string();
            let is_longer = |piece: &Piece| {
                let number = piece.value.to_string();
                number != digits && number.starts_with(&digits)
            };
            candidates.extend(
                self.continued_with(before, None)
                    .filter(|way| way.available.pieces.iter().any(is_longer)),
            );
        }
        candidates
    }

    /// The state if the sum continues with one more operand. With `next`, an operator of that
    /// precedence comes first.
    fn continued_with(&self, open: &[Token], next: Option<Operator>) -> Option<Continuation> {
        let token = |symbol| Token { symbol, span: self.text.len()..self.text.len() };
        let mut sum = open.to_vec();
        sum.extend(next.map(Symbol::Operator).map(token));
        sum.push(token(GAP));
        complete_line(&mut sum);
        let mut lines = self.earlier.clone();
        lines.push(sum);
        let Working { parts, syntax, .. } = Working::read(self.text, &lines);
        let (last, earlier) = parts.split_last().filter(|_| syntax.is_none())?;

        // Drop earlier lines, from the top, until the open sum can have the tiles that it needs.
        let mut progress = (0..lines.len()).find_map(|from| {
            let available = apply_lines(self.board, self.arithmetic, earlier, from).0;
            last.readings.iter().find_map(|reading| self.up_to_gap(available.clone(), reading))
        })?;
        if let (Some(_), Some((_, operator))) = (next, progress.waiting.last_mut()) {
            *operator = None;
        }
        Some(progress)
    }

    /// Evaluates the steps before the [`GAP`]. In postfix order, those are exactly the finished
    /// steps.
    fn up_to_gap(
        &self,
        mut available: AvailableNumbers,
        reading: &Reading,
    ) -> Option<Continuation> {
        let gap = reading.items.iter().rposition(|item| matches!(item, Item::Number { .. }))?;
        let pieces = available.spend(&reading.items[..gap], self.arithmetic).ok()?;
        for &piece in &pieces {
            available.put(piece);
        }
        let operators = reading.items[gap + 1..].iter().rev().map(|item| match *item {
            Item::Step { operator, .. } => Some(operator),
            Item::Number { .. } => None,
        });
        Some(Continuation { available, waiting: pieces.into_iter().zip(operators).collect() })
    }

    fn available_before_open_sum(&self) -> AvailableNumbers {
        let Working { parts, .. } = Working::read(self.text, &self.earlier);
        apply_lines(self.board, self.arithmetic, &parts, 0).0
    }
}
