//! The key `stages`, which makes a ruleset deal a set.

use super::{ratings, tiles};
use crate::common::diagnostic::{Location, Result};
use crate::input::{Field, Table};
use crate::puzzle::{MAX_TARGET, RulesetError, STAGE_COUNTS, Stage};

/// The keys of a ruleset that a stage may set too.
const KEYS: [&str; 7] =
    ["tile_count", "tile_range", "deck", "groups", "target_range", "rating", "unique"];
const EXAMPLE: &str = "[{ target_range = [10, 50] }, { target_range = [51, 99] }]";

#[derive(Debug, thiserror::Error)]
#[error(
    "a stage cannot set `{0}`, but only {keys}\nmove it out of the stage, and above any `[[…stages]]` heading",
    keys = KEYS.join(", ")
)]
struct NotForStages(String);

/// Reads a list of stages, or `false` for none. `outer_keys` are a ruleset's, which fall into the
/// last stage if they are written below its heading.
pub fn read(list: &Field, outer_keys: &[&str]) -> Result<Vec<Stage>> {
    if matches!(list.boolean(), Ok(false)) {
        return Ok(Vec::new());
    }
    if list.is_table() {
        return Err(list.must_be(format!(
            "a list such as {EXAMPLE}\nfor a heading, give each stage two pairs of brackets: `[[…stages]]`"
        )));
    }
    let items = list.items();
    if let Some(item) = items.iter().find(|item| !item.is_table()) {
        return Err(item.must_be(format!("a list such as {EXAMPLE}, or false for no stages")));
    }
    let stages: Vec<Stage> =
        items.iter().map(|item| stage(item, outer_keys)).collect::<Result<_>>()?;
    if !STAGE_COUNTS.contains(&stages.len()) {
        let first_surplus = items.get(*STAGE_COUNTS.end());
        return Err(first_surplus.unwrap_or(list).error(RulesetError::StageCount));
    }
    Ok(stages)
}

fn stage(item: &Field, outer_keys: &[&str]) -> Result<Stage> {
    let table = Table::inside(item)?;
    let is_outer = |key: &str| outer_keys.contains(&key) && !KEYS.contains(&key);
    if let Some(field) = table.fields().find(|field| is_outer(&field.name())) {
        return Err(field.key_error(NotForStages(field.name())));
    }
    let table = table.allowing(&KEYS)?;
    Ok(Stage {
        tile_count: table.get("tile_count", tiles::tile_count)?,
        tile_source: tiles::source_field(&table)?.map(tiles::source).transpose()?,
        target_range: table.get("target_range", |field| field.range(1..=MAX_TARGET))?,
        ratings: table.get("rating", ratings::read)?,
        unique: table.get("unique", Field::boolean)?,
        ..Stage::default()
    })
}

/// Where each stage of `list` is written.
pub fn locations(list: &Field) -> Vec<Location> {
    list.items().iter().map(Field::location).collect()
}

/// The keys in a ruleset's `table` that choose no board, because all of its `stages` override them.
pub fn overridden_keys(table: &Table, stages: &[Stage]) -> Vec<String> {
    let is_overridden =
        |key: &String| !stages.is_empty() && stages.iter().all(|it| unset(&mut it.clone(), key));
    table.fields().map(Field::name).filter(is_overridden).collect()
}

/// Makes `stage` follow its ruleset's `key`. Returns whether the stage had a value of its own.
pub fn unset(stage: &mut Stage, key: &str) -> bool {
    match key {
        "tile_count" => stage.tile_count.take().is_some(),
        "tile_range" | "deck" | "groups" => stage.tile_source.take().is_some(),
        "target_range" => stage.target_range.take().is_some(),
        "rating" => stage.ratings.take().is_some(),
        "unique" => stage.unique.take().is_some(),
        _ => false,
    }
}
