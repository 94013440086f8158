//! Tiles and a target, valid by construction.
//!
//! Saves and links name a board by its tiles and target, never by a seed, so that they outlive any
//! change to the dealers.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Deref;
use core::str::FromStr;

pub const MIN_TILES: usize = 2;
pub const MAX_TILES: usize = 6;
pub const MAX_TILE: u32 = 1_000;
pub const MAX_TARGET: u32 = 1_000_000;

/// Two to six tiles, each from 1 to 1,000, in the order they are shown: `3,11,5,2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tiles {
    values: [u32; MAX_TILES],
    count: u8,
}

impl Tiles {
    /// Checks the number of tiles and the size of each.
    pub fn new(tiles: &[u32]) -> Result<Self, BoardError> {
        if !(MIN_TILES..=MAX_TILES).contains(&tiles.len()) {
            return Err(BoardError::TileCount(tiles.len()));
        }
        if let Some(&tile) = tiles.iter().find(|tile| !(1..=MAX_TILE).contains(tile)) {
            return Err(BoardError::Tile(tile));
        }
        let mut values = [0; MAX_TILES];
        values[..tiles.len()].copy_from_slice(tiles);
        Ok(Self { values, count: tiles.len() as u8 })
    }

    /// The same tiles, reordered by `arrange`.
    pub(crate) fn arranged(mut self, arrange: impl FnOnce(&mut [u32])) -> Self {
        arrange(&mut self.values[..usize::from(self.count)]);
        self
    }

    /// The same tiles in ascending order.
    pub(crate) fn sorted(self) -> Self {
        self.arranged(<[u32]>::sort_unstable)
    }
}

impl Deref for Tiles {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.values[..usize::from(self.count)]
    }
}

impl fmt::Debug for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deref().fmt(f)
    }
}

impl AsRef<[u32]> for Tiles {
    fn as_ref(&self) -> &[u32] {
        self
    }
}

impl<'a> IntoIterator for &'a Tiles {
    type Item = &'a u32;
    type IntoIter = core::slice::Iter<'a, u32>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl FromStr for Tiles {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::new(&text.split(',').map(parse_number).collect::<Result<Vec<u32>, _>>()?)
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for tile in self {
            f.write_str(separator)?;
            write!(f, "{tile}")?;
            separator = ",";
        }
        Ok(())
    }
}

fn parse_number(text: &str) -> Result<u32, BoardError> {
    let text = text.trim();
    text.parse().map_err(|_| BoardError::Number(text.into()))
}

/// Tiles and the target to make from them, written `3,11,5,2=56`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    tiles: Tiles,
    target: u32,
}

impl Board {
    /// Checks the tiles as [`Tiles::new`] does, and that the target is from 1 to 1,000,000.
    pub fn new(tiles: &[u32], target: u32) -> Result<Self, BoardError> {
        Self::with(Tiles::new(tiles)?, target)
    }

    /// Like [`new`](Self::new), for tiles that are already checked.
    pub fn with(tiles: Tiles, target: u32) -> Result<Self, BoardError> {
        if !(1..=MAX_TARGET).contains(&target) {
            return Err(BoardError::Target(target));
        }
        Ok(Self { tiles, target })
    }

    /// The tiles, in the order they are shown.
    pub fn tiles(&self) -> &Tiles {
        &self.tiles
    }

    /// The number to make.
    pub fn target(&self) -> u32 {
        self.target
    }

    /// This board with its tiles sorted, so that boards which differ only in tile order compare
    /// equal.
    pub(crate) fn sorted(self) -> Self {
        Self { tiles: self.tiles.sorted(), ..self }
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let (tiles, target) = text.split_once('=').ok_or(BoardError::NoTarget)?;
        Self::with(tiles.parse()?, parse_number(target)?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.tiles, self.target)
    }
}

/// Why some numbers or text are not a board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardError {
    /// Too few or too many tiles.
    TileCount(usize),
    /// A tile out of range.
    Tile(u32),
    /// A target out of range.
    Target(u32),
    /// Text where a number belongs.
    Number(String),
    /// Text with no `=`.
    NoTarget,
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TileCount(count) => {
                write!(f, "a board has {MIN_TILES} to {MAX_TILES} tiles, not {count}")
            }
            Self::Tile(tile) => write!(f, "a tile must be from 1 to {MAX_TILE}, not {tile}"),
            Self::Target(target) => {
                write!(f, "the target must be from 1 to {MAX_TARGET}, not {target}")
            }
            Self::Number(text) => {
                write!(f, "{text:?} is not a tile or a target; write a board as 3,11,5,2=56")
            }
            Self::NoTarget => f.write_str("the target is missing; write a board as 3,11,5,2=56"),
        }
    }
}

impl core::error::Error for BoardError {}
