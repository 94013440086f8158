//! The tests that every dealt board passes, whichever dealer made it.

use core::ops::RangeInclusive;

use super::Constraint;
use super::graded::Graded;
use super::preferences::{PreferenceSet, Preferences};
use crate::puzzle::{Arithmetic, Board, Number, Ruleset};
use crate::solve::{Idea, Solver, rating};

/// What is asked of one board, in addition to the ruleset's constraints.
#[derive(Clone)]
pub struct Criteria {
    /// Require a board that cannot be solved without a fraction.
    pub fraction: bool,
    /// Require this idea in the easiest route.
    pub idea: Option<Idea>,
    /// The difficulties allowed, in hundredths.
    pub difficulty: RangeInclusive<u32>,
    /// The board's number in its sequence, which decides the mix that it is drawn from. With
    /// `None`, any mix will do.
    pub turn: Option<i64>,
    pub preferences: Preferences,
}

impl Criteria {
    /// Any board that the ruleset allows.
    pub fn plain(ruleset: &Ruleset) -> Self {
        Self {
            fraction: false,
            idea: None,
            difficulty: ruleset.settings().difficulty_range.clone().unwrap_or(0..=u32::MAX),
            turn: None,
            preferences: Preferences::default(),
        }
    }

    pub fn for_any_mix(&self) -> Self {
        Self { turn: None, ..self.clone() }
    }

    pub fn without(&self, waived: PreferenceSet) -> Self {
        let mut criteria = self.clone();
        criteria.preferences.wanted = self.preferences.wanted.without(waived);
        criteria
    }
}

/// The tests that need no solver.
pub fn prefilter(board: &Board, ruleset: &Ruleset) -> Result<(), Constraint> {
    let (settings, arithmetic) = (ruleset.settings(), ruleset.arithmetic());
    let (tiles, target) = (board.tiles(), board.target());
    let game = settings.game.profile();
    if tiles.contains(&target) {
        Err(Constraint::TileIsTarget)
    } else if !game.deals_one_step && is_one_step(board, arithmetic) {
        Err(Constraint::OneStep)
    } else if !game.deals_repeated_ones && tiles.iter().filter(|&&tile| tile == 1).count() > 1 {
        Err(Constraint::RepeatedOne)
    } else if !settings.allow_plain_sum && tiles.iter().sum::<u32>() == target {
        Err(Constraint::PlainSum)
    } else if !settings.allow_leftmost
        && reachable_left_to_right(target, tiles[0].into(), &tiles[1..], arithmetic)
    {
        Err(Constraint::Leftmost)
    } else {
        Ok(())
    }
}

/// The tests that need every solution. `solver` holds the board's tiles.
pub fn grade(
    board: Board,
    ruleset: &Ruleset,
    solver: &Solver,
    criteria: &Criteria,
) -> Result<Graded, Constraint> {
    let analysis = solver.analyse(board.target()).ok_or(Constraint::Reachable)?;
    if ruleset.settings().unique && !analysis.has_one_route() {
        return Err(Constraint::Unique);
    }
    let difficulty = analysis.hundredths();
    if !criteria.difficulty.contains(&difficulty) {
        return Err(Constraint::Difficulty);
    }
    if !ruleset.settings().ratings.contains(rating(difficulty, board.tiles().len())) {
        return Err(Constraint::Rating);
    }
    if criteria.idea.is_some_and(|idea| idea != analysis.idea()) {
        return Err(Constraint::Idea);
    }
    Ok(Graded::new(board, &analysis))
}

fn is_one_step(board: &Board, arithmetic: Arithmetic) -> bool {
    let tiles = board.tiles();
    let makes_target =
        |a: u32, b: u32| reachable_left_to_right(board.target(), a.into(), &[b], arithmetic);
    (1..tiles.len())
        .any(|later| tiles[..later].iter().any(|&tile| makes_target(tile, tiles[later])))
}

/// Whether combining `value` with each of the `rest` in order, by any legal steps, can make
/// `target`.
fn reachable_left_to_right(
    target: u32,
    value: Number,
    rest: &[u32],
    arithmetic: Arithmetic,
) -> bool {
    let Some((&next, rest)) = rest.split_first() else {
        return value == target.into();
    };
    let mut is_reachable = false;
    arithmetic.each_step(value, next.into(), |result, _, _| {
        is_reachable = is_reachable || reachable_left_to_right(target, result, rest, arithmetic);
    });
    is_reachable
}
