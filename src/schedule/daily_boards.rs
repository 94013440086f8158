//! One ruleset's boards for one day.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use crate::common::date::Date;
use crate::common::fingerprint::fingerprint;
use crate::deal::Dealt;
use crate::project::content::{BoardIndex, HandSet};
use crate::puzzle::{Board, Expression, Ruleset};

/// Each day's rulesets, in the order that its page shows them.
pub type Days = BTreeMap<Date, Vec<DailyBoards>>;

#[derive(Clone)]
pub struct DailyBoards {
    pub inputs: Arc<DealInputs>,
    pub boards: Vec<Solved>,
}

/// Everything that determines one ruleset's boards for a day, apart from the date.
pub struct DealInputs {
    pub name: String,
    pub ruleset: Ruleset,
    /// The ruleset as text.
    pub rules: String,
    /// A fingerprint of the seed, the start date and any boards set by hand.
    pub seed_hash: String,
}

/// A board with a solution that the checker has accepted.
#[derive(Clone)]
pub struct Solved {
    pub board: Board,
    pub solution: String,
}

/// A fingerprint of what players get on a day: each ruleset's name, rules and boards.
/// A lock's checksum is made of these, so the way of working them out must never change.
#[derive(Clone, PartialEq)]
pub struct DayDigest(String);

impl DayDigest {
    pub fn of(dailies: &[DailyBoards]) -> Self {
        let words = dailies.iter().flat_map(|DailyBoards { inputs, boards }| {
            let boards = boards.iter().map(|solved| solved.board.to_string());
            [inputs.name.clone(), inputs.rules.clone()].into_iter().chain(boards)
        });
        Self::of_words(words.collect::<Vec<_>>().iter().map(String::as_str))
    }

    /// `words` are a ruleset's name, its rules and its boards, and then those of the next.
    pub fn of_words<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        Self(fingerprint([Vec::from_iter(words).join(" ").as_bytes()]))
    }
}

impl fmt::Display for DayDigest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl DealInputs {
    pub fn new(name: &str, ruleset: Ruleset, seed_hash: String) -> Arc<Self> {
        Arc::new(Self { name: name.to_owned(), rules: ruleset.to_string(), ruleset, seed_hash })
    }

    /// These inputs, for a day that has boards set by hand.
    pub fn with_hand_set(&self, hand_set: &HandSet) -> Arc<Self> {
        // A board at its natural position in a list is hashed without its index. Existing locks
        // contain such hashes, so this must not change.
        let boards = hand_set.indexed_boards().enumerate().map(|(count, (index, board))| {
            if count == index { board.to_string() } else { format!("{index} {board}") }
        });
        let parts: Vec<String> = [self.seed_hash.clone()].into_iter().chain(boards).collect();
        Self::new(&self.name, self.ruleset.clone(), fingerprint(parts.iter().map(String::as_bytes)))
    }
}

impl DailyBoards {
    pub fn has_board_at(&self, index: BoardIndex, board: Board) -> bool {
        self.boards.get(index).is_some_and(|solved| solved.board == board)
    }
}

impl PartialEq for DealInputs {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.rules, &self.seed_hash) == (&other.name, &other.rules, &other.seed_hash)
    }
}

impl fmt::Display for DealInputs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.name, self.rules, self.seed_hash)
    }
}

impl Solved {
    pub fn new(board: Board, solution: &Expression) -> Self {
        Self { board, solution: solution.to_string() }
    }
}

impl From<&Dealt> for Solved {
    fn from(dealt: &Dealt) -> Self {
        Self::new(dealt.board, &dealt.solution)
    }
}
