//! Tests of the core through its public API, and of the committed wasm.

mod checker;
mod crediting;
mod dealing;
mod difficulty;
mod engine;
mod forge;
mod groups;
mod hands;
mod informal;
mod library;
mod naive;
mod properties;
mod published;
mod reach;
mod review;
mod rounds;
mod routes;
mod saved_plays;
mod sets;
mod steps;
mod wasm;
mod working;
mod year;

use std::ops::RangeInclusive;

use sha2::{Digest, Sha256};
use sumsmith::{Board, Ruleset, Settings, TilePool, TileSource};

fn rules(name: &str) -> Ruleset {
    Ruleset::builtin(name).unwrap()
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// The cards of all the ruleset's decks together.
fn all_cards(settings: &Settings) -> Vec<u32> {
    let cards = |pool: &TilePool| match pool {
        TilePool::Deck(deck) => deck.clone(),
        other => panic!("{other:?} is not a deck"),
    };
    settings.tile_source.pools().flat_map(cards).collect()
}

/// The range that every tile comes from, unless the ruleset uses decks.
fn tile_range(settings: &Settings) -> Option<RangeInclusive<u32>> {
    match &settings.tile_source {
        TileSource::Pool(TilePool::Range(range)) => Some(range.clone()),
        _ => None,
    }
}

/// The rows of a tab-separated file, after its header.
fn rows<const N: usize>(table: &str) -> impl Iterator<Item = [&str; N]> {
    table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}
