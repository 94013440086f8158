//! One Reach board in play: checks, hints, declaring and giving up.

use alloc::string::String;
use alloc::vec::Vec;

use super::coach::{Advice, Coach, HintsGiven};
use super::nearest::NearestSoFar;
use super::round::{Pace, Round};
use super::step_entry::{Draft, StepEntry};
use crate::play::hint::{Hint, WHOLE_ROUTE};
use crate::play::playthroughs::{Outcome, Playthroughs, SharedMove};
use crate::play::review::Played;
use crate::play::score::Help;
use crate::puzzle::{
    Board, Expression, Message, Notation, Ruleset, Verdict, VerdictKind, correct_readings,
};

#[derive(Clone, Copy)]
pub enum AttemptMove<'a> {
    Check(&'a str, Notation),
    /// With what the player had entered when they asked.
    Hint(Draft<'a>),
    ShowSolution,
    /// Starts the clock. The text is the page's timestamp, which is only ever handed back.
    Start(Pace, &'a str),
    /// The milliseconds since the start.
    ReadClock(u32),
    /// Records an expression for the nearest value so far.
    NoteNearest(&'a str),
    Declare,
    RunOut,
    /// The round has already been scored on another device.
    ScoredElsewhere,
    /// The help and best stars that were saved with the moves so far. Whether a hint showed a whole
    /// route depends on which route is easiest, so another release may replay the moves differently.
    Restore(Help, u8),
    Shared(SharedMove),
}

impl<'a> AttemptMove<'a> {
    /// These codes are stored in saves, so their meanings cannot change. Nor can a new move take a
    /// code that `old_saves.rs` reads.
    pub fn parse(code: &'a str) -> Option<Self> {
        Some(match code.split_at_checked(1)? {
            ("V", text) => Self::Check(text, Notation::Informal),
            ("J", draft) => Self::hint(draft, Notation::Informal)?,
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
            (kind @ ("k" | "K"), saved) => {
                let (hints, stars) = saved.split_once(' ')?;
                let help = Help { hints: hints.parse().ok()?, route_shown: kind == "K" };
                Self::Restore(help, stars.parse::<u32>().ok()?.try_into().ok()?)
            }
            _ => Self::Shared(SharedMove::parse(code)?),
        })
    }

    /// `draft` is the taps, a space, and the text.
    pub(in crate::play) fn hint(draft: &'a str, notation: Notation) -> Option<Self> {
        let (taps, text) = draft.split_once(' ')?;
        Some(Self::Hint(Draft { text, taps, notation }))
    }
}

/// One playthrough of the board.
#[derive(Default)]
pub struct AttemptState {
    /// The answer that made the target.
    pub answer: Option<Expression>,
    /// The different answers that were checked and had no syntax error. Spaces make no difference.
    pub tries: Vec<String>,
    /// Set when the player asks for a solution to a board that they have not solved.
    pub shown_solution: Option<Expression>,
    pub hints: Option<HintsGiven>,
}

pub struct Attempt<'a> {
    pub board: Board,
    pub ruleset: &'a Ruleset,
    pub playthroughs: Playthroughs<AttemptState>,
    /// Present under a clock or nearest scoring.
    pub round: Option<Round<'a>>,
    /// The value that is scored when the player declares or the time runs out.
    pub nearest: NearestSoFar<'a>,
    /// Set when the last move was a check: the text that was checked, and its verdict.
    pub verdict: Option<(&'a str, Verdict)>,
    /// Set when the last move asked for a hint on steps that lead to no solution.
    pub dead_end: Option<Message>,
}

impl<'a> Attempt<'a> {
    pub fn new(board: Board, ruleset: &'a Ruleset) -> Self {
        Self {
            board,
            ruleset,
            playthroughs: Playthroughs::new(AttemptState::default()),
            round: Round::of(ruleset),
            nearest: NearestSoFar::new(board, ruleset),
            verdict: None,
            dead_end: None,
        }
    }

    pub fn hint(&self) -> Option<Hint> {
        let HintsGiven { route, count } = self.playthroughs.current.hints?;
        Some(route.hint(count, &self.board, self.ruleset))
    }

    /// The most stars that the next hint can cost.
    pub fn cost_of_hint(&self) -> u8 {
        let given = self.playthroughs.current.hints.map_or(0, |hints| hints.count);
        self.playthroughs.cost_of_hint(given + 1)
    }

    /// Whether the board is hidden until the player starts the clock.
    pub fn is_covered(&self) -> bool {
        self.round.as_ref().is_some_and(Round::is_covered)
    }

    /// What the player did, given the `draft` that they left. The steps of a miss are those of a
    /// value that won stars, or else of the draft, the last answer checked or the nearest value.
    pub fn played(&self, draft: Draft) -> Played {
        let state = &self.playthroughs.current;
        if let Some(answer) = state.answer {
            return Played::Solved(answer);
        }
        let steps_of = |draft| StepEntry::read(self.board, self.ruleset, draft).available.steps;
        let checked = Draft::new(state.tries.last().map_or("", String::as_str), "");
        let nearest = self.nearest.expression.map(|made| made.steps()).unwrap_or_default();
        let scored = if self.playthroughs.score().is_some() { nearest.clone() } else { Vec::new() };
        let tries = [scored, steps_of(draft), steps_of(checked), nearest];
        Played::Missed(tries.into_iter().find(|steps| !steps.is_empty()).unwrap_or_default())
    }

    /// A move that does not apply at this point is ignored.
    pub fn play(&mut self, attempt_move: AttemptMove<'a>, coach: &Coach) {
        self.clear_feedback();
        let is_covered = self.is_covered();
        let open_round = self.round.as_mut().filter(|round| round.is_open());
        match (attempt_move, open_round) {
            (AttemptMove::Shared(shared), _) => {
                self.playthroughs.play(shared, AttemptState::default());
            }
            (AttemptMove::Restore(help, best_stars), _) => self.restore(help, best_stars),
            (AttemptMove::Start(pace, time), Some(round)) if is_covered => {
                round.start = Some((pace, time));
            }
            (AttemptMove::ScoredElsewhere, Some(round)) => {
                round.is_scored_elsewhere = true;
                self.playthroughs.max_stars = 0;
            }
            _ if is_covered => {}
            (AttemptMove::ShowSolution, _) => self.show_solution(coach),
            _ if !self.playthroughs.is_playing() => {}
            (AttemptMove::Check(text, notation), _) => {
                let answer = notation.read(&self.board, self.ruleset, text);
                let readings = correct_readings(&self.board, self.ruleset, &answer);
                self.check(text, answer.verdict, readings.first().copied());
            }
            (AttemptMove::Hint(draft), _) => {
                self.take_hint(coach.advise(self.playthroughs.current.hints, draft));
            }
            (AttemptMove::ReadClock(elapsed), Some(round)) => round.elapsed = elapsed,
            (AttemptMove::NoteNearest(expression), Some(_)) => self.nearest.note(expression),
            (AttemptMove::Declare, Some(_)) => self.declare(),
            (AttemptMove::RunOut, Some(round)) if round.limit().is_some() => {
                self.end(self.nearest.expression, true);
            }
            _ => {}
        }
    }

    /// Forgets what the previous move had to say.
    pub(in crate::play) fn clear_feedback(&mut self) {
        (self.verdict, self.dead_end) = (None, None);
    }

    /// A correct answer is recorded as the `credited` reading, or else as the checker's own.
    pub(in crate::play) fn check(
        &mut self,
        text: &'a str,
        verdict: Verdict,
        credited: Option<Expression>,
    ) {
        if verdict.kind() != VerdictKind::Syntax {
            self.count_try(text);
        }
        if verdict.is_correct() {
            self.end(credited.or(verdict.expression()), false);
        }
        self.verdict = Some((text, verdict));
    }

    fn restore(&mut self, help: Help, best_stars: u8) {
        self.playthroughs.restore(help, best_stars);
        // A whole route must not be on show unless the player has paid for one.
        if let Some(hints) = self.playthroughs.current.hints.as_mut().filter(|_| !help.route_shown)
        {
            hints.count = hints.count.min(WHOLE_ROUTE - 1);
        }
    }

    fn count_try(&mut self, text: &str) {
        let tries = &mut self.playthroughs.current.tries;
        let is_visible = |byte: &u8| *byte != b' ';
        let is_same =
            |tried: &String| tried.bytes().filter(is_visible).eq(text.bytes().filter(is_visible));
        if !tries.iter().any(is_same) {
            tries.push(text.into());
        }
    }

    fn declare(&mut self) {
        if let Some(nearest) = self.nearest.expression {
            self.count_try(&nearest.ascii());
            self.end(Some(nearest), false);
        }
    }

    /// Shows the route that the hints were following, or else the easiest.
    fn show_solution(&mut self, coach: &Coach) {
        self.playthroughs.help.route_shown = true;
        let state = &mut self.playthroughs.current;
        if state.answer.is_none() {
            state.shown_solution = Some(state.hints.unwrap_or_else(|| coach.start()).route.whole);
        }
        if self.playthroughs.is_playing() {
            self.end(None, false);
        }
    }

    /// Ends the playthrough with a legal value, or with none.
    pub(in crate::play) fn end(&mut self, made: Option<Expression>, ran_out: bool) {
        let playthroughs = &mut self.playthroughs;
        playthroughs.current.answer =
            made.filter(|made| made.value() == self.board.target().into());
        let is_won = match self.round.as_mut().filter(|round| round.is_open()) {
            Some(round) => {
                playthroughs.max_stars = round.end(&self.board, made, ran_out);
                playthroughs.max_stars > 0
            }
            None => made.is_some(),
        };
        if is_won {
            playthroughs.win(0);
        } else {
            playthroughs.outcome = Outcome::Lost;
        }
        if self.round.is_some() {
            // The player has now seen the board, so a replay of a round earns nothing.
            playthroughs.max_stars = 0;
        }
    }

    pub(in crate::play) fn take_hint(&mut self, Advice { hints, dead_end }: Advice) {
        let level = hints.count + 1;
        self.dead_end = dead_end;
        self.playthroughs.current.hints =
            Some(HintsGiven { count: level.min(WHOLE_ROUTE), ..hints });
        if level <= WHOLE_ROUTE {
            self.playthroughs.help = self.playthroughs.help.with_hint(level);
        }
    }
}
