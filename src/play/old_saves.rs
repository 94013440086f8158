//! How Reach read the text of a hint or a time-up in versions 1 to 3 of the saves. Stored stars and
//! points depend on these readings, so none of them may change.

use super::hint::Guide;
use super::reach::coach::{Advice, Coach, Course, nowhere};
use crate::puzzle::{
    Arithmetic, AvailableNumbers, Board, Expression, Number, PartialAnswer, Piece, Ruleset,
    Scoring, before_misstated_value, one_line,
};

/// A hint of versions 1 and 2, when an answer was one expression.
pub fn advise_on_one_line(coach: &Coach, course: Option<Course>, text: &str) -> Advice {
    let PartialAnswer { available, last, .. } =
        PartialAnswer::read(&coach.board, coach.ruleset.arithmetic(), one_line::draft(text));
    let is_hinted = |typed: &Piece| {
        let mut found = false;
        if let Some((Guide { whole, .. }, _)) = course {
            whole.operands.walk(whole.tree, &mut |step, tree| {
                found |= tree.leaves() == typed.tree.leaves() && step.result == typed.value;
            });
        }
        found
    };
    let departure = last.filter(|typed| typed.tree.leaves() > 1 && !is_hinted(typed));
    let fresh = departure.and_then(|_| coach.build_on(&available, true));
    let dead_end =
        departure.filter(|_| fresh.is_none()).map(|typed| nowhere(&available.expression(typed)));
    let course = fresh.map(|guide| (guide, 0)).or(course);
    (course.unwrap_or_else(|| coach.first_course()), dead_end)
}

/// A hint of version 3, which closed the text's brackets and took all of it as finished.
pub fn advise_on_rounded_text(coach: &Coach, course: Option<Course>, text: &str) -> Advice {
    let PartialAnswer { available, is_working, .. } =
        PartialAnswer::read(&coach.board, coach.ruleset.arithmetic(), text);
    match coach.onward(course, &available, is_working) {
        Some(course) => (course, None),
        None if is_working => coach.retreat(course, &replayed_by_value(&available), true),
        None => coach.retreat(course, &available, false),
    }
}

/// The same steps, each taking a result before a tile of its value.
fn replayed_by_value(available: &AvailableNumbers) -> AvailableNumbers {
    let mut replayed = available.after(0);
    for step in &available.steps {
        if let (Some(a), Some(b)) = (replayed.take(step.left), replayed.take(step.right))
            && let Ok(result) = replayed.join(a, step.operator, b, Arithmetic::FREE)
        {
            replayed.put(result);
        }
    }
    replayed
}

/// What a time-up of version 3 declared: the nearest of the numbers that the text leaves in hand.
pub fn nearest_in_hand(board: &Board, ruleset: &Ruleset, text: &str) -> Option<Expression> {
    let PartialAnswer { available, .. } =
        PartialAnswer::read(board, ruleset.arithmetic(), before_misstated_value(board, text));
    let settings = ruleset.settings();
    let is_legal = !settings.use_all || available.pieces.len() == 1;
    let distance = |value: Number| (value.to_float() - f64::from(board.target())).abs();
    let nearer = |a: Piece, b: Piece| if distance(b.value) < distance(a.value) { b } else { a };
    let nearest = available.pieces.iter().copied().reduce(nearer)?;
    (is_legal && settings.scoring == Scoring::Nearest).then(|| available.expression(nearest))
}
