//! What the config and the day files ask for, and the dealing that supplies it.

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
use crate::puzzle::Ruleset;

pub struct WantedDays<'a> {
    config: &'a Config,
    content: &'a Content,
    start: Date,
    /// A fingerprint of the seed and the start.
    origin: String,
    /// Each published ruleset, with its recipe on a day that has no boards set by hand.
    published: Vec<(&'a NamedRuleset, Arc<DealInputs>)>,
}

impl<'a> WantedDays<'a> {
    pub fn new(config: &'a Config, content: &'a Content, start: Date) -> Self {
        let origin = fingerprint([config.seed.as_bytes(), start.to_string().as_bytes()]);
        let with_recipe = |named: &'a NamedRuleset| {
            (named, DealInputs::new(&named.name, named.ruleset.clone(), origin.clone()))
        };
        let published = config.rulesets.published().into_iter().map(with_recipe).collect();
        Self { config, content, start, origin, published }
    }

    /// The recipe of any ruleset, published or not, on a day that has no boards set by hand.
    pub fn usual_recipe(&self, name: &str, ruleset: &Ruleset) -> Arc<DealInputs> {
        DealInputs::new(name, ruleset.clone(), self.origin.clone())
    }

    /// The recipes of a day, in the order of its page.
    pub fn recipes(&self, date: Date) -> impl Iterator<Item = Arc<DealInputs>> {
        self.published.iter().map(move |(_, usual)| self.inputs(usual, date))
    }

    pub fn are_met_by(&self, date: Date, dailies: &[DailyBoards]) -> bool {
        self.recipes(date).eq(dailies.iter().map(|daily| Arc::clone(&daily.inputs)))
    }

    /// Whether a lock's `days` plainly come from another start, seed or choice of rulesets.
    pub fn are_foreign_to(&self, days: &Days) -> bool {
        // An upgrade may change a ruleset's rules, and a day file the origin of one day.
        let mark = |inputs: &DealInputs| (inputs.name.clone(), inputs.origin.clone());
        let is_ours = |(date, dailies): (&Date, &Vec<DailyBoards>)| {
            let found = dailies.iter().map(|daily| mark(&daily.inputs));
            self.recipes(*date).map(|inputs| mark(&inputs)).eq(found)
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
            let dailies = &days[&date];
            let is_late = |own: &&HandSet| !dailies.iter().any(|daily| honours(daily, own));
            let file = self.content.days.get(&date);
            match file.zip(file.and_then(|file| file.hand_set.iter().find(is_late))) {
                Some((file, own)) => {
                    let (path, name) = (file.path.clone(), own.ruleset.clone());
                    observer.notice(Notice::LateBoards { path, date, name });
                }
                // Once newer days follow the new settings, the change is history.
                None => is_news |= date >= today.min(last) && !self.are_met_by(date, dailies),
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
                    .map_err(|fault| own.location.error(fault))?;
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

    /// Deals the boards of each date listed under a ruleset's name. The dates are in order.
    /// Those already `in_hand` spare dealing the days before.
    pub fn deal(
        &self,
        lacking: &BTreeMap<String, Vec<Date>>,
        in_hand: [&Days; 2],
        observer: &dyn Observer,
    ) -> Result<Vec<(Date, DailyBoards)>> {
        let jobs: Vec<_> = self
            .published
            .iter()
            .filter_map(|(named, usual)| Some((*named, usual, lacking.get(&named.name)?)))
            .collect();
        let orders: Vec<DealRequest> =
            jobs.iter().map(|(_, usual, dates)| self.order(usual, dates, in_hand)).collect();
        observer.dealing(orders.iter().map(DealRequest::workload).sum());
        let deals: Vec<_> =
            orders.par_iter().map(|order| order.deal(&|boards| observer.dealt(boards))).collect();

        let mut dailies = Vec::new();
        for ((named, usual, dates), deal) in jobs.into_iter().zip(deals) {
            let deal = deal.map_err(|cause| named.undealable(cause))?;
            if let Some(gap) = deal.shortest_gap {
                observer.notice(Notice::RepeatsEarly { name: named.name.clone(), gap });
            }
            let written: Vec<Vec<Solved>> =
                deal.days.par_iter().map(|day| day.iter().map(Solved::from).collect()).collect();
            for (&date, mut boards) in dates.iter().zip(written) {
                if let Some(own) = self.hand_set(&named.name, date) {
                    boards = hand_set::fill_up(hand_set::verify(own, &named.ruleset)?, boards);
                }
                dailies.push((date, DailyBoards { inputs: self.inputs(usual, date), boards }));
            }
        }
        Ok(dailies)
    }

    pub fn order<'o>(
        &'o self,
        usual: &'o DealInputs,
        dates: &[Date],
        in_hand: [&'o Days; 2],
    ) -> DealRequest<'o> {
        let start = self.start.day_number();
        // A day with boards set by hand has a recipe of its own, and so is no part of the history.
        let history = move |day: i32| {
            let date = self.start.plus_days(u32::try_from(day - start).ok()?);
            let mut held = in_hand.iter().filter_map(|days| days.get(&date)).flatten();
            let kept = held.find(|daily| *daily.inputs == *usual)?;
            Some(kept.boards.iter().map(|solved| solved.board).collect())
        };
        DealRequest {
            ruleset: &usual.ruleset,
            seed: &self.config.seed,
            start,
            days: dates.iter().map(|date| date.day_number()).collect(),
            history: Box::new(history),
        }
    }

    fn inputs(&self, usual: &Arc<DealInputs>, date: Date) -> Arc<DealInputs> {
        self.hand_set(&usual.name, date).map_or_else(|| Arc::clone(usual), |own| usual.with(own))
    }

    pub fn hand_set(&self, name: &str, date: Date) -> Option<&'a HandSet> {
        self.content.days.get(&date)?.boards_for(name)
    }
}

fn honours(daily: &DailyBoards, own: &HandSet) -> bool {
    daily.inputs.name == own.ruleset && own.placed().all(|(place, board)| daily.holds(place, board))
}
