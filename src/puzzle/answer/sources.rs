//! Finds which earlier lines an answer uses. Each number may be a tile or an earlier result, so the
//! choices are searched for the one with the best verdict.
//!
//! The last line is the answer. A line that the answer does not draw on is scratch work, and uses no
//! tile.

use alloc::vec::Vec;

use super::VerdictKind;
use super::available::AvailableNumbers;
use super::mistake::Mistake;
use super::parser::{Item, Reading};
use super::working::Part;
use crate::puzzle::{Board, MAX_TILES, Number, Refusal, Ruleset};

/// The number of parts in the longest ordinary working: twelve lines, each a sum and its value.
const ORDINARY_PARTS: usize = 24;
/// A limit on the search, in combinations tried times parts scanned for each. Ordinary working
/// needs at most half of this; only a contrived chain of `=` signs reaches it.
const MAX_EFFORT: usize = 2_048 * ORDINARY_PARTS;

/// The numbers left after an answer, with the answer's own value first.
pub type Outcome = Result<AvailableNumbers, Mistake>;

/// The best outcome for the last line, over every way to take its numbers from the tiles and the
/// earlier results. If the line is a chain such as `(9+4)×2 = 13×2 = 26`, any sum in it with the
/// final value may be the answer.
pub fn best(text: &str, board: &Board, ruleset: &Ruleset, parts: &[Part]) -> Outcome {
    let last = &parts[parts.len() - 1];
    let first = parts.iter().take_while(|part| part.line < last.line).count();
    let earlier = &parts[..first];
    let mut search =
        Search { text, board, ruleset, earlier, included: Vec::new(), effort: 0, best: None };
    for with_steps in [true, false] {
        // A bare number beside a sum only states its value.
        if search.best.is_some() && first < parts.len() - 1 {
            break;
        }
        for (place, part) in parts.iter().enumerate().skip(first) {
            for answer in &part.readings {
                let is_final = last.readings.iter().any(|last| last.value == answer.value);
                if is_final && answer.has_step() == with_steps {
                    search.include(answer, &parts[..place], Vec::new());
                }
            }
        }
    }
    search.best.unwrap_or_else(|| unreachable!("the last part has its own value")).1
}

/// Higher is closer to correct. A later verdict wins, and then fewer numbers that are not tiles.
type Score = isize;

const fn score(kind: VerdictKind) -> Score {
    (kind as Score) << 16
}

struct Search<'a> {
    text: &'a str,
    board: &'a Board,
    ruleset: &'a Ruleset,
    /// The lines before the last.
    earlier: &'a [Part],
    /// The answer, followed by the earlier sums that it uses, latest first.
    included: Vec<&'a Reading>,
    effort: usize,
    best: Option<(Score, Outcome)>,
}

impl<'a> Search<'a> {
    /// Includes `sum` in the answer, and searches for sources of its numbers and of those still
    /// `wanted`. Like a human reader, it tries results before tiles, and later results first.
    fn include(&mut self, sum: &'a Reading, mut earlier: &'a [Part], mut wanted: Vec<Number>) {
        self.effort += self.earlier.len().max(ORDINARY_PARTS);
        wanted.extend(sum.numbers().map(|(value, _)| value));
        let is_hopeless = wanted.len() > MAX_TILES;
        if self.is_over() || (is_hopeless && self.best.is_some()) {
            return;
        }
        self.included.push(sum);
        while let [rest @ .., part] = earlier
            && !self.is_over()
        {
            for source in part.readings.iter().filter(|reading| reading.has_step()) {
                if let Some(place) = wanted.iter().position(|&value| Some(value) == source.value) {
                    let mut others = wanted.clone();
                    others.remove(place);
                    self.include(source, rest, others);
                }
            }
            earlier = rest;
        }
        self.take_from_tiles(&wanted);
        self.included.pop();
    }

    fn is_over(&self) -> bool {
        self.effort >= MAX_EFFORT || self.best_score() == score(VerdictKind::Correct)
    }

    fn best_score(&self) -> Score {
        self.best.as_ref().map_or(0, |(score, _)| *score)
    }

    /// Takes the `wanted` numbers from the tiles, and keeps the outcome if it is the best so far.
    fn take_from_tiles(&mut self, wanted: &[Number]) {
        let mut available = AvailableNumbers::new(self.board);
        let (mut missing, mut unknown_numbers) = (None, 0);
        for &value in wanted {
            if available.take(value).is_some() {
                continue;
            }
            missing.get_or_insert(value);
            if !available.tiles.contains(&value) {
                // If an earlier line makes this number, penalise this choice, so that the mistake
                // inside that line is reported instead.
                let makes = |part: &Part| part.readings[0].value == Some(value);
                unknown_numbers +=
                    if self.earlier.iter().any(makes) { MAX_TILES as Score } else { 1 };
            }
            if score(VerdictKind::Tile) - unknown_numbers <= self.best_score() {
                return;
            }
        }
        let (score, outcome) = match missing {
            Some(value) => {
                (score(VerdictKind::Tile) - unknown_numbers, Err(self.shortage(&available, value)))
            }
            None => {
                let outcome = self.work();
                let has_leftovers = self.ruleset.settings().use_all && !available.pieces.is_empty();
                let legal = match self.included[0].value == Some(self.board.target().into()) {
                    _ if has_leftovers => VerdictKind::Unused,
                    true => VerdictKind::Correct,
                    false => VerdictKind::Wrong,
                };
                (score(outcome.as_ref().err().map_or(legal, |mistake| mistake.kind)), outcome)
            }
        };
        if score > self.best_score() {
            self.best = Some((score, outcome));
        }
    }

    fn work(&self) -> Outcome {
        let arithmetic = self.ruleset.arithmetic();
        for item in self.included.iter().rev().flat_map(|reading| &reading.items) {
            if let &Item::Step { operator, ref sign, .. } = item
                && !arithmetic.operators.contains(operator)
            {
                let message = Refusal::missing_operator(operator);
                return Err(Mistake { kind: VerdictKind::Operator, message, span: sign.clone() });
            }
        }
        let mut available = AvailableNumbers::new(self.board);
        for reading in self.included.iter().rev() {
            available.work(reading, arithmetic)?;
        }
        Ok(available)
    }

    /// The mistake for a number that is used more often than it is available. It points at the last
    /// use.
    fn shortage(&self, available: &AvailableNumbers, value: Number) -> Mistake {
        let mut span = 0..0;
        let mut is_result = false;
        for (place, reading) in self.included.iter().enumerate().rev() {
            is_result |= place > 0 && reading.value == Some(value);
            for (_, at) in reading.numbers().filter(|(used, _)| *used == value) {
                span = at.clone();
            }
        }
        let count = available.tiles.iter().filter(|&&tile| tile == value).count();
        let key = match count {
            _ if is_result => "rules.verdict.spent",
            0 => "rules.verdict.no_tile",
            _ => "rules.verdict.overused",
        };
        let Mistake { message, span, .. } = Mistake::at(self.text, span, key);
        Mistake { kind: VerdictKind::Tile, message: message.with("count", count), span }
    }
}
