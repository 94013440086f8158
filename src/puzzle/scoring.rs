//! What an answer earns.

use super::{Number, Ruleset, named_enum};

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
    /// scoring gives no points. [`Ruleset::points`] follows a ruleset's own distances.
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

    fn points_within(self, near: [u32; 2], value: Number, target: u32) -> Option<u8> {
        match self {
            Self::Exact => None,
            Self::Nearest => Some(band_of(near, value, target).map_or(0, |band| band.points)),
        }
    }
}

impl Ruleset {
    /// The points for making `value`, or `None` under exact scoring.
    ///
    /// ```
    /// let ladder = sumsmith::Ruleset::builtin("reach-ladder").unwrap();
    /// assert_eq!(ladder.points(425.into(), 450), Some(5));
    /// ```
    pub fn points(&self, value: Number, target: u32) -> Option<u8> {
        self.settings().scoring.points_within(self.settings().near, value, target)
    }

    /// The bands that earn points, nearest first, or `None` under exact scoring.
    pub(crate) fn bands(&self) -> Option<[Band; 3]> {
        (self.settings().scoring == Scoring::Nearest).then(|| bands(self.settings().near))
    }

    /// The stars for making `value` without hints.
    pub(crate) fn stars(&self, value: Number, target: u32) -> u8 {
        let settings = self.settings();
        let counts = |band: &Band| band.distance == 0 || settings.scoring == Scoring::Nearest;
        band_of(settings.near, value, target).filter(counts).map_or(0, |band| band.stars)
    }
}

fn bands([nearer, further]: [u32; 2]) -> [Band; 3] {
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
