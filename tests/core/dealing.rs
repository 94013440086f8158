//! Dealing under rulesets of a publisher's own.

use sumsmith::{Constraint, DealError, Game, Ratings, Ruleset, Settings, TilePool, analyse, deal};

use crate::rules;

fn custom(base: &str, change: fn(&mut Settings)) -> Ruleset {
    let mut settings = rules(base).extend();
    change(&mut settings);
    Ruleset::new(settings).unwrap()
}

#[test]
fn a_unique_ruleset_deals_only_boards_with_one_route() {
    for base in ["forge-normal", "reach-standard", "countdown"] {
        let ruleset = custom(base, |settings| settings.unique = true);
        for dealt in (0..7).flat_map(|day| deal(&ruleset, "seed", day).unwrap()) {
            assert_eq!(
                analyse(&dealt.board, &ruleset).unwrap().route_count(),
                1,
                "{}",
                dealt.board
            );
        }
    }
}

#[test]
fn only_the_ratings_listed_are_dealt() {
    for base in ["forge-normal", "reach-standard", "countdown", "countdown-timed"] {
        for listed in [&[1][..], &[2, 4], &[5]] {
            let mut settings = rules(base).extend();
            settings.ratings = Ratings::new(listed.iter().copied()).unwrap();
            let ruleset = Ruleset::new(settings).unwrap();
            // A Monday and a Sunday: the easiest and the hardest of a week.
            for dealt in [4, 10].iter().flat_map(|&day| deal(&ruleset, "seed", day).unwrap()) {
                let rating = analyse(&dealt.board, &ruleset).unwrap().rating();
                assert!(listed.contains(&rating), "{} in {ruleset}", dealt.board);
            }
        }
    }
}

#[test]
fn damaged_ratings_are_refused() {
    for flag in ["r", "r0", "r6", "r1-2", "r/", "ré"] {
        assert!(format!("{}.{flag}", rules("countdown")).parse::<Ruleset>().is_err(), "{flag}");
    }
}

#[test]
fn forge_deals_any_number_of_ingots_and_from_a_sparse_deck() {
    let sparse = custom("forge-normal", |s| {
        s.tile_source = TilePool::Deck(vec![7, 50, 50, 99, 600, 1_000]).into()
    });
    for ruleset in [
        sparse,
        custom("forge-easy", |s| s.tile_count = 3),
        custom("forge-hard", |s| s.tile_count = 6),
    ] {
        let run = deal(&ruleset, "seed", 0).unwrap();
        assert_eq!(run.len(), 10);
        assert!(run.iter().all(|dealt| dealt.board.tiles().len() == ruleset.settings().tile_count));
    }
}

#[test]
fn reach_deals_a_target_that_few_selections_can_make() {
    let sparse = custom("reach-standard", |s| {
        (s.tile_count, s.tile_source, s.target_range) =
            (3, TilePool::Range(1..=1_000).into(), 1_000_000..=1_000_000);
    });
    let mut week: Vec<_> =
        (4..11).map(|day| deal(&sparse, "seed", day).unwrap()[0].board.to_string()).collect();
    week.sort();
    week.dedup();
    assert_eq!(week.len(), 7);
}

#[test]
fn a_ruleset_that_can_deal_nothing_names_the_constraint() {
    type Change = fn(&mut Settings);
    let cases: [(&str, Change, Constraint); 7] = [
        ("forge-easy", |s| s.target_range = 500..=600, Constraint::Reachable),
        ("countdown", |s| s.tile_source = TilePool::Range(1..=2).into(), Constraint::Reachable),
        ("reach-standard", |s| s.tile_count = 2, Constraint::OneStep),
        ("forge-hard", |s| s.tile_count = 2, Constraint::Leftmost),
        (
            "forge-normal",
            |s| s.operators = [sumsmith::Operator::Add].into_iter().collect(),
            Constraint::PlainSum,
        ),
        (
            "reach-standard",
            |s| {
                (s.game, s.tile_source, s.target_range) =
                    (Game::Forge, TilePool::Range(1..=1).into(), 2..=5)
            },
            Constraint::RepeatedOne,
        ),
        (
            "forge-easy",
            |s| (s.tile_count, s.ratings) = (2, Ratings::new([2]).unwrap()),
            Constraint::Rating,
        ),
    ];
    for (base, change, constraint) in cases {
        assert_eq!(
            deal(&custom(base, change), "seed", 0).unwrap_err(),
            DealError::Unmet(constraint)
        );
    }
}

#[test]
fn the_order_of_a_deck_does_not_change_the_ruleset() {
    let rising =
        custom("reach-beginner", |s| s.tile_source = TilePool::Deck(vec![1, 2, 3, 4, 25]).into());
    assert_eq!(
        custom("reach-beginner", |s| s.tile_source = TilePool::Deck(vec![25, 4, 3, 2, 1]).into()),
        rising
    );
}

#[test]
fn stored_rules_text_keeps_its_meaning() {
    let text = "forge.3.2_5_5_9.am.whole.all.7-90.unique.nosum.noleft.fractions.d100-900";
    let ruleset: Ruleset = text.parse().unwrap();
    let settings = ruleset.settings();
    assert_eq!(ruleset.to_string(), text);
    assert_eq!((settings.game, settings.tile_count), (Game::Forge, 3));
    assert_eq!(
        (&settings.tile_source, &settings.target_range),
        (&TilePool::Deck(vec![2, 5, 5, 9]).into(), &(7..=90))
    );
    assert_eq!(
        settings.operators.iter().map(|operator| operator.ascii()).collect::<String>(),
        "+*"
    );
    assert!(
        settings.use_all
            && settings.unique
            && !settings.allow_plain_sum
            && !settings.allow_leftmost
    );
}
