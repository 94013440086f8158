//! Tests the rules for good boards over a year, for several seeds. The tests judge each board
//! afresh, and use nothing of `preferences`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use crate::deal::{BoardsByDay, DealRequest, Dealt, Replacement, deal, deal_idea, ready_ideas};
use crate::puzzle::{Board, Game, Number, Operator, Ruleset, Step};
use crate::solve::{Analysis, Idea, analyse, solve};

const MONDAY: i32 = 20_787;
const SEEDS: [&str; 3] = ["", "anvil", "2027"];
const FORGE: [&str; 3] = ["forge-easy", "forge-normal", "forge-hard"];
const REACH_LEVELS: [&str; 3] = ["reach-beginner", "reach-standard", "reach-hard"];

struct Solved {
    board: Board,
    analysis: Analysis,
}

type Day = Vec<Solved>;

/// For each built-in ruleset, a year from each seed.
static YEARS: LazyLock<BTreeMap<&str, [Vec<Day>; 3]>> = LazyLock::new(|| {
    let years = |name| (name, SEEDS.map(|seed| year(&rules(name), seed)));
    Ruleset::builtin_names().map(years).collect()
});

fn rules(name_or_text: &str) -> Ruleset {
    Ruleset::builtin(name_or_text).unwrap_or_else(|| name_or_text.parse().unwrap())
}

fn solved(boards: impl IntoIterator<Item = Board>, ruleset: &Ruleset) -> Day {
    let solved = |board| Solved { board, analysis: analyse(&board, ruleset).unwrap() };
    boards.into_iter().map(solved).collect()
}

fn boards(dealt: &[Dealt]) -> Vec<Board> {
    dealt.iter().map(|dealt| dealt.board).collect()
}

/// Deals 365 days from a Monday, and checks that no board comes twice.
fn year(ruleset: &Ruleset, seed: &str) -> Vec<Day> {
    let days = (MONDAY..MONDAY + 365).collect();
    let request = DealRequest {
        ruleset,
        seed,
        start: MONDAY,
        days,
        history: BoardsByDay::new(),
        off_days: Default::default(),
        avoided: BoardsByDay::new(),
    };
    let days = request.deal(&|_| ()).unwrap().days;
    let different: BTreeSet<_> = days.iter().flatten().map(|dealt| dealt.board.sorted()).collect();
    assert_eq!(different.len(), 365 * ruleset.boards_a_day(), "{ruleset}");
    days.iter().map(|day| solved(boards(day), ruleset)).collect()
}

/// A value, with the dealt ingots that are terms of its outermost sum or factors of its outermost
/// product. Each has a flag that tells whether it is subtracted or divides.
#[derive(Clone)]
struct Ingot {
    value: Number,
    last_step: Option<Operator>,
    links: Vec<(Number, bool)>,
    has_cancelled: bool,
}

impl Ingot {
    fn fuse(&self, operator: Operator, right: &Self, ruleset: &Ruleset) -> Option<Self> {
        let value = ruleset.arithmetic().step(self.value, operator, right.value).ok()?;
        let mut links = Vec::new();
        for (side, flips) in [(self, false), (right, operator.is_inverse())] {
            if side.last_step.is_none_or(|last| last.is_additive() == operator.is_additive()) {
                links.extend(side.links.iter().map(|&(tile, inverse)| (tile, inverse != flips)));
            }
        }
        let cancels = links.iter().any(|&(tile, inverse)| links.contains(&(tile, !inverse)));
        let has_cancelled = cancels || self.has_cancelled || right.has_cancelled;
        Some(Self { value, last_step: Some(operator), links, has_cancelled })
    }
}

/// Tries every way to fuse the ingots.
fn has_cancelling_solution(board: &Board, ruleset: &Ruleset) -> bool {
    fn search(row: &[Ingot], target: Number, ruleset: &Ruleset) -> bool {
        if let [last] = row {
            return last.has_cancelled && last.value == target;
        }
        let mut pairs = (0..row.len()).flat_map(|a| (0..row.len() - 1).map(move |b| (a, b)));
        pairs.any(|(first, second)| {
            let mut rest = row.to_vec();
            let (left, right) = (rest.remove(first), rest.remove(second));
            let fused = Operator::ALL.into_iter().filter_map(|op| left.fuse(op, &right, ruleset));
            fused.into_iter().any(|new| search(&[&rest[..], &[new]].concat(), target, ruleset))
        })
    }
    let dealt = |&tile: &u32| {
        let value = Number::from(tile);
        Ingot { value, last_step: None, links: vec![(value, false)], has_cancelled: false }
    };
    let row: Vec<Ingot> = board.tiles().iter().map(dealt).collect();
    let has_pair = BTreeSet::from_iter(board.tiles().iter()).len() < row.len();
    has_pair && search(&row, board.target().into(), ruleset)
}

fn assert_good_boards(run: &[Solved], ruleset: &Ruleset) {
    let targets: BTreeSet<u32> = run.iter().map(|solved| solved.board.target()).collect();
    assert_eq!(targets.len(), run.len(), "a target repeats in the run of {}", run[0].board);
    for Solved { board, .. } in run {
        assert!(!has_cancelling_solution(board, ruleset), "{board}");
        assert_ne!(board.tiles().iter().sum::<u32>(), board.target(), "{board}");
    }
}

