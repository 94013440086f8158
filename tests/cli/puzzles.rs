//! `sumsmith solve`, `verify` and `census`.

use serde_json::json;

use crate::fixture::{Run, Site, assert_has};

fn run(arguments: &str) -> Run {
    Site::empty().run(arguments)
}

#[test]
fn solve_gives_one_solution_or_every_route() {
    let solved = run("solve 3 3 8 8 --target 24 --ruleset twenty-four").succeeds();
    assert_eq!(solved.stdout, "8 / (3 - 8 / 3) = 24\n");
    assert_has(&solved.stderr, "Idea: Use a fraction.\nAsk what you would divide 8 by to get 24");
    assert_has(&solved.stderr, "There is 1 route.");

    let one = run("solve 3,11,5,2 --target 56 --json").succeeds().json();
    let all = run("solve 3 11 5 2 --target 56 --all --json").succeeds().json();
    assert_eq!(
        Vec::from_iter(one.as_object().unwrap().keys()),
        ["difficulty", "idea", "routes", "solution", "solvable", "solve_rate"]
    );
    assert_eq!((&one["solvable"], &one["routes"]), (&json!(true), &json!(3)));
    assert_eq!(one["idea"], "get-near");
    assert!(one["solve_rate"].as_f64().is_some_and(|rate| (0.5..1.0).contains(&rate)), "{one}");
    let forge = run("solve 3 11 5 2 --target 56 --ruleset forge-normal --json").succeeds().json();
    assert_eq!((&forge["idea"], &forge["solve_rate"]), (&json!("get-near"), &json!(null)));
    assert_eq!(all["solutions"][0], one["solution"]);
    assert_eq!(all["solutions"].as_array().unwrap().len(), 3);
    assert_eq!(run("solve 3 11 5 2 --target 56 --all").stdout.lines().count(), 3);
}

#[test]
fn tiles_may_be_separated_by_spaces_commas_or_both() {
    for tiles in [&["9", "3"][..], &["9,3"], &["9,", "3"], &["9 3"], &["9, 3,"]] {
        let solved = Run::of(Site::empty().command("solve --target 6").args(tiles));
        assert_eq!(solved.succeeds().stdout, "9 - 3 = 6\n");
    }
}

#[test]
fn an_unsolvable_board_exits_with_one() {
    let expected = json!({"solvable": false, "solution": null, "routes": 0, "difficulty": null, "idea": null, "solve_rate": null, "nearest": [4]});
    assert_eq!(run("solve 1 1 1 1 --target 24 --json").exits(1).json(), expected);
    assert_has(&run("solve 2 5 --target 8").exits(1).stdout, "targets that can be made are 7, 10.");
}

#[test]
fn without_a_target_solve_lists_those_in_the_rulesets_range() {
    assert_eq!(run("solve 100 5 --json").succeeds().json(), json!({"targets": [100, 105, 500]}));
    assert_eq!(run("solve 9 3 --ruleset forge-easy").succeeds().stdout, "6\n12\n");
    assert_eq!(run("solve 1 2").exits(1).stdout, "");
}

#[test]
fn solve_says_which_targets_it_tried() {
    insta::assert_snapshot!(run("solve 2 3").stderr, @r"
    0 targets from 100 to 999 can be made.
    Only the targets of the ruleset countdown were tried. Choose another with --ruleset, or any number with --target.
    ");
    assert_has(&run("solve 3 3 8 8 --ruleset twenty-four").stderr, "24 can be made.\n");
    assert_has(&run("solve 1 1 1 1 --ruleset twenty-four").stderr, "24 cannot be made.\n");
}

#[test]
fn verify_prints_the_verdict_and_sets_the_exit_code() {
    let verify = |answer| run(&format!("verify 15 2 8 --target 60 --json --answer {answer}"));
    assert_eq!(verify("15×8÷2").succeeds().json()["verdict"], "correct");
    assert_eq!(verify("-2+8").exits(1).json()["verdict"], "syntax");
    let step = verify("15/2*8").exits(1).json();
    assert_eq!(step["verdict"], "step");
    assert_has(step["message"].as_str().unwrap(), "15 ÷ 2 is 7½");
    assert!(run("verify 2 3 --target 5 --answer 2*3").exits(1).stdout.starts_with("wrong: "));
}

#[test]
fn verify_gives_the_line_of_a_mistake_and_the_points_for_a_near_miss() {
    let verify = |rest| run(&format!("verify 7 8 2 --target 60 --json {rest}")).exits(1).json();
    assert_eq!(
        verify("--answer 7+8=15;15x2=32"),
        json!({"verdict": "step", "message": "Line 2: 15 × 2 is 30, not 32.", "line": 2})
    );
    let near = verify("--answer 7x8=56;56+2 --ruleset countdown-timed");
    assert_eq!(near["message"], "That makes 58, which is 2 below 60. It scores 7 points.");
    assert_eq!(near["points"], 7);
}

#[test]
fn a_sites_own_ruleset_can_be_solved_verified_and_counted() {
    let site = Site::new().config("[ruleset.adding]\noperators = '+'\ntile_count = 2\ntile_range = [1, 3]\ntarget_range = [4, 9]");
    site.run("solve 2 3 --target 6 --ruleset adding").exits(1);
    assert_eq!(
        site.run("verify 2 3 --target 6 --answer 2*3 --ruleset adding --json").json()["verdict"],
        "operator"
    );
    assert_eq!(
        site.run("census --ruleset adding --json").json(),
        json!({"selections": 6, "solvable_boards": 4})
    );
}

#[test]
fn census_reproduces_the_published_counts() {
    let counts = |name| run(&format!("census --ruleset {name} --json")).succeeds().json();
    assert_eq!(counts("twenty-four"), json!({"selections": 1820, "solvable_boards": 1362}));
    assert_eq!(counts("countdown"), json!({"selections": 13243, "solvable_boards": 10_871_986}));
}

#[test]
fn census_refuses_a_ruleset_too_large_to_count() {
    let site = Site::new().config("[ruleset.vast]\ntile_count = 6\ntile_range = [1, 1000]");
    assert_has(&site.refusal("census --ruleset vast"), "too large to count");
}

#[test]
fn bad_arguments_are_named() {
    let commands = [
        "solve 5 --target 5",
        "solve 1 2 3 4 5 6 7",
        "solve 0 2",
        "solve 2 -3",
        "solve 2.5 4",
        "solve 2 99999999999999999999",
        "solve 3,11,5,2=56",
        "solve 2 3 --target 1000001",
        "solve 2 3 --ruleset cuontdown",
        "verify 2 3 --answer 2+3",
    ];
    insta::assert_snapshot!(commands.map(|command| Site::empty().refusal(command)).join("\n"));
}

#[test]
fn a_comma_separates_thousands_where_it_cannot_separate_tiles() {
    let run = Site::empty().run("solve 1,000 2,500 --target 501,000 --json").succeeds();
    assert_eq!(run.stdout, Site::empty().run("solve 1000 2 500 --target 501000 --json").stdout);
    assert_has(&Site::empty().run("solve 1,000,7 --target 7,000").succeeds().stdout, "= 7000");
    Site::empty().refusal("solve 1 2 --target 1,5");
}
