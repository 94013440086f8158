//! Steps through the ways to settle a text's doubts: the places where it can be read in two ways.

/// How many doubts are tried both ways. Later ones get their likelier meaning.
const MAX_DOUBTS: u32 = 5;

#[derive(Default)]
pub struct Doubts {
    /// One bit for each doubt, lowest first. A set bit takes the less likely meaning.
    reversals: u32,
    /// How many doubts the current interpretation has met.
    met: u32,
    /// The most that any interpretation has met.
    most_met: u32,
}

impl Doubts {
    /// Settles the next doubt. The first interpretation always gets `likelier`.
    pub fn settle(&mut self, likelier: bool) -> bool {
        let is_reversed = self.met < MAX_DOUBTS && self.reversals >> self.met & 1 == 1;
        self.met += 1;
        likelier != is_reversed
    }

    /// Moves on to the next interpretation. Returns false if every one has been tried.
    pub fn advance(&mut self) -> bool {
        self.most_met = self.most_met.max(self.met);
        (self.reversals, self.met) = (self.reversals + 1, 0);
        self.reversals < 1 << self.most_met.min(MAX_DOUBTS)
    }
}
