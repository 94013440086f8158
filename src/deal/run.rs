//! Makes each of a week's runs good as a whole, once the week has been ordered by difficulty.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::dealer::{Dealer, Drawing};
use super::filters::Criteria;
use super::graded::{Graded, sort_by_difficulty};
use super::preferences::{BOARDS_ALWAYS_PLAYED, Preference, PreferenceSet, Preferences};

/// A week's boards, run after run.
struct Runs<'a> {
    boards: &'a mut [Graded],
    dealer: &'a Dealer<'a>,
    drawing: &'a mut Drawing,
}

/// Replaces each board that does not suit the rest of its run, such as one that repeats a target.
/// A board from another day is exchanged for it if one suits, and otherwise a new one is drawn that
/// is not taken. Each run of `week` must rise in difficulty, and still does afterwards.
pub fn mend_runs(
    week: &mut [Graded],
    dealer: &Dealer,
    drawing: &mut Drawing,
    is_taken: &dyn Fn(&Graded) -> bool,
) {
    let length = dealer.ruleset.boards_a_day();
    let mut runs = Runs { boards: week, dealer, drawing };
    for first in (0..runs.boards.len()).step_by(length) {
        // Of two boards that clash, the harder is replaced, so that a run keeps its gentle start.
        let spare = first + length.min(BOARDS_ALWAYS_PLAYED);
        let places = || (first..spare).rev().chain(spare..first + length);
        // Each turn either leaves fewer unsuitable boards or waives a preference, so this ends.
        while let Some(at) = places().find(|&at| !runs.unmet(at, &runs.boards[at]).is_empty()) {
            runs.replace(at, is_taken);
            runs.boards.chunks_mut(length).for_each(sort_by_difficulty);
        }
    }
    let mut runs: Vec<Vec<Graded>> = week.chunks(length).map(<[_]>::to_vec).collect();
    let total = |run: &[Graded]| run.iter().map(|graded| graded.difficulty).sum::<u32>();
    for run in week.chunks_mut(length) {
        let easiest = (0..runs.len()).min_by_key(|&day| total(&runs[day]));
        run.copy_from_slice(&runs.remove(easiest.expect("each day has a run")));
    }
}

impl Runs<'_> {
    fn replace(&mut self, at: usize, is_taken: &dyn Fn(&Graded) -> bool) {
        if let Some(partner) = self.partner_for(at) {
            return self.boards.swap(at, partner);
        }
        let ruleset = self.dealer.ruleset;
        let criteria = Criteria {
            difficulty: self.difficulties_for(at),
            turn: self.dealer.turn_of(&self.boards[at].board),
            preferences: self.in_run(Preferences::in_play(ruleset), at),
            ..Criteria::plain(ruleset)
        };
        let is_taken = |graded: &Graded| graded.is_among(self.boards) || is_taken(graded);
        match self.dealer.draw_new(&criteria, self.drawing, &is_taken) {
            Ok((graded, true)) => self.boards[at] = graded,
            _ => self.drawing.waive(self.unmet(at, &self.boards[at])),
        }
    }

    /// The board nearest in difficulty that can change places with the one `at` this index.
    fn partner_for(&self, at: usize) -> Option<usize> {
        let (boards, length) = (&*self.boards, self.dealer.ruleset.boards_a_day());
        let distance = |&other: &usize| boards[other].difficulty.abs_diff(boards[at].difficulty);
        let mut others: Vec<usize> =
            (0..boards.len()).filter(|other| other / length != at / length).collect();
        others.sort_by_key(distance);
        let suits = |place: usize, graded: &Graded| {
            self.difficulties_for(place).contains(&graded.difficulty)
                && self.unmet(place, graded).is_empty()
        };
        others.into_iter().find(|&other| suits(at, &boards[other]) && suits(other, &boards[at]))
    }

    /// What the rest of the run asks for and `graded` lacks, were it `at` this index.
    fn unmet(&self, at: usize, graded: &Graded) -> PreferenceSet {
        let unmet = self.in_run(Preferences::default(), at).unmet(graded, self.dealer.ruleset);
        unmet.without(self.drawing.waived)
    }

    fn in_run(&self, preferences: Preferences, at: usize) -> Preferences {
        let (run, place) = self.locate(at);
        preferences.in_run(self.dealer.ruleset, run, place)
    }

    /// The difficulties that a board `at` this index may have. They keep the run's division among
    /// the boards that are always played, once the run is sorted.
    fn difficulties_for(&self, at: usize) -> RangeInclusive<u32> {
        let (run, place) = self.locate(at);
        let (played, spare) = run.split_at(run.len().min(BOARDS_ALWAYS_PLAYED));
        let (easiest, hardest) = Criteria::plain(self.dealer.ruleset).difficulty.into_inner();
        if place >= played.len() {
            let division = played.iter().find(|graded| graded.easiest.divides);
            return division.map_or(easiest, |graded| graded.difficulty)..=hardest;
        }
        let wanted = self.in_run(Preferences::default(), at).wanted.without(self.drawing.waived);
        let ceiling = spare.first().filter(|_| wanted.contains(Preference::Division));
        easiest..=ceiling.map_or(hardest, |graded| graded.difficulty)
    }

    /// The run that holds the board `at` this index, and the board's place in that run.
    fn locate(&self, at: usize) -> (&[Graded], usize) {
        let length = self.dealer.ruleset.boards_a_day();
        (&self.boards[at - at % length..][..length], at % length)
    }
}
