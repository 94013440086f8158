//! Recognises what people put before a line of working, where it could also be arithmetic.

use super::asides;
use super::doubts::Doubts;
use super::lexeme::{Kind, Lexeme};
use super::lookahead::starts_sum;
use super::numerals::{Numeral, numerals};
use super::transcript::Transcript;
use crate::puzzle::Operator;
use crate::puzzle::answer::signs::Symbol;

pub struct Labels<'a> {
    text: &'a str,
    target: u32,
    last_line_number: i64,
    has_bullets: bool,
}

impl<'a> Labels<'a> {
    pub fn new(text: &'a str, target: u32) -> Self {
        Self { text, target, last_line_number: 0, has_bullets: false }
    }

    /// The length of the line number, bullet, caption or remark that `rest` starts with.
    pub fn length(
        &mut self,
        rest: &[Lexeme],
        written: &Transcript,
        doubts: &mut Doubts,
    ) -> Option<usize> {
        if written.is_in_brackets() {
            return None;
        }
        if self.is_bullet(rest, written.has_sum) {
            self.has_bullets = true;
            return Some(1);
        }
        self.target_label(rest, written.has_sum, doubts)
            .or_else(|| self.numbering(rest, doubts))
            .or_else(|| asides::caption(rest))
            .or_else(|| asides::remark(rest, self.target, written.has_sum))
    }

    /// The length of the target and a colon before the working. `26:2` may also be scratch work.
    fn target_label(&self, rest: &[Lexeme], has_begun: bool, doubts: &mut Doubts) -> Option<usize> {
        let Numeral { value, length } = *numerals(self.text, rest).first()?;
        let [colon, next, ..] = &rest[length..] else { return None };
        let is_label = colon.kind == Kind::Colon && value == self.target.into() && !has_begun;
        (is_label && doubts.settle(!colon.touches(next))).then_some(length + 1)
    }

    /// The length of a label such as `1.`, `2)`, `(3)`, `a)` or `Step 4`.
    fn numbering(&mut self, rest: &[Lexeme], doubts: &mut Doubts) -> Option<usize> {
        let [first, second, third, ..] = rest else { return None };
        let next = Some(self.last_line_number + 1);
        let is_heading = first.touches(second) && !second.touches(third);
        let (is_label, length) = match (first.kind, second.kind) {
            (Kind::Step, Kind::Symbol(Symbol::Number(_))) => {
                let is_dash = third.operator() == Some(Operator::Subtract) && !third.is_spelled;
                let has_mark = is_dash || third.kind == Kind::Colon || third.is(Symbol::Close);
                (true, 2 + usize::from(has_mark))
            }
            (Kind::Symbol(Symbol::Open), _) => {
                let is_next = second.number() == next && third.is(Symbol::Close);
                let leads_sum = is_next && starts_sum(self.text, &rest[3..]);
                (leads_sum && doubts.settle(true), 3)
            }
            (_, Kind::Symbol(Symbol::Close)) => (first.is_spelled || first.number().is_some(), 2),
            (Kind::Symbol(Symbol::Number(_)), Kind::Stop) => {
                (first.number() == next && is_heading && !third.is(Symbol::NewLine), 2)
            }
            (Kind::Symbol(Symbol::Number(_)), Kind::Colon) => {
                (first.number() == next && is_heading && doubts.settle(true), 2)
            }
            _ => return None,
        };
        if is_label && first.number().or(second.number()) == next {
            self.last_line_number += 1;
        }
        is_label.then_some(length)
    }

    /// A dash or a star is a bullet only in a list that starts with the working's first sum.
    fn is_bullet(&self, rest: &[Lexeme], has_begun: bool) -> bool {
        let [marker, next, ..] = rest else { return false };
        let (before, after) = self.text.split_at(marker.span.start);
        let is_at_margin = before.trim_end_matches(' ').bytes().last().is_none_or(|end| end < b' ');
        let opens_list = || {
            let leads_line = next.is_spelled || starts_sum(self.text, &rest[1..]);
            !has_begun && leads_line && self.text.trim_ascii().contains('\n')
        };
        is_at_margin
            && after.starts_with(['-', '–', '*', '•', '·', '・', '>'])
            && marker.kind != Kind::Arrow
            && (!marker.touches(next) || !after.starts_with(['-', '–']))
            && (self.has_bullets || opens_list())
    }
}
