//! A mistake in a typed answer, with the bytes of the text that it covers.

use core::ops::Range;

use super::VerdictKind;
use crate::puzzle::Message;

#[derive(Clone, Debug)]
pub struct Mistake {
    pub kind: VerdictKind,
    pub message: Message,
    pub span: Range<usize>,
}

impl Mistake {
    /// A syntax error. Its message can quote the span as `{text}`, and give the span's `{position}`
    /// in its line.
    pub fn at(text: &str, span: Range<usize>, key: &'static str) -> Self {
        let mut position = 1_usize;
        for (at, character) in text.get(..span.start).unwrap_or_default().char_indices() {
            position = match character {
                '\n' | ';' => 1,
                ',' if text[at..].starts_with(", ") => 1,
                ' ' if position == 1 => 1,
                _ => position + 1,
            };
        }
        let message = Message::new(key)
            .with("text", text.get(span.clone()).unwrap_or_default())
            .with("position", position);
        Self { kind: VerdictKind::Syntax, message, span }
    }

    pub fn over_limit(span: Range<usize>, key: &'static str, limit: usize) -> Self {
        Self { kind: VerdictKind::Syntax, message: Message::new(key).with("limit", limit), span }
    }
}
