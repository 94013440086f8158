//! The preferences by name, and sets of them.

/// In rising order of importance.
#[derive(Clone, Copy)]
pub enum Preference {
    /// The easiest solution does not use up tiles by such steps as `× 1`.
    NoPadding,
    /// The target cannot be made from fewer than all the tiles.
    AllTiles,
    /// The target is in the third of the range whose turn it is.
    Third,
    /// The solve rate is in the weekday's band.
    SolveRate,
    /// The easiest solution divides.
    Division,
    /// The board's idea is the easiest on no more than half of its run, or of its week.
    VariedIdeas,
    NoPlainSum,
    /// No solution gets rid of two equal tiles by `−` or `÷`.
    NoCancelling,
    /// The easiest solution has no large denominator.
    SimpleFractions,
    /// No other board of the run, or of the week, has the same target.
    OwnTarget,
    /// No other part of the day has the same target. A stage with few targets gives up `OwnTarget`
    /// over its week, and can still meet this.
    OwnTargetInDay,
}

/// Of two sets, the greater has the most important preference that is not in both.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PreferenceSet(u16);

impl PreferenceSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u16::MAX);

    /// This set, with `preference` added if it `applies`.
    pub fn with(self, preference: Preference, applies: bool) -> Self {
        Self(self.0 | u16::from(applies) << preference as u16)
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn contains(self, preference: Preference) -> bool {
        self.0 >> preference as u16 & 1 == 1
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
