//! Errors for keys that exist, but stand in the wrong part of the config. Each says where the key
//! belongs, which helps more than "unknown key" would.

use super::run_days::{self, RunDays};
use super::{KEYS as SITE_KEYS, ruleset_keys};
use crate::common::diagnostic::Result;
use crate::input::{Field, Table};

#[derive(Debug, thiserror::Error)]
enum MisplacedKey {
    #[error(
        "`{key}` is a setting of the whole site, but here it is part of `[{heading}]`\nmove it above the first heading in square brackets"
    )]
    UnderHeading { key: String, heading: String },
    #[error(
        "`{0}` is a setting of a ruleset, and not of the whole site\nput it under a heading such as `[ruleset.mine]`, and list `mine` in `rulesets`"
    )]
    OutsideRuleset(String),
    #[error(
        "`{0}` belongs in a ruleset's entry under `[schedule]`\nwrite the entry as in `reach-hard = {{ {0} = … }}`"
    )]
    OutsideScheduleEntry(String),
    #[error(
        "`{0}` says when a ruleset runs, so it belongs under `[schedule]`\nwrite that heading above it, after the site's other settings"
    )]
    NoScheduleHeading(String),
    #[error(
        "`{key}` is a setting of a ruleset, and not of when it runs\nput it under `[ruleset.{name}]`"
    )]
    InScheduleEntry { key: String, name: String },
}

/// Fails if a ruleset's key, or an entry of `[schedule]`, is at the top level of the config.
pub fn check_top_level(config: &Table) -> Result<()> {
    if let Some(field) = find(config, &SITE_KEYS, &ruleset_keys::table_keys()) {
        return Err(field.key_error(MisplacedKey::OutsideRuleset(field.name())));
    }
    let mut unknown = config.fields().filter(|field| !SITE_KEYS.contains(&field.name().as_str()));
    match unknown.find(|field| RunDays::is_entry(field)) {
        Some(field) => Err(field.key_error(MisplacedKey::NoScheduleHeading(field.name()))),
        None => Ok(()),
    }
}

/// Fails if the `table` of the ruleset `name` holds a key of the site or of `[schedule]`.
pub fn check_ruleset(name: &str, table: &Table) -> Result<()> {
    let own_keys = ruleset_keys::table_keys();
    if let Some(field) = find(table, &own_keys, &SITE_KEYS) {
        let heading = format!("ruleset.{name}");
        return Err(field.key_error(MisplacedKey::UnderHeading { key: field.name(), heading }));
    }
    match find(table, &own_keys, &run_days::KEYS) {
        Some(field) => Err(field.key_error(MisplacedKey::OutsideScheduleEntry(field.name()))),
        None => Ok(()),
    }
}

/// Fails if an `entry` of `[schedule]` that names no ruleset is really a key of the site, or a key
/// that belongs inside an entry.
pub fn check_unknown_schedule_entry(entry: &Field) -> Result<()> {
    let key = entry.name();
    if SITE_KEYS.contains(&key.as_str()) {
        Err(entry.key_error(MisplacedKey::UnderHeading { key, heading: "schedule".to_owned() }))
    } else if run_days::KEYS.contains(&key.as_str()) {
        Err(entry.key_error(MisplacedKey::OutsideScheduleEntry(key)))
    } else {
        Ok(())
    }
}

/// Fails if a ruleset's `entry` in `[schedule]` holds one of the ruleset's own settings.
pub fn check_schedule_entry(entry: &Field) -> Result<()> {
    if entry.is_table()
        && let table = Table::inside(entry)?
        && let Some(field) = find(&table, &run_days::KEYS, &ruleset_keys::table_keys())
    {
        let error = MisplacedKey::InScheduleEntry { key: field.name(), name: entry.name() };
        return Err(field.key_error(error));
    }
    Ok(())
}

/// A field of `table` whose key is not among its `own`, but belongs `elsewhere`.
fn find<'t, 'a>(table: &'t Table<'a>, own: &[&str], elsewhere: &[&str]) -> Option<&'t Field<'a>> {
    elsewhere.iter().filter(|key| !own.contains(key)).find_map(|key| table.field(key))
}
