//! How many tiles a board has, and where they come from: `tile_range`, `deck` or `groups`.

use std::ops::RangeInclusive;

use crate::common::diagnostic::{Diagnostic, Result};
use crate::input::{Field, Table};
use crate::puzzle::{
    MAX_TILE, MAX_TILES, MIN_TILES, RulesetError, TileGroup, TilePool, TileSource,
};

const SOURCES: [&str; 3] = ["tile_range", "deck", "groups"];
const GROUP_KEYS: [&str; 3] = ["count", "tile_range", "deck"];
const EXAMPLE: &str = "{ count = 2, deck = [25, 50, 75, 100] }";

#[derive(Debug, thiserror::Error)]
enum TilesError {
    #[error("tiles come from `{0}` or from `{1}`, not both")]
    TwoSources(String, String),
    #[error("this group has no {0}\na group looks like {EXAMPLE}")]
    MissingKey(&'static str),
    #[error("this group's `count` goes up to {count}, but its deck has only {cards}")]
    ShortDeck { count: usize, cards: usize },
    #[error(
        "{in_stage}the counts of the groups add up to {total}, but `tile_count` is {tile_count}\nchange a count, or `tile_count`"
    )]
    WrongTotal { in_stage: String, total: String, tile_count: usize },
}

/// The error for groups whose counts cannot add up to the number of tiles. `stage` counts from 0.
pub fn wrong_total(groups: &[TileGroup], tile_count: usize, stage: Option<usize>) -> Diagnostic {
    let total = match TileGroup::total(groups).into_inner() {
        (fewest, most) if fewest == most => most.to_string(),
        (fewest, most) => format!("between {fewest} and {most}"),
    };
    let in_stage = stage.map(|index| format!("in stage {}, ", index + 1)).unwrap_or_default();
    TilesError::WrongTotal { in_stage, total, tile_count }.into()
}

/// The table's `tile_range`, `deck` or `groups`. To have more than one of them is an error.
pub fn source_field<'t, 'a>(table: &'t Table<'a>) -> Result<Option<&'t Field<'a>>> {
    let mut given = SOURCES.iter().filter_map(|key| table.field(key));
    match (given.next(), given.next()) {
        (Some(first), Some(second)) => {
            Err(second.key_error(TilesError::TwoSources(first.name(), second.name())))
        }
        (only, _) => Ok(only),
    }
}

pub fn tile_count(field: &Field) -> Result<usize> {
    Ok(field.number(MIN_TILES as u32..=MAX_TILES as u32)? as usize)
}

/// Reads a field that [`source_field`] found.
pub fn source(field: &Field) -> Result<TileSource> {
    match field.name().as_str() {
        "groups" => groups(field).map(TileSource::Groups),
        _ => pool(field).map(TileSource::Pool),
    }
}

fn pool(field: &Field) -> Result<TilePool> {
    if field.name() == "deck" { deck(field) } else { range(field) }
}

fn range(field: &Field) -> Result<TilePool> {
    field.range(1..=MAX_TILE).map(TilePool::Range)
}

fn deck(field: &Field) -> Result<TilePool> {
    let cards: Result<_> = field.items().iter().map(|card| card.number(1..=MAX_TILE)).collect();
    cards.map(TilePool::Deck)
}

fn groups(list: &Field) -> Result<Vec<TileGroup>> {
    let items = list.items();
    let invalid = if items.is_empty() { Some(list) } else { items.iter().find(|i| !i.is_table()) };
    match invalid {
        Some(field) => Err(field.must_be(format!("a list of groups such as {EXAMPLE}"))),
        None => items.iter().map(group).collect(),
    }
}

fn group(item: &Field) -> Result<TileGroup> {
    let table = Table::inside(item)?.allowing(&GROUP_KEYS)?;
    let count =
        table.get("count", count)?.ok_or_else(|| item.error(TilesError::MissingKey("`count`")))?;
    let source = source_field(&table)?
        .ok_or_else(|| item.error(TilesError::MissingKey("`deck` or `tile_range`")))?;
    let (most, cards) = (*count.end(), source.items().len());
    TileGroup::new(count, pool(source)?).map_err(|error| match error {
        RulesetError::DeckSize if cards < most => {
            source.error(TilesError::ShortDeck { count: most, cards })
        }
        _ => table.field(error.key()).unwrap_or(item).error(error),
    })
}

fn count(field: &Field) -> Result<RangeInclusive<usize>> {
    let range = field.range(0..=u32::MAX).map_err(|_| {
        field.must_be(format!("a number from 0 to {MAX_TILES}, or a range such as [1, 4]"))
    })?;
    Ok(*range.start() as usize..=*range.end() as usize)
}
