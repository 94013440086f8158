//! Follows the words that a publisher has changed into the text that they have not.

use super::Strings;
use super::phrase::Phrase;
use crate::puzzle::placeholders::pieces;

/// The parts of the catalogue whose labels the help quotes.
const QUOTED_AREAS: [&str; 4] = ["play.", "round.", "set.", "result."];
/// The labels that are also the games' names for things, which other strings use in sentences.
const NOUNS: [&str; 3] = ["play.forge.ingots", "play.forge.scrap", "play.reach.tiles"];

/// A built-in noun for which the publisher has another word.
pub struct RenamedNoun {
    pub key: &'static str,
    /// The built-in word in lower case, without a plural's ending.
    stem: String,
}

impl RenamedNoun {
    pub fn is_used_in(&self, text: &str) -> bool {
        let text = text.to_lowercase();
        let plain = pieces(&text).map(|(plain, _)| plain);
        let mut words = plain.flat_map(|plain| plain.split(|c: char| !c.is_alphabetic()));
        words.any(|word| word.starts_with(&self.stem))
    }
}

impl Strings {
    /// The publisher's wording of the built-in `label`, such as "Undo", if they have changed it. A
    /// `label` in lower case is a noun within a sentence, and so is the result.
    pub fn reworded_label(&self, label: &str) -> Option<String> {
        let is_noun = label == label.to_lowercase();
        let as_quoted = |phrase: &Phrase| {
            let text = phrase.text(&self.language, None);
            if is_noun { text.to_lowercase() } else { text.to_owned() }
        };
        let same = self.built_in.iter().filter(|(key, phrase)| {
            QUOTED_AREAS.iter().any(|area| key.starts_with(area)) && as_quoted(phrase) == label
        });
        // Where labels read alike, the help means a game's own, such as `play.reach.steps`, rather
        // than a shared one, such as `result.steps`.
        let (key, _) = same.max_by_key(|(key, _)| key.matches('.').count())?;
        Some(as_quoted(&self.phrases[key])).filter(|own| own != label)
    }

    pub fn renamed_nouns(&self) -> impl Iterator<Item = RenamedNoun> {
        NOUNS.into_iter().filter_map(|key| {
            let word = self.built_in.get(key)?.text(&self.language, None).to_lowercase();
            let noun = RenamedNoun { key, stem: word.trim_end_matches(['s', 'n']).to_owned() };
            (!noun.is_used_in(&self.say(key, &[]))).then_some(noun)
        })
    }

    /// The keys of the built-in strings that still have the built-in word for `noun`. Strings that
    /// await translation are left out.
    pub fn keys_using(&self, noun: &RenamedNoun) -> Vec<String> {
        let using = self.built_in.iter().filter(|&(key, phrase)| {
            self.phrases[key] == *phrase
                && !self.missing.contains(key)
                && noun.is_used_in(phrase.text(&self.language, None))
        });
        using.map(|(key, _)| key.clone()).collect()
    }
}
