//! Every expression that working can stand for. A number may be a tile or an earlier line's result,
//! and each choice can give another route.
//!
//! The player is credited with one reading, chosen so that the same lines in another order never
//! count as a second route. Step entry needs no choice, because it records the tiles tapped.

use alloc::vec;
use alloc::vec::Vec;

use super::available::Piece;
use super::check::Answer;
use super::lexer::{Token, Tokenized};
use super::lines;
use super::parser::Item;
use super::partial::complete_line;
use super::working::{MAX_LINES, Part, Working};
use crate::puzzle::{Board, Expression, MAX_TILES, Node, Number, Operands, Ruleset, Tree};

/// A limit on the sums traced for one text. Only a contrived text reaches it.
const MAX_TRACES: usize = 20_000;

/// The ways to read a correct answer, with the one to credit first. Empty for any other answer.
pub fn correct_readings(board: &Board, ruleset: &Ruleset, answer: &Answer) -> Vec<Expression> {
    let Answer { tokenized: Tokenized { text, tokens, .. }, verdict } = answer;
    let Some(checked) = verdict.expression().filter(|_| verdict.is_correct()) else {
        return Vec::new();
    };
    let mut lines = lines::split(tokens);
    if let Some(last) = lines.last_mut() {
        lines::drop_claimed_target(last, board.target());
    }
    let Working { parts, .. } = Working::read(text, &lines);
    let first = parts.iter().take_while(|part| part.line + 1 < lines.len()).count();
    let mut tracer = Tracer::new(board, ruleset, &parts);
    let mut readings = vec![checked];
    for (place, part) in parts.iter().enumerate().skip(first) {
        for sum in part.readings.iter().filter(|sum| sum.value == Some(board.target().into())) {
            // A bare number beside a sum only states its value.
            if sum.has_step() || first + 1 == parts.len() {
                readings.extend(tracer.expressions(&sum.items, place));
            }
        }
    }
    plainest_first(readings)
}

/// An expression for each step of the text that is legal and could be declared, whatever else is
/// wrong with the text. The latest step comes first.
pub fn legal_values(board: &Board, ruleset: &Ruleset, answer: &Answer) -> Vec<Expression> {
    let Tokenized { text, tokens, .. } = &answer.tokenized;
    let Working { parts, .. } = Working::read(text, &readable_lines(text, tokens));
    let mut tracer = Tracer::new(board, ruleset, &parts);
    let mut values = Vec::new();
    for (place, part) in parts.iter().enumerate().rev() {
        for step in part.readings.iter().flat_map(|sum| steps_within(&sum.items)) {
            values.extend(plainest_first(tracer.expressions(step, place)).first());
        }
    }
    values
}

/// Each line as far as it can be read, with its brackets closed.
fn readable_lines(text: &str, tokens: &[Token]) -> Vec<Vec<Token>> {
    let mut readable = Vec::new();
    for line in lines::split(tokens).iter().take(MAX_LINES) {
        for length in (1..=line.len()).rev() {
            let mut start = line[..length].to_vec();
            complete_line(&mut start);
            readable.push(start);
            if Working::read(text, &readable).syntax.is_none() {
                break;
            }
            readable.pop();
        }
    }
    readable
}

/// The items of each step in a sum, together with the items of its operands. The last comes first.
fn steps_within(items: &[Item]) -> Vec<&[Item]> {
    let (mut steps, mut operand_starts) = (Vec::new(), Vec::new());
    for (place, item) in items.iter().enumerate() {
        match item {
            Item::Number { .. } => operand_starts.push(place),
            Item::Step { .. } => {
                operand_starts.pop();
                steps.insert(0, &items[operand_starts[operand_starts.len() - 1]..=place]);
            }
        }
    }
    steps
}

