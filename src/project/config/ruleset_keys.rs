//! The keys of a `[ruleset.…]` table that change its settings, each with the code that reads it.
//!
//! To add a key, add a row to [`KEYS_OF_DEALING`] or [`KEYS_OF_PLAY`], and a field to [`Settings`].
//! The compiler then asks for the field in the rules text (`src/puzzle/rules_text.rs`), and tests
//! ask for the key in `docs/manual/rulesets.md` and `tests/core/ruleset-keys.tsv`.

use super::{ratings, stages, tiles};
use crate::common::diagnostic::{Diagnostic, Result};
use crate::input::{Field, Table};
use crate::puzzle::{
    Game, MAX_NEAR, MAX_TARGET, Operator, Operators, Ruleset, RulesetError, Scoring, Settings,
    StepResults, TIME_LIMITS, TileSource,
};

/// Stores one key's value in the settings.
type Reader = fn(&mut Settings, &Field) -> Result<()>;

/// The keys that choose the boards. They are applied first, in this order. `game` must lead, because
/// a change of game resets inherited settings, and must not reset what the table itself says.
const KEYS_OF_DEALING: &[(&str, Reader)] = &[
    ("game", |s, field| game(field).map(|game| s.set_game(game))),
    ("tile_count", |s, field| set(&mut s.tile_count, tiles::tile_count(field))),
    ("tile_range", |s, field| set(&mut s.tile_source, tiles::source(field))),
    ("deck", |s, field| set(&mut s.tile_source, tiles::source(field))),
    ("groups", |s, field| set(&mut s.tile_source, tiles::source(field))),
    ("operators", |s, field| set(&mut s.operators, operators(field))),
    ("step_results", |s, field| set(&mut s.step_results, step_results(field))),
    ("use_all", |s, field| set(&mut s.use_all, field.boolean())),
    ("target_range", |s, field| set(&mut s.target_range, field.range(1..=MAX_TARGET))),
    ("unique", |s, field| set(&mut s.unique, field.boolean())),
    ("allow_plain_sum", |s, field| set(&mut s.allow_plain_sum, field.boolean())),
    ("allow_leftmost", |s, field| set(&mut s.allow_leftmost, field.boolean())),
    ("rating", |s, field| set(&mut s.ratings, ratings::read(field))),
    ("stages", |s, field| set(&mut s.stages, stages::read(field, &table_keys()))),
];

/// The keys that change only how a board is played. `scoring` resets `near`, and so comes before it.
const KEYS_OF_PLAY: &[(&str, Reader)] = &[
    ("scoring", |s, field| scoring(field).map(|scoring| s.set_scoring(scoring))),
    ("near", |s, field| set(&mut s.near, near(field))),
    ("time_limit", |s, field| set(&mut s.time_limit, time_limit(field))),
];

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not an operator\nchoose from + - * /")]
pub struct NotAnOperator(char);

/// The name of every key that [`apply`] reads.
fn names() -> impl Iterator<Item = &'static str> {
    KEYS_OF_DEALING.iter().chain(KEYS_OF_PLAY).map(|(name, _)| *name)
}

/// Whether a ruleset's `table` has a key that chooses the boards.
pub fn has_key_of_dealing(table: &Table) -> bool {
    KEYS_OF_DEALING.iter().any(|(name, _)| table.field(name).is_some())
}

/// Every key of a `[ruleset.…]` table. The two that are not settings are read in `rulesets.rs`.
pub fn table_keys() -> Vec<&'static str> {
    ["extends", "title"].into_iter().chain(names()).collect()
}

/// Applies the keys in `table`, the body of `definition`, to the inherited `settings`.
pub fn apply(mut settings: Settings, definition: &Field, table: &Table) -> Result<Ruleset> {
    // Only one of the three keys for tiles may be given.
    tiles::source_field(table)?;
    for (name, read) in KEYS_OF_DEALING.iter().chain(KEYS_OF_PLAY) {
        table.get(name, |field| read(&mut settings, field))?;
    }
    // The core cannot tell a `near` that is at its default from none at all.
    if let Some(near) = table.field("near").filter(|_| settings.scoring != Scoring::Nearest) {
        return Err(near.error(RulesetError::NearScoring));
    }
    if table.field("stages").is_none() {
        // A key that every inherited stage overrides is meant to replace their values.
        for key in stages::overridden_keys(table, &settings.stages) {
            settings.stages.iter_mut().for_each(|stage| _ = stages::unset(stage, &key));
        }
    }
    Ruleset::new(settings.clone()).map_err(|error| locate(error, &settings, definition, table))
}

/// Points `error` at the key that caused it, which is in a stage if the error is about one.
fn locate(
    error: RulesetError,
    settings: &Settings,
    definition: &Field,
    table: &Table,
) -> Diagnostic {
    let (cause, index) = match error {
        RulesetError::Stage { index, cause } => (*cause, Some(index)),
        _ => (error, None),
    };
    let stage = index.map(|index| &settings.stages[index]);
    let tile_count = stage.and_then(|stage| stage.tile_count).unwrap_or(settings.tile_count);
    let tile_source = stage.and_then(|stage| stage.tile_source.as_ref());
    let diagnostic = match (cause, tile_source.unwrap_or(&settings.tile_source)) {
        (RulesetError::GroupTotal, TileSource::Groups(groups)) => {
            tiles::wrong_total(groups, tile_count, index)
        }
        _ => error.into(),
    };
    // If the tiles are inherited, a mismatch with their number must come from `tile_count`.
    let is_mismatch = matches!(cause, RulesetError::GroupTotal | RulesetError::DeckSize);
    let culprit = |table: &Table| {
        let field = table.field(cause.key()).or(table.field("tile_count").filter(|_| is_mismatch));
        field.map(Field::location)
    };
    let own_stage = index.zip(table.field("stages")).map(|(at, list)| list.items().remove(at));
    let location = match own_stage {
        Some(item) => {
            Table::inside(&item).ok().as_ref().and_then(culprit).or(Some(item.location()))
        }
        None => culprit(table),
    };
    diagnostic.at(location.unwrap_or_else(|| definition.key_location()))
}

fn set<T>(setting: &mut T, value: Result<T>) -> Result<()> {
    *setting = value?;
    Ok(())
}

pub fn game(field: &Field) -> Result<Game> {
    let names: Vec<String> = Game::ALL.iter().map(|game| format!("\"{game}\"")).collect();
    Game::from_name(&field.keyword()?).ok_or_else(|| field.must_be(names.join(" or ")))
}

fn operators(field: &Field) -> Result<Operators> {
    let signs: Result<String> = field.items().iter().map(Field::text).collect();
    parse_operators(&signs?).map_err(|error| field.error(error))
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

fn near(field: &Field) -> Result<[u32; 2]> {
    let distances = field.range(1..=MAX_NEAR).ok().filter(|near| near.start() < near.end());
    let expected = format!("two distances from 1 to {MAX_NEAR}, the smaller first, as in [10, 25]");
    distances.map(|near| near.into_inner().into()).ok_or_else(|| field.must_be(expected))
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
            let lines = setting.replace("; ", "\n");
            let source = Source { path: name.to_owned(), text: format!("[example]\n{lines}") };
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
        let page = include_str!("../../../docs/manual/rulesets.md");
        let first_cells = page.lines().filter_map(|line| line.split('|').nth(1));
        let documented: String = first_cells.collect();
        for name in names() {
            assert!(
                documented.contains(&format!("`{name}`")),
                "docs/manual/rulesets.md lacks `{name}`"
            );
        }
    }
}
