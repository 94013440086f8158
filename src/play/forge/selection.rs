//! Forge's input: picking and arming, which add up to moves. Only the moves are saved.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::anvil::Event;
use super::run::{Run, RunMove};
use crate::puzzle::{Operator, Refusal};

#[derive(Default)]
pub struct Hand {
    pub armed: Option<Operator>,
    /// Whether `armed` was given before any ingot. If not, it is used for one step only.
    stays_armed: bool,
    /// The places of up to two ingots, in the order picked.
    pub picked: Vec<usize>,
    /// The codes of the moves that the taps have made.
    pub made: Vec<String>,
    is_version_1: bool,
}

impl Hand {
    /// Reads taps as version 1 of the saves meant them: it held one ingot, kept every operator
    /// armed, and charged for a hint even while a whole route was being followed.
    pub fn of_version_1() -> Self {
        Self { is_version_1: true, ..Self::default() }
    }

    /// The shortest taps that fill an empty hand like this one.
    pub fn taps(&self) -> String {
        let picks: String = self.picked.iter().map(|&place| digit_of(place)).collect();
        match self.armed.map(Operator::ascii) {
            None => picks,
            Some(sign) if self.stays_armed => format!("{sign}{picks}"),
            // The ingot that the operator followed has been put down again.
            Some(sign) if picks.is_empty() => format!("1{sign}1"),
            Some(sign) => format!("{picks}{sign}"),
        }
    }

    /// A tap is a place from `1`, an operator, or the code of a move. `None` if it is none of those.
    pub fn tap(&mut self, run: &mut Run, tap: char) -> Option<Event> {
        let (place, operator) = (RunMove::place_of(tap), RunMove::operator_of(tap));
        Some(match (place, operator) {
            (Some(place), _) if run.goes.is_playing() => self.pick(run, place),
            (_, Some(operator)) if run.goes.is_playing() => self.arm(run, operator),
            (Some(_), _) | (_, Some(_)) => Event::None,
            (None, None) => self.make(run, tap.into())?,
        })
    }

    fn pick(&mut self, run: &mut Run, place: usize) -> Event {
        if place >= run.anvil().ingots().len() {
            return Event::None;
        }
        if self.picked.contains(&place) {
            self.picked.retain(|&held| held != place);
            return Event::Chosen;
        }
        self.picked.truncate(usize::from(self.armed.is_some() || !self.is_version_1));
        self.picked.push(place);
        self.fuse_if_ready(run)
    }

    fn arm(&mut self, run: &mut Run, operator: Operator) -> Event {
        if !run.ruleset.settings().operators.contains(operator) {
            return Event::Refused(operator, Refusal::missing_operator(operator));
        }
        let disarms = self.armed == Some(operator) && self.picked.is_empty();
        self.armed = (!disarms).then_some(operator);
        self.stays_armed = self.picked.is_empty() || self.is_version_1;
        self.fuse_if_ready(run)
    }

    fn fuse_if_ready(&mut self, run: &mut Run) -> Event {
        let (Some(operator), &[first, second]) = (self.armed, &self.picked[..]) else {
            return Event::Chosen;
        };
        self.picked.clear();
        let (left, sign, right) = (digit_of(first), operator.ascii(), digit_of(second));
        let code = if self.stays_armed {
            [left, sign, right]
        } else {
            self.armed = None;
            [left, right, sign]
        };
        self.make(run, code.into_iter().collect()).unwrap_or(Event::None)
    }

    fn make(&mut self, run: &mut Run, code: String) -> Option<Event> {
        let run_move = RunMove::parse(&code)?;
        let is_hint = matches!(run_move, RunMove::Hint) && run.goes.is_playing();
        if is_hint && !self.is_version_1 && run.anvil().next_hint().is_none() {
            return Some(Event::Hint);
        }
        let event = run.play(run_move);
        match event {
            Event::None | Event::Refused(..) => return Some(event),
            Event::Hint | Event::Fused { forged: false, .. } => {}
            Event::Undone(armed) => {
                (self.armed, self.stays_armed, self.picked) = (armed, true, Vec::new());
            }
            _ => (self.armed, self.picked) = (None, Vec::new()),
        }
        self.made.push(code);
        Some(event)
    }
}

fn digit_of(place: usize) -> char {
    char::from(b'1' + place as u8)
}
