//! The rulesets that a site knows by name: the built-in ones, and its `[ruleset.…]` tables.

use super::run_days::RunDays;
use super::{misplaced, ruleset_keys, stages, tiles};
use crate::common::diagnostic::{Diagnostic, Location, Result, suggestion};
use crate::common::limits;
use crate::deal::DealError;
use crate::input::{Field, Table};
use crate::puzzle::{Game, Ruleset, Settings};

/// A site that does not choose publishes this many of the built-in rulesets.
const PUBLISHED_BY_DEFAULT: usize = 6;

pub struct NamedRuleset {
    pub name: String,
    /// The publisher's title. Built-in rulesets have theirs in the string catalogue.
    pub title: Option<String>,
    pub ruleset: Ruleset,
    /// The rules that earlier releases read from the same config, if they differ.
    pub former_rules: Option<Ruleset>,
    /// When the ruleset runs, if it is published.
    pub run_days: RunDays,
    /// Where the ruleset's entry in `[schedule]` is, if it has one.
    pub schedule_location: Option<Location>,
    /// Whether the publisher chose the tiles, here or in a ruleset that this one extends.
    has_own_tiles: bool,
    /// Where the publisher defined the ruleset. `None` for an unchanged built-in one.
    location: Option<Location>,
    /// Where the publisher wrote each stage, here or in a ruleset that this one extends.
    stage_locations: Vec<Location>,
}

pub struct Catalogue {
    known: Vec<NamedRuleset>,
    /// Positions in `known`, if the config has a `rulesets` list.
    chosen: Option<Vec<usize>>,
    /// The same for `practice_rulesets`.
    practised: Option<Vec<usize>>,
    /// The name of a set and one of its keys, wherever every stage overrides that key.
    pub overridden: Vec<(String, String)>,
}

#[derive(Debug, thiserror::Error)]
pub enum CatalogueError {
    #[error("there is no ruleset `{name}`\n{suggestion}")]
    Unknown { name: String, suggestion: String },
    #[error("`{0}` is listed twice")]
    ListedTwice(String),
    #[error("a ruleset's name is part of web addresses, so it must be 1 to {limit} letters a to z, digits, `-` or `_`\nput the name that players see in `title`", limit = limits::NAME_LENGTH)]
    Name,
    #[error("the ruleset `{0}` extends itself, directly or through others")]
    Cycle(String),
    #[error("`{0}` is in `[schedule]`, but the site does not publish it\nlist it in `rulesets`")]
    Unpublished(String),
    #[error("there are more rulesets than the limit of {limit}", limit = limits::RULESETS)]
    TooMany,
    #[error("in the ruleset `{name}`, {cause}")]
    Undealable { name: String, cause: DealError },
}

impl Catalogue {
    pub(super) fn read(config: &Table) -> Result<Self> {
        let built_in = Ruleset::builtin_names()
            .filter_map(|name| Some(NamedRuleset::plain(name, Ruleset::builtin(name)?)));
        let mut catalogue = Self {
            known: built_in.collect(),
            chosen: None,
            practised: None,
            overridden: Vec::new(),
        };
        if let Some(definitions) = config.get("ruleset", Table::inside)? {
            if let Some(extra) = definitions.fields().nth(limits::RULESETS) {
                return Err(extra.key_error(CatalogueError::TooMany));
            }
            catalogue.known.retain(|built_in| definitions.field(&built_in.name).is_none());
            for definition in definitions.fields() {
                check_name(definition)?;
            }
            for definition in definitions.fields() {
                catalogue.define(definition, &definitions, 0)?;
            }
        }
        catalogue.chosen = config.get("rulesets", |list| catalogue.choose(list))?;
        catalogue.practised = config.get("practice_rulesets", |list| catalogue.choose(list))?;
        config.get("schedule", |schedule| catalogue.read_schedule(schedule))?;
        let is_ruleset = |name: &str| catalogue.get(name).is_some();
        config.get("extra", |extra| misplaced::check_extra(extra, is_ruleset))?;
        Ok(catalogue)
    }

    fn read_schedule(&mut self, schedule: &Field) -> Result<()> {
        let schedule = Table::inside(schedule)?;
        // This comes first, because a misplaced `rulesets` would make other entries look wrong.
        misplaced::check_schedule(&schedule, |name| self.get(name).is_some())?;
        for entry in schedule.fields() {
            let name = entry.name();
            let position = self.position(&name).map_err(|error| entry.key_error(error))?;
            if !self.known[position].is_among(&self.published()) {
                return Err(entry.key_error(CatalogueError::Unpublished(name)));
            }
            misplaced::check_schedule_entry(entry)?;
            self.known[position].run_days = RunDays::read(entry)?;
            self.known[position].schedule_location = Some(entry.key_location());
        }
        Ok(())
    }

