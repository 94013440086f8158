//! Turns the model's ease into a difficulty, and that into a rating.
//!
//! The thresholds of the ratings were set by judgement, and not fitted to data.

/// The scale for boards of one size. A player expects more tiles to take longer, so a rating
/// compares a board only with others of its size.
struct Scale {
    /// The difficulty at an ease of zero. Stored rules texts hold bands of difficulty, so this must
    /// keep those bands over the right boards.
    base: f32,
    /// The difficulties at which ratings 2 to 5 begin.
    rating_floors: &'static [u32],
}

impl Scale {
    fn for_tiles(count: usize) -> Self {
        match count {
            // Two tiles leave nothing to search for.
            ..=2 => Self { base: 16.0, rating_floors: &[] },
            3 | 4 => Self { base: 16.0, rating_floors: &[9, 12, 14, 17] },
            5 => Self { base: 25.0, rating_floors: &[19, 22, 25, 28] },
            _ => Self { base: 30.0, rating_floors: &[23, 27, 31, 35] },
        }
    }
}

/// A board's difficulty in hundredths, from zero up.
pub fn difficulty(ease: f32, tiles: usize) -> u32 {
    ((Scale::for_tiles(tiles).base - 2.0 * ease) * 100.0 + 0.5) as u32
}

/// A difficulty in hundredths, on the scale from 1 to 5.
pub fn rating(hundredths: u32, tiles: usize) -> u8 {
    let floors = Scale::for_tiles(tiles).rating_floors.iter();
    1 + floors.filter(|&&floor| hundredths >= 100 * floor).count() as u8
}
