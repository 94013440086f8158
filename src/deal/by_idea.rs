//! Deals boards whose easiest route has a given idea, for practice.

use alloc::vec::Vec;

use super::dealer::Dealer;
use super::filters::Criteria;
use super::graded::{Graded, sort_by_difficulty};
use super::preferences::{Preference, Preferences};
use super::rng::Seed;
use super::{DealError, Dealt, from_tiles};
use crate::puzzle::Ruleset;
use crate::solve::Idea;

/// An idea is ready if at least one board in this many has it.
const RAREST_READY_IDEA: usize = 200;

/// A day's worth of boards, rising in difficulty. The search is short, and gathers no stock: an
/// idea that the ruleset seldom has is an error.
pub fn deal_idea(ruleset: &Ruleset, seed: &str, idea: Idea) -> Result<Vec<Dealt>, DealError> {
    let dealer = Dealer::new(ruleset, seed);
    let mut drawing = dealer.drawing(Seed::PRACTICE);
    let mut boards: Vec<Graded> = Vec::new();
    while boards.len() < ruleset.boards_a_day() {
        let preferences = Preferences { others: boards.clone(), ..Preferences::in_play(ruleset) };
        let criteria = Criteria {
            idea: Some(idea),
            fraction: forces_fraction(ruleset, idea),
            preferences: preferences.and(Preference::OwnTarget, true),
            ..Criteria::plain(ruleset)
        };
        match dealer.draw_new(&criteria, &mut drawing, &|graded| graded.is_among(&boards)) {
            Ok((graded, true)) => boards.push(graded),
            Ok((_, false)) => return Err(DealError::TooFew(boards.len())),
            Err(constraint) => return Err(DealError::Unmet(constraint)),
        }
    }
    sort_by_difficulty(&mut boards);
    boards.iter().map(|graded| graded.verify(ruleset)).collect()
}

/// The ideas that [`deal_idea`] is all but sure to find good boards for, in their usual order.
pub fn ready_ideas(ruleset: &Ruleset) -> Vec<Idea> {
    let mut rng = Seed::new(&[]).stream(Seed::PROBES);
    let any = Criteria { preferences: Preferences::in_play(ruleset), ..Criteria::plain(ruleset) };
    let sample: Vec<Graded> = from_tiles::sample(ruleset, &any, &mut rng).collect();
    let is_ready = |&idea: &Idea| {
        if forces_fraction(ruleset, idea) {
            let with_fraction = Criteria { fraction: true, ..any.clone() };
            return from_tiles::finds_boards_easily(ruleset, &with_fraction, &mut rng);
        }
        let boards = sample.iter().filter(|graded| graded.easiest.idea == idea);
        boards.count() * RAREST_READY_IDEA >= sample.len().max(1)
    };
    Idea::ALL.iter().copied().filter(is_ready).collect()
}

/// A fraction is seldom the easiest way where there is another. So a level that has boards with no
/// other way deals those.
fn forces_fraction(ruleset: &Ruleset, idea: Idea) -> bool {
    idea == Idea::Fraction && ruleset.settings().weekend_fractions
}
