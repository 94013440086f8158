//! `sumsmith boards`.

use sumsmith::{Board, Ruleset, analyse, check};

use crate::fixture::{Site, TODAY, assert_has};

#[test]
fn each_listed_board_is_the_published_one_with_a_correct_solution() {
    let site = Site::new();
    let rows = site.on_today("boards --json").succeeds().json_lines();
    assert_eq!(rows.len(), 7 * 11);
    assert!(!site.has("sumsmith.lock"));
    let site = site.built();
    for row in rows {
        let text = |key: &str| row[key].as_str().unwrap();
        let tiles: Vec<u32> = serde_json::from_value(row["tiles"].clone()).unwrap();
        let board = Board::new(&tiles, row["target"].as_u64().unwrap() as u32).unwrap();
        let index = row["index"].as_u64().unwrap() as usize;
        assert_eq!(site.boards(text("date"), text("ruleset"))[index], board.to_string());
        assert!(
            check(&board, &Ruleset::builtin(text("ruleset")).unwrap(), text("solution"))
                .is_correct()
        );
        assert!(row["routes"].as_u64() >= Some(1) && row["difficulty"].is_number(), "{row}");
    }
}

#[test]
fn days_and_rulesets_can_be_picked() {
    let site = Site::new().built();
    let listing = site
        .on_today(&format!("boards --from {TODAY} --to 2027-03-04 --ruleset Reach-Standard"))
        .stdout;
    let columns: Vec<Vec<&str>> =
        listing.lines().map(|line| line.split_whitespace().take(3).collect()).collect();
    let expected = [TODAY, "2027-03-04"].map(|date| {
        [date.to_owned(), "reach-standard".to_owned(), site.boards(date, "reach-standard").concat()]
    });
    assert_eq!(columns, expected);
}

#[test]
fn a_range_beyond_the_last_day_gets_a_warning() {
    let run = Site::new().on_today("boards --from 2027-03-07 --to 2027-04-01").succeeds();
    assert_eq!(run.stdout.lines().count(), 11);
    assert_has(&run.stderr, "the list stops at 2027-03-07");
}

#[test]
fn a_choice_that_matches_nothing_is_an_error() {
    let choices = [
        "--from 2027-03-05 --to 2027-03-01",
        "--from 2030-01-01",
        "--ruleset forge-esay",
        "--from 03/04/2027",
    ];
    let errors =
        choices.map(|choice| Site::new().refusal(&format!("boards --today {TODAY} {choice}")));
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn each_row_agrees_with_solve_and_has_its_steps_number_and_rating() {
    let site = Site::new().config("rulesets = ['forge-hard', 'reach-hard', 'countdown']");
    let choice = "boards --from 2027-03-06";
    let (rows, text) =
        (site.on_today(&format!("{choice} --json")).json_lines(), site.on_today(choice).stdout);
    assert_eq!(rows.len(), 24);
    for (row, line) in rows.iter().zip(text.lines()) {
        let tiles = row["tiles"].to_string().replace(['[', ']'], "");
        let (target, name) = (&row["target"], row["ruleset"].as_str().unwrap());
        let solved =
            site.run(&format!("solve {tiles} --target {target} --ruleset {name} --json")).json();
        assert_eq!(row["solution"], solved["solution"]);

        let (board, rules) =
            (format!("{tiles}={target}").parse().unwrap(), Ruleset::builtin(name).unwrap());
        let steps: Vec<String> = serde_json::from_value(row["steps"].clone()).unwrap();
        assert!(check(&board, &rules, &steps.join("\n")).is_correct(), "{row}");
        assert_eq!(row["rating"], analyse(&board, &rules).unwrap().rating());
        assert_eq!(row["number"], if row["date"] == "2027-03-06" { 6 } else { 7 });
        assert_has(line, row["solution"].as_str().unwrap());
        assert_has(
            line,
            &format!("No. {}  index {}  rating {}", row["number"], row["index"], row["rating"]),
        );
    }
}
