//! The built-in rulesets, as data in the format of `rules_text`.

use super::Ruleset;

macro_rules! cards {
    (small) => {
        "1_1_2_2_3_3_4_4_5_5_6_6_7_7_8_8_9_9_10_10"
    };
    (large) => {
        "25_50_75_100"
    };
    (one deck) => {
        concat!(cards!(small), "_", cards!(large))
    };
    (two decks) => {
        concat!("2-6x", cards!(small), "p0-4x", cards!(large))
    };
}

const BUILTIN: [(&str, &str); 10] = [
    ("forge-easy", "forge.4.1-20.as.whole.all.6-30.d0-1200"),
    ("forge-normal", "forge.4.1-20.asmd.whole.all.10-60.nosum.d800-1700"),
    ("forge-hard", "forge.4.1-25.asmd.whole.all.12-100.nosum.noleft.d1200-9999"),
    ("reach-beginner", "reach.4.1-10.asm.positive.some.10-60.d0-1399"),
    ("reach-standard", "reach.5.1-15.asmd.positive.all.30-300.d1800-2799"),
    (
        "reach-hard",
        concat!("reach.6.", cards!(one deck), ".asmd.any.all.100-999.fractions.d2800-9999"),
    ),
    ("countdown", concat!("reach.6.", cards!(one deck), ".asmd.positive.some.100-999")),
    ("twenty-four", "reach.4.1-13.asmd.any.all.24-24"),
    (
        "countdown-timed",
        concat!("reach.6.", cards!(two decks), ".asmd.positive.some.100-999.nearest.t30"),
    ),
    (
        "reach-ladder",
        concat!(
            "reach.6.1_2_3_4_5_6_7_8_9_10_11_12_15_20_25.asmd.positive.some.50-499.nearest.n10-25",
            "~g50-99.d0-2049",
            "~g100-199.d2075-2324",
            "~g200-299.d2350-2549",
            "~g300-399.d2575-2774",
            "~g400-499.d2800-2999",
        ),
    ),
];

impl Ruleset {
    /// The built-in ruleset of this name, such as `forge-easy` or `countdown`.
    pub fn builtin(name: &str) -> Option<Self> {
        BUILTIN.iter().find(|(known, _)| *known == name)?.1.parse().ok()
    }

    /// The names of the built-in rulesets: three Forge levels, three Reach levels, the classics,
    /// and then the set `reach-ladder`.
    pub fn builtin_names() -> impl Iterator<Item = &'static str> + Clone {
        BUILTIN.iter().map(|(name, _)| *name)
    }

    /// This ruleset as earlier releases gave it, if it has the tiles of `countdown-timed`. Those
    /// always had a large number then, and locks still hold such days.
    #[cfg(feature = "site")]
    pub(crate) fn with_former_tiles(&self) -> Option<Self> {
        let former = concat!("1-5x", cards!(small), "p1-4x", cards!(large));
        let rules = self.to_string();
        let (before, after) = rules.split_once(concat!(".", cards!(two decks), "."))?;
        [before, former, after].join(".").parse().ok()
    }
}
