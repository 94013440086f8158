//! Deals boards whose easiest route has a given idea, for practice.

use alloc::vec::Vec;

use super::dealer::Dealer;
use super::filters::Criteria;
use super::graded::Graded;
use super::part::{Part, in_playing_order};
use super::preferences::{Preference, Preferences};
use super::rng::Seed;
use super::{DealError, Dealt, from_tiles};
use crate::puzzle::Ruleset;
use crate::solve::Idea;

/// An idea is ready if at least one board in this many has it.
const RAREST_READY_IDEA: usize = 200;
/// A page waits while every stage of a set is sampled, so each sample stops at this many boards.
const SAMPLE_OF_A_STAGE: usize = 8;

/// A day's worth of boards, rising in difficulty. The search is short, and gathers no stock: an
/// idea that the ruleset seldom has is an error.
pub fn deal_idea(ruleset: &Ruleset, seed: &str, idea: Idea) -> Result<Vec<Dealt>, DealError> {
    let (parts, mut day) = (Part::all(ruleset, seed), Vec::new());
    for part in &parts {
        add_part(part, idea, &mut day).map_err(|error| part.locate(error))?;
    }
    in_playing_order(&day, &parts, ruleset).iter().map(|graded| graded.verify(ruleset)).collect()
}

fn add_part(part: &Part, idea: Idea, day: &mut Vec<Graded>) -> Result<(), DealError> {
    let ruleset = &part.ruleset;
    let dealer = Dealer::new(ruleset, &part.seed);
    let mut drawing = dealer.drawing(Seed::PRACTICE);
    for _ in 0..ruleset.boards_a_day() {
        let preferences = Preferences { others: day.clone(), ..Preferences::in_play(ruleset) };
        let criteria = Criteria {
            idea: Some(idea),
            fraction: forces_fraction(ruleset, idea),
            preferences: preferences.and(Preference::OwnTarget, true),
            ..Criteria::plain(ruleset)
        };
        match dealer.draw_new(&criteria, &mut drawing, &|graded| graded.is_among(day)) {
            Ok((graded, true)) => day.push(graded),
            Ok((_, false)) => return Err(DealError::TooFew(day.len())),
            Err(constraint) => return Err(DealError::Unmet(constraint)),
        }
    }
    Ok(())
}

/// The ideas that [`deal_idea`] is all but sure to find good boards for, in their usual order.
pub fn ready_ideas(ruleset: &Ruleset) -> Vec<Idea> {
    let mut ideas = Idea::ALL.to_vec();
    let sample_size = if ruleset.is_set() { SAMPLE_OF_A_STAGE } else { usize::MAX };
    for part in &Part::all(ruleset, "") {
        keep_ready(&mut ideas, &part.ruleset, sample_size);
    }
    ideas
}

fn keep_ready(ideas: &mut Vec<Idea>, ruleset: &Ruleset, sample_size: usize) {
    let mut rng = Seed::new(&[]).stream(Seed::PROBES);
    let any = Criteria { preferences: Preferences::in_play(ruleset), ..Criteria::plain(ruleset) };
    let sample: Vec<Graded> =
        from_tiles::sample(ruleset, &any, &mut rng).take(sample_size).collect();
    let is_ready = |&idea: &Idea| {
        if forces_fraction(ruleset, idea) {
            let with_fraction = Criteria { fraction: true, ..any.clone() };
            return from_tiles::finds_boards_easily(ruleset, &with_fraction, &mut rng);
        }
        let boards = sample.iter().filter(|graded| graded.easiest.idea == idea);
        boards.count() * RAREST_READY_IDEA >= sample.len().max(1)
    };
    ideas.retain(is_ready);
}

/// A fraction is seldom the easiest way where there is another. So a level that has boards with no
/// other way deals those.
fn forces_fraction(ruleset: &Ruleset, idea: Idea) -> bool {
    idea == Idea::Fraction && ruleset.settings().weekend_fractions
}