fn assert_good_run(run: &[Solved], ruleset: &Ruleset) {
    assert_good_boards(run, ruleset);
    if !ruleset.settings().operators.contains(Operator::Divide) {
        return;
    }
    let divides = |step: Step| step.operator == Operator::Divide && !step.right.is_one();
    let mut steps = run[..8].iter().flat_map(|solved| solved.analysis.easiest().steps());
    assert!(steps.any(divides), "no division in the run of {}", run[0].board);
    for &idea in Idea::ALL {
        let count = run.iter().filter(|solved| solved.analysis.idea() == idea).count();
        assert!(count <= 5, "{count} of {idea} in the run of {}", run[0].board);
    }
}

fn rises(boards: &[Solved]) -> bool {
    boards.is_sorted_by_key(|solved| solved.analysis.hundredths())
}

#[test]
fn cancelling_is_recognised_however_it_is_bracketed() {
    let cancels = |text: &str| has_cancelling_solution(&text.parse().unwrap(), &rules(FORGE[1]));
    assert!(["12,1,5,5=13", "7,3,5,5=21", "7,3,5,5=28", "7,3,5,5=22"].into_iter().all(cancels));
    assert!(!["7,3,5,5=46", "7,3,5,5=50"].into_iter().any(cancels));
}

#[test]
fn every_run_is_good() {
    for name in FORGE {
        let ruleset = rules(name);
        YEARS[name].iter().flatten().for_each(|run| assert_good_run(run, &ruleset));
    }
}

#[test]
fn an_easy_run_varies_how_many_ingots_are_subtracted() {
    let subtracted = |solved: &Solved| {
        let route = solved.analysis.tidied_easiest();
        route.plain_and_inverse(route.root()).1.len()
    };
    for run in YEARS["forge-easy"].iter().flatten() {
        let alike = |count| run.iter().filter(|solved| subtracted(solved) == count).count();
        assert!((1..=3).all(|count| alike(count) <= 6), "the run of {}", run[0].board);
    }
}

#[test]
fn runs_dealt_on_a_device_are_good() {
    for ruleset in FORGE.map(rules) {
        for day in 0..70 {
            let run = solved(boards(&deal(&ruleset, &day.to_string(), day).unwrap()), &ruleset);
            assert_good_run(&run, &ruleset);
            assert!(rises(&run));
        }
    }
}

#[test]
fn a_run_stays_good_as_its_boards_are_replaced() {
    for ruleset in &FORGE.map(rules) {
        for day in [MONDAY, MONDAY + 6] {
            let mut run = boards(&deal(ruleset, "", day).unwrap());
            for place in 0..run.len() {
                let replacement =
                    Replacement { ruleset, seed: "", day, place, dealt: run[place], current: &run };
                run[place] =
                    replacement.deal(&|board| *board == run[place].sorted()).unwrap().board;
                assert_good_run(&solved(run.clone(), ruleset), ruleset);
            }
        }
    }
}

fn total_difficulty(day: &Day) -> u32 {
    day.iter().map(|solved| solved.analysis.hundredths()).sum()
}

#[test]
fn each_games_levels_are_in_order_every_day() {
    for (levels, seed) in [FORGE, REACH_LEVELS].iter().flat_map(|it| [0, 1, 2].map(|n| (it, n))) {
        for day in 0..365 {
            let totals = levels.map(|name| total_difficulty(&YEARS[name][seed][day]));
            assert!(totals.is_sorted(), "{levels:?} on day {day} of seed {seed}: {totals:?}");
        }
    }
}

#[test]
fn every_run_and_every_week_rises() {
    for (name, years) in YEARS.iter() {
        for week in years.iter().flat_map(|year| year.chunks(7)) {
            assert!(week.is_sorted_by_key(total_difficulty), "{name}");
            assert!(week.iter().all(|day| rises(day)), "{name}");
        }
    }
}

#[test]
fn each_third_of_the_targets_gets_its_share() {
    let assert_shared = |name, days: Vec<&Day>| {
        let (lowest, highest) = rules(name).settings().target_range.clone().into_inner();
        let mut counts = [0; 3];
        for day in &days {
            counts[(3 * (day[0].board.target() - lowest) / (highest - lowest + 1)) as usize] += 1;
        }
        let share = days.len().div_ceil(5)..=days.len() / 2;
        assert!(counts.iter().all(|count| share.contains(count)), "{counts:?} in {name}");
    };
    for name in REACH_LEVELS.into_iter().chain(["countdown", "countdown-timed"]) {
        YEARS[name].iter().for_each(|year| assert_shared(name, year.iter().collect()));
    }
    for year in &YEARS["reach-hard"] {
        assert_shared("reach-hard", year.chunks_exact(7).flat_map(|week| &week[4..]).collect());
    }
}

