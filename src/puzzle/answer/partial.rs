//! Which numbers an unfinished answer has used and made so far.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::VerdictKind;
use super::available::{AvailableNumbers, Piece};
use super::check::Answer;
use super::lexer::{Token, Tokenized, depth};
use super::lines;
use super::mistake::Mistake;
use super::signs::Symbol;
use super::working::{Part, Working};
use crate::puzzle::{Arithmetic, Board, Number, Operator, Tree};

pub struct PartialAnswer {
    /// The numbers left after every line that can be evaluated. Stated values are not checked.
    pub available: AvailableNumbers,
    /// What the last line makes, with its brackets closed and any dangling operator left off.
    pub last: Option<Piece>,
    /// A trailing operator that has no right operand yet.
    pub dangling: Option<Operator>,
    /// Whether the last line has an illegal step. False while a bracket is open, because more
    /// typing could still change that step.
    pub is_refused: bool,
    /// Whether the text is more than one expression.
    pub is_working: bool,
    /// The numbers typed on the last line, if that line has no complete step.
    loose: Vec<Number>,
}

impl PartialAnswer {
    pub fn read(board: &Board, arithmetic: Arithmetic, answer: &Answer) -> Self {
        let Tokenized { text, tokens, unreadable } = &answer.tokenized;
        let mut lines = lines::split(tokens);
        let is_working = lines.len() > 1 || tokens.iter().any(|t| t.symbol == Symbol::Equals);
        let (dangling, is_open) = lines.last_mut().map_or((None, false), complete_line);
        lines.pop_if(|line| line.is_empty());
        let Working { parts, syntax, .. } = Working::read(text, &lines);

        // Drop earlier lines, from the top, until the last line can have the tiles that it needs.
        let apply_lines = |from| apply_lines(board, arithmetic, &parts, from);
        let applied = (0..lines.len()).map(apply_lines).find(|(_, last)| last.is_ok());
        let (available, last) = applied.unwrap_or_else(|| apply_lines(0));
        let is_refused = matches!(&last, Err(Some(mistake)) if mistake.kind == VerdictKind::Step);
        let is_readable = unreadable.is_none() && syntax.is_none();
        let last = last.ok().filter(|_| is_readable);
        let mut loose = Vec::new();
        if last.is_none_or(|piece| piece.tree.leaves() == 1) {
            for token in lines.last().into_iter().flatten() {
                if let Symbol::Number(value) = token.symbol {
                    loose.push(Number::whole(value));
                }
            }
        }
        let is_refused = is_refused && is_readable && !is_open;
        Self { available, last, dangling, is_refused, is_working, loose }
    }

    /// For each tile, whether the text uses it. Of equal tiles, the leftmost go first.
    pub fn used(&self) -> impl Iterator<Item = bool> {
        let mut available = self.available.clone();
        for &value in &self.loose {
            available.take(value);
        }
        (0..available.tiles.len())
            .map(move |place| available.pieces.iter().all(|piece| piece.tree != Tree::leaf(place)))
    }
}

/// The text before the first sum whose stated value is false. A value that is still being typed,
/// such as the `5` of `7 × 8 = 5`, does not count as false.
pub fn before_misstated_value<'a>(board: &Board, answer: &Answer<'a>) -> &'a str {
    let Tokenized { text, ref tokens, .. } = answer.tokenized;
    let mut lines = lines::split(tokens);
    let Some(last) = lines.last_mut() else { return text };
    complete_line(last);
    lines::drop_claimed_target(last, board.target());
    let Working { parts, misstated: Some((place, misstated)), .. } = Working::read(text, &lines)
    else {
        return text;
    };
    let stated = tokens.last().and_then(|token| text.get(token.span.clone())).unwrap_or_default();
    let value =
        parts.get(place).and_then(|part| part.readings[0].value).map(|number| number.to_string());
    match value {
        Some(value) if misstated.span.end == text.len() && value.starts_with(stated) => text,
        _ => text.get(..misstated.span.start).unwrap_or_default(),
    }
}

/// Makes an unfinished line parseable, by dropping trailing operators and closing brackets. Returns
/// the dropped operator, and whether a bracket was open.
pub(super) fn complete_line(line: &mut Vec<Token>) -> (Option<Operator>, bool) {
    let mut dangling = None;
    while let Some(token) = line.last() {
        match token.symbol {
            Symbol::Operator(operator) => dangling = Some(operator),
            Symbol::Open | Symbol::Equals => {}
            _ => break,
        }
        line.pop();
    }
    let open = depth(line);
    let span = line.last().map_or(0..0, |token| token.span.clone());
    for _ in 0..open {
        line.push(Token { symbol: Symbol::Close, span: span.clone() });
    }
    (dangling, open > 0)
}

/// Evaluates the lines from number `from` on, skipping any that cannot be evaluated. Returns the
/// numbers left, and the last line's result or mistake.
pub(super) fn apply_lines(
    board: &Board,
    arithmetic: Arithmetic,
    parts: &[Part],
    from: usize,
) -> (AvailableNumbers, Result<Piece, Option<Mistake>>) {
    let (mut available, mut last) = (AvailableNumbers::new(board), Err(None));
    let mut worked_line = None;
    for part in parts.iter().filter(|part| part.line >= from) {
        let is_sum = part.readings.iter().any(|reading| reading.has_step());
        if worked_line == Some(part.line) && !part.continues_value {
            continue;
        }
        let mut readings = part.readings.iter().filter(|reading| reading.has_step() == is_sum);
        let mut mistake = None;
        let worked = readings.find_map(|reading| {
            let mut after = available.clone();
            mistake = after.work(reading, arithmetic).err();
            mistake.is_none().then_some(after)
        });
        if is_sum {
            worked_line = Some(part.line);
        }
        last = worked.as_ref().map(|after| after.pieces[0]).ok_or(mistake);
        if let Some(after) = worked.filter(|_| is_sum) {
            available = after;
        }
    }
    (available, last)
}
