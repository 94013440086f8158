//! A set's stages taken together. Any other ruleset counts as a single stage.

use std::ops::RangeInclusive;

use super::Ruleset;

/// The plain ruleset of each stage, in order.
pub fn stage_rulesets(ruleset: &Ruleset) -> Vec<Ruleset> {
    let count = ruleset.settings().stages.len().max(1);
    (0..count).map(|index| ruleset.for_board(index)).collect()
}

/// From the lowest target of any stage to the highest.
pub fn target_span(ruleset: &Ruleset) -> RangeInclusive<u32> {
    let stages = stage_rulesets(ruleset);
    let ranges = stages.iter().map(|stage| stage.settings().target_range.clone());
    let span = ranges.reduce(|a, b| *a.start().min(b.start())..=*a.end().max(b.end()));
    span.expect("there is at least one stage")
}
