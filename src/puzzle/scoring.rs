//! What an answer earns.

use super::{Number, named_enum};

named_enum! {
    /// Whether a value that is not the target can earn anything.
    #[non_exhaustive]
    pub enum Scoring {
        /// Only the target counts.
        Exact = "exact",
        /// The player declares one value, and earns points for how near it is.
        Nearest = "nearest",
    }
}

/// What a value earns if it is no further than `distance` from the target.
pub struct Band {
    pub distance: u32,
    pub points: u8,
    stars: u8,
}

pub(super) const DEFAULT_NEAR: [u32; 2] = [5, 10];

impl Scoring {
    /// The points for making `value` with the default distances of 5 and 10, or `None` if this
    /// scoring gives no points. [`Ruleset::points`](super::Ruleset::points) follows a ruleset's own
    /// distances.
    ///
    /// ```
    /// use sumsmith::Scoring;
    ///
    /// assert_eq!(Scoring::Nearest.points(947.into(), 952), Some(7));
    /// assert_eq!(Scoring::Exact.points(952.into(), 952), None);
    /// ```
    pub fn points(self, value: Number, target: u32) -> Option<u8> {
        self.points_within(DEFAULT_NEAR, value, target)
    }

    pub(super) fn points_within(self, near: [u32; 2], value: Number, target: u32) -> Option<u8> {
        match self {
            Self::Exact => None,
            Self::Nearest => Some(band_of(near, value, target).map_or(0, |band| band.points)),
        }
    }

    pub(super) fn stars_within(self, near: [u32; 2], value: Number, target: u32) -> u8 {
        let counts = |band: &Band| band.distance == 0 || self == Self::Nearest;
        band_of(near, value, target).filter(counts).map_or(0, |band| band.stars)
    }
}

pub(super) fn bands([nearer, further]: [u32; 2]) -> [Band; 3] {
    [
        Band { distance: 0, points: 10, stars: 3 },
        Band { distance: nearer, points: 7, stars: 2 },
        Band { distance: further, points: 5, stars: 1 },
    ]
}

fn band_of(near: [u32; 2], value: Number, target: u32) -> Option<Band> {
    bands(near).into_iter().find(|band| {
        let edge = |side: i64| Number::whole(i64::from(target) + side * i64::from(band.distance));
        (edge(-1)..=edge(1)).contains(&value)
    })
}
