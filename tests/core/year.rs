//! A year of the default site: every dealing rule, a replay, and a golden hash.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde_json::{Value, json};
use sumsmith::{Board, Game, Operator, Ruleset, StepResults, check, solve};

use crate::engine::{ask, text};
use crate::{all_cards, naive, rules, sha256, tile_range};

/// 2026-12-01, the default start, is a Tuesday.
const FIRST_WEEKDAY: usize = 1;

struct Listed {
    board: Board,
    solution: String,
    difficulty: f64,
}

/// Each ruleset's boards, in playing order.
static YEAR: LazyLock<BTreeMap<String, Vec<Listed>>> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let dates = ["--today", "2026-12-01", "--from", "2026-12-01", "--to", "2027-11-30"];
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("sumsmith");
    let listing =
        command.current_dir(&folder).args(["boards", "--json"]).args(dates).assert().success();
    let mut year: BTreeMap<String, Vec<Listed>> = BTreeMap::new();
    for line in str::from_utf8(&listing.get_output().stdout).unwrap().lines() {
        let line: Value = serde_json::from_str(line).unwrap();
        let tiles: Vec<u32> = serde_json::from_value(line["tiles"].clone()).unwrap();
        year.entry(text(&line["ruleset"]).into()).or_default().push(Listed {
            board: Board::new(&tiles, line["target"].as_u64().unwrap() as u32).unwrap(),
            solution: text(&line["solution"]).into(),
            difficulty: line["difficulty"].as_f64().unwrap(),
        });
    }
    year
});

fn of_game(game: Game) -> impl Iterator<Item = (Ruleset, &'static [Listed])> {
    let all = YEAR.iter().map(|(name, boards)| (rules(name), &boards[..]));
    all.filter(move |(ruleset, _)| ruleset.settings().game == game)
}

fn daily_difficulty(name: &str) -> Vec<f64> {
    let mean = |day: &[Listed]| day.iter().map(|l| l.difficulty).sum::<f64>() / day.len() as f64;
    YEAR[name].chunks(rules(name).boards_a_day()).map(mean).collect()
}

/// Every value that can be made by fusing `value` with each of the `rest` in order.
fn folds(value: (i128, i128), rest: &[u32], ruleset: &Ruleset) -> Vec<(i128, i128)> {
    let Some((&next, rest)) = rest.split_first() else { return vec![value] };
    let (next, settings) = ((next.into(), 1), ruleset.settings());
    let steps = settings.operators.iter().flat_map(|operator: Operator| {
        [(value, next), (next, value)]
            .map(|(a, b)| naive::step(a, operator, b, settings.step_results))
    });
    steps.flatten().flat_map(|result| folds(result, rest, ruleset)).collect()
}

#[test]
fn the_year_is_pinned() {
    let boards: Vec<String> =
        YEAR.values().flatten().map(|listed| listed.board.to_string()).collect();
    assert_eq!(boards.len(), 12_045);
    assert_eq!(
        sha256(boards.join("\n").as_bytes()),
        "54136f4369db9b315ee4e9901cc94228f0b808f559c9a83a3efabf4dc6eeb6e6"
    );
}

#[test]
fn boards_keep_to_their_ruleset_and_never_repeat() {
    for (name, boards) in YEAR.iter() {
        let (ruleset, mut seen) = (rules(name), BTreeSet::new());
        let settings = ruleset.settings();
        for Listed { board, .. } in boards {
            let mut tiles = board.tiles().to_vec();
            tiles.sort();
            let copies = |of: &[u32], tile| of.iter().filter(|&&other| other == tile).count();
            assert!(tiles.iter().all(|&tile| match tile_range(settings) {
                Some(range) => range.contains(&tile),
                None => copies(&tiles, tile) <= copies(&all_cards(settings), tile),
            }));
            assert_eq!(tiles.len(), settings.tile_count);
            assert!(
                settings.target_range.contains(&board.target()) && !tiles.contains(&board.target())
            );
            assert!(seen.insert((tiles, board.target())), "{board} returns in {name}");
        }
    }
}

