//! Decides what each lexeme means where it stands. The tiles and the results so far settle most
//! doubts, and each doubt that remains doubles the number of interpretations.

use alloc::vec::Vec;

use super::asides;
use super::doubts::Doubts;
use super::labels::Labels;
use super::lexeme::{Kind, Lexeme};
use super::likeliest_numeral::likeliest_numeral;
use super::lookahead::{after_numeral, starts_line, starts_proper_fraction, starts_sum};
use super::numerals::Numeral;
use super::scanner::scan;
use super::transcript::{Transcript, symbol_of};
use crate::puzzle::answer::lexer::Tokenized;
use crate::puzzle::answer::mistake::Mistake;
use crate::puzzle::answer::signs::{self, Symbol};
use crate::puzzle::{Board, Number, Operator};

/// The ways to read `text`, likeliest first. Never empty.
pub fn interpretations<'a>(board: &Board, text: &'a str) -> Vec<Tokenized<'a>> {
    let (mut lexemes, mut found) = (scan(text), Vec::new());
    asides::remove_notes(&mut lexemes);
    let mut doubts = Doubts::default();
    loop {
        let mut interpreter = Interpreter {
            text,
            target: board.target(),
            written: Transcript::new(text, board),
            unreadable: None,
            labels: Labels::new(text, board.target()),
            doubts: &mut doubts,
            verb: None,
        };
        let mut rest = &lexemes[..];
        while !rest.is_empty() {
            rest = &rest[interpreter.read(rest)..];
        }
        let Interpreter { written, unreadable, .. } = interpreter;
        found.push(Tokenized { text, tokens: written.tokens, unreadable });
        if !doubts.advance() {
            return found;
        }
    }
}

struct Interpreter<'a, 'b> {
    text: &'a str,
    target: u32,
    written: Transcript<'a>,
    unreadable: Option<Mistake>,
    labels: Labels<'a>,
    doubts: &'b mut Doubts,
    /// The operator that "and" or "by" stands for, as in "multiply 13 by 2".
    verb: Option<Operator>,
}

impl Interpreter<'_, '_> {
    /// Reads the start of `rest`, and returns how many lexemes that took.
    fn read(&mut self, rest: &[Lexeme]) -> usize {
        let (lexeme, span) = (&rest[0], rest[0].span.clone());
        let has_value = self.written.has_stated_value();
        if (has_value || self.written.is_between_lines() || lexeme.kind == Kind::Step)
            && let Some(length) = self.labels.length(rest, &self.written, self.doubts)
        {
            self.written.end_line(Symbol::Break, span);
            return length;
        }
        if has_value && self.runs_together(rest) {
            self.written.end_line(Symbol::Break, span.start..span.start);
        }
        match lexeme.kind {
            Kind::Symbol(Symbol::Number(_)) => return self.number(rest),
            Kind::Symbol(Symbol::Operator(operator)) => self.operator(operator, rest),
            Kind::Colon => self.operator(Operator::Divide, rest),
            Kind::Symbol(Symbol::Equals) => self.equals(lexeme),
            Kind::Arrow => self.arrow(rest),
            Kind::Symbol(Symbol::NewLine) | Kind::Link | Kind::And | Kind::By
                if self.written.awaits_operand() => {}
            Kind::Symbol(Symbol::NewLine) => self.written.end_line(Symbol::NewLine, span),
            Kind::Symbol(Symbol::Close) => self.written.push_on_same_line(Symbol::Close, span),
            Kind::Symbol(symbol) => self.written.push(symbol, span),
            Kind::And | Kind::By => self.and(rest),
            Kind::Link => self.written.end_line(Symbol::Break, span),
            Kind::Comma | Kind::Stop | Kind::Exclamation if self.ends_line(rest) => {
                self.written.end_line(Symbol::Break, span);
            }
            _ => self.refuse(lexeme),
        }
        1
    }

    /// Whether `rest` starts a new line, though only a space separates it from a stated value.
    fn runs_together(&mut self, rest: &[Lexeme]) -> bool {
        let Some(last) = self.written.tokens.last().filter(|last| !last.symbol.is_line_end())
        else {
            return false;
        };
        if rest[0].is(Symbol::Open) {
            // In `= 8(5 − 2)`, the bracket multiplies.
            let is_spaced = last.span.end < rest[0].span.start;
            return self.doubts.settle(is_spaced);
        }
        if rest[0].is(Symbol::Operator(Operator::Subtract)) && last.span.end < rest[0].span.start {
            // The next line may start with a negative result, as in `= −3 −3 + 7`.
            let has_negative = self.written.has_negative() || self.written.is_negative();
            return has_negative && starts_sum(self.text, &rest[1..]) && self.doubts.settle(true);
        }
        let is_mixed_number = starts_proper_fraction(rest) && !self.written.is_true();
        let is_being_typed = rest.len() == 1;
        rest[0].number().is_some()
            && !is_mixed_number
            && (is_being_typed || starts_line(self.text, rest))
    }

