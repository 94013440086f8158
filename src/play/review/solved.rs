//! How a player's solution compares with a board's other routes.

use alloc::vec;
use alloc::vec::Vec;

use crate::puzzle::{Expression, Message, Ruleset};
use crate::solve::Analysis;

/// A route is common if it is taken at least this often for each time that the usual one is. A fixed
/// share would call nearly every route rare on a board that has hundreds.
const COMMON_BESIDE_USUAL: f32 = 0.15;

/// Says whether `own` is the usual route or a rare one and, where tiles may be left over, how its
/// steps compare with the fewest possible.
pub fn remarks_on_solution(
    own: &Expression,
    ruleset: &Ruleset,
    analysis: &Analysis,
) -> Vec<Message> {
    let mut remarks = vec![rarity(own, analysis)];
    remarks.extend(step_count(own, ruleset, analysis));
    remarks
}

fn rarity(own: &Expression, analysis: &Analysis) -> Message {
    let (own, usual) = (analysis.route_of(own), analysis.route_of(&analysis.easiest()));
    Message::new(if analysis.has_one_route() {
        "review.own.only"
    } else if own == usual {
        "review.own.usual"
    } else if analysis.share(own) >= COMMON_BESIDE_USUAL * analysis.share(usual) {
        "review.own.common"
    } else {
        "review.own.rare"
    })
}

fn step_count(own: &Expression, ruleset: &Ruleset, analysis: &Analysis) -> Option<Message> {
    let count = own.steps().len();
    if ruleset.settings().use_all || count == 0 {
        return None;
    }
    let fewest = analysis.fewest_steps();
    Some(if count > fewest {
        Message::new("review.own.more_steps").with("count", count).with("fewest", fewest)
    } else {
        Message::new("review.own.fewest_steps").with("count", count)
    })
}
