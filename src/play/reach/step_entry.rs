//! Step entry: Reach played two numbers at a time. The steps are saved as lines of working,
//! together with the tiles that were tapped for each line.

use alloc::format;
use alloc::string::String;

use crate::puzzle::{
    Answer, AvailableNumbers, Board, Message, Node, Notation, Operator, PartialAnswer, Piece,
    Ruleset, Tree, Verdict, before_misstated_value, check,
};

/// What the player has entered so far.
#[derive(Clone, Copy)]
pub struct Draft<'a> {
    pub text: &'a str,
    /// Two digits for each step: the places of the tiles that were tapped. The text alone cannot say
    /// which of two equal numbers a step took.
    pub taps: &'a str,
    pub notation: Notation,
}

impl<'a> Draft<'a> {
    pub fn new(text: &'a str, taps: &'a str) -> Self {
        Self { text, taps, notation: Notation::Informal }
    }

    pub fn read(self, board: &Board, ruleset: &Ruleset) -> Answer<'a> {
        self.notation.read(board, ruleset, self.text)
    }

    pub fn is_typed(self) -> bool {
        self.taps.is_empty()
    }
}

pub struct StepEntry<'a> {
    pub available: AvailableNumbers,
    /// The place of the first number, and the operator, of a step that the text had begun.
    pub picked: Option<usize>,
    pub armed: Option<Operator>,
    /// The error in the text, if an error kept part of the text from becoming steps.
    pub left_out: Option<Verdict>,
    board: Board,
    ruleset: &'a Ruleset,
}

impl<'a> StepEntry<'a> {
    /// Accepts any text. A single expression is taken apart into its steps.
    pub fn read(board: Board, ruleset: &'a Ruleset, draft: Draft) -> Self {
        let (Draft { text, taps, notation }, answer) = (draft, draft.read(&board, ruleset));
        let valid = before_misstated_value(&board, &answer);
        let shortened = (valid != text).then(|| notation.read(&board, ruleset, valid));
        let PartialAnswer { available, last, dangling, .. } = PartialAnswer::read(
            &board,
            ruleset.arithmetic(),
            shortened.as_ref().unwrap_or(&answer),
        );
        let is_whole = valid == text && (last.is_some() || text.trim().is_empty());
        let left_out = (!is_whole).then_some(answer.verdict);
        let mut entry = Self {
            available: available.after(0),
            picked: None,
            armed: None,
            left_out,
            board,
            ruleset,
        };
        if entry.replay(&available, taps).is_none() {
            entry.available = available;
        }
        let begun = last.filter(|piece| dangling.is_some() || piece.tree.leaves() == 1);
        let same_value =
            entry.available.pieces.iter().find(|piece| Some(piece.value) == begun.map(|b| b.value));
        entry.picked = same_value.map(|piece| place_of(piece.tree));
        entry.armed = entry.picked.and(dangling);
        entry
    }

    /// Makes the written steps from the tapped tiles. Returns `None` if they give other steps.
    fn replay(&mut self, written: &AvailableNumbers, taps: &str) -> Option<()> {
        let mut places = taps.bytes().map(|digit| usize::from(digit.wrapping_sub(b'0')));
        for step in &written.steps {
            self.step(places.next()?, step.operator, places.next()?).ok()?;
        }
        (self.available.steps == written.steps).then_some(())
    }

    /// The number that is shown at a place in the row of tiles.
    pub fn piece_at(&self, place: usize) -> Option<Piece> {
        self.available.pieces.iter().copied().find(|piece| place_of(piece.tree) == place)
    }

    pub fn step(&mut self, first: usize, operator: Operator, second: usize) -> Result<(), Message> {
        (self.picked, self.armed) = (None, None);
        let (Some(a), Some(b), true) =
            (self.piece_at(first), self.piece_at(second), first != second)
        else {
            return Err(Message::new("rules.error.request"));
        };
        let result = self.available.join(a, operator, b, self.ruleset.arithmetic())?;
        self.available.replace_operands(result);
        Ok(())
    }

    pub fn undo(&mut self) {
        (self.picked, self.armed) = (None, None);
        self.available = self.available.after(self.available.steps.len().saturating_sub(1));
    }

    /// The steps as working, ending in a newline.
    pub fn text(&self) -> String {
        self.available.steps.iter().map(|step| format!("{step}\n")).collect()
    }

    /// The [`Draft::taps`] that go with [`Self::text`].
    pub fn taps(&self) -> String {
        let mut taps = String::new();
        for result in &self.available.results {
            if let Node::Join(left, _, right) = result.tree.node() {
                taps.extend([left, right].map(|tree| char::from(b'0' + place_of(tree) as u8)));
            }
        }
        taps
    }

    /// The last result as one expression, which can be read in only one way. Empty before any step.
    pub fn answer(&self) -> String {
        let last = self.available.results.last();
        last.map(|&result| self.available.expression(result).ascii()).unwrap_or_default()
    }

    pub fn verdict(&self) -> Verdict {
        check(&self.board, self.ruleset, &self.answer())
    }
}

/// A result takes the place of its second number, which the player has just tapped.
fn place_of(tree: Tree) -> usize {
    match tree.node() {
        Node::Leaf(place) => place,
        Node::Join(_, _, second) => place_of(second),
    }
}
