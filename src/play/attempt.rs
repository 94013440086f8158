//! One Reach board in play: checks, hints, declaring and giving up.

use alloc::string::String;
use alloc::vec::Vec;

use super::coach::{Coach, Course};
use super::goes::{GoMove, Goes, Outcome};
use super::hint::{Hint, WHOLE_ROUTE};
use super::round::{self, Pace, Round};
use crate::puzzle::{
    Board, Expression, Message, Ruleset, Table, Verdict, VerdictKind, before_any_slip, check,
    one_line, split,
};
use crate::solve::Analysis;

/// Each text is what was written at the time.
#[derive(Clone, Copy)]
pub enum AttemptMove<'a> {
    Check(&'a str),
    Hint(&'a str),
    /// As versions 1 and 2 of the saves meant them, when an answer was one expression.
    CheckOneLine(&'a str),
    HintOnOneLine(&'a str),
    ShowSolution,
    /// With the page's own note of the time.
    Start(Pace, &'a str),
    /// The milliseconds since the start.
    ReadClock(u32),
    Declare(&'a str),
    RunOut(&'a str),
    Go(GoMove),
}

impl<'a> AttemptMove<'a> {
    /// Saves hold these codes, so their meanings cannot change.
    pub fn parse(code: &'a str) -> Option<Self> {
        Some(match code.split_at_checked(1)? {
            ("C", text) => Self::Check(text),
            ("H", text) => Self::Hint(text),
            ("c", text) => Self::CheckOneLine(text),
            ("h", text) => Self::HintOnOneLine(text),
            ("g", "") => Self::ShowSolution,
            ("S", start) => {
                let (pace, time) = split::once(start, b' ')?;
                Self::Start(Pace::from_name(pace)?, time)
            }
            ("t", elapsed) => Self::ReadClock(elapsed.parse().ok()?),
            ("D", text) => Self::Declare(text),
            ("T", text) => Self::RunOut(text),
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
    /// Set when the last move was a check, or a declaration of something illegal. With its text.
    pub verdict: Option<(&'a str, Verdict)>,
    /// Set when the last move asked for a hint on a step that no solution holds.
    pub dead_end: Option<Message>,
    coach: Coach<'a>,
}

impl<'a> Attempt<'a> {
    pub fn new(board: Board, ruleset: &'a Ruleset, analysis: &'a Analysis) -> Self {
        let (goes, coach) = (Goes::new(AttemptGo::default()), Coach { board, ruleset, analysis });
        Self { goes, round: Round::of(ruleset), verdict: None, dead_end: None, coach }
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
        let round = self.round.as_mut().filter(|round| round.mark.is_none());
        match (attempt_move, round) {
            (AttemptMove::Go(go_move), _) => _ = self.goes.play(go_move, AttemptGo::default()),
            (AttemptMove::Start(pace, time), Some(round)) if is_covered => {
                round.start = Some((pace, time))
            }
            _ if is_covered => {}
            (AttemptMove::ShowSolution, _) => self.show_solution(),
            _ if !self.goes.is_playing() => {}
            (AttemptMove::Check(text), _) => self.check(text),
            (AttemptMove::CheckOneLine(text), _) if one_line::is_answer(text, target) => {
                self.check(text)
            }
            (AttemptMove::Hint(text), _) => self.take_hint(self.coach.advise(course, text)),
            (AttemptMove::HintOnOneLine(text), _) => {
                self.take_hint(self.coach.advise_on_one_line(course, text))
            }
            (AttemptMove::ReadClock(elapsed), Some(round)) => round.elapsed = elapsed,
            (AttemptMove::Declare(text), Some(_)) => self.declare(text),
            (AttemptMove::RunOut(text), Some(round)) if round.limit().is_some() => {
                self.run_out(text)
            }
            _ => {}
        }
    }

    fn check(&mut self, text: &'a str) {
        let verdict = check(&self.coach.board, self.coach.ruleset, text);
        let tries = &mut self.goes.now.tries;
        let bare = text.chars().filter(|&character| character != ' ').collect();
        if verdict.kind() != VerdictKind::Syntax && !tries.contains(&bare) {
            tries.push(bare);
        }
        if verdict.is_correct() {
            self.end(verdict.expression(), false);
        }
        self.verdict = Some((text, verdict));
    }

    fn declare(&mut self, text: &'a str) {
        self.check(text);
        if let Some((_, verdict)) = &self.verdict
            && verdict.points().is_some()
            && self.goes.is_playing()
        {
            self.end(verdict.expression(), false);
        }
    }

    fn run_out(&mut self, text: &str) {
        let Coach { board, ruleset, .. } = &self.coach;
        let sound = before_any_slip(board, text);
        let Table { rack, .. } = Table::read(board, ruleset.arithmetic(), sound);
        self.end(round::nearest(&rack, board, ruleset).map(|piece| rack.expression(piece)), true);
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
        let is_won = match self.round.as_mut().filter(|round| round.mark.is_none()) {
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

    fn take_hint(&mut self, ((guide, given), dead_end): (Course, Option<Message>)) {
        self.dead_end = dead_end;
        self.goes.now.course = Some((guide, WHOLE_ROUTE.min(given + 1)));
        if given < WHOLE_ROUTE {
            self.goes.help = self.goes.help.with_hint(given + 1);
        }
    }
}
