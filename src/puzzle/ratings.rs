//! Which ratings a ruleset deals.

use core::ops::RangeInclusive;

/// Some of the ratings from 1 to 5, and at least one.
///
/// ```
/// use sumsmith::Ratings;
///
/// let ends = Ratings::new([1, 5]).unwrap();
/// assert!(ends.contains(5) && !ends.contains(3));
/// assert_eq!(Ratings::new([6]), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ratings(u8);

impl Ratings {
    /// Every rating.
    pub const ALL: Self = Self(0b11_1110);
    pub(crate) const SCALE: RangeInclusive<u8> = 1..=5;

    /// `None` if there are no `ratings`, or one is off the scale.
    pub fn new(ratings: impl IntoIterator<Item = u8>) -> Option<Self> {
        let add = |bits, rating| Self::SCALE.contains(&rating).then(|| bits | 1 << rating);
        ratings.into_iter().try_fold(0, add).filter(|&bits| bits != 0).map(Self)
    }

    /// Whether `rating` is one of them.
    pub fn contains(self, rating: u8) -> bool {
        Self::SCALE.contains(&rating) && self.0 & 1 << rating != 0
    }

    /// The ratings, in ascending order.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        Self::SCALE.filter(move |&rating| self.contains(rating))
    }
}
