//! A day is dealt in parts, each under a ruleset with no stages. A set has a part for each stage. Any
//! other day is a single part, whether it holds one board or a run.

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::DealError;
use super::graded::{Graded, sort_by_difficulty_where};
use super::preferences::{Preference, PreferenceSet, target_count};
use crate::puzzle::Ruleset;

pub struct Part {
    pub ruleset: Ruleset,
    pub seed: String,
    /// The preferences that this part's boards are never asked to meet.
    pub waived: PreferenceSet,
    stage: Option<usize>,
}

impl Part {
    /// The parts of a day, in the order of dealing. Those with the fewest targets choose first, so that
    /// another does not take the only target that they could have.
    pub fn all(ruleset: &Ruleset, seed: &str) -> Vec<Self> {
        if !ruleset.is_set() {
            let waived = PreferenceSet::NONE;
            return vec![Self { ruleset: ruleset.clone(), seed: seed.into(), waived, stage: None }];
        }
        let stage = |index| Self {
            ruleset: ruleset.for_board(index),
            // Equal stages, in one set or in two, must not deal the same boards.
            seed: format!("{seed} {index} {ruleset}"),
            // These two let the weekday say how hard a board is, which would flatten the stages.
            waived: PreferenceSet::NONE
                .with(Preference::AllTiles, true)
                .with(Preference::SolveRate, true),
            stage: Some(index),
        };
        let mut parts: Vec<Self> = Vec::new();
        for part in (0..ruleset.boards_a_day()).map(stage) {
            let goes_before =
                |other: &Self| target_count(&other.ruleset) <= target_count(&part.ruleset);
            parts.insert(parts.partition_point(goes_before), part);
        }
        parts
    }

    /// The index in the day of this part's first board.
    pub fn index(&self) -> usize {
        self.stage.unwrap_or(0)
    }

    #[cfg(feature = "site")]
    pub fn deals_board(&self, index: usize) -> bool {
        self.stage.is_none_or(|stage| stage == index)
    }

    /// `error`, with the stage that it arose in.
    pub fn locate(&self, error: DealError) -> DealError {
        match (self.stage, error) {
            (Some(index), DealError::Unmet(unmet)) => DealError::UnmetInStage(index, unmet),
            (_, error) => error,
        }
    }
}

/// A week's boards for each of the first few parts.
#[derive(Default)]
pub struct WeekByPart(pub Vec<Vec<Graded>>);

impl WeekByPart {
    /// The boards of one day, counted from Monday, in the order of their parts.
    pub fn on(&self, weekday: usize) -> Vec<Graded> {
        let mut day = Vec::new();
        for week in &self.0 {
            let per_day = week.len() / 7;
            day.extend_from_slice(&week[weekday * per_day..][..per_day]);
        }
        day
    }
}

/// Puts a day's boards, which were `dealt` in the order of their `parts`, into the order of the stages.
/// Difficulty rises wherever neighbours are dealt under the same rules, as in a run or in equal stages.
pub fn in_playing_order(dealt: &[Graded], parts: &[Part], ruleset: &Ruleset) -> Vec<Graded> {
    let mut day = dealt.to_vec();
    for (part, &graded) in parts.iter().zip(dealt) {
        day[part.index()] = graded;
    }
    let stages = &ruleset.settings().stages;
    sort_by_difficulty_where(&mut day, &|_, index| stages.get(index) == stages.get(index + 1));
    day
}