    pub fn published(&self) -> Vec<&NamedRuleset> {
        match &self.chosen {
            Some(chosen) => self.at(chosen),
            None => self.built_in().take(PUBLISHED_BY_DEFAULT).collect(),
        }
    }

    /// The rulesets in `practice_rulesets`, if the config has that key.
    pub fn listed_for_practice(&self) -> Option<Vec<&NamedRuleset>> {
        self.practised.as_deref().map(|positions| self.at(positions))
    }

    pub(super) fn practised(&self) -> Vec<&NamedRuleset> {
        self.listed_for_practice().unwrap_or_else(|| joined(&self.published(), self.built_in()))
    }

    fn at(&self, positions: &[usize]) -> Vec<&NamedRuleset> {
        positions.iter().map(|&position| &self.known[position]).collect()
    }

    /// The rulesets that have built-in names, in the built-in order. One that the publisher has
    /// redefined appears as they defined it.
    pub fn built_in(&self) -> impl Iterator<Item = &NamedRuleset> {
        Ruleset::builtin_names().filter_map(|name| self.get(name))
    }

    /// The publisher's rulesets that are probably unpublished by accident. No list includes them, and
    /// either the config has no `rulesets` list or their name looks like a slip.
    pub fn unlisted(&self) -> impl Iterator<Item = &NamedRuleset> {
        let listed = joined(&self.published(), self.listed_for_practice().unwrap_or_default());
        let own = self.known.iter().filter(move |known| known.is_own() && !known.is_among(&listed));
        own.filter(|own| self.chosen.is_none() || self.built_in_meant_by(&own.name).is_some())
    }

    /// The published built-in ruleset whose name is one typing slip away from `name`.
    pub fn built_in_meant_by(&self, name: &str) -> Option<&NamedRuleset> {
        let mut unchanged = self.published().into_iter().filter(|named| !named.is_own());
        unchanged.find(|named| strsim::damerau_levenshtein(name, &named.name) == 1)
    }

    pub fn get(&self, name: &str) -> Option<&NamedRuleset> {
        self.known.iter().find(|known| known.name == name)
    }

    /// The ruleset that someone asked for by name, in any letter case.
    pub fn find(&self, name: &str) -> Result<&NamedRuleset, CatalogueError> {
        self.position(&name.trim().to_lowercase()).map(|position| &self.known[position])
    }

    fn position(&self, name: &str) -> Result<usize, CatalogueError> {
        let names = self.known.iter().map(|known| known.name.as_str());
        let unknown = || CatalogueError::Unknown {
            name: name.to_owned(),
            suggestion: suggestion(name, names.clone()),
        };
        names.clone().position(|known| known == name).ok_or_else(unknown)
    }

    fn choose(&self, list: &Field) -> Result<Vec<usize>> {
        let mut chosen = Vec::new();
        for item in list.items() {
            let name = item.keyword()?;
            let position = self.position(&name).map_err(|error| item.error(error))?;
            if chosen.contains(&position) {
                return Err(item.error(CatalogueError::ListedTwice(name)));
            }
            chosen.push(position);
        }
        match chosen.len() {
            0 => Err(list.must_be("a list of at least one ruleset")),
            1..=limits::RULESETS => Ok(chosen),
            _ => Err(list.error(CatalogueError::TooMany)),
        }
    }

    /// Adds the ruleset in `definition`, unless it is already known. If it extends another of the
    /// `definitions`, that one is added first.
    fn define(&mut self, definition: &Field, definitions: &Table, depth: usize) -> Result<()> {
        let name = definition.name();
        if self.get(&name).is_some() {
            return Ok(());
        }
        let table = Table::inside(definition)?;
        misplaced::check_ruleset(&name, &table)?;
        let table = table.allowing(&ruleset_keys::table_keys())?;
        let adjusted = adjusted_built_in(&name, &table);
        let inherited = match (table.field("extends"), &adjusted) {
            (Some(field), _) if depth > limits::RULESETS => {
                return Err(field.error(CatalogueError::Cycle(name)));
            }
            (Some(field), _) => inherit(&self.parent(&name, field, definitions, depth)?, &table),
            (None, Some(built_in)) => inherit(built_in, &table),
            (None, None) => default_settings(table.get("game", ruleset_keys::game)?),
        };
        let ruleset = ruleset_keys::apply(inherited, definition, &table)?;
        let overridden = stages::overridden_keys(&table, &ruleset.settings().stages);
        self.overridden.extend(overridden.into_iter().map(|key| (name.clone(), key)));
        let title = table.get("title", Field::text)?;
        let parent = table.get("extends", Field::keyword)?.and_then(|parent| self.get(&parent));
        let has_own_tiles = tiles::source_field(&table)?.is_some()
            || parent.is_some_and(|parent| parent.has_own_tiles);
        let former_rules = match adjusted {
            // Earlier releases gave such a table the default settings.
            Some(_) => ruleset_keys::apply(default_settings(None), definition, &table).ok(),
            None => ruleset.with_former_tiles().filter(|_| !has_own_tiles),
        };
        let stage_locations = match table.field("stages") {
            Some(list) => stages::locations(list),
            None => parent.map(|parent| parent.stage_locations.clone()).unwrap_or_default(),
        };
        self.known.push(NamedRuleset {
            name,
            title,
            ruleset,
            former_rules,
            run_days: RunDays::default(),
            schedule_location: None,
            has_own_tiles,
            location: Some(definition.key_location()),
            stage_locations,
        });
        Ok(())
    }

