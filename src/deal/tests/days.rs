//! A build deals the same days whatever its lock already holds, and avoids the inherited boards.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::deal::{BoardsByDay, DealRequest, YEAR};
use crate::puzzle::Ruleset;

/// A Tuesday.
const START: i32 = 20_788;
/// The first Sunday, counted from `START`.
const SUNDAY: i32 = 5;
const DAYS: i32 = 800;

/// A ruleset's deal, with days counted from `START`.
struct Site {
    ruleset: Ruleset,
    seed: &'static str,
    inherited: BoardsByDay,
    /// Includes the inherited days.
    off_days: BTreeSet<i32>,
}

impl Site {
    fn new(rules: &str) -> Self {
        let ruleset = Ruleset::builtin(rules).unwrap_or_else(|| rules.parse().unwrap());
        Self { ruleset, seed: "a", inherited: BoardsByDay::new(), off_days: BTreeSet::new() }
    }

    /// Another seed stands in for another dealer.
    fn inheriting(rules: &str, days: impl IntoIterator<Item = i32>) -> Self {
        let other = Self { seed: "other", ..Self::new(rules) };
        let inherited = other.deal(days, BoardsByDay::new()).0;
        Self { off_days: inherited.keys().copied().collect(), inherited, ..Self::new(rules) }
    }

    fn on_sundays(rules: &str) -> Self {
        let off_days = (START..START + DAYS + 7).filter(|day| (day - START) % 7 != SUNDAY);
        Self { off_days: off_days.collect(), ..Self::new(rules) }
    }

    /// The boards of `days`, and how many weeks were drawn to get them.
    fn deal(
        &self,
        days: impl IntoIterator<Item = i32>,
        history: BoardsByDay,
    ) -> (BoardsByDay, u64) {
        let Self { ruleset, seed, inherited, off_days } = self;
        let days = days.into_iter().map(|day| START + day).collect();
        let request = DealRequest {
            ruleset,
            seed,
            start: START,
            days,
            history,
            off_days: off_days.clone(),
            avoided: inherited.clone(),
        };
        let weeks = AtomicU64::new(0);
        let deal = request.deal(&|_| _ = weeks.fetch_add(1, Relaxed)).unwrap();
        let boards = deal.days.iter().map(|day| day.iter().map(|dealt| dealt.board).collect());
        (request.days.iter().copied().zip(boards).collect(), weeks.into_inner())
    }

    /// Deals at once each of `days` that is not off.
    fn fresh(&self, days: Range<i32>) -> BoardsByDay {
        let days = days.filter(|day| !self.off_days.contains(&(START + day)));
        self.deal(days, BoardsByDay::new()).0
    }

    /// Deals each of `days` as that day's build would, and returns the most weeks that one drew.
    fn most_weeks_drawn(&self, days: impl Iterator<Item = i32>, hand_set: &[i32]) -> u64 {
        let fresh = self.fresh(0..DAYS);
        let weeks_drawn = days.map(|day| {
            let mut history = fresh.clone();
            history.retain(|kept, _| kept - START < day && !hand_set.contains(&(kept - START)));
            let (dealt, weeks) = self.deal([day], history);
            let date = START + day;
            assert_eq!(dealt[&date], fresh[&date], "{}, day {day}", self.ruleset);
            weeks
        });
        weeks_drawn.max().unwrap()
    }
}

/// The fewest days in which a board of `parts` returns, up to a year.
fn shortest_gap(parts: &[&BoardsByDay]) -> i64 {
    let days: BoardsByDay = parts.iter().flat_map(|&part| part.clone()).collect();
    let mut last_days = HashMap::new();
    let uses = days.iter().flat_map(|(&day, boards)| boards.iter().map(move |board| (board, day)));
    let gaps = uses.filter_map(|(board, day)| Some(day - last_days.insert(board.sorted(), day)?));
    gaps.map(i64::from).fold(YEAR, i64::min)
}

#[test]
fn one_more_day_deals_only_its_own_week_and_the_first() {
    for rules in ["forge-easy", "forge-hard", "reach-beginner"] {
        assert_eq!(Site::new(rules).most_weeks_drawn((0..DAYS).step_by(11), &[]), 2, "{rules}");
    }
}

#[test]
fn a_week_with_a_hand_set_day_is_dealt_again_while_it_is_within_the_year() {
    let site = Site::new("forge-easy");
    assert_eq!(site.most_weeks_drawn(780..DAYS, &[200]), 2);
    assert_eq!(site.most_weeks_drawn(780..DAYS, &[200, 500, 501]), 4);
}

#[test]
fn rulesets_that_nearly_or_fully_run_out_deal_what_a_fresh_build_does() {
    for highest in [14, 18, 22, 26, 32, 60] {
        let site = Site::new(&format!("reach.3.1-6.asm.positive.all.1-{highest}"));
        site.most_weeks_drawn((0..DAYS).step_by(53), &[30, 400]);
    }
    for highest in [8, 11, 14] {
        let site = Site::new(&format!("forge.4.1-{highest}.as.whole.all.6-30"));
        site.most_weeks_drawn((0..DAYS).step_by(131), &[30, 400]);
    }
}