#[test]
fn half_of_a_reach_levels_boards_need_every_tile() {
    for name in REACH_LEVELS {
        let mut lenient = rules(name).extend();
        lenient.use_all = false;
        let lenient = Ruleset::new(lenient).unwrap();
        // The solver tries the fewest tiles first.
        let needs_all = |board: &Board| {
            solve(board, &lenient).unwrap().steps().len() + 1 == board.tiles().len()
        };
        for year in &YEARS[name] {
            let count = year.iter().filter(|day| needs_all(&day[0].board)).count();
            assert!(2 * count >= year.len(), "{count} in {name}");
        }
    }
}

#[test]
fn no_easiest_route_has_a_denominator_above_twelve() {
    for Solved { board, analysis } in YEARS.values().flatten().flatten().flatten() {
        let steps = analysis.easiest().steps();
        assert!(steps.iter().all(|step| step.result.to_fraction().1 <= 12), "{board}");
    }
}

#[test]
fn no_easiest_route_of_a_level_multiplies_by_one() {
    for name in FORGE.into_iter().chain(REACH_LEVELS) {
        for Solved { board, analysis } in YEARS[name].iter().flatten().flatten() {
            let pads = |step: &Step| !step.operator.is_additive() && step.result == step.left;
            assert!(!analysis.easiest().steps().iter().any(pads), "{board}");
        }
    }
}

#[test]
fn a_timed_week_goes_from_nearly_sure_to_one_chance_in_three() {
    let rate = |day: &Day| day[0].analysis.solve_rate().unwrap();
    let large = |day: &Day| day[0].board.tiles().iter().filter(|&&tile| tile >= 25).count();
    for year in &YEARS["countdown-timed"] {
        let mean = year.iter().map(rate).sum::<f64>() / year.len() as f64;
        assert!((0.55..=0.70).contains(&mean), "{mean}");
        for week in year.chunks_exact(7) {
            assert!((0.85..=0.95).contains(&rate(&week[0])), "{}", week[0][0].board);
            assert!(rate(&week[6]) >= 0.30, "{}", week[6][0].board);
        }
        assert!(year.iter().map(large).collect::<BTreeSet<_>>().into_iter().eq(0..=4));
    }
}

#[test]
fn the_ladder_starts_gently_rises_every_day_and_ends_fairly() {
    for day in YEARS["reach-ladder"].iter().flatten() {
        let (first, last) = (&day[0], &day[4]);
        assert!(day.is_sorted_by(|a, b| a.analysis.hundredths() < b.analysis.hundredths()));
        assert!(first.analysis.fewest_steps() <= 3, "{}", first.board);
        assert!(first.analysis.solve_rate() >= Some(0.98), "{}", first.board);
        assert!(last.analysis.solve_rate() >= Some(0.5), "{}", last.board);
        let hundreds = day.iter().map(|solved| solved.board.target() / 100);
        assert!(hundreds.eq(0..5), "{}", first.board);
    }
}

#[test]
fn preferences_give_way_before_a_ruleset_fails_or_repeats() {
    for text in [
        // Every board is a plain sum.
        "forge.4.1-20.a.whole.all.10-60",
        // Too few boards are good ones.
        "forge.4.1-13.as.whole.all.1-30",
        // Nothing in the upper two thirds can be made.
        "reach.4.1-20.as.positive.all.5-300",
        // No board is as likely to be solved as Monday's should be.
        "reach.5.1-15.asmd.positive.some.100-999.r5.t30",
    ] {
        year(&rules(text), "");
    }
}

#[test]
fn a_preference_that_gives_way_leaves_the_others_in_force() {
    let ruleset = rules("forge.4.1-25.asmd.whole.all.24-24");
    for Solved { board, .. } in year(&ruleset, "")[..50].iter().flatten() {
        assert!(!has_cancelling_solution(board, &ruleset), "{board}");
    }
}

#[test]
fn each_ready_idea_is_dealt() {
    for ruleset in Ruleset::builtin_names().map(rules) {
        let ideas = ready_ideas(&ruleset);
        assert!(!ideas.is_empty(), "{ruleset}");
        for (idea, seed) in ideas.into_iter().flat_map(|idea| SEEDS.map(|seed| (idea, seed))) {
            let day = solved(boards(&deal_idea(&ruleset, seed, idea).unwrap()), &ruleset);
            assert_eq!(day.len(), ruleset.boards_a_day());
            assert!(day.iter().all(|solved| solved.analysis.idea() == idea) && rises(&day));
            if ruleset.settings().game == Game::Forge {
                assert_good_boards(&day, &ruleset);
            }
        }
    }
}

#[test]
fn the_ladder_has_its_commonest_idea_ready() {
    assert!(ready_ideas(&rules("reach-ladder")).contains(&Idea::GetNear));
}

#[test]
fn an_idea_that_a_level_lacks_is_refused_and_not_offered() {
    for (name, idea) in [("forge-easy", Idea::Factors), ("countdown", Idea::Fraction)] {
        assert!(deal_idea(&rules(name), "", idea).is_err(), "{name}");
        assert!(!ready_ideas(&rules(name)).contains(&idea), "{name}");
    }
}
