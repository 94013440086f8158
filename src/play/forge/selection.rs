//! Forge's input. Taps pick ingots and arm an operator, and a complete selection becomes a move. Only
//! the moves are saved.
//!
//! The engine keeps no state, so a reply gives the selection as taps, such as `-2`, and the page
//! sends those again before the next tap.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::anvil::Event;
use super::run::{Run, RunMove};
use crate::puzzle::{Operator, Refusal};

/// The ways in which the meaning of a tap differs between versions of the saves.
#[derive(Clone, Copy)]
pub struct TapRules {
    /// Whether two ingots can be picked before any operator is armed.
    pub can_pick_pair_first: bool,
    /// Whether an operator stays armed even if it was tapped after an ingot.
    pub always_stays_armed: bool,
    /// Whether Hint counts as help while the whole route is already on show.
    pub charges_for_hints_on_shown_route: bool,
}

impl TapRules {
    const CURRENT: Self = Self {
        can_pick_pair_first: true,
        always_stays_armed: false,
        charges_for_hints_on_shown_route: false,
    };
}

/// The ingots and the operator that are selected for the next fuse.
pub struct Selection {
    pub armed: Option<Operator>,
    /// An operator that is tapped before any ingot stays armed. Any other is used for one step only.
    stays_armed: bool,
    /// The places of up to two ingots, in the order picked.
    pub picked: Vec<usize>,
    /// The codes of the moves that the taps have made.
    pub new_moves: Vec<String>,
    rules: TapRules,
}

impl Default for Selection {
    fn default() -> Self {
        Self::new(TapRules::CURRENT)
    }
}

impl Selection {
    pub fn new(rules: TapRules) -> Self {
        Self { armed: None, stays_armed: false, picked: Vec::new(), new_moves: Vec::new(), rules }
    }

    /// The shortest taps that recreate this selection from an empty one.
    pub fn taps(&self) -> String {
        let picks: String = self.picked.iter().map(|&place| digit_of(place)).collect();
        match self.armed.map(Operator::ascii) {
            None => picks,
            Some(sign) if self.stays_armed => format!("{sign}{picks}"),
            // Only an operator tapped after an ingot is used once, so pick an ingot and unpick it.
            Some(sign) if picks.is_empty() => format!("1{sign}1"),
            Some(sign) => format!("{picks}{sign}"),
        }
    }

    /// A tap is a place from `1`, an operator, or the code of a move. Returns `None` for anything else.
    pub fn tap(&mut self, run: &mut Run, tap: char) -> Option<Event> {
        let (place, operator) = (RunMove::place_of(tap), RunMove::operator_of(tap));
        Some(match (place, operator) {
            (Some(place), _) if run.playthroughs.is_playing() => self.pick(run, place),
            (_, Some(operator)) if run.playthroughs.is_playing() => self.arm(run, operator),
            (Some(_), _) | (_, Some(_)) => Event::None,
            (None, None) => self.make_move(run, tap.into())?,
        })
    }

    fn pick(&mut self, run: &mut Run, place: usize) -> Event {
        if place >= run.anvil().ingots().len() {
            return Event::None;
        }
        if self.picked.contains(&place) {
            self.picked.retain(|&picked| picked != place);
            return Event::Selected;
        }
        self.picked.truncate(usize::from(self.armed.is_some() || self.rules.can_pick_pair_first));
        self.picked.push(place);
        self.fuse_if_ready(run)
    }

    fn arm(&mut self, run: &mut Run, operator: Operator) -> Event {
        if !run.ruleset.settings().operators.contains(operator) {
            return Event::Refused(operator, Refusal::missing_operator(operator));
        }
        let disarms = self.armed == Some(operator) && self.picked.is_empty();
        self.armed = (!disarms).then_some(operator);
        self.stays_armed = self.picked.is_empty() || self.rules.always_stays_armed;
        self.fuse_if_ready(run)
    }

    fn fuse_if_ready(&mut self, run: &mut Run) -> Event {
        let (Some(operator), &[first, second]) = (self.armed, &self.picked[..]) else {
            return Event::Selected;
        };
        self.picked.clear();
        let (left, sign, right) = (digit_of(first), operator.ascii(), digit_of(second));
        let code = if self.stays_armed {
            [left, sign, right]
        } else {
            self.armed = None;
            [left, right, sign]
        };
        self.make_move(run, code.into_iter().collect()).unwrap_or(Event::None)
    }

    fn make_move(&mut self, run: &mut Run, code: String) -> Option<Event> {
        let run_move = RunMove::parse(&code)?;
        let is_hint = matches!(run_move, RunMove::Hint) && run.playthroughs.is_playing();
        let is_free = !self.rules.charges_for_hints_on_shown_route;
        if is_hint && is_free && run.anvil().next_hint().is_none() {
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
        self.new_moves.push(code);
        Some(event)
    }
}

fn digit_of(place: usize) -> char {
    char::from(b'1' + place as u8)
}
