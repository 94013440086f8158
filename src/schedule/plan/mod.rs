//! The plan: which levels and hand-set boards the config and the day files ask for on each day.

mod checks;
mod dealing;
mod device_days;
mod locked;
mod request;
mod twins;

use std::sync::Arc;

pub use dealing::DatesByName;
pub use twins::report_shared_boards;

use super::daily_boards::{DailyBoards, Days, DealInputs};
use crate::common::date::Date;
use crate::common::fingerprint::fingerprint;
use crate::project::config::{Config, NamedRuleset};
use crate::project::content::{Content, HandSet};

pub struct Plan<'a> {
    config: &'a Config,
    content: &'a Content,
    start: Date,
    /// A fingerprint of the seed and the start.
    seed_hash: String,
    /// In the order of a day's page.
    levels: Vec<Level<'a>>,
}

/// A published ruleset.
struct Level<'a> {
    named: &'a NamedRuleset,
    /// The inputs on a day that has no boards set by hand.
    base_inputs: Arc<DealInputs>,
    /// The same with the rules that earlier releases read from the config, if those differ.
    former_inputs: Option<Arc<DealInputs>>,
}

impl<'a> Level<'a> {
    fn new(named: &'a NamedRuleset, seed_hash: &str) -> Self {
        let inputs = |ruleset| DealInputs::new(&named.name, ruleset, seed_hash.to_owned());
        let former_inputs = named.former_rules.clone().map(inputs);
        Self { named, base_inputs: inputs(named.ruleset.clone()), former_inputs }
    }

    fn runs_on(&self, date: Date) -> bool {
        self.named.run_days.contains(date)
    }
}

impl<'a> Plan<'a> {
    pub fn new(config: &'a Config, content: &'a Content, start: Date) -> Self {
        let seed_hash = fingerprint([config.seed.as_bytes(), start.to_string().as_bytes()]);
        let published = config.rulesets.published().into_iter();
        let levels = published.map(|named| Level::new(named, &seed_hash)).collect();
        Self { config, content, start, seed_hash, levels }
    }

    /// The inputs that `daily` would have with the present seed, and no boards set by hand.
    pub fn base_inputs_of(&self, daily: &DailyBoards) -> Arc<DealInputs> {
        daily.inputs.with_seed_hash(self.seed_hash.clone())
    }

    /// The inputs of each level that runs on `date`, in the order of its page.
    pub fn inputs_for(&self, date: Date) -> impl Iterator<Item = Arc<DealInputs>> {
        let running = self.levels.iter().filter(move |level| level.runs_on(date));
        running.map(move |level| self.inputs_of(level, date))
    }

    /// Adds a level's boards to `days`, at the level's place in the day's page.
    pub fn insert(&self, days: &mut Days, date: Date, daily: DailyBoards) {
        let dailies = days.entry(date).or_default();
        dailies.push(daily);
        dailies.sort_by_key(|daily| {
            self.levels.iter().position(|level| level.named.name == daily.inputs.name)
        });
    }

    pub fn hand_set(&self, name: &str, date: Date) -> Option<&'a HandSet> {
        self.content.days.get(&date)?.boards_for(name)
    }

    fn level(&self, name: &str) -> Option<&Level<'a>> {
        self.levels.iter().find(|level| level.named.name == name)
    }

    fn inputs_of(&self, level: &Level, date: Date) -> Arc<DealInputs> {
        match self.hand_set(&level.named.name, date) {
            Some(by_hand) => level.base_inputs.with_hand_set(by_hand),
            None => Arc::clone(&level.base_inputs),
        }
    }
}
