//! Parses working into a list of sums, and finds the first stated value that is false.
//!
//! Only the first false value is reported, because the lines after it are built on it. A value must
//! be exact, so `8/3 = 2.67` is false. It is tested without regard to the ruleset, because scratch
//! work may use any numbers and steps.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

use super::VerdictKind;
use super::lexer::Token;
use super::mistake::Mistake;
use super::parser::{Reading, parse};
use super::signs::Symbol;
use crate::puzzle::{Message, Number};

pub const MAX_LINES: usize = 12;

/// A sum or a value: the text between two `=` signs, or between one and an end of the line.
pub struct Part {
    /// The index of the part's line, from 0.
    pub line: usize,
    /// The ways to parse the part. Never empty.
    pub readings: Vec<Reading>,
    /// Whether the part starts from the value before its `=`, as `8 × 3` does in `6 + 2 = 8 × 3`.
    pub continues_value: bool,
    span: Range<usize>,
}

#[derive(Default)]
pub struct Working {
    /// The parts of every line before the syntax error, if there is one.
    pub parts: Vec<Part>,
    pub syntax: Option<Mistake>,
    /// The index of the first sum whose stated value is false, and the mistake to report.
    pub misstated: Option<(usize, Mistake)>,
}

impl Working {
    pub fn read(text: &str, lines: &[Vec<Token>]) -> Self {
        let mut working = Self::default();
        let mut results = Vec::new();
        for (line, tokens) in lines.iter().enumerate() {
            if let Err(mistake) = working.read_line(text, line, tokens, &mut results) {
                working.parts.retain(|part| part.line < line);
                working.syntax = Some(mistake);
                break;
            }
        }
        working
    }

    fn read_line(
        &mut self,
        text: &str,
        line: usize,
        tokens: &[Token],
        results: &mut Vec<Number>,
    ) -> Result<(), Mistake> {
        if line == MAX_LINES {
            let span = tokens[0].span.start..text.len();
            return Err(Mistake::over_limit(span, "rules.syntax.too_many_lines", MAX_LINES));
        }
        let mut start = 0;
        while let Some(rest @ [first, ..]) = tokens.get(start..) {
            // What follows `=` may hold values that no line has made yet.
            let readings = parse(text, rest, (start == 0).then_some(results))?;
            results.extend(readings.iter().filter_map(|reading| reading.value));
            let length = rest.iter().take_while(|token| token.symbol != Symbol::Equals).count();
            let span = first.span.start..rest[length - 1].span.end;
            let mut part = Part { line, readings, continues_value: false, span };
            if start > 0 {
                self.check_equals(text, tokens, &mut part);
            }
            self.parts.push(part);
            start += length + 1;
        }
        Ok(())
    }

    /// Tests the `=` between the last part and `next`, and keeps the readings that make it true.
    fn check_equals(&mut self, text: &str, tokens: &[Token], next: &mut Part) {
        let Some(last) = self.parts.last_mut() else { return };
        let starts = |before: &Reading, after: &Reading| {
            before.value == after.numbers().next().map(|(value, _)| value)
        };
        let is_true = |before: &Reading| {
            let agrees = |after: &Reading| before.value == after.value || starts(before, after);
            before.value.is_some() && next.readings.iter().any(agrees)
        };
        if last.readings.iter().any(is_true) {
            last.readings.retain(is_true);
            next.continues_value = next
                .readings
                .iter()
                .any(|after| after.has_step() && starts(&last.readings[0], after));
        } else if self.misstated.is_none() {
            self.misstated = Some(self.describe_misstated(text, tokens, next));
        }
    }

    fn describe_misstated(&self, text: &str, tokens: &[Token], next: &Part) -> (usize, Mistake) {
        let last = self.parts.len() - 1;
        let is_sum = |part: &Part| part.line == next.line && part.readings[0].has_step();
        // The sum usually comes first, but `25 = 5 × 6` has it second.
        let (place, sum, stated) = match self.parts.iter().rposition(is_sum) {
            None if is_sum(next) => (last + 1, next, &self.parts[last]),
            place => (place.unwrap_or(last), &self.parts[place.unwrap_or(last)], next),
        };
        let (reading, mut claim) = (&sum.readings[0], stated.span.clone());
        // A single step cannot be restated as a simpler sum, so only the first number after it is
        // its stated value, as the 16 is in `7+8=16×2`.
        if let (3, Some((_, first))) = (reading.items.len(), stated.readings[0].numbers().next()) {
            claim = first.clone();
        }
        let message = Message::new("rules.verdict.slip")
            .with("sum", pretty_text(text, tokens, sum.span.clone(), reading))
            .with("value", reading.value.map(|number| number.to_string()).unwrap_or_default())
            .with("stated", pretty_text(text, tokens, claim.clone(), &stated.readings[0]));
        let span = sum.span.start.min(claim.start)..sum.span.end.max(claim.end);
        (place, Mistake { kind: VerdictKind::Step, message, span })
    }
}

/// The text of `span`, with its operators spaced and written as in print.
fn pretty_text(text: &str, tokens: &[Token], span: Range<usize>, reading: &Reading) -> String {
    let mut pretty = String::new();
    for token in tokens.iter().filter(|token| span.contains(&token.span.start)) {
        let number = reading.numbers().find(|(_, span)| span.contains(&token.span.start));
        match (number, token.symbol) {
            (_, Symbol::Value(carried)) if token.span.is_empty() => {
                pretty.push_str(&carried.to_string());
            }
            (Some((_, span)), _) if span.start < token.span.start => {}
            (Some((_, span)), _) => pretty.extend(text.get(span.clone())),
            (None, Symbol::Operator(operator)) => pretty.extend([' ', operator.sign(), ' ']),
            (None, symbol) => pretty.push(if symbol == Symbol::Open { '(' } else { ')' }),
        }
    }
    pretty
}
