//! What is finished in an answer that is still being typed, and what waits for more.

use alloc::vec::Vec;

use super::available::{Piece, Rack};
use super::lexer::{Token, tokenize};
use super::lines;
use super::parser::{Item, Reading};
use super::partial::{Table, lay, round_off};
use super::signs::Symbol;
use super::working::Working;
use crate::puzzle::{Arithmetic, Board, Numeral, Operator};

/// Stands for the operand that has yet to be typed. Its value is never used.
const GAP: Symbol = Symbol::Number(0);

/// One way in which the text may be meant to go on.
pub struct Progress {
    /// After the steps that are finished.
    pub rack: Rack,
    /// The pieces that the last sum has begun with, from left to right, each with the operator that
    /// follows it. In `(15 − 7) × (12 +` they are `8 ×` and `12 +`. The last may have no operator yet.
    pub waiting: Vec<(Piece, Option<Operator>)>,
}

pub struct Unfinished {
    /// The most literal comes first. Never empty.
    pub ways: Vec<Progress>,
    /// Whether the text is more than one expression.
    pub is_working: bool,
}

impl Unfinished {
    pub fn read(board: &Board, arithmetic: Arithmetic, text: &str) -> Self {
        let Table { rack, is_working, .. } = Table::read(board, arithmetic, text);
        let tokens = tokenize(text).0;
        let mut lines = lines::split(&tokens);
        let Some(open) = take_open_sum(&mut lines, &tokens, is_working) else {
            return Self { ways: alloc::vec![Progress { rack, waiting: Vec::new() }], is_working };
        };
        let reader = Reader { board, arithmetic, text, earlier: lines };
        let mut ways = reader.ways(&open);
        // Working can begin its last line again, and a stated fraction can be cut short anywhere.
        if is_working || ways.is_empty() {
            ways.push(Progress { rack: reader.earlier_rack(), waiting: Vec::new() });
        }
        Self { ways, is_working }
    }
}

/// Takes off the sum that is still being typed. An `=` finishes a sum, as does the end of a line of
/// working.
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
    fn ways(&self, open: &[Token]) -> Vec<Progress> {
        if awaits_operand(open) {
            return self.going_on(open, None).into_iter().collect();
        }
        let mut ways = Vec::new();
        for next in [Operator::Add, Operator::Multiply] {
            ways.extend(self.going_on(open, Some(next)));
        }
        if let [before @ .., Token { symbol: Symbol::Number(typed), span }] = open
            && span.end == self.text.len()
        {
            let digits = typed.unsigned_abs().text();
            let is_longer = |piece: &Piece| {
                let number = piece.value.text();
                number != digits && number.starts_with(&digits)
            };
            ways.extend(
                self.going_on(before, None).filter(|way| way.rack.pieces.iter().any(is_longer)),
            );
        }
        ways
    }

    /// What is finished if the sum goes on with an operand, after any operator that ranks as `next` does.
    fn going_on(&self, open: &[Token], next: Option<Operator>) -> Option<Progress> {
        let token = |symbol| Token { symbol, span: self.text.len()..self.text.len() };
        let mut sum = open.to_vec();
        sum.extend(next.map(Symbol::Operator).map(token));
        sum.push(token(GAP));
        round_off(&mut sum);
        let mut lines = self.earlier.clone();
        lines.push(sum);
        let Working { parts, syntax, .. } = Working::read(self.text, &lines);
        let (last, earlier) = parts.split_last().filter(|_| syntax.is_none())?;

        // An earlier line gives its tiles back if the open sum needs them.
        let mut progress = (0..lines.len()).find_map(|from| {
            let rack = lay(self.board, self.arithmetic, earlier, from).0;
            last.readings.iter().find_map(|reading| self.up_to_gap(rack.clone(), reading))
        })?;
        if let (Some(_), Some((_, operator))) = (next, progress.waiting.last_mut()) {
            *operator = None;
        }
        Some(progress)
    }

    /// In postfix order the finished steps all come before the gap, and the others all after it.
    fn up_to_gap(&self, mut rack: Rack, reading: &Reading) -> Option<Progress> {
        let gap = reading.items.iter().rposition(|item| matches!(item, Item::Number { .. }))?;
        let pieces = rack.spend(&reading.items[..gap], self.arithmetic).ok()?;
        for &piece in &pieces {
            rack.put(piece);
        }
        let operators = reading.items[gap + 1..].iter().rev().map(|item| match *item {
            Item::Step { operator, .. } => Some(operator),
            Item::Number { .. } => None,
        });
        Some(Progress { rack, waiting: pieces.into_iter().zip(operators).collect() })
    }

    fn earlier_rack(&self) -> Rack {
        let Working { parts, .. } = Working::read(self.text, &self.earlier);
        lay(self.board, self.arithmetic, &parts, 0).0
    }
}
