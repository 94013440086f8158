//! One Reach board in play: checks, hints, declaring and giving up.

use alloc::string::String;
use alloc::vec::Vec;

use super::coach::{Advice, Coach, Course};
use super::nearest::Nearest;
use super::round::{Pace, Round};
use super::step_entry::Draft;
use crate::play::hint::{Hint, WHOLE_ROUTE};
use crate::play::old_saves;
use crate::play::playthroughs::{GoMove, Goes, Outcome};
use crate::puzzle::{
    Board, Expression, Message, Ruleset, Verdict, VerdictKind, check, correct_readings, one_line,
};
use crate::solve::Analysis;

/// Each text is what was written at the time.
#[derive(Clone, Copy)]
pub enum AttemptMove<'a> {
    Check(&'a str),
    Hint(Draft<'a>),
    ShowSolution,
    /// With the page's own note of the time.
    Start(Pace, &'a str),
    /// The milliseconds since the start.
    ReadClock(u32),
    /// An expression for the nearest value so far.
    NoteNearest(&'a str),
    Declare,
    RunOut,
    ScoredElsewhere,
    Go(GoMove),
    /// Only in saves of versions 1 and 2, when an answer was one expression.
    CheckV2(&'a str),
    HintV2(&'a str),
    /// Only in saves of version 3, when a move went by its text alone.
    CheckV3(&'a str),
    HintV3(&'a str),
    DeclareV3(&'a str),
    RunOutV3(&'a str),
}

impl<'a> AttemptMove<'a> {
    /// Saves hold these codes, so their meanings cannot change.
    pub fn parse(code: &'a str) -> Option<Self> {
        Some(match code.split_at_checked(1)? {
            ("A", text) => Self::Check(text),
            ("I", draft) => {
                let (taps, text) = draft.split_once(' ')?;
                Self::Hint(Draft { text, taps })
            }
            ("g", "") => Self::ShowSolution,
            ("S", start) => {
                let (pace, time) = start.split_once(' ')?;
                Self::Start(Pace::from_name(pace)?, time)
            }
            ("t", elapsed) => Self::ReadClock(elapsed.parse().ok()?),
            ("N", expression) => Self::NoteNearest(expression),
            ("d", "") => Self::Declare,
            ("o", "") => Self::RunOut,
            ("x", "") => Self::ScoredElsewhere,
            ("c", text) => Self::CheckV2(text),
            ("h", text) => Self::HintV2(text),
            ("C", text) => Self::CheckV3(text),
            ("H", text) => Self::HintV3(text),
            ("D", text) => Self::DeclareV3(text),
            ("T", text) => Self::RunOutV3(text),
            _ => Self::Go(GoMove::parse(code)?),
        })
    }
}

#[derive(Default)]
pub struct AttemptGo {
    /// The answer that made the target.
    pub answer: Option<Expression>,
    /// The different answers checked that could at least be read, without their spaces.
    pub tries: Vec<String>,
    pub is_solution_shown: bool,
    course: Option<Course>,
}

pub struct Attempt<'a> {
    pub goes: Goes<AttemptGo>,
    /// Under a clock or nearest scoring.
    pub round: Option<Round<'a>>,
    /// What Declare and time-up take.
    pub nearest: Nearest<'a>,
    /// Set when the last move was a check. With its text.
    pub verdict: Option<(&'a str, Verdict)>,
    /// Set when the last move asked for a hint on a step that no solution holds.
    pub dead_end: Option<Message>,
    coach: Coach<'a>,
}

impl<'a> Attempt<'a> {
    pub fn new(board: Board, ruleset: &'a Ruleset, analysis: &'a Analysis) -> Self {
        let (goes, coach) = (Goes::new(AttemptGo::default()), Coach { board, ruleset, analysis });
        let (round, nearest) = (Round::of(ruleset), Nearest::new(board, ruleset));
        Self { goes, round, nearest, verdict: None, dead_end: None, coach }
    }

    pub fn hint(&self) -> Option<Hint> {
        let Coach { board, ruleset, .. } = &self.coach;
        self.goes.now.course.map(|(guide, level)| guide.hint(level, board, ruleset))
    }

    /// The most stars that the next hint can take.
    pub fn cost_of_hint(&self) -> u8 {
        let given = self.goes.now.course.map_or(0, |(_, given)| given);
        self.goes.cost_of_hint(given + 1)
    }

    /// The route hinted at, or else the easiest, once the player has asked to see one.
    pub fn solution(&self) -> Option<Expression> {
        let go = &self.goes.now;
        let route =
            || go.course.map_or_else(|| self.coach.analysis.easiest(), |(guide, _)| guide.whole);
        (go.is_solution_shown && go.answer.is_none()).then(route)
    }

    pub fn play(&mut self, attempt_move: AttemptMove<'a>) {
        (self.verdict, self.dead_end) = (None, None);
        let (course, target) = (self.goes.now.course, self.coach.board.target());
        let is_covered = self.round.as_ref().is_some_and(Round::is_covered);
        let round = self.round.as_mut().filter(|round| round.is_open());
        match (attempt_move, round) {
            (AttemptMove::Go(go_move), _) => _ = self.goes.play(go_move, AttemptGo::default()),
            (AttemptMove::Start(pace, time), Some(round)) if is_covered => {
                round.start = Some((pace, time))
            }
            (AttemptMove::ScoredElsewhere, Some(round)) => {
                (round.is_scored_elsewhere, self.goes.most_stars) = (true, 0)
            }
            _ if is_covered => {}
            (AttemptMove::ShowSolution, _) => self.show_solution(),
            _ if !self.goes.is_playing() => {}
            (AttemptMove::Check(text), _) => {
                let readings = correct_readings(&self.coach.board, self.coach.ruleset, text);
                self.check(text, readings.first().copied());
            }
            (AttemptMove::Hint(draft), _) => self.take_hint(self.coach.advise(course, draft)),
            (AttemptMove::ReadClock(elapsed), Some(round)) => round.elapsed = elapsed,
            (AttemptMove::NoteNearest(expression), Some(_)) => self.nearest.note(expression),
            (AttemptMove::Declare, Some(_)) => self.declare(),
            (AttemptMove::RunOut, Some(round)) if round.limit().is_some() => {
                self.end(self.nearest.expression, true)
            }
            (AttemptMove::CheckV2(text), _) if one_line::is_answer(text, target) => {
                self.check(text, None)
            }
            (AttemptMove::HintV2(text), _) => {
                self.take_hint(old_saves::advise_on_one_line(&self.coach, course, text))
            }
            (AttemptMove::CheckV3(text), _) => self.check(text, None),
            (AttemptMove::HintV3(text), _) => {
                self.take_hint(old_saves::advise_on_rounded_text(&self.coach, course, text))
            }
            (AttemptMove::DeclareV3(text), Some(_)) => self.declare_text(text),
            (AttemptMove::RunOutV3(text), Some(round)) if round.limit().is_some() => self
                .end(old_saves::nearest_in_hand(&self.coach.board, self.coach.ruleset, text), true),
            _ => {}
        }
    }

    /// A correct answer counts as the `credited` reading, or else as the checker's own.
    fn check(&mut self, text: &'a str, credited: Option<Expression>) {
        let verdict = check(&self.coach.board, self.coach.ruleset, text);
        if verdict.kind() != VerdictKind::Syntax {
            self.count_try(text);
        }
        if verdict.is_correct() {
            self.end(credited.or(verdict.expression()), false);
        }
        self.verdict = Some((text, verdict));
    }

    fn count_try(&mut self, text: &str) {
        let bare = text.chars().filter(|&character| character != ' ').collect();
        if !self.goes.now.tries.contains(&bare) {
            self.goes.now.tries.push(bare);
        }
    }

    fn declare(&mut self) {
        if let Some(nearest) = self.nearest.expression {
            self.count_try(&nearest.ascii());
            self.end(Some(nearest), false);
        }
    }

    fn declare_text(&mut self, text: &'a str) {
        self.check(text, None);
        if let Some((_, verdict)) = &self.verdict
            && verdict.points().is_some()
            && self.goes.is_playing()
        {
            self.end(verdict.expression(), false);
        }
    }

    fn show_solution(&mut self) {
        self.goes.help.route_shown = true;
        self.goes.now.is_solution_shown = true;
        if self.goes.is_playing() {
            self.end(None, false);
        }
    }

    /// Ends the go with a legal value, or with none.
    fn end(&mut self, own: Option<Expression>, ran_out: bool) {
        let board = &self.coach.board;
        self.goes.now.answer = own.filter(|own| own.value() == board.target().into());
        let is_won = match self.round.as_mut().filter(|round| round.is_open()) {
            Some(round) => {
                self.goes.most_stars = round.end(board, own, ran_out);
                self.goes.most_stars > 0
            }
            None => own.is_some(),
        };
        match is_won {
            true => self.goes.win(0),
            false => self.goes.outcome = Outcome::Lost,
        }
        if self.round.is_some() {
            // A board that has been seen cannot be raced or declared again.
            self.goes.most_stars = 0;
        }
    }

    fn take_hint(&mut self, ((guide, given), dead_end): Advice) {
        self.dead_end = dead_end;
        self.goes.now.course = Some((guide, WHOLE_ROUTE.min(given + 1)));
        if given < WHOLE_ROUTE {
            self.goes.help = self.goes.help.with_hint(given + 1);
        }
    }
}
