//! One ruleset's boards for one day.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use crate::common::date::Date;
use crate::common::fingerprint::fingerprint;
use crate::deal::{DEALER_VERSION, Dealt};
use crate::project::content::{BoardIndex, HandSet};
use crate::puzzle::{Board, Expression, Ruleset, StepResults, check};
use crate::solve::{has_fraction, needs_fraction};

/// The dealer of boards that no known dealer would deal from their inputs: those of the first
/// releases' locks, which name none, those that were kept through a change of rules, and those
/// that devices dealt.
pub const UNKNOWN_DEALER: u32 = 0;

/// Each day's rulesets, in the order that its page shows them.
pub type Days = BTreeMap<Date, Vec<DailyBoards>>;

#[derive(Clone)]
pub struct DailyBoards {
    pub inputs: Arc<DealInputs>,
    pub boards: Vec<Solved>,
}

/// Everything that determines one ruleset's boards for a day, apart from the date.
#[derive(Clone)]
pub struct DealInputs {
    pub name: String,
    pub ruleset: Ruleset,
    /// The ruleset as text.
    pub rules: String,
    /// The [`Ruleset::board_rules`] as text, which twins have in common.
    pub board_rules: String,
    /// A fingerprint of the seed, the start date and any boards set by hand.
    pub seed_hash: String,
    /// The version of the dealer.
    pub dealer: u32,
}

impl DailyBoards {
    /// Whether the boards stay although this release's dealer would not deal them.
    pub fn is_inherited(&self) -> bool {
        self.inputs.dealer != DEALER_VERSION
    }

    pub fn bare_boards(&self) -> Vec<Board> {
        self.boards.iter().map(|solved| solved.board).collect()
    }

    pub fn has_board_at(&self, index: BoardIndex, board: Board) -> bool {
        self.boards.get(index).is_some_and(|solved| solved.board == board)
    }

    /// The places of the boards that cannot be solved without a fraction, counted from 0.
    pub fn fraction_boards(&self) -> Vec<usize> {
        let needs_one = |&at: &usize| self.boards[at].needs_fraction(&self.inputs.ruleset);
        (0..self.boards.len()).filter(needs_one).collect()
    }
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
        let (name, rules) = (name.to_owned(), ruleset.to_string());
        let board_rules = ruleset.board_rules().to_string();
        Arc::new(Self { name, rules, board_rules, ruleset, seed_hash, dealer: DEALER_VERSION })
    }

    pub fn is_timed(&self) -> bool {
        self.ruleset.settings().time_limit.is_some()
    }

    pub fn dealt_by(&self, dealer: u32) -> Arc<Self> {
        Arc::new(Self { dealer, ..self.clone() })
    }

    pub fn with_seed_hash(&self, seed_hash: String) -> Arc<Self> {
        Arc::new(Self { seed_hash, ..self.clone() })
    }

    /// These inputs, for a day that has boards set by hand.
    pub fn with_hand_set(&self, hand_set: &HandSet) -> Arc<Self> {
        self.with_seed_hash(self.seed_hash_with(hand_set.indexed_boards()))
    }

    /// The `seed_hash` of a day that has these inputs, and `boards` set by hand.
    pub fn seed_hash_with(&self, boards: impl Iterator<Item = (BoardIndex, Board)>) -> String {
        // A board at its natural position in a list is hashed without its index. Existing locks
        // contain such hashes, so this must not change.
        let boards = boards.enumerate().map(|(count, (index, board))| {
            if count == index { board.to_string() } else { format!("{index} {board}") }
        });
        let parts: Vec<String> = [self.seed_hash.clone()].into_iter().chain(boards).collect();
        fingerprint(parts.iter().map(String::as_bytes))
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

    /// Searches only if the stored solution has a fraction, which most do not.
    fn needs_fraction(&self, ruleset: &Ruleset) -> bool {
        ruleset.settings().step_results == StepResults::Any
            && check(&self.board, ruleset, &self.solution)
                .expression()
                .is_none_or(|solution| has_fraction(&solution))
            && needs_fraction(&self.board, ruleset)
    }
}

impl From<&Dealt> for Solved {
    fn from(dealt: &Dealt) -> Self {
        Self::new(dealt.board, &dealt.solution)
    }
}