#[test]
fn forge_boards_pass_their_filters() {
    for (ruleset, boards) in of_game(Game::Forge) {
        for Listed { board, .. } in boards {
            let (tiles, target) = (board.tiles(), board.target());
            let by_leftmost =
                folds((tiles[0].into(), 1), &tiles[1..], &ruleset).contains(&(target.into(), 1));
            assert!(tiles.iter().filter(|&&tile| tile == 1).count() <= 1, "{board}");
            assert!(
                ruleset == rules("forge-easy") || tiles.iter().sum::<u32>() != target,
                "{board}"
            );
            assert!(ruleset != rules("forge-hard") || !by_leftmost, "{board}");
        }
    }
}

#[test]
fn reach_targets_are_never_one_step_away_and_mostly_need_every_tile() {
    for (ruleset, boards) in of_game(Game::Reach) {
        let mut lenient = ruleset.extend();
        lenient.use_all = false;
        let lenient = Ruleset::new(lenient).unwrap();
        let mut needing_all = 0;
        for Listed { board, .. } in boards {
            // The solver tries the fewest tiles first.
            let steps = solve(board, &lenient).unwrap().steps().len();
            assert!(steps > 1, "{board}");
            needing_all += usize::from(steps + 1 == board.tiles().len());
        }
        assert!(2 * needing_all >= boards.len(), "{needing_all} in {ruleset}");
    }
}

#[test]
fn reach_hard_needs_a_fraction_from_friday_to_sunday() {
    let mut integers = rules("reach-hard").extend();
    integers.step_results = StepResults::Whole;
    let integers = Ruleset::new(integers).unwrap();
    let weekend = (FIRST_WEEKDAY..).zip(&YEAR["reach-hard"]).filter(|(day, _)| day % 7 >= 4);
    for (_, Listed { board, .. }) in weekend {
        assert!(solve(board, &integers).is_none(), "{board}");
    }
}

#[test]
fn difficulty_rises_through_every_week_and_every_run() {
    for (name, boards) in YEAR.iter() {
        assert!(
            daily_difficulty(name)[7 - FIRST_WEEKDAY..].chunks(7).all(<[f64]>::is_sorted),
            "{name}"
        );
        let mut days = boards.chunks(rules(name).boards_a_day());
        assert!(days.all(|day| day.is_sorted_by_key(|listed| listed.difficulty)), "{name}");
    }
}

#[test]
fn every_reach_solution_is_correct() {
    for (ruleset, boards) in of_game(Game::Reach) {
        for Listed { board, solution, .. } in boards {
            let verdict =
                ask("check", &ruleset, json!({"board": board.to_string(), "text": solution}));
            assert_eq!(verdict["verdict"], "correct", "{solution} for {board}");
        }
    }
}

#[test]
fn every_forge_solution_can_be_tapped_out() {
    for (ruleset, boards) in of_game(Game::Forge) {
        for Listed { board, solution, .. } in boards {
            let mut row: Vec<_> = board.tiles().iter().map(|&tile| Some(tile.into())).collect();
            let mut moves = String::new();
            for step in check(board, &ruleset, solution).expression().unwrap().steps() {
                let [first, second] = [step.left, step.right].map(|operand| {
                    let place = row.iter().position(|&ingot| ingot == Some(operand)).unwrap();
                    row[place] = None;
                    place
                });
                moves += &format!("{}{}{}", first + 1, step.operator.ascii(), second + 1);
                row[first.min(second)] = Some(step.result);
                row.remove(first.max(second));
            }
            let view = ask("forge", &ruleset, json!({"boards": board.to_string(), "taps": moves}));
            assert_eq!(view["phase"], "won", "{solution} for {board}");
        }
    }
}
