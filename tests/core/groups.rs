//! Tiles drawn from groups, and the choice of how many are large.

use std::collections::BTreeSet;

use serde_json::json;
use sumsmith::{Board, Ruleset, RulesetError, Scoring, TileGroup, TilePool, TileSource, deal};

use crate::engine::{ask, text};
use crate::{all_cards, rules};

fn parsed(text: &str) -> Ruleset {
    text.parse().unwrap()
}

fn large_tiles(board: &Board) -> usize {
    board.tiles().iter().filter(|&&tile| tile >= 25).count()
}

fn week(ruleset: &Ruleset) -> Vec<Board> {
    (4..11).flat_map(|day| deal(ruleset, "seed", day).unwrap()).map(|dealt| dealt.board).collect()
}

fn choices(ruleset: &Ruleset) -> Vec<(usize, Ruleset)> {
    let reply = ask("largeTiles", ruleset, json!({}));
    let choices = reply["choices"].as_array().unwrap().iter();
    choices.map(|c| (c["count"].as_u64().unwrap() as usize, parsed(text(&c["rules"])))).collect()
}

#[test]
fn stored_groups_keep_their_meaning() {
    let text = "reach.6.2-5x1-10p1-4x25_50_75_100.asmd.positive.some.100-999.nearest.r13.t30";
    let ruleset = parsed(text);
    assert_eq!(ruleset.to_string(), text);
    let groups = vec![
        TileGroup::new(2..=5, TilePool::Range(1..=10)).unwrap(),
        TileGroup::new(1..=4, TilePool::Deck(vec![100, 75, 50, 25])).unwrap(),
    ];
    assert_eq!(ruleset.settings().tile_source, TileSource::Groups(groups));
    assert_eq!(Vec::from_iter(ruleset.settings().ratings.iter()), [1, 3]);
}

#[test]
fn damaged_groups_are_refused() {
    let seven = ["0-1x1-9"; 7].join("p");
    for (groups, error) in [
        ("2-2x1-9p", RulesetError::Text),
        ("2x1-9p2x1-9", RulesetError::Text),
        ("2-2x1-9p2-2x25", RulesetError::Text),
        ("2-2x1-9p2-4294967295x1-9", RulesetError::Text),
        ("2-2x1-9p2-2x0-9", RulesetError::Text),
        ("2-2x1-9p3-4x1-9", RulesetError::GroupTotal),
        ("3-3x1-9", RulesetError::GroupTotal),
        (&seven, RulesetError::TooManyGroups),
    ] {
        let text = format!("reach.4.{groups}.asmd.any.all.24-24");
        assert_eq!(text.parse::<Ruleset>(), Err(error), "{text}");
    }
}

#[test]
fn a_single_group_is_the_same_ruleset_as_its_pool() {
    assert_eq!(parsed("reach.4.2-6x1-13.asmd.any.all.24-24"), rules("twenty-four"));
}

#[test]
fn countdown_timed_is_countdown_with_groups_and_a_clock() {
    let mut settings = rules("countdown-timed").extend();
    assert_eq!((settings.scoring, settings.time_limit), (Scoring::Nearest, Some(30)));
    (settings.scoring, settings.time_limit) = (Scoring::Exact, None);
    settings.tile_source = TilePool::Deck(all_cards(&settings)).into();
    assert_eq!(Ruleset::new(settings), Ok(rules("countdown")));
}

#[test]
fn an_empty_list_of_groups_is_refused() {
    let mut settings = rules("countdown-timed").extend();
    settings.tile_source = TileSource::Groups(Vec::new());
    assert_eq!(Ruleset::new(settings), Err(RulesetError::GroupTotal));
}

#[test]
fn overlapping_groups_each_give_their_own_tiles() {
    for game in ["forge", "reach"] {
        let ruleset = parsed(&format!("{game}.4.2-2x2-9p2-2x8_9_12.asmd.whole.all.10-60"));
        for board in week(&ruleset) {
            let tiles = board.tiles();
            let cards: BTreeSet<_> = tiles.iter().filter(|&&tile| tile >= 8).collect();
            let twelves = tiles.iter().filter(|&&tile| tile == 12).count();
            let is_known = |tile: &u32| (2..=9).contains(tile) || *tile == 12;
            assert!(cards.len() >= 2 && twelves <= 1 && tiles.iter().all(is_known), "{board}");
        }
    }
}

#[test]
fn a_mix_that_can_deal_nothing_leaves_its_turns_to_the_others() {
    // Small tiles alone cannot add up to these targets.
    let ruleset = parsed("forge.4.2-4x1-10p0-2x25-40.as.whole.all.45-70");
    let boards = week(&ruleset);
    let with = |count| boards.iter().filter(|board| large_tiles(board) == count).count();
    assert_eq!([0, 1, 2].map(with), [0, 35, 35]);
}

#[test]
fn the_player_can_pick_from_none_to_all_of_the_large_numbers() {
    for name in ["countdown-timed", "countdown", "reach-hard"] {
        let base = rules(name);
        let choices = choices(&base);
        assert_eq!(Vec::from_iter(choices.iter().map(|c| c.0)), [0, 1, 2, 3, 4], "{name}");
        let after_tiles =
            |rules: &Ruleset| rules.to_string().splitn(4, '.').last().map(String::from);
        for (count, ruleset) in choices {
            assert_eq!(after_tiles(&ruleset), after_tiles(&base));
            // Any day deals its whole week.
            assert_eq!(large_tiles(&deal(&ruleset, "seed", 0).unwrap()[0].board), count);
        }
    }
}

#[test]
fn only_choices_that_make_sense_and_can_deal_are_offered() {
    for (text, expected) in [
        ("forge.4.2-4x1-10p0-2x25_30_40.as.whole.all.45-70", &[1, 2, 3][..]),
        ("reach.4.1-1x25_50_75p1-2x1-5p1-2x6-10.asmd.whole.all.10-99", &[0, 1, 2]),
        ("reach.4.2_3_4_25_50.asmd.whole.all.10-99", &[1, 2]),
        ("reach.4.2-2x1-9p2-2x5-30.asmd.whole.all.10-99", &[]),
        ("reach.4.1_2_3_4_5_12.asmd.whole.all.10-99", &[]),
        ("reach.4.25_50_75_100.asmd.whole.all.10-99", &[]),
        ("reach.4.1-100.asmd.whole.all.10-99", &[]),
    ] {
        let counts: Vec<usize> = choices(&parsed(text)).iter().map(|choice| choice.0).collect();
        assert_eq!(counts, expected, "{text}");
    }
}
