//! Recognises working: sums written one under another. Markdown would run its lines together, make
//! a bullet of `- 6 = 389`, and make a heading of whatever is above a line of dashes.

use std::collections::BTreeSet;
use std::ops::Range;

use super::masks::mask;
use super::multiplication::BLANKS;

const OPERATORS: [char; 11] = ['+', '-', '−', '–', '*', '×', 'x', '·', '/', '÷', '='];
const BULLETS: [char; 3] = ['-', '+', '*'];
/// A sum may have a label or a remark, as in `Step 2: 100 - 6 = 94`. A line with more words or
/// characters than these is taken for wrapped prose.
const MOST_WORDS: usize = 3;
const LONGEST_WITH_WORDS: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Blank,
    Prose,
    /// An item of a real list.
    Item,
    /// A sum, or a number.
    Sum,
    /// A line that goes on from the result above it, such as `- 6 = 389`.
    Step,
    /// The line that is drawn above the answer of a column sum.
    Underline,
}

struct Line<'a> {
    /// The line without its indent and its quotation marks.
    text: &'a str,
    /// The byte at which `text` starts.
    start: usize,
    indent: usize,
    kind: Kind,
}

/// The places at which a text's working needs help.
pub struct Working {
    /// The bytes that would be read as a bullet or as a heading's underline.
    signs: Vec<usize>,
    /// The bytes of the line ends that are to be kept.
    breaks: BTreeSet<usize>,
}

impl Working {
    pub fn find(text: &str) -> Self {
        let lines = classified_lines(text);
        let is_working = |at: usize| lines.get(at).is_some_and(Line::is_working);
        let is_joined = |at: usize| {
            is_working(at) && is_working(at + 1) && belong_together(&lines[at], &lines[at + 1])
        };
        let mut breaks = BTreeSet::new();
        for (at, line) in lines.iter().enumerate() {
            let is_step = |at: usize| lines.get(at).is_some_and(|line| line.kind == Kind::Step);
            let is_before_working = is_joined(at + 1) || is_step(at + 1);
            let is_last_of_working = is_step(at) || at.checked_sub(1).is_some_and(is_joined);
            if is_joined(at) || is_before_working || is_last_of_working {
                breaks.extend(text[line.start..].find('\n').map(|length| line.start + length));
            }
        }
        let signs = lines.iter().filter(|line| matches!(line.kind, Kind::Step | Kind::Underline));
        Self { signs: signs.map(|line| line.start).collect(), breaks }
    }

    pub fn mask_signs(&self, text: &mut String) {
        self.signs.iter().for_each(|&at| mask(text, at));
    }

    /// Whether a line end that is to be kept lies in `span`.
    pub fn breaks_in(&self, span: Range<usize>) -> bool {
        self.breaks.range(span).next().is_some()
    }
}

impl Line<'_> {
    fn is_working(&self) -> bool {
        matches!(self.kind, Kind::Sum | Kind::Step | Kind::Underline)
    }
}

/// Two numbers may meet by chance in wrapped prose, and a long sum may be wrapped at a sign.
fn belong_together(above: &Line, below: &Line) -> bool {
    let is_wrapped = match above.text.trim_end_matches('*') {
        text if text.ends_with('=') => !below.text.contains('='),
        text => text.ends_with(OPERATORS) && !text.ends_with('x'),
    };
    let has_sign = |line: &Line| line.text.contains(OPERATORS);
    !(above.kind == Kind::Sum && is_wrapped) && (has_sign(above) || has_sign(below))
}

fn classified_lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut start = 0;
    for line in text.split('\n') {
        let inside = line.trim_start_matches([' ', '\t', '>']);
        let indent = line.len() - inside.len();
        lines.push(Line {
            text: inside.trim_end(),
            start: start + indent,
            indent,
            kind: Kind::Blank,
        });
        start += line.len() + 1;
    }
    let mut last_written = None;
    for at in 0..lines.len() {
        if !lines[at].text.is_empty() {
            let above = last_written.map(|above| (&lines[above], above + 1 == at));
            lines[at].kind = classify(&lines[at], above, lines.get(at + 1));
            last_written = Some(at);
        }
    }
    lines
}

/// `above` is the last line that is not blank, and whether it touches `line`.
fn classify(line: &Line, above: Option<(&Line, bool)>, below: Option<&Line>) -> Kind {
    let touching = above.filter(|(_, touches)| *touches).map(|(above, _)| above);
    let below = below.map_or("", |below| below.text);
    let is_underline = ['-', '='].iter().any(|&sign| line.text.chars().all(|c| c == sign));
    if is_underline && touching.is_some_and(|above| above.kind == Kind::Step) && is_sum(below) {
        return Kind::Underline;
    }
    if !has_bullet(line.text) {
        return match line.text {
            text if is_numbered_item(text) => Kind::Item,
            text if is_step(text) => Kind::Step,
            text if is_sum(text) => Kind::Sum,
            _ => Kind::Prose,
        };
    }
    let goes_on = match above {
        Some((above, _)) if above.kind == Kind::Item && above.indent >= line.indent => false,
        _ if touching.is_some_and(|above| goes_on_from(above, line)) => true,
        Some((above, _)) if above.text.ends_with(char::is_numeric) => is_step(line.text),
        // With no number above, lines that have the same bullet are more likely a list.
        _ => is_step(line.text) && !(has_bullet(below) && below[..1] == line.text[..1]),
    };
    if goes_on { Kind::Step } else { Kind::Item }
}

/// Whether `line`, which has a bullet, goes on from the sum directly `above` it. A lone number above
/// several sums is more likely the heading of a list of ways to make it.
fn goes_on_from(above: &Line, line: &Line) -> bool {
    let is_one_number = is_number(&line.text[1..]);
    above.is_working()
        && is_bare_sum(above.text)
        && !above.text.ends_with(':')
        && is_sum(line.text)
        && (above.text.contains('=') || is_one_number)
}

fn has_bullet(text: &str) -> bool {
    text.strip_prefix(BULLETS).is_some_and(|rest| rest.starts_with([' ', '\t']))
}

fn is_numbered_item(text: &str) -> bool {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.len() < text.len() && (rest.starts_with(". ") || rest.starts_with(") "))
}

/// Whether `text` is a sign, one number and a result, which makes no sense as a sum of its own.
fn is_step(text: &str) -> bool {
    let sides = text.strip_prefix(OPERATORS).and_then(|rest| rest.split_once('='));
    sides.is_some_and(|(operand, result)| is_number(operand) && is_bare_sum(result))
}

/// Whether `text` is one number, such as `6`, `2.5` or `1 000`.
fn is_number(text: &str) -> bool {
    text.trim().starts_with(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || c == '.' || c == ',')
}

fn is_sum(text: &str) -> bool {
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.chars().count() > 1);
    let is_labelled = text.contains(char::is_numeric)
        && text.contains('=')
        && !text.starts_with(['#', '|'])
        && text.chars().count() <= LONGEST_WITH_WORDS
        && words.count() <= MOST_WORDS;
    is_labelled || is_bare_sum(text)
}

/// Whether `text` has a number and no words.
fn is_bare_sum(text: &str) -> bool {
    let is_arithmetic = |c: char| {
        c.is_numeric()
            || c.is_whitespace()
            || OPERATORS.contains(&c)
            || BLANKS.contains(&c)
            || "()[].,:%^!`√→≈✓".contains(c)
    };
    text.contains(char::is_numeric) && text.chars().all(is_arithmetic)
}
