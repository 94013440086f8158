//! A dealt worksheet, whichever way its boards were chosen.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::deal::Dealt;
use crate::deal::rng::Seed;
use crate::puzzle::{Game, Operator, Ruleset, STAGE_COUNTS, Scoring, named_enum};

pub const MAX_BOARDS: usize = 200;
/// How many boards fill a page.
pub const ONE_PAGE: usize = 12;

/// The characters of a sheet's code. There are no vowels, so that a code spells no word, and no two
/// characters look alike.
const CODE_SIGNS: &[u8] = b"34679CDFHJKMNPRTVWX";
const CODE_LENGTH: usize = 4;

named_enum! {
    /// The number that a pupil fills in, where the operator is given.
    pub enum Gap {
        Tile = "tile",
        Target = "target",
    }
}

pub struct Sheet {
    /// The rules that the boards are solved under.
    pub ruleset: Ruleset,
    /// The boards, each with its easiest solution.
    pub boards: Vec<Dealt>,
    pub gap: Option<Gap>,
}

impl Sheet {
    /// The operator of a drill, whose second tile is the gap.
    pub fn drill(&self) -> Option<Operator> {
        self.ruleset.settings().operators.iter().next().filter(|_| self.gap == Some(Gap::Tile))
    }

    /// The rules for playing the sheet as a set in Reach: its own arithmetic, with exact scoring and no
    /// clock. `None` if the sheet has gaps, or more boards than a set.
    pub fn homework(&self) -> Option<Ruleset> {
        if self.gap.is_some() || self.boards.len() > *STAGE_COUNTS.end() {
            return None;
        }
        let mut settings = self.ruleset.for_board(0).extend();
        settings.set_game(Game::Reach);
        settings.set_scoring(Scoring::Exact);
        settings.time_limit = None;
        Ruleset::new(settings).ok()
    }

    /// A short code that matches the pupils' pages to their answer key. It is derived from the
    /// boards, so it does not reveal the seed. Addresses and printed pages hold codes, so the way of
    /// deriving one must never change.
    pub fn code(&self) -> String {
        let mut text = format!("{}", self.ruleset);
        self.boards.iter().for_each(|dealt| text.push_str(&format!(" {}", dealt.board)));
        let mut rng = Seed::new(&[&text]).stream(Seed::WORKSHEET);
        (0..CODE_LENGTH).map(|_| char::from(CODE_SIGNS[rng.index(CODE_SIGNS.len())])).collect()
    }
}
