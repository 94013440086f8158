//! Holds every sentence of a review to arithmetic that shares no code with the solver.

mod explanations;
mod fraction;
mod remarks;

use std::collections::{BTreeMap, BTreeSet};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::deal::deal;
use crate::puzzle::placeholders::pieces;
use crate::puzzle::{Board, Message, Ruleset};
use crate::solve::reachable_targets;

/// Rulesets that lack an operator which their tidied routes can need.
const UNUSUAL_RULES: [&str; 3] = [
    "reach.4.1-12.sd.any.all.1-60",
    "reach.5.1-12.smd.positive.some.1-99",
    "reach.4.1-9.asd.whole.all.1-40",
];

/// Boards with a second product and more, with reciprocals, with a fraction that is multiplied twice,
/// and with the largest values.
const AWKWARD_BOARDS: [&str; 6] = [
    "7,8,5,9,2=103",
    "1,1,1,3,4=12",
    "5,5,2,3,6,1=6",
    "6,5,5,2,75,6=939",
    "1000,1000,999,999,998,2=1000000",
    "1000,1000,1000,1000,1000,1000=1",
];

/// Dealt boards of every built-in ruleset, and random ones that a dealer would refuse.
fn sample_boards() -> Vec<(Board, Ruleset)> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut below = |bound: usize| rng.next_u32() as usize % bound;
    let built_in = Ruleset::builtin_names().map(|name| Ruleset::builtin(name).unwrap());
    let mut samples = Vec::new();
    for ruleset in built_in.chain(UNUSUAL_RULES.map(|text| text.parse().unwrap())) {
        let dealt = (0..3).flat_map(|day| deal(&ruleset, "review", 20_800 + 3 * day).unwrap());
        samples.extend(dealt.map(|dealt| (dealt.board, ruleset.clone())));
        samples.extend(AWKWARD_BOARDS.map(|board| (board.parse().unwrap(), ruleset.clone())));
        for _ in 0..80 {
            let largest = [4, 10, 25, 1_000][below(4)];
            let tiles: Vec<_> = (0..2 + below(4)).map(|_| 1 + below(largest) as u32).collect();
            let with_target = |target| Board::new(&tiles, target).unwrap();
            let mut targets = reachable_targets(with_target(1).tiles(), &ruleset);
            targets.extend([1, tiles[0]]);
            samples.push((with_target(targets[below(targets.len())]), ruleset.clone()));
        }
    }
    samples
}

/// The review's strings in each built-in language, as the placeholders of each key.
struct Catalogues(Vec<BTreeMap<String, BTreeSet<String>>>);

impl Catalogues {
    fn load() -> Self {
        Self(["en", "de", "es", "fr"].map(Self::load_language).into())
    }

    fn load_language(language: &str) -> BTreeMap<String, BTreeSet<String>> {
        let path = format!("{}/strings/{language}/review.toml", env!("CARGO_MANIFEST_DIR"));
        let mut table: toml::Table = std::fs::read_to_string(path).unwrap().parse().unwrap();
        let mut pending = vec![("review".to_owned(), table.remove("review").unwrap())];
        let mut placeholders = BTreeMap::new();
        while let Some((key, value)) = pending.pop() {
            if let Some(text) = value.get("other").unwrap_or(&value).as_str() {
                let names = pieces(text).filter_map(|(_, name)| name.map(str::to_owned));
                placeholders.insert(key, names.collect());
            } else if let toml::Value::Table(members) = value {
                pending.extend(
                    members.into_iter().map(|(name, value)| (format!("{key}.{name}"), value)),
                );
            }
        }
        placeholders
    }

    fn keys_under(&self, prefix: &str) -> BTreeSet<&str> {
        self.0[0].keys().map(String::as_str).filter(|key| key.starts_with(prefix)).collect()
    }

    fn assert_fills(&self, message: &Message) {
        let placeholders = self.0[0].get(message.key).expect(message.key);
        for name in placeholders {
            assert!(
                message.args.iter().any(|(given, _)| given == name),
                "{message:?} lacks {name}"
            );
        }
    }
}

fn argument<'a>(message: &'a Message, name: &str) -> &'a str {
    let found = message.args.iter().find(|(given, _)| *given == name);
    &found.unwrap_or_else(|| panic!("{message:?} lacks {name}")).1
}

#[test]
fn every_language_has_the_same_keys_and_placeholders() {
    let Catalogues(languages) = Catalogues::load();
    for language in &languages {
        assert_eq!(language, &languages[0]);
    }
    for idea in crate::solve::Idea::ALL {
        assert!(languages[0].contains_key(&format!("review.idea.{idea}.name")));
    }
}
