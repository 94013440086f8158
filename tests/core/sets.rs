//! Sets and `near`: their settings, their text, and how a page plays them.

use serde_json::{Value, json};
use sumsmith::{Ruleset, RulesetError, Scoring, Stage, TilePool, check, hints};

use crate::engine::{ask, gist, text, worksheet};
use crate::{board, rules};

const BASE: &str = "reach.4.1-10.asm.positive.some.10-60";

fn extended(ending: &str) -> Result<Ruleset, RulesetError> {
    format!("{BASE}{ending}").parse()
}

#[test]
fn a_stage_overrides_only_what_it_names() {
    let ending = ".unique.nearest.t30.n2-4~base~c3.s2_3_4_5.g20-30.r12.u0";
    let set = extended(ending).unwrap();
    assert_eq!(set.to_string(), format!("{BASE}{ending}"));
    assert_eq!((set.is_set(), set.boards_a_day()), (true, 2));
    assert_eq!(Ok(set.for_board(0)), extended(".unique.nearest.t30.n2-4"));
    let second = "reach.3.2_3_4_5.asm.positive.some.20-30.nearest.r12.t30.n2-4";
    assert_eq!(set.for_board(1).to_string(), second);
    assert_eq!(rules("forge-easy").for_board(3), rules("forge-easy"));
}

#[test]
fn the_order_of_a_stages_deck_makes_no_difference() {
    let mut settings = extended("").unwrap().extend();
    settings.stages = vec![Stage::default(); 2];
    settings.stages[1].tile_source = Some(TilePool::Deck(vec![9, 2, 7, 4]).into());
    assert_eq!(Ruleset::new(settings).unwrap().to_string(), format!("{BASE}~base~s2_4_7_9"));
}

#[test]
fn bad_stages_and_distances_are_refused() {
    let in_second = |cause| RulesetError::Stage { index: 1, cause };
    for (ending, error) in [
        ("~base", RulesetError::StageCount),
        (&"~base".repeat(13), RulesetError::StageCount),
        ("~base~", RulesetError::Text),
        ("~base~t30", RulesetError::Text),
        ("~base~c7", in_second(&RulesetError::TileCount)),
        ("~base~s9-1", in_second(&RulesetError::TileRange)),
        ("~base~s1_2_3", in_second(&RulesetError::DeckSize)),
        ("~base~s0_1_2_3", in_second(&RulesetError::DeckCard)),
        ("~base~g9-1", in_second(&RulesetError::TargetRange)),
        ("~base~s1-1x1-9p1-1x1-9", in_second(&RulesetError::GroupTotal)),
        (".n10-25", RulesetError::NearScoring),
        (".nearest.n0-5", RulesetError::Near),
        (".nearest.n7-7", RulesetError::Near),
        (".nearest.n5-1001", RulesetError::Near),
    ] {
        assert_eq!(extended(ending), Err(error), "{ending}");
    }
    let error = extended("~base~c7").unwrap_err();
    assert_eq!(error.key(), "tile_count");
    assert_eq!(error.to_string(), "in stage 2, a board has 2 to 6 tiles");
    let forge = "forge.4.1-20.as.whole.all.6-30~base~base".parse::<Ruleset>();
    assert_eq!(forge, Err(RulesetError::ForgeStages));
}

#[test]
fn exact_scoring_can_replace_the_ladders() {
    let mut settings = rules("reach-ladder").extend();
    settings.set_scoring(Scoring::Exact);
    assert_eq!(Ruleset::new(settings).unwrap().points(50.into(), 50), None);
}

