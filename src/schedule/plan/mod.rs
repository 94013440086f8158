//! The plan: which rulesets and hand-set boards the config and the day files ask for on each day.

mod locked;

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;

use super::daily_boards::{DailyBoards, Days, DealInputs, Solved};
use super::hand_set;
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::fingerprint::fingerprint;
use crate::common::notice::{Notice, Observer};
use crate::deal::DealRequest;
use crate::project::config::{Config, NamedRuleset};
use crate::project::content::{Content, HandSet};

pub struct Plan<'a> {
    config: &'a Config,
    content: &'a Content,
    start: Date,
    /// A fingerprint of the seed and the start.
    seed_hash: String,
    /// Each published ruleset, with its inputs on a day that has no boards set by hand.
    published: Vec<(&'a NamedRuleset, Arc<DealInputs>)>,
    /// By name, the rules text that earlier releases gave a published ruleset, where it differs.
    former_rules: BTreeMap<&'a str, String>,
}

impl<'a> Plan<'a> {
    pub fn new(config: &'a Config, content: &'a Content, start: Date) -> Self {
        let seed_hash = fingerprint([config.seed.as_bytes(), start.to_string().as_bytes()]);
        let with_inputs = |named: &'a NamedRuleset| {
            (named, DealInputs::new(&named.name, named.ruleset.clone(), seed_hash.clone()))
        };
        let published: Vec<_> = config.rulesets.published().into_iter().map(with_inputs).collect();
        let former_rules = published
            .iter()
            .filter_map(|(named, _)| Some((named.name.as_str(), named.former_rules()?.to_string())))
            .collect();
        Self { config, content, start, seed_hash, published, former_rules }
    }

    /// The inputs that `daily` would have with the present seed, and no boards set by hand.
    pub fn base_inputs_of(&self, daily: &DailyBoards) -> Arc<DealInputs> {
        daily.inputs.with_seed_hash(self.seed_hash.clone())
    }

    /// The inputs from which further days of the ruleset of `daily` are dealt.
    pub fn inputs_after(&self, daily: &DailyBoards) -> Arc<DealInputs> {
        let mut published = self.published.iter().map(|(_, base_inputs)| base_inputs);
        let DealInputs { name, ruleset, .. } = &*daily.inputs;
        published.find(|planned| self.has_rules_of(daily, planned)).map_or_else(
            || DealInputs::new(name, ruleset.clone(), self.seed_hash.clone()),
            Arc::clone,
        )
    }

    /// The inputs of each of a day's rulesets, in the order of its page.
    pub fn inputs_for(&self, date: Date) -> impl Iterator<Item = Arc<DealInputs>> {
        let running = self.published.iter().filter(move |(named, _)| named.run_days.contains(date));
        running.map(move |(_, base_inputs)| self.with_hand_set_on(base_inputs, date))
    }

    pub fn is_met_by(&self, date: Date, dailies: &[DailyBoards]) -> bool {
        dailies.len() == self.inputs_for(date).count()
            && self.inputs_for(date).zip(dailies).all(|(planned, daily)| self.fits(daily, &planned))
    }

    /// Whether a lock's `days` plainly come from another start, seed or choice of rulesets.
    pub fn is_contradicted_by(&self, days: &Days) -> bool {
        // The rules are not compared, because an upgrade may change them. Several days are tried,
        // because a day file changes the `seed_hash` of its own day.
        let identity = |inputs: &DealInputs| (inputs.name.clone(), inputs.seed_hash.clone());
        let matches_plan = |(date, dailies): (&Date, &Vec<DailyBoards>)| {
            let found = dailies.iter().map(|daily| identity(&daily.inputs));
            self.inputs_for(*date).map(|inputs| identity(&inputs)).eq(found)
        };
        days.keys().next().is_some_and(|first| {
            *first != self.config.start.value || !days.iter().rev().take(7).any(matches_plan)
        })
    }

    /// Warns of settings and hand-set boards that are ignored because the locked `days` have
    /// `begun`.
    pub fn report_ignored_changes(
        &self,
        days: &Days,
        begun: &[Date],
        today: Date,
        observer: &dyn Observer,
    ) {
        let Some(&last) = begun.last() else { return };
        if self.start != self.config.start.value {
            observer.notice(Notice::StartIgnored { start: self.start });
        }
        let mut is_recent_change = false;
        for &date in begun {
            let dailies = &days[&date];
            let is_late =
                |by_hand: &&HandSet| !dailies.iter().any(|daily| contains_hand_set(daily, by_hand));
            let file = self.content.days.get(&date);
            match file.zip(file.and_then(|file| file.hand_set.iter().find(is_late))) {
                Some((file, by_hand)) => {
                    let (path, name) = (file.path.clone(), by_hand.ruleset.clone());
                    observer.notice(Notice::LateBoards { path, date, name });
                }
                // The note stops once today's boards follow the new settings.
                None => {
                    is_recent_change |= date >= today.min(last) && !self.is_met_by(date, dailies)
                }
            }
        }
        if is_recent_change {
            observer.notice(Notice::SettingsIgnoredOnBegunDays { last });
        }
    }

    /// Verifies the boards set by hand on each day that `is_open`, however far off it is.
    pub fn verify_hand_set(
        &self,
        is_open: impl Fn(Date) -> bool,
        observer: &dyn Observer,
    ) -> Result<()> {
        for (&date, file) in self.content.days.iter().filter(|(date, _)| is_open(**date)) {
            if date < self.start {
                observer.notice(Notice::DayBeforeStart { path: file.path.clone() });
            }
            for by_hand in &file.hand_set {
                let named = self
                    .config
                    .rulesets
                    .find(&by_hand.ruleset)
                    .map_err(|error| by_hand.location.error(error))?;
                hand_set::verify(by_hand, &named.ruleset)?;
                if !self.published.iter().any(|(published, _)| published.name == named.name) {
                    observer.notice(Notice::UnpublishedBoards {
                        path: file.path.clone(),
                        name: named.name.clone(),
                    });
                }
            }
        }
        Ok(())
    }

    /// Deals each ruleset's boards for the dates that `to_deal` lists under its name, which must be
    /// in order. The `existing` days supply the history, so they are not dealt again.
    pub fn deal(
        &self,
        to_deal: &BTreeMap<String, Vec<Date>>,
        existing: [&Days; 2],
        observer: &dyn Observer,
    ) -> Result<Vec<(Date, DailyBoards)>> {
        let jobs: Vec<_> = self
            .published
            .iter()
            .filter_map(|(named, base_inputs)| {
                Some((*named, base_inputs, to_deal.get(&named.name)?))
            })
            .collect();
        let requests: Vec<DealRequest> = jobs
            .iter()
            .map(|(_, base_inputs, dates)| self.deal_request(base_inputs, dates, existing))
            .collect();
        observer.dealing(requests.iter().map(DealRequest::workload).sum());
        let deals: Vec<_> = requests
            .par_iter()
            .map(|request| request.deal(&|boards| observer.dealt(boards)))
            .collect();

        let mut dailies = Vec::new();
        for ((named, base_inputs, dates), deal) in jobs.into_iter().zip(deals) {
            let deal = deal.map_err(|cause| named.undealable(cause))?;
            if let Some(gap) = deal.shortest_gap {
                observer.notice(Notice::RepeatsEarly { name: named.name.clone(), gap });
            }
            let written: Vec<Vec<Solved>> =
                deal.days.par_iter().map(|day| day.iter().map(Solved::from).collect()).collect();
            for (&date, mut boards) in dates.iter().zip(written) {
                if let Some(by_hand) = self.hand_set(&named.name, date) {
                    boards = hand_set::merge_with_dealt(
                        hand_set::verify(by_hand, &named.ruleset)?,
                        boards,
                    );
                }
                dailies.push((
                    date,
                    DailyBoards { inputs: self.with_hand_set_on(base_inputs, date), boards },
                ));
            }
        }
        Ok(dailies)
    }

    /// The request for `dates`, which takes the other days' boards from the `existing` ones.
    pub fn deal_request<'o>(
        &'o self,
        base_inputs: &'o DealInputs,
        dates: &[Date],
        existing: [&Days; 2],
    ) -> DealRequest<'o> {
        let (history, inherited) = self.known_days(base_inputs, dates, existing);
        DealRequest {
            ruleset: &base_inputs.ruleset,
            seed: &self.config.seed,
            start: self.start.day_number(),
            days: dates.iter().map(|date| date.day_number()).collect(),
            history,
            inherited,
        }
    }

    fn with_hand_set_on(&self, base_inputs: &Arc<DealInputs>, date: Date) -> Arc<DealInputs> {
        self.hand_set(&base_inputs.name, date)
            .map_or_else(|| Arc::clone(base_inputs), |by_hand| base_inputs.with_hand_set(by_hand))
    }

    pub fn hand_set(&self, name: &str, date: Date) -> Option<&'a HandSet> {
        self.content.days.get(&date)?.boards_for(name)
    }
}

fn contains_hand_set(daily: &DailyBoards, by_hand: &HandSet) -> bool {
    daily.inputs.name == by_hand.ruleset
        && by_hand.indexed_boards().all(|(index, board)| daily.has_board_at(index, board))
}
