//! The moves of versions 1 to 4 of the saves. Stored stars and points depend on how these are played,
//! so nothing here may change its result.

use super::forge::{Selection, TapRules};
use super::hint::HintRoute;
use super::reach::{Advice, Attempt, AttemptMove, Coach, HintsGiven, Round, leads_nowhere};
use crate::puzzle::{
    Arithmetic, AvailableNumbers, Board, Expression, Notation, Number, PartialAnswer, Piece,
    Ruleset, Scoring, before_misstated_value, one_line,
};

/// Version 1 saved Forge's taps instead of its moves. This selection reads taps as that version did.
pub fn version_1_selection() -> Selection {
    Selection::new(TapRules {
        can_pick_pair_first: false,
        always_stays_armed: true,
        charges_for_hints_on_shown_route: true,
    })
}

/// A Reach move that is no longer written. Each has the text that the player had entered, which is
/// read in plain notation, so that a check that was refused stays refused.
#[derive(Clone, Copy)]
pub enum OldAttemptMove<'a> {
    /// From versions 1 and 2, when an answer had to be a single expression.
    CheckV2(&'a str),
    HintV2(&'a str),
    /// From version 3, which saved neither the tapped tiles nor the nearest value so far.
    CheckV3(&'a str),
    HintV3(&'a str),
    DeclareV3(&'a str),
    RunOutV3(&'a str),
    /// A check or a hint from version 4, which differs from today's only in its notation.
    V4(AttemptMove<'a>),
}

impl<'a> OldAttemptMove<'a> {
    pub fn parse(code: &'a str) -> Option<Self> {
        Some(match code.split_at_checked(1)? {
            ("c", text) => Self::CheckV2(text),
            ("h", text) => Self::HintV2(text),
            ("C", text) => Self::CheckV3(text),
            ("H", text) => Self::HintV3(text),
            ("D", text) => Self::DeclareV3(text),
            ("T", text) => Self::RunOutV3(text),
            ("A", text) => Self::V4(AttemptMove::Check(text, Notation::Plain)),
            ("I", draft) => Self::V4(AttemptMove::hint(draft, Notation::Plain)?),
            _ => return None,
        })
    }

    /// A move that does not apply at this point is ignored.
    pub fn play(self, attempt: &mut Attempt<'a>, coach: &Coach) {
        attempt.clear_feedback();
        if attempt.is_covered() || !attempt.playthroughs.is_playing() {
            return;
        }
        let earlier = attempt.playthroughs.current.hints;
        let open_round = attempt.round.as_ref().filter(|round| round.is_open());
        match self {
            Self::CheckV2(text) if one_line::is_answer(text, attempt.board.target()) => {
                check(attempt, text);
            }
            Self::HintV2(text) => attempt.take_hint(advise_v2(coach, earlier, text)),
            Self::CheckV3(text) => check(attempt, text),
            Self::HintV3(text) => attempt.take_hint(advise_v3(coach, earlier, text)),
            Self::DeclareV3(text) if open_round.is_some() => declare_v3(attempt, text),
            Self::RunOutV3(text) if open_round.and_then(Round::limit).is_some() => {
                attempt.end(nearest_available(&attempt.board, attempt.ruleset, text), true);
            }
            Self::V4(attempt_move) => attempt.play(attempt_move, coach),
            Self::CheckV2(_) | Self::DeclareV3(_) | Self::RunOutV3(_) => {}
        }
    }
}

fn check<'a>(attempt: &mut Attempt<'a>, text: &'a str) {
    let verdict = Notation::Plain.read(&attempt.board, attempt.ruleset, text).verdict;
    attempt.check(text, verdict, None);
}

fn read_partly(board: &Board, ruleset: &Ruleset, text: &str) -> PartialAnswer {
    PartialAnswer::read(board, ruleset.arithmetic(), &Notation::Plain.read(board, ruleset, text))
}

/// Versions 1 and 2 left the hinted route only if the typed expression was no part of it.
fn advise_v2(coach: &Coach, earlier: Option<HintsGiven>, text: &str) -> Advice {
    let PartialAnswer { available, last, .. } =
        read_partly(&coach.board, coach.ruleset, one_line::draft(text));
    let is_on_route = |typed: &Piece| {
        let mut found = false;
        if let Some(HintsGiven { route: HintRoute { whole, .. }, .. }) = earlier {
            whole.operands.walk(whole.tree, &mut |step, tree| {
                found |= tree.leaves() == typed.tree.leaves() && step.result == typed.value;
            });
        }
        found
    };
    let off_route = last.filter(|typed| typed.tree.leaves() > 1 && !is_on_route(typed));
    let new_route = off_route.and_then(|_| coach.build_on(&available, true));
    Advice {
        hints: new_route.map(HintsGiven::none_on).or(earlier).unwrap_or_else(|| coach.start()),
        dead_end: off_route
            .filter(|_| new_route.is_none())
            .map(|typed| leads_nowhere(&available.expression(typed))),
    }
}

/// Version 3 closed the text's open brackets and treated all of it as finished.
fn advise_v3(coach: &Coach, earlier: Option<HintsGiven>, text: &str) -> Advice {
    let PartialAnswer { available, is_working, .. } =
        read_partly(&coach.board, coach.ruleset, text);
    match coach.continue_from(earlier, &available, is_working) {
        Some(hints) => Advice { hints, dead_end: None },
        None if is_working => coach.back_out(earlier, &replayed_by_value(&available), true),
        None => coach.back_out(earlier, &available, false),
    }
}

/// Makes the same steps again. Where a result and a tile have the same value, a step takes the result.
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

/// Version 3 declared the value of the text itself, if that was a legal answer.
fn declare_v3<'a>(attempt: &mut Attempt<'a>, text: &'a str) {
    check(attempt, text);
    if let Some((_, verdict)) = &attempt.verdict
        && verdict.points().is_some()
        && attempt.playthroughs.is_playing()
    {
        attempt.end(verdict.expression(), false);
    }
}

/// When time ran out, version 3 declared the nearest of the numbers that the text left available.
fn nearest_available(board: &Board, ruleset: &Ruleset, text: &str) -> Option<Expression> {
    let valid = before_misstated_value(board, &Notation::Plain.read(board, ruleset, text));
    let PartialAnswer { available, .. } = read_partly(board, ruleset, valid);
    let settings = ruleset.settings();
    let is_legal = !settings.use_all || available.pieces.len() == 1;
    let distance = |value: Number| (value.to_float() - f64::from(board.target())).abs();
    let nearer = |a: Piece, b: Piece| if distance(b.value) < distance(a.value) { b } else { a };
    let nearest = available.pieces.iter().copied().reduce(nearer)?;
    (is_legal && settings.scoring == Scoring::Nearest).then(|| available.expression(nearest))
}
