//! Sets boards in YAML front matter. No library edits YAML and keeps its comments, so this replaces
//! only the entry of one ruleset. It writes JSON, which is valid anywhere in YAML.

use std::collections::BTreeMap;
use std::ops::Range;

use serde_json::{Value, json};

use super::day::{BoardIndex, HandSet};
use crate::common::diagnostic::Result;
use crate::input::{Field, Source, Syntax, Table};
use crate::puzzle::Board;

/// The text of `source` with `boards` set for the ruleset `name`. `settings` are the bytes of the
/// YAML, and `earlier` is what they set for that ruleset so far.
pub fn with_boards(
    source: &Source,
    settings: Range<usize>,
    name: &str,
    earlier: Option<&HandSet>,
    boards: &BTreeMap<BoardIndex, Board>,
) -> Result<String> {
    let mut all: BTreeMap<_, _> = earlier.into_iter().flat_map(HandSet::indexed_boards).collect();
    all.extend(boards);
    let value = match all.keys().copied().eq(0..all.len()) {
        true => Value::from_iter(all.values().map(Board::to_string)),
        false => all.iter().map(|(index, board)| (index.to_string(), board.to_string())).collect(),
    };
    let table = Table::parse_part(source, settings.clone(), Syntax::Yaml)?;
    let (span, text) = match table.field("boards") {
        None => (settings.end..settings.end, format!("boards:\n  {name}: {value}\n")),
        Some(field) => {
            let rulesets = if field.is_blank() { Vec::new() } else { field.members()? };
            match (rulesets.iter().find(|ruleset| ruleset.name() == name), rulesets.first()) {
                (Some(ruleset), _) => replace_value(source, ruleset, &value),
                (None, Some(first)) => insert_before(source, first, name, &value),
                (None, None) => replace_value(source, field, &json!({ name: value })),
            }
        }
    };
    Ok([&source.text[..span.start], &text, &source.text[span.end..]].concat())
}

fn replace_value(source: &Source, field: &Field, value: &Value) -> (Range<usize>, String) {
    let key = field.key_span();
    let colon = key.end + source.text[key.end..].find(':').unwrap_or(0);
    let end = if field.is_blank() && field.span().is_empty() { 0 } else { field.span().end };
    (colon..end.max(colon + 1), format!(": {value}"))
}

fn insert_before(
    source: &Source,
    first: &Field,
    name: &str,
    value: &Value,
) -> (Range<usize>, String) {
    let at = first.key_span().start;
    let before = &source.text[..at];
    let text = match before.trim_end().ends_with('{') {
        true => format!("\"{name}\": {value}, "),
        false => format!("{name}: {value}\n{}", before.rsplit('\n').next().unwrap_or_default()),
    };
    (at..at, text)
}