    /// The ruleset that the ruleset `name` gives in its key `extends`.
    fn parent(
        &mut self,
        name: &str,
        extends: &Field,
        definitions: &Table,
        depth: usize,
    ) -> Result<Ruleset> {
        let parent = extends.keyword()?;
        // A ruleset may build on the built-in one that it replaces.
        if let Some(replaced) = Ruleset::builtin(name).filter(|_| parent == name) {
            return Ok(replaced);
        }
        if let Some(parent) = definitions.field(&parent) {
            self.define(parent, definitions, depth + 1)?;
        }
        Ok(self.find(&parent).map_err(|error| extends.error(error))?.ruleset.clone())
    }
}

impl NamedRuleset {
    /// A ruleset that the config says nothing about.
    pub fn plain(name: &str, ruleset: Ruleset) -> Self {
        Self {
            name: name.to_owned(),
            title: None,
            former_rules: ruleset.with_former_tiles(),
            ruleset,
            run_days: RunDays::default(),
            schedule_location: None,
            has_own_tiles: false,
            location: None,
            stage_locations: Vec::new(),
        }
    }

    pub fn is_among(&self, others: &[&Self]) -> bool {
        others.iter().any(|other| other.name == self.name)
    }

    /// Whether the publisher defined or redefined this ruleset.
    fn is_own(&self) -> bool {
        self.location.is_some()
    }

    /// The error for a ruleset that is valid but has no boards to give.
    pub fn undealable(&self, cause: DealError) -> Diagnostic {
        let stage = match cause {
            DealError::UnmetInStage(index, _) => self.stage_locations.get(index),
            _ => None,
        };
        let error = CatalogueError::Undealable { name: self.name.clone(), cause };
        match stage.or(self.location.as_ref()) {
            Some(location) => location.error(error),
            None => error.into(),
        }
    }
}

/// The rulesets of `first`, and then those of `more` that are not among them.
pub fn joined<'a>(
    first: &[&'a NamedRuleset],
    more: impl IntoIterator<Item = &'a NamedRuleset>,
) -> Vec<&'a NamedRuleset> {
    first.iter().copied().chain(more.into_iter().filter(|named| !named.is_among(first))).collect()
}

/// What a ruleset with the keys in `table` inherits from `parent`. The bands of difficulty stay
/// unless a key changes the boards, so `reach-beginner` with a clock is still for beginners.
fn inherit(parent: &Ruleset, table: &Table) -> Settings {
    if ruleset_keys::has_key_of_dealing(table) {
        parent.extend()
    } else {
        parent.settings().clone()
    }
}

/// What a ruleset without `extends` inherits. These are always the built-in settings, so that
/// redefining `reach-standard` does not change the boards of rulesets that never mention it.
fn default_settings(game: Option<Game>) -> Settings {
    let base = game.unwrap_or(Game::DEFAULT).profile().base_ruleset;
    Ruleset::builtin(base).expect("each game's base ruleset is built in").extend()
}

/// The built-in ruleset `name`, which `table` extends unless it names another base.
fn adjusted_built_in(name: &str, table: &Table) -> Option<Ruleset> {
    let names_its_base = table.field("extends").or(table.field("game")).is_some();
    Ruleset::builtin(name).filter(|_| !names_its_base)
}

fn check_name(definition: &Field) -> Result<()> {
    let name = definition.name();
    let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
    if !is_plain || !(1..=limits::NAME_LENGTH).contains(&name.len()) {
        return Err(definition.key_error(CatalogueError::Name));
    }
    Ok(())
}
