//! What the config and the day files ask for, and the dealing that grants it.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;

use super::hand_set;
use super::record::{Days, Recipe, Record, Solved};
use crate::site::calendar::deal_days;
use crate::site::config::{Config, NamedRuleset};
use crate::site::content::{Content, HandSet};
use crate::site::date::Date;
use crate::site::diagnostic::Result;
use crate::site::fingerprint::fingerprint;
use crate::site::notice::{Notice, Observer};

pub struct Wishes<'a> {
    config: &'a Config,
    content: &'a Content,
    start: Date,
    /// Each published ruleset, with its recipe on a day that has no boards set by hand.
    published: Vec<(&'a NamedRuleset, Arc<Recipe>)>,
}

impl<'a> Wishes<'a> {
    pub fn new(config: &'a Config, content: &'a Content, start: Date) -> Self {
        let origin = fingerprint([config.seed.as_bytes(), start.to_string().as_bytes()]);
        let with_recipe = |named: &'a NamedRuleset| {
            (named, Recipe::new(&named.name, named.ruleset.clone(), origin.clone()))
        };
        Self {
            config,
            content,
            start,
            published: config.rulesets.published().into_iter().map(with_recipe).collect(),
        }
    }

    /// The recipes of a day, in the order of its page.
    pub fn recipes(&self, date: Date) -> impl Iterator<Item = Arc<Recipe>> {
        self.published.iter().map(move |(_, usual)| self.recipe(usual, date))
    }

    pub fn are_met_by(&self, date: Date, records: &[Record]) -> bool {
        self.recipes(date).eq(records.iter().map(|record| Arc::clone(&record.recipe)))
    }

    /// Whether a lock's `days` plainly come from another start, seed or choice of rulesets.
    pub fn are_foreign_to(&self, days: &Days) -> bool {
        // An upgrade may change a ruleset's rules, and a day file the origin of one day.
        let mark = |recipe: &Recipe| (recipe.name.clone(), recipe.origin.clone());
        let is_ours = |(date, records): (&Date, &Vec<Record>)| {
            let found = records.iter().map(|record| mark(&record.recipe));
            self.recipes(*date).map(|recipe| mark(&recipe)).eq(found)
        };
        days.keys().next().is_some_and(|first| {
            *first != self.config.start.value || !days.iter().rev().take(7).any(is_ours)
        })
    }

    /// Tells the publisher what comes too late for the locked `days` that have `begun`.
    pub fn report_overruled(
        &self,
        days: &Days,
        begun: &[Date],
        today: Date,
        observer: &dyn Observer,
    ) {
        let Some(&last) = begun.last() else { return };
        if self.start != self.config.start.value {
            observer.notice(Notice::StartKept { start: self.start });
        }
        let mut is_news = false;
        for &date in begun {
            let records = &days[&date];
            let is_late = |own: &HandSet| !records.iter().any(|record| honours(record, own));
            match self.content.days.get(&date).filter(|file| file.hand_set.iter().any(is_late)) {
                Some(file) => observer.notice(Notice::LateBoards { path: file.path.clone() }),
                // Once newer days follow the new settings, the change is history.
                None => is_news |= date >= today.min(last) && !self.are_met_by(date, records),
            }
        }
        if is_news {
            observer.notice(Notice::DaysKept { last });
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
            for own in &file.hand_set {
                let named = self
                    .config
                    .rulesets
                    .find(&own.ruleset)
                    .map_err(|fault| own.location.blame(fault))?;
                hand_set::verify(own, &named.ruleset)?;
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

    /// Deals a record for each date listed under a ruleset's name. The dates are in order.
    pub fn grant(
        &self,
        wanted: &BTreeMap<String, Vec<Date>>,
        observer: &dyn Observer,
    ) -> Result<Vec<(Date, Record)>> {
        let jobs: Vec<_> = self
            .published
            .iter()
            .filter_map(|(named, usual)| Some((*named, usual, wanted.get(&named.name)?)))
            .collect();
        // Repeats are settled in date order, so a deal always runs from the start.
        let last_of = |dates: &[Date]| dates.last().copied().unwrap_or(self.start);
        let boards = jobs.iter().map(|(named, _, dates)| {
            self.start.through(last_of(dates)).count() * named.ruleset.boards_a_day()
        });
        observer.dealing(boards.sum::<usize>() as u64);
        let deals: Vec<_> = jobs
            .par_iter()
            .map(|(named, _, dates)| {
                let days = self.start.day_number()..=last_of(dates).day_number();
                deal_days(&named.ruleset, &self.config.seed, days, &|boards| observer.dealt(boards))
            })
            .collect();

        let mut records = Vec::new();
        for ((named, usual, dates), deal) in jobs.into_iter().zip(deals) {
            let deal = deal.map_err(|cause| named.undealable(cause))?;
            if let Some(gap) = deal.shortest_gap {
                observer.notice(Notice::RepeatsEarly { name: named.name.clone(), gap });
            }
            for &date in dates {
                let dealt = &deal.days[date.days_since(self.start) as usize];
                let mut boards =
                    dealt.iter().map(|dealt| Solved::new(dealt.board, &dealt.solution)).collect();
                if let Some(own) = self.hand_set(&named.name, date) {
                    boards = hand_set::fill_up(hand_set::verify(own, &named.ruleset)?, boards);
                }
                records.push((date, Record { recipe: self.recipe(usual, date), boards }));
            }
        }
        Ok(records)
    }

    fn recipe(&self, usual: &Arc<Recipe>, date: Date) -> Arc<Recipe> {
        let Some(own) = self.hand_set(&usual.name, date) else { return Arc::clone(usual) };
        let boards: Vec<String> = own.boards.iter().map(|(board, _)| board.to_string()).collect();
        let origin = fingerprint([&usual.origin].into_iter().chain(&boards).map(String::as_bytes));
        Recipe::new(&usual.name, usual.ruleset.clone(), origin)
    }

    fn hand_set(&self, name: &str, date: Date) -> Option<&'a HandSet> {
        self.content.days.get(&date)?.hand_set.iter().find(|own| own.ruleset == name)
    }
}

/// Whether `record` opens with the boards of `own`.
fn honours(record: &Record, own: &HandSet) -> bool {
    let opening = record.boards.iter().take(own.boards.len()).map(|solved| &solved.board);
    record.recipe.name == own.ruleset && opening.eq(own.boards.iter().map(|(board, _)| board))
}