#[test]
fn points_and_stars_follow_near() {
    let ruleset = extended(".nearest.n10-25").unwrap();
    let bands = &ask("rules", &ruleset, json!({}))["bands"];
    assert_eq!([1, 2].map(|band| &bands[band]["distance"]), [10, 25]);
    for (answer, points, stars) in [
        ("20 * 5", 10, 3),
        ("9 * 10", 7, 2),
        ("9 * 10 - 1", 5, 1),
        ("(10 + 5) * 5", 5, 1),
        ("(10 + 5) * 5 - 1", 0, 0),
    ] {
        let tiles = "1,5,5,9,10,20=100";
        assert_eq!(check(&board(tiles), &ruleset, answer).points(), Some(points), "{answer}");
        let nearest = ask("nearestSoFar", &ruleset, json!({"board": tiles, "text": answer}));
        assert!(nearest["points"].as_u64() >= Some(points.into()), "{answer}");
        let moves = [&format!("N{answer}"), "d"];
        let view = ask("reach", &ruleset, json!({"board": tiles, "moves": moves}));
        assert_eq!(view["round"]["result"]["score"]["points"], points, "{answer}");
        assert_eq!(view["stars"], stars, "{answer}");
    }
}

#[test]
fn a_set_is_described_by_all_of_its_stages() {
    let described = ask("rules", &extended("~c3.s2-9.g5-20~c5.s4-25.g30-40").unwrap(), json!({}));
    let spans = ["tileCount", "tileRange", "targetRange"].map(|field| &described[field]);
    assert_eq!(json!(spans), json!([5, [2, 25], [5, 40]]));
}

#[test]
fn an_exact_answer_has_its_steps_beside_the_fewest() {
    let steps = |moves: &[&str]| {
        let fields = json!({"board": "2,3,4,5,10,25=100", "moves": moves});
        ask("reach", &rules("countdown"), fields)["steps"].take()
    };
    assert_eq!(steps(&["V(2 + 3 + 5) * 10"]), json!({"taken": 3, "fewest": 1}));
    assert_eq!(steps(&["V2 + 3", "g"]), Value::Null);
}

#[test]
fn a_run_counts_the_fuses_that_were_undone() {
    let steps = |moves: &[&str]| {
        let fields = json!({"boards": "1,2,3=6", "moves": moves});
        ask("forge", &rules("forge-easy"), fields)["steps"].take()
    };
    assert_eq!(steps(&["12+"]), Value::Null);
    assert_eq!(steps(&["21-", "z", "12-", "12+", "12+"]), json!({"taken": 3, "fewest": 2}));
    assert_eq!(steps(&["12+", "s"]), json!({"taken": 1, "fewest": 0}));
}

#[test]
fn homework_is_plain_reach_under_the_sheets_arithmetic() {
    for (name, options, arithmetic) in [
        ("forge-hard", ["12", "", "", "", ""], Some("asmd.whole.all")),
        ("countdown-timed", ["2", "+*", "", "", ""], Some("am.positive.some")),
        ("reach-ladder", ["2", "", "", "", ""], Some("asmd.positive.some")),
        ("reach-beginner", ["3", "-", "1-20", "1-9", "2"], Some("s.positive.all")),
        ("reach-beginner", ["3", "+", "1-20", "5-20", "2"], None),
        ("reach-beginner", ["13", "", "", "", ""], None),
    ] {
        let sheet = ask("worksheet", &rules(name), worksheet(options));
        let boards = sheet["boards"].as_array().unwrap();
        assert_eq!(sheet["homework"].is_null(), arithmetic.is_none(), "{name}");
        let Some(arithmetic) = arithmetic else { continue };
        let homework: Ruleset = text(&sheet["homework"]).parse().unwrap();
        assert!(homework.to_string().contains(arithmetic), "{homework}");
        assert_eq!(homework.boards_a_day(), 1);
        for dealt in boards {
            let moves = [format!("V{}", text(&dealt["solution"]["expression"]))];
            let view = ask("reach", &homework, json!({"board": dealt["board"], "moves": moves}));
            assert_eq!((text(&view["phase"]), &view["round"]), ("solved", &Value::Null));
        }
    }
}

#[test]
fn a_hint_says_when_the_target_is_a_tile() {
    let (tiles, ruleset) = ("100,3,7=100", rules("countdown"));
    let [first, ..] = hints(&board(tiles), &ruleset).unwrap();
    assert_eq!(first.message.key, "rules.hint.target_is_tile");
    assert_eq!(first.values, [100.into()]);
    let view = ask("reach", &ruleset, json!({"board": tiles, "moves": ["J "]}));
    assert_eq!(gist(&view["hint"]["message"]), "rules.hint.target_is_tile 100");
}
