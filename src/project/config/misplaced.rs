//! Errors for keys that exist, but stand in the wrong part of the config. Each says where the key
//! belongs, which helps more than "unknown key" would.

use super::run_days::{self, RunDays};
use super::{KEYS as SITE_KEYS, ruleset_keys};
use crate::common::diagnostic::Result;
use crate::input::{Field, Source, Table};

#[derive(Debug, thiserror::Error)]
enum MisplacedKey {
    #[error(
        "`{key}` is a setting of the whole site, but here it is part of `[{heading}]`\nmove it above the first heading in square brackets"
    )]
    UnderHeading { key: String, heading: String },
    #[error(
        "`{key}` is a setting of a ruleset, and not of {place}\nput it under a heading such as `[ruleset.mine]`, and list `mine` in `rulesets`"
    )]
    OutsideRuleset { key: String, place: &'static str },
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
    #[error(
        "`rulesets` is the list of what the site publishes, and cannot be a heading\nto define a ruleset, leave out the `s`, as in `[ruleset.mine]`"
    )]
    PluralHeading,
}

/// Fails on a heading such as `[rulesets.mine]`. This reads the text, because a config that also has
/// the `rulesets` list is not valid TOML.
pub fn check_headings(source: &Source) -> Result<()> {
    match source.lines().find(|(line, _)| line.trim_start().starts_with("[rulesets.")) {
        Some((_, span)) => Err(source.error_at(span, MisplacedKey::PluralHeading)),
        None => Ok(()),
    }
}

/// Fails if a ruleset's key, or an entry of `[schedule]`, is at the top level of the config.
pub fn check_top_level(config: &Table) -> Result<()> {
    if let Some(field) = find(config, &SITE_KEYS, &ruleset_keys::table_keys()) {
        let error = MisplacedKey::OutsideRuleset { key: field.name(), place: "the whole site" };
        return Err(field.key_error(error));
    }
    refuse_schedule_entries(config.fields(), |key| !SITE_KEYS.contains(&key))
}

/// Fails if the `table` of the ruleset `name` holds a key of the site or a part of `[schedule]`.
pub fn check_ruleset(name: &str, table: &Table) -> Result<()> {
    let own_keys = ruleset_keys::table_keys();
    if let Some(field) = find(table, &own_keys, &SITE_KEYS) {
        let heading = format!("ruleset.{name}");
        return Err(field.key_error(MisplacedKey::UnderHeading { key: field.name(), heading }));
    }
    if let Some(field) = find(table, &own_keys, &run_days::KEYS) {
        return Err(field.key_error(MisplacedKey::OutsideScheduleEntry(field.name())));
    }
    refuse_schedule_entries(table.fields(), |key| !own_keys.contains(&key))
}

/// Fails if `extra` holds an entry of `[schedule]`, whose ruleset would then run every day.
pub fn check_extra(extra: &Field, is_ruleset: impl Fn(&str) -> bool) -> Result<()> {
    refuse_schedule_entries(extra.members()?.iter(), is_ruleset)
}

/// Fails if a key of `schedule` that names no ruleset is really a key of the site, of an entry or
/// of a ruleset.
pub fn check_schedule(schedule: &Table, is_ruleset: impl Fn(&str) -> bool) -> Result<()> {
    for field in schedule.fields().filter(|field| !is_ruleset(&field.name())) {
        let key = field.name();
        if SITE_KEYS.contains(&key.as_str()) {
            let heading = "schedule".to_owned();
            return Err(field.key_error(MisplacedKey::UnderHeading { key, heading }));
        }
        if run_days::KEYS.contains(&key.as_str()) {
            return Err(field.key_error(MisplacedKey::OutsideScheduleEntry(key)));
        }
        if ruleset_keys::table_keys().contains(&key.as_str()) {
            let error = MisplacedKey::OutsideRuleset { key, place: "the schedule" };
            return Err(field.key_error(error));
        }
    }
    Ok(())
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

/// Fails if one of the `fields` whose key `is_suspect` has the form of an entry in `[schedule]`.
fn refuse_schedule_entries<'f, 'a: 'f>(
    mut fields: impl Iterator<Item = &'f Field<'a>>,
    is_suspect: impl Fn(&str) -> bool,
) -> Result<()> {
    match fields.find(|field| is_suspect(&field.name()) && RunDays::is_entry(field)) {
        Some(field) => Err(field.key_error(MisplacedKey::NoScheduleHeading(field.name()))),
        None => Ok(()),
    }
}

/// A field of `table` whose key is not among its `own`, but belongs `elsewhere`.
fn find<'t, 'a>(table: &'t Table<'a>, own: &[&str], elsewhere: &[&str]) -> Option<&'t Field<'a>> {
    elsewhere.iter().filter(|key| !own.contains(key)).find_map(|key| table.field(key))
}
