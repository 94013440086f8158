//! A dealt worksheet, whichever way its boards were chosen.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Dealt;
use super::rng::Seed;
use crate::puzzle::{Operator, Ruleset, named_enum};

pub const MAX_BOARDS: usize = 200;

/// No vowel, so that a code spells no word, and no two signs that look alike.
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
    /// Each with its easiest solution.
    pub boards: Vec<Dealt>,
    pub gap: Option<Gap>,
}

impl Sheet {
    /// The operator of a drill, whose second tile is the gap.
    pub fn drill(&self) -> Option<Operator> {
        self.ruleset.settings().operators.iter().next().filter(|_| self.gap == Some(Gap::Tile))
    }

    /// Matches the pupils' pages to their key. It is made from the boards, and so holds no seed.
    pub fn code(&self) -> String {
        let mut text = format!("{}", self.ruleset);
        self.boards.iter().for_each(|dealt| text.push_str(&format!(" {}", dealt.board)));
        let mut rng = Seed::new(&[&text]).stream(Seed::WORKSHEET);
        (0..CODE_LENGTH).map(|_| char::from(CODE_SIGNS[rng.index(CODE_SIGNS.len())])).collect()
    }
}