/// Moves to the front the reading with the least scratch work. Ties go to the reading whose lines
/// depend least on each other, because that one is still found if the lines are reordered.
fn plainest_first(mut readings: Vec<Expression>) -> Vec<Expression> {
    fn nesting(tree: Tree) -> u32 {
        match tree.node() {
            Node::Leaf(_) => 0,
            Node::Join(left, _, right) => tree.leaves() + nesting(left) + nesting(right),
        }
    }
    let rank = |&place: &usize| {
        let reading = &readings[place];
        (MAX_TILES as u32 - reading.tree.leaves(), nesting(reading.tree), reading.ascii())
    };
    if let Some(plainest) = (0..readings.len()).min_by_key(rank) {
        readings.swap(0, plainest);
    }
    readings
}

/// One choice, for each number read so far, of the tile or earlier result that it stands for.
#[derive(Clone, Default)]
struct Trace {
    /// The operands that wait for their steps.
    stack: Vec<Piece>,
    used_tiles: Vec<usize>,
    used_parts: Vec<usize>,
}

/// Traces a sum's numbers back to the tiles, in every legal way.
struct Tracer<'a> {
    tiles: Operands,
    ruleset: &'a Ruleset,
    parts: &'a [Part],
    traces_left: usize,
}

impl<'a> Tracer<'a> {
    fn new(board: &Board, ruleset: &'a Ruleset, parts: &'a [Part]) -> Self {
        Self { tiles: Operands::of_tiles(board.tiles()), ruleset, parts, traces_left: MAX_TRACES }
    }

    /// The legal answers that a sum in the part at `place` can stand for.
    fn expressions(&mut self, sum: &[Item], place: usize) -> Vec<Expression> {
        let traces = self.sum(sum, place, Trace::default());
        let may_leave_tiles = !self.ruleset.settings().use_all;
        traces
            .iter()
            .filter(|trace| may_leave_tiles || trace.used_tiles.len() == self.tiles.len())
            .map(|trace| Expression { operands: self.tiles, tree: trace.stack[0].tree })
            .collect()
    }

    /// Each way to put the sum's result on the stack of `start`.
    fn sum(&mut self, sum: &[Item], place: usize, start: Trace) -> Vec<Trace> {
        // Each earlier sum that is used has a step, so an answer uses fewer sums than there are
        // tiles.
        if self.traces_left == 0 || start.used_parts.len() >= self.tiles.len() {
            return Vec::new();
        }
        self.traces_left -= 1;
        let mut traces = vec![start];
        for item in sum {
            for mut trace in core::mem::take(&mut traces) {
                match *item {
                    Item::Number { value, .. } => self.number(value, place, trace, &mut traces),
                    Item::Step { operator, .. } => {
                        if let (Some(b), Some(a)) = (trace.stack.pop(), trace.stack.pop())
                            && let Ok(value) =
                                self.ruleset.arithmetic().step(a.value, operator, b.value)
                        {
                            trace.stack.push(Piece { tree: a.tree.join(operator, b.tree), value });
                            traces.push(trace);
                        }
                    }
                }
            }
        }
        traces
    }

    /// Adds to `traces` each way to take `value` from a part before `place`, or from a tile.
    fn number(&mut self, value: Number, place: usize, mut trace: Trace, traces: &mut Vec<Trace>) {
        for (source, part) in self.parts[..place].iter().enumerate() {
            for sum in &part.readings {
                if sum.has_step() && sum.value == Some(value) && !trace.used_parts.contains(&source)
                {
                    let mut drawing = trace.clone();
                    drawing.used_parts.push(source);
                    traces.append(&mut self.sum(&sum.items, source, drawing));
                }
            }
        }
        let is_free =
            |&tile: &usize| self.tiles[tile] == value && !trace.used_tiles.contains(&tile);
        if let Some(tile) = (0..self.tiles.len()).find(is_free) {
            trace.used_tiles.push(tile);
            trace.stack.push(Piece { tree: Tree::leaf(tile), value });
            traces.push(trace);
        }
    }
}
