//! What is right or wrong with an answer, once its text has been cut into tokens.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::available::AvailableNumbers;
use super::lexer::{Token, Tokenized};
use super::mistake::Mistake;
use super::parser::UNCLOSED;
use super::signs::Symbol;
use super::sources::{self, Outcome};
use super::working::{Part, Working};
use super::{Verdict, VerdictKind, lines};
use crate::puzzle::{Board, Message, Ruleset};

/// The verdict on one interpretation of an answer.
pub fn judge(board: &Board, ruleset: &Ruleset, answer: &Tokenized) -> Verdict {
    let Tokenized { text, tokens, unreadable } = answer;
    match unreadable.clone().map_or_else(|| work(board, ruleset, text, tokens), Err) {
        Err(Mistake { kind, message, span }) => {
            let line = lines::number_at(tokens, span.start);
            Verdict { kind, message, span: Some(span), line, expression: None, points: None }
        }
        Ok(available) => {
            let (own, (kind, message)) =
                (available.pieces[0], judge_legal_answer(&available, ruleset, board.target()));
            let points = ruleset.points(own.value, board.target());
            let points = points.filter(|_| kind != VerdictKind::Unused);
            let expression = Some(available.expression(own));
            Verdict { kind, message, span: None, line: None, expression, points }
        }
    }
}

fn work(board: &Board, ruleset: &Ruleset, text: &str, tokens: &[Token]) -> Outcome {
    let mut lines = lines::split(tokens);
    let Some(last) = lines.last_mut() else {
        return Err(Mistake::at(text, text.len()..text.len(), "rules.syntax.empty"));
    };
    lines::drop_claimed_target(last, board.target());
    let Working { parts, syntax, misstated } = Working::read(text, &lines);
    match (syntax, misstated) {
        (Some(mistake), _) => Err(separator_in_brackets(text, tokens, &mistake).unwrap_or(mistake)),
        (None, Some((place, misstated))) => {
            Err(mistake_before_misstated(board, ruleset, text, &parts, place).unwrap_or(misstated))
        }
        (None, None) => sources::best(text, board, ruleset, &parts),
    }
}

/// A mistake to report in place of an unclosed bracket, if that bracket is closed after all. The
/// parser sees one sum at a time, so in `(75, 25)` it stops at the comma.
fn separator_in_brackets(text: &str, tokens: &[Token], unclosed: &Mistake) -> Option<Mistake> {
    if unclosed.message.key != UNCLOSED {
        return None;
    }
    let mut rest = tokens.iter().filter(|token| token.span.start > unclosed.span.start);
    let (mut depth, mut separator) = (1, None);
    while depth > 0 {
        let token = rest.next()?;
        match token.symbol {
            Symbol::Open => depth += 1,
            Symbol::Close => depth -= 1,
            Symbol::Equals | Symbol::Break => separator = separator.or(Some(token)),
            _ => {}
        }
    }
    // A sum may go on over a line break, so one is blamed only if nothing else can be.
    let (span, key) = match separator {
        Some(token) => (&token.span, "rules.syntax.in_brackets"),
        None => (&unclosed.span, "rules.syntax.line_in_brackets"),
    };
    Some(Mistake::at(text, span.clone(), key))
}

/// A mistake to report in place of the misstated value of the sum at `place`. A number that is not
/// available, or a forbidden operator, is the more basic problem.
fn mistake_before_misstated(
    board: &Board,
    ruleset: &Ruleset,
    text: &str,
    parts: &[Part],
    place: usize,
) -> Option<Mistake> {
    let (part, is_answer) = (&parts[place], parts.last()?.line == parts[place].line);
    let mistake = sources::best(text, board, ruleset, &parts[..=place]).err()?;
    let outranks = match mistake.kind {
        // Scratch work may use any numbers.
        VerdictKind::Tile => is_answer,
        kind => kind == VerdictKind::Operator,
    };
    (outranks || part.readings[0].value.is_none()).then_some(mistake)
}

/// The verdict on an answer whose steps are all legal.
fn judge_legal_answer(
    available: &AvailableNumbers,
    ruleset: &Ruleset,
    target: u32,
) -> (VerdictKind, Message) {
    let (value, left_over) = (available.pieces[0].value, &available.pieces[1..]);
    if ruleset.settings().use_all && !left_over.is_empty() {
        let tiles: Vec<_> = left_over.iter().map(|piece| piece.value.to_string()).collect();
        let message = Message::new("rules.verdict.unused").with("count", left_over.len());
        (VerdictKind::Unused, message.with("tiles", tiles.join(", ")))
    } else if value == target.into() {
        (VerdictKind::Correct, Message::new("rules.verdict.correct").with("value", value))
    } else {
        let (distance, above) = value.distance_to(target);
        let key = if above { "rules.verdict.too_high" } else { "rules.verdict.too_low" };
        let message = Message::new(key).with("value", value).with("target", target);
        (VerdictKind::Wrong, message.with("distance", distance))
    }
}