#[test]
fn groups_with_a_mix_that_runs_out_deal_what_a_fresh_build_does() {
    for highest in [5, 9] {
        let site =
            Site::new(&format!("reach.3.0-3x2-{highest}p0-3x25_50_75.asm.positive.all.1-200"));
        site.most_weeks_drawn((0..DAYS).step_by(131), &[30, 400]);
    }
}

#[test]
fn a_set_deals_what_a_fresh_build_does() {
    let base = "reach.4.1-12.asm.positive.some.20-80";
    let roomy = Site::new(&format!("{base}~base~base~g20-30"));
    assert_eq!(roomy.most_weeks_drawn((0..DAYS).step_by(37), &[]), 2);
    assert_eq!(shortest_gap(&[&roomy.fresh(0..DAYS)]), YEAR);
    for stages in ["~c3.s1-6~c3.s1-6~base", "~c3~c3.g20-50", "~g24-24~g24-25"] {
        let site = Site::new(&format!("{base}{stages}"));
        site.most_weeks_drawn((0..DAYS).step_by(131), &[30, 400]);
    }
}

#[test]
fn no_day_repeats_an_inherited_board_from_the_year_before_or_after_it() {
    for rules in ["forge-easy", "twenty-four", "reach.4.1-9.asm.positive.all.20-40~base~base"] {
        for inherited in [Vec::from_iter(0..3), (0..200).chain(300..310).chain([420]).collect()] {
            let site = Site::inheriting(rules, inherited);
            assert_eq!(shortest_gap(&[&site.inherited, &site.fresh(0..500)]), YEAR, "{rules}");
        }
    }
}

#[test]
fn after_inherited_days_a_daily_build_is_cheap_and_deals_what_one_build_does() {
    for rules in ["forge-easy", "twenty-four"] {
        let site = Site::inheriting(rules, 0..366);
        let days = (366..380).chain((380..DAYS).step_by(37));
        assert_eq!(site.most_weeks_drawn(days, &[]), 1, "{rules}");
    }
}

#[test]
fn a_ruleset_that_runs_out_rests_its_inherited_boards_too() {
    let rules = "reach.3.1-6.asm.positive.all.1-14";
    let site = Site::inheriting(rules, 0..366);
    site.most_weeks_drawn((366..DAYS).step_by(53), &[400]);
    let usual_gap = shortest_gap(&[&Site::new(rules).fresh(0..DAYS)]);
    assert!((30..YEAR).contains(&usual_gap), "{usual_gap}");
    assert!(shortest_gap(&[&site.inherited, &site.fresh(0..DAYS)]) >= usual_gap - 14);
}

#[test]
fn a_history_that_the_dealer_would_not_deal_is_inherited() {
    let foreign = Site::inheriting("twenty-four", 0..366);
    let (dealt, _) = Site::new("twenty-four").deal(366..500, foreign.inherited.clone());
    assert_eq!(dealt, foreign.fresh(0..500));
}

#[test]
fn a_day_that_is_no_longer_inherited_avoids_the_days_dealt_since() {
    let site = Site::inheriting("twenty-four", 0..200);
    let later = site.fresh(0..450);
    for day in 150..180 {
        let (inherited, off_days) = (site.inherited.clone(), site.off_days.clone());
        let mut site = Site { inherited, off_days, ..Site::new("twenty-four") };
        site.off_days.remove(&(START + day));
        site.inherited.remove(&(START + day));
        let (dealt, _) = site.deal([day], later.clone());
        assert_eq!(shortest_gap(&[&site.inherited, &later, &dealt]), YEAR, "day {day}");
    }
}

#[test]
fn one_more_sunday_of_a_weekly_level_deals_only_its_own_week_and_the_first() {
    for rules in ["forge-easy", "twenty-four", "reach.4.1-12.asm.positive.some.20-80~base~base"] {
        let site = Site::on_sundays(rules);
        assert_eq!(site.most_weeks_drawn((SUNDAY..DAYS).step_by(7 * 9), &[]), 2, "{rules}");
        assert_eq!(shortest_gap(&[&site.fresh(0..DAYS)]), YEAR, "{rules}");
    }
}

#[test]
fn a_ruleset_too_small_for_every_day_lasts_a_year_of_sundays() {
    let rules = "reach.3.1-6.asm.positive.all.1-14";
    assert!(shortest_gap(&[&Site::new(rules).fresh(0..DAYS)]) < YEAR);
    let site = Site::on_sundays(rules);
    assert_eq!(shortest_gap(&[&site.fresh(0..DAYS)]), YEAR);
    site.most_weeks_drawn((SUNDAY..DAYS).step_by(7 * 19), &[]);
}

#[test]
fn until_a_board_repeats_a_weekly_level_has_the_sundays_of_a_daily_one() {
    for rules in ["forge-hard", "reach-standard"] {
        let mut daily = Site::new(rules).fresh(0..28);
        daily.retain(|day, _| (day - START) % 7 == SUNDAY);
        assert_eq!(Site::on_sundays(rules).fresh(0..28), daily, "{rules}");
    }
}
