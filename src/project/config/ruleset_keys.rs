//! The keys of a `[ruleset.…]` table that change its settings, each with the code that reads it.
//!
//! To add a key, add a row to [`KEYS`] and a field to [`Settings`]. The compiler then asks for the
//! field in the rules text (`src/puzzle/rules_text.rs`), and tests ask for the key in
//! `docs/rulesets.md` and `tests/core/ruleset-keys.tsv`.

use super::tiles;
use crate::common::diagnostic::{Diagnostic, Result};
use crate::input::{Field, Table};
use crate::puzzle::{
    Game, MAX_TARGET, MAX_TILES, MIN_TILES, Operator, Operators, Ratings, Ruleset, RulesetError,
    Scoring, Settings, StepResults, TIME_LIMITS, TileSource,
};

/// Stores one key's value in the settings.
type Reader = fn(&mut Settings, &Field) -> Result<()>;

/// Keys are applied in this order. `game` must stay first, because it resets the inherited settings
/// that the new game cannot have, and must not reset what the table itself says.
const KEYS: &[(&str, Reader)] = &[
    ("game", |s, field| game(field).map(|game| s.set_game(game))),
    ("tile_count", |s, field| set(&mut s.tile_count, tile_count(field))),
    ("tile_range", |s, field| set(&mut s.tile_source, tiles::range(field).map(TileSource::Pool))),
    ("deck", |s, field| set(&mut s.tile_source, tiles::deck(field).map(TileSource::Pool))),
    ("groups", |s, field| set(&mut s.tile_source, tiles::groups(field).map(TileSource::Groups))),
    ("operators", |s, field| set(&mut s.operators, operators(field))),
    ("step_results", |s, field| set(&mut s.step_results, step_results(field))),
    ("use_all", |s, field| set(&mut s.use_all, field.boolean())),
    ("target_range", |s, field| set(&mut s.target_range, field.range(1..=MAX_TARGET))),
    ("unique", |s, field| set(&mut s.unique, field.boolean())),
    ("allow_plain_sum", |s, field| set(&mut s.allow_plain_sum, field.boolean())),
    ("allow_leftmost", |s, field| set(&mut s.allow_leftmost, field.boolean())),
    ("rating", |s, field| set(&mut s.ratings, ratings(field))),
    ("scoring", |s, field| set(&mut s.scoring, scoring(field))),
    ("time_limit", |s, field| set(&mut s.time_limit, time_limit(field))),
];

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not an operator\nchoose from + - * /")]
pub struct NotAnOperator(char);

/// The name of every key that [`apply`] reads.
pub fn names() -> impl Iterator<Item = &'static str> {
    KEYS.iter().map(|(name, _)| *name)
}

/// Applies the keys in `table`, the body of `definition`, to the inherited `settings`.
pub fn apply(mut settings: Settings, definition: &Field, table: &Table) -> Result<Ruleset> {
    // Only one of the three keys for tiles may be given.
    tiles::source_field(table)?;
    for (name, read) in KEYS {
        table.get(name, |field| read(&mut settings, field))?;
    }
    Ruleset::new(settings.clone()).map_err(|error| {
        let (fault, field): (Diagnostic, _) = match (error, &settings.tile_source) {
            // If the groups are inherited, the mismatch must come from `tile_count`.
            (RulesetError::GroupTotal, TileSource::Groups(groups)) => (
                tiles::wrong_total(groups, settings.tile_count),
                table.field(error.key()).or_else(|| table.field("tile_count")),
            ),
            _ => (error.into(), table.field(error.key())),
        };
        match field {
            Some(field) => field.error(fault),
            None => definition.key_error(fault),
        }
    })
}

fn set<T>(setting: &mut T, value: Result<T>) -> Result<()> {
    *setting = value?;
    Ok(())
}

pub fn game(field: &Field) -> Result<Game> {
    let names: Vec<String> = Game::ALL.iter().map(|game| format!("\"{game}\"")).collect();
    Game::from_name(&field.keyword()?).ok_or_else(|| field.must_be(names.join(" or ")))
}

fn tile_count(field: &Field) -> Result<usize> {
    Ok(field.number(MIN_TILES as u32..=MAX_TILES as u32)? as usize)
}

fn operators(field: &Field) -> Result<Operators> {
    let signs: Result<String> = field.items().iter().map(Field::text).collect();
    parse_operators(&signs?).map_err(|fault| field.error(fault))
}

/// Reads signs such as `+-` or `+, ×`.
pub fn parse_operators(signs: &str) -> Result<Operators, NotAnOperator> {
    let signs = signs.chars().filter(|sign| !sign.is_whitespace() && *sign != ',');
    signs.map(|sign| Operator::from_sign(sign).ok_or(NotAnOperator(sign))).collect()
}

fn step_results(field: &Field) -> Result<StepResults> {
    StepResults::from_name(&field.keyword()?)
        .ok_or_else(|| field.must_be("\"positive\", \"whole\" or \"any\""))
}

fn scoring(field: &Field) -> Result<Scoring> {
    Scoring::from_name(&field.keyword()?).ok_or_else(|| field.must_be("\"exact\" or \"nearest\""))
}

fn ratings(field: &Field) -> Result<Ratings> {
    let (lowest, highest) = Ratings::SCALE.into_inner();
    let expected =
        format!("a number from {lowest} to {highest}, or a list of them, as in [1, 2, 3]");
    let rating = |item: &Field| {
        let number = item.number(lowest.into()..=highest.into());
        number.map(|number| number as u8).map_err(|_| item.must_be(&expected))
    };
    let listed: Result<Vec<u8>> = field.items().iter().map(rating).collect();
    Ratings::new(listed?).ok_or_else(|| field.must_be(expected))
}

fn time_limit(field: &Field) -> Result<Option<u32>> {
    if matches!(field.boolean(), Ok(false)) {
        return Ok(None);
    }
    let (least, most) = TIME_LIMITS.into_inner();
    let expected = format!("a number of seconds from {least} to {most}, or false for no clock");
    field.number(TIME_LIMITS).map(Some).map_err(|_| field.must_be(expected))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Source;

    /// `tests/core/wasm.rs` reads the same examples, to show that the committed wasm knows each key.
    #[test]
    fn every_key_has_an_example_that_survives_the_rules_text() {
        let examples = include_str!("../../../tests/core/ruleset-keys.tsv");
        let base: Ruleset = "reach.4.1-10.asm.positive.some.10-60".parse().unwrap();
        for name in names() {
            let row = examples.lines().find(|row| row.starts_with(&format!("{name} =")));
            let row = row.unwrap_or_else(|| panic!("tests/core/ruleset-keys.tsv lacks `{name}`"));
            let (setting, text) = row.split_once('\t').unwrap();
            let source = Source { path: name.to_owned(), text: format!("[example]\n{setting}") };
            let file = Table::parse(&source).unwrap();
            let definition = file.field("example").unwrap();
            let table = Table::inside(definition).unwrap();
            let ruleset = apply(base.settings().clone(), definition, &table).unwrap();
            assert_ne!(ruleset, base, "`{setting}` changes nothing");
            assert_eq!(ruleset.to_string(), text);
            assert_eq!(text.parse::<Ruleset>().ok(), Some(ruleset), "`{text}` is not read back");
        }
    }

    #[test]
    fn every_key_is_documented() {
        let page = include_str!("../../../docs/rulesets.md");
        let first_cells = page.lines().filter_map(|line| line.split('|').nth(1));
        let documented: String = first_cells.collect();
        for name in names() {
            assert!(documented.contains(&format!("`{name}`")), "docs/rulesets.md lacks `{name}`");
        }
    }
}
