//! What a review says about the player's own play.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::fraction::{Fraction, evaluate, take};
use super::{Catalogues, argument, sample_boards};
use crate::play::review::{Miss, remarks_on_solution};
use crate::puzzle::{Board, Number, Operator, Ruleset, Step, StepResults};
use crate::solve::analyse;

/// Searches every order of steps. `steps` is the most that may be taken.
fn can_make(numbers: &[Fraction], steps: usize, board: &Board, ruleset: &Ruleset) -> bool {
    let settings = ruleset.settings();
    if numbers.contains(&Fraction::whole(board.target()))
        && (numbers.len() == 1 || !settings.use_all)
    {
        return true;
    }
    let is_legal = |&Fraction(above, below): &Fraction| match settings.step_results {
        StepResults::Positive => below == 1 && above > 0,
        StepResults::Whole => below == 1 && above >= 0,
        StepResults::Any => true,
    };
    let pairs = (0..numbers.len()).flat_map(|a| (0..numbers.len()).map(move |b| (a, b)));
    steps > 0
        && pairs.filter(|(a, b)| a != b).any(|(a, b)| {
            let operators =
                settings.operators.iter().filter(|operator| a < b || operator.is_inverse());
            let results =
                operators.filter_map(|operator| numbers[a].apply(operator.sign(), numbers[b]));
            results.filter(is_legal).any(|result| {
                let mut rest = numbers.to_vec();
                take(&mut rest, &[numbers[a], numbers[b]]);
                rest.push(result);
                can_make(&rest, steps - 1, board, ruleset)
            })
        })
}

/// Follows `start` for a while, and then takes legal steps at random.
fn random_try(start: &[Step], board: &Board, ruleset: &Ruleset, rng: &mut ChaCha8Rng) -> Vec<Step> {
    let mut below = |bound: usize| rng.next_u32() as usize % bound;
    let mut numbers: Vec<_> = board.tiles().iter().copied().map(Number::from).collect();
    let (followed, mut steps) = (below(start.len() + 1), Vec::new());
    for index in 0..=below(numbers.len() - 1) {
        let mut rest = numbers.clone();
        let planned = start[..followed].get(index);
        let [left, right] =
            [planned.map(|step| step.left), planned.map(|step| step.right)].map(|wanted| {
                let place = rest.iter().position(|&number| Some(number) == wanted);
                rest.remove(place.unwrap_or_else(|| below(rest.len())))
            });
        let operator = planned.map_or_else(|| Operator::ALL[below(4)], |step| step.operator);
        if let Ok(result) = ruleset.arithmetic().step(left, operator, right) {
            steps.push(Step { left, operator, right, result });
            rest.push(result);
            numbers = rest;
        }
    }
    steps
}

fn tiles(board: &Board) -> Vec<Fraction> {
    board.tiles().iter().copied().map(Fraction::whole).collect()
}

#[test]
fn a_miss_names_the_first_step_that_lost_the_target_and_a_way_on_that_works() {
    let catalogues = Catalogues::load();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut unseen = catalogues.keys_under("review.miss.");
    for (board, ruleset) in sample_boards() {
        let Some(analysis) = analyse(&board, &ruleset) else { continue };
        let steps = random_try(&analysis.easiest().steps(), &board, &ruleset, &mut rng);
        let case = format!("{board} under {ruleset} after {steps:?}");
        let Some(miss) = Miss::find(&steps, &board, &ruleset, &analysis) else {
            assert!(steps.is_empty(), "{case}");
            continue;
        };

        let (way_on, remarks) = (miss.way_to_finish, miss.remarks());
        let (mut numbers, mut fatal) = (tiles(&board), None);
        for (index, step) in steps.iter().enumerate() {
            let mut after = numbers.clone();
            assert!(take(&mut after, &[step.left.into(), step.right.into()]));
            after.push(step.result.into());
            if !can_make(&after, after.len(), &board, &ruleset) {
                fatal = Some(index);
                break;
            }
            numbers = after;
        }
        let (key, step) = match fatal {
            Some(0) => ("review.miss.first_step", steps[0]),
            Some(index) => ("review.miss.step", steps[index]),
            None => ("review.miss.on_course", steps[steps.len() - 1]),
        };
        assert_eq!(
            (remarks[0].key, argument(&remarks[0], "step")),
            (key, &*step.to_string()),
            "{case}"
        );

        let (value, used) = evaluate(&way_on.pretty());
        assert_eq!(value, Fraction::whole(board.target()), "{case}");
        assert!(take(&mut numbers, &used), "{case}");
        assert!(numbers.is_empty() || !ruleset.settings().use_all, "{case}");
        for Step { left, operator, right, .. } in way_on.steps() {
            assert!(ruleset.arithmetic().step(left, operator, right).is_ok(), "{case}");
        }
        for remark in &remarks {
            catalogues.assert_fills(remark);
            unseen.remove(remark.key);
        }
    }
    assert!(unseen.is_empty(), "{unseen:?}");
}

#[test]
fn a_solution_is_compared_with_the_usual_route_and_the_fewest_steps() {
    let catalogues = Catalogues::load();
    let mut unseen = catalogues.keys_under("review.own.");
    for (board, ruleset) in sample_boards().into_iter().filter(|(board, _)| board.tiles().len() < 6)
    {
        let Some(analysis) = analyse(&board, &ruleset) else { continue };
        let routes = analysis.routes();
        for (rank, own) in routes.iter().enumerate().take(5) {
            let remarks = remarks_on_solution(own, &ruleset, &analysis);
            let case = format!("{board} under {ruleset} by {own}");
            assert_eq!(remarks[0].key == "review.own.only", routes.len() == 1, "{case}");
            assert_eq!(
                remarks[0].key == "review.own.usual",
                routes.len() > 1 && rank == 0,
                "{case}"
            );
            let count = own.steps().len();
            assert_eq!(remarks.len() == 2, !ruleset.settings().use_all && count > 0, "{case}");
            if let Some(steps) = remarks.get(1) {
                let fewest =
                    (0..count).find(|&steps| can_make(&tiles(&board), steps, &board, &ruleset));
                assert_eq!(argument(steps, "count"), count.to_string(), "{case}");
                match fewest {
                    Some(fewest) => {
                        assert_eq!(argument(steps, "fewest"), fewest.to_string(), "{case}")
                    }
                    None => assert_eq!(steps.key, "review.own.fewest_steps", "{case}"),
                }
            }
            for remark in &remarks {
                catalogues.assert_fills(remark);
                unseen.remove(remark.key);
            }
        }
    }
    assert!(unseen.is_empty(), "{unseen:?}");
}