    fn number(&mut self, rest: &[Lexeme]) -> usize {
        let Numeral { value, length } =
            likeliest_numeral(self.text, rest, &self.written, self.doubts);
        self.written.push(symbol_of(value), rest[0].span.start..rest[length - 1].span.end);
        length
    }

    /// At the start of a line, an operator carries on from the last result.
    fn operator(&mut self, operator: Operator, rest: &[Lexeme]) {
        let (symbol, span) = (Symbol::Operator(operator), rest[0].span.clone());
        if !self.written.is_between_lines() {
            return self.written.push(symbol, span);
        }
        let is_verb = matches!(after_numeral(self.text, &rest[1..]), [word, next, ..]
            if matches!(word.kind, Kind::And | Kind::By) && next.starts_operand());
        let has_object = rest.get(1).is_some_and(Lexeme::starts_operand);
        if rest[0].is_spelled && has_object && is_verb && self.doubts.settle(true) {
            self.verb = Some(operator);
        } else if operator == Operator::Subtract && self.is_sign(&rest[1..]) {
            self.written.push(symbol, span);
        } else {
            self.written.carry_value(span.start);
            self.written.push_on_same_line(symbol, span);
        }
    }

    /// Whether a minus at the start of a line is a sign, and not a subtraction from the last result.
    fn is_sign(&mut self, after: &[Lexeme]) -> bool {
        let leads_sum = starts_sum(self.text, after);
        if self.written.has_negative() {
            return self.doubts.settle(leads_sum);
        }
        let is_unknown = |size| !self.written.knows(Number::whole(size));
        leads_sum && after[0].number().is_some_and(is_unknown)
    }

    fn equals(&mut self, lexeme: &Lexeme) {
        let span = lexeme.span.clone();
        // "Is equal to" is one sign, and "= 13, that is 13 × 2" starts a line.
        if lexeme.is_spelled && self.written.has_stated_value() && self.written.is_between_lines() {
            return;
        }
        if !(lexeme.is_spelled && self.written.awaits_operand()) {
            self.written.push_on_same_line(Symbol::Equals, span);
        }
    }

    /// An arrow leads from a sum to its value, or from one line to the next.
    fn arrow(&mut self, rest: &[Lexeme]) {
        let span = rest[0].span.clone();
        let follows_sum = !self.written.tokens.is_empty()
            && !self.written.has_stated_value()
            && self.written.lone_number().is_none();
        let leads_on = rest.get(1).is_some_and(|next| {
            next.operator().is_some_and(|operator| {
                operator != Operator::Subtract || !self.written.is_negative()
            })
        });
        if follows_sum
            && !leads_on
            && (!starts_sum(self.text, &rest[1..]) || self.doubts.settle(true))
        {
            self.written.push_on_same_line(Symbol::Equals, span);
        } else {
            self.written.end_line(Symbol::Break, span);
        }
    }

    /// "9 and 4" is a sum, but "= 13 and 13 × 2" is two lines.
    fn and(&mut self, rest: &[Lexeme]) {
        let span = rest[0].span.clone();
        let could_add = !self.written.is_between_lines()
            && rest.get(1).is_some_and(Lexeme::starts_operand)
            && (self.written.lone_number().is_some() || !starts_line(self.text, &rest[1..]));
        match self.verb.take() {
            Some(operator) => self.written.push(Symbol::Operator(operator), span),
            None if rest[0].kind == Kind::By => self.refuse(&rest[0]),
            None if could_add => self.written.push(Symbol::Operator(Operator::Add), span),
            None => self.written.end_line(Symbol::Break, span),
        }
    }

    /// Whether the comma, stop or `!` that `rest` starts with is punctuation. If not, it is a stray
    /// decimal point or a factorial.
    fn ends_line(&self, rest: &[Lexeme]) -> bool {
        let (mark, next) = (&rest[0], rest.get(1));
        if mark.kind == Kind::Exclamation {
            let is_target = self.written.lone_number() == Some(Symbol::Number(self.target.into()));
            let is_operand =
                next.is_some_and(|next| next.operator().is_some() || next.is(Symbol::Equals));
            let follows_answer =
                self.written.has_stated_value() || (is_target && self.written.has_sum);
            return self.written.is_between_lines() || (follows_answer && !is_operand);
        }
        let is_before_digit =
            next.is_some_and(|next| mark.touches(next) && next.number().is_some());
        let could_be_decimal =
            is_before_digit && self.text[mark.span.start..].starts_with([',', '.']);
        !could_be_decimal || (self.written.has_stated_value() && starts_line(self.text, &rest[1..]))
    }

    fn refuse(&mut self, lexeme: &Lexeme) {
        let key = match &self.text[lexeme.span.clone()] {
            "**" => Some("rules.syntax.power"),
            text => text.chars().next().and_then(signs::refusal),
        };
        let key = key.unwrap_or("rules.syntax.unknown");
        self.unreadable.get_or_insert_with(|| Mistake::at(self.text, lexeme.span.clone(), key));
    }
}
