//! Sets: rulesets with `stages`, from the config to each command.

use sumsmith::Board;

use crate::fixture::{Site, assert_has, assert_lacks, assert_same, day_file, errors_for};

/// The rules of `TRIO` without its stages.
const BASE_RULES: &str = "reach.4.1-10.asm.positive.some.10-60.nearest.n2-6";
const TRIO: &str = "
[ruleset.trio]
extends = 'reach-beginner'
title = 'Trio'
scoring = 'nearest'
near = [2, 6]
stages = [
  { tile_count = 3, target_range = [10, 30] },
  {},
  { deck = [2, 3, 5, 7, 11, 13], target_range = [61, 120] },
]";
/// A day that has not begun.
const OPEN_DAY: &str = "2027-03-06";

fn trio_with(settings: &str) -> Site {
    Site::new().config(&format!("rulesets = ['trio']\n{settings}{TRIO}"))
}

fn trio() -> Site {
    trio_with("")
}

#[track_caller]
fn assert_follows_the_stages(boards: &[String]) {
    let boards: Vec<Board> = boards.iter().map(|board| board.parse().unwrap()).collect();
    let [first, second, third] = boards[..] else { panic!("{boards:?} is not three boards") };
    assert!(first.tiles().len() == 3 && (10..=30).contains(&first.target()), "{first}");
    assert!(second.tiles().len() == 4 && (10..=60).contains(&second.target()), "{second}");
    let is_from_deck = third.tiles().iter().all(|tile| [2, 3, 5, 7, 11, 13].contains(tile));
    assert!(is_from_deck && (61..=120).contains(&third.target()), "{third}");
}

/// The rules text of `[ruleset.mine]` with these `keys`, beside `trio`. Nothing of it is dealt.
#[track_caller]
fn rules_of(keys: &str) -> String {
    let config = format!(
        "rulesets = ['trio']\npractice_rulesets = ['mine']\n[ruleset.mine]\n{keys}\n{TRIO}"
    );
    let site = Site::new().config(&config);
    let site = site.file("templates/root/rules.txt", "{{ practice_rulesets[0].rules }}");
    assert_lacks(&site.build().succeeds().stderr, "warning");
    site.read("site/rules.txt").trim().to_owned()
}

#[test]
fn each_day_has_a_board_for_each_stage_in_the_site_the_list_and_the_lock() {
    let site = trio().built();
    let rows = site.on_today("boards --json").succeeds().json_lines();
    assert_eq!(rows.len(), 7 * 3);
    for day in rows.chunks(3) {
        let boards = site.boards(day[0]["date"].as_str().unwrap(), "trio");
        assert_follows_the_stages(&boards);
        for (index, (row, board)) in day.iter().zip(&boards).enumerate() {
            assert_eq!(row["index"], index);
            assert!(board.ends_with(&format!("={}", row["target"])));
        }
    }
    let lock = site.read("sumsmith.lock");
    assert_has(&lock, "\nversion 1\n");
    assert_has(&lock, &format!("{OPEN_DAY} trio {BASE_RULES}~c3.g10-30~base~"));
    let before = site.tree("");
    site.on_today("build --locked").succeeds();
    assert_same(&before, &site.tree(""));
}

#[test]
fn a_lost_lock_is_restored_and_new_stages_leave_begun_days_alone() {
    let site = trio().built();
    let today = site.boards("2027-03-03", "trio");
    let site = site.without("sumsmith.lock");
    let site = site.config(&format!("rulesets = ['trio']{}", TRIO.replace("{},", "")));
    site.on_today("restore").succeeds();
    let site = site.built();
    assert_eq!(site.boards("2027-03-03", "trio"), today);
    assert_eq!(site.boards(OPEN_DAY, "trio").len(), 2);
}

#[test]
fn stages_may_be_written_as_a_list_or_under_headings() {
    let expected = "reach.5.1-15.asmd.positive.all.30-300~c4.u1~g40-50.r12";
    let list =
        "stages = [{ tile_count = 4, unique = true }, { Target_Range = '40-50', rating = [1, 2] }]";
    let headings = "[[ruleset.mine.stages]]\ntile_count = 4\nunique = true\n\
        [[ruleset.mine.stages]]\ntarget_range = [40, 50]\nrating = [1, 2]";
    assert_eq!([rules_of(list), rules_of(headings)], [expected; 2]);
}

#[test]
fn a_ruleset_that_extends_a_set_gets_every_key_that_it_gives() {
    let ladder = sumsmith::Ruleset::builtin("reach-ladder").unwrap().to_string();
    let extending = |parent: &str, keys: &str| rules_of(&format!("extends = '{parent}'\n{keys}"));
    assert_eq!(extending("reach-ladder", "title = 'Five'"), ladder);
    assert_eq!(extending("reach-ladder", "near = [1, 3]"), ladder.replace("n10-25", "n1-3"));
    let exact = ladder.replace(".nearest.n10-25", "");
    assert_eq!(extending("reach-ladder", "scoring = 'exact'"), exact);
    // Every stage of the ladder has its own targets, so the new ones replace them.
    let low = extending("reach-ladder", "target_range = [20, 99]");
    assert!(low.ends_with(&format!(".20-99.nearest.n10-25{}", "~base".repeat(5))), "{low}");
    // Only the first stage of the trio has its own number of tiles, and it keeps that.
    let five = extending("trio", "tile_count = 5");
    assert!(five.starts_with("reach.5.") && five.contains("~c3.g10-30~base~"), "{five}");
    assert_eq!(extending("trio", "stages = false"), BASE_RULES);
    assert_eq!(extending("trio", "stages = [{}, {}]"), format!("{BASE_RULES}~base~base"));
    assert_eq!(extending("trio", "game = 'forge'"), "forge.4.1-10.asm.positive.all.10-60");
}

#[test]
fn a_key_that_every_stage_overrides_gets_a_warning() {
    let stages = "stages = [{ tile_range = [1, 9] }, { deck = [1, 2, 3, 4, 5], rating = 1 }]";
    let site =
        Site::new().config(&format!("[ruleset.a]\ntile_range = [1, 5]\nrating = 2\n{stages}"));
    let warnings = site.build().succeeds().stderr;
    assert_has(&warnings, "`tile_range` in `[ruleset.a]` chooses no board");
    assert_lacks(&warnings, "`rating`");
}

#[test]
fn a_bad_stage_is_shown_with_its_own_line_and_cause() {
    let second = |stage: &str| format!("stages = [\n  {{}},\n  {stage},\n]");
    let headed = |keys: &str| format!("[[ruleset.a.stages]]\n[[ruleset.a.stages]]\n{keys}");
    let rulesets = [
        second("{ target_rang = [10, 20] }"),
        second("{ operators = '+' }"),
        second("{ target_range = [50, 10] }"),
        second("{ tile_count = 7 }"),
        second("{ deck = [1, 2] }"),
        second("{ deck = [1, 2, 3, 4, 5], tile_range = [1, 9] }"),
        second("{ groups = [{ count = 2, tile_range = [1, 9] }] }"),
        second("'reach-hard'"),
        second("{ tile_count = 3, target_range = [9000, 9999] }"),
        format!("deck = [1, 2, 3, 4, 5]\n{}", second("{ tile_count = 6 }")),
        headed("title = 'Two'"),
        headed("unique = true\ntile_range = [9, 1]"),
        headed("tile_count = 2"),
        "[ruleset.a.stages]\ntile_count = 4".to_owned(),
        "stages = []".to_owned(),
        "stages = [{}]".to_owned(),
        format!("stages = [\n{}]", "  {},\n".repeat(13)),
        "game = 'forge'\nstages = [{}, {}]".to_owned(),
        "near = [5, 10]".to_owned(),
        "scoring = 'nearest'\nnear = [25, 10]".to_owned(),
        "scoring = 'nearest'\nnear = 10".to_owned(),
    ];
    let head = "start = 2027-03-01\ndays_ahead = 5\nrulesets = ['a']\n[ruleset.a]";
    let configs = rulesets.map(|keys| format!("{head}\n{keys}\n"));
    insta::assert_snapshot!(errors_for("sumsmith.toml", &configs));
}

#[test]
fn an_inherited_stage_that_can_deal_nothing_is_shown_where_it_was_written() {
    let child = "[ruleset.sums]\nextends = 'trio'\noperators = '+'";
    let error = Site::new().config(&format!("rulesets = ['sums']\n{child}{TRIO}")).build_error();
    assert_has(&error, "in the ruleset `sums`, in stage 3, no board can be dealt");
    assert_has(&error, "{ deck = [2, 3, 5, 7, 11, 13]");
}

#[test]
fn redeal_replaces_one_board_or_all_within_their_stages() {
    let site = trio().built();
    let dealt = site.boards(OPEN_DAY, "trio");
    let redeal = |flags: &str| {
        let run = site.on_today(&format!("redeal {OPEN_DAY} --ruleset trio {flags}")).succeeds();
        assert_lacks(&run.stderr, "warning");
        site.build().succeeds();
        site.boards(OPEN_DAY, "trio")
    };
    let one = redeal("--index 2");
    assert_follows_the_stages(&one);
    assert!(one[..2] == dealt[..2] && one[2] != dealt[2], "{one:?}");
    let all = redeal("");
    assert_follows_the_stages(&all);
    assert!(all.iter().all(|board| !one.contains(board)), "{all:?}");
    assert_eq!(redeal("--index 0 --board 4,5,6=26")[0], "4,5,6=26");

    let own = format!("redeal {OPEN_DAY} --ruleset trio --board 1,2,3=9 --today 2027-03-03");
    assert_has(&site.refusal(&own), "a day of `trio` has 3 boards");
    let from = site.on_today("redeal --from today").succeeds().stdout;
    assert_has(&from, &format!("Kept trio on {OPEN_DAY}"));
}

#[test]
fn boards_are_set_by_hand_in_order_or_by_index() {
    let dealt = trio().built().boards(OPEN_DAY, "trio");
    let with = |boards| trio().file(&format!("content/days/{OPEN_DAY}.md"), day_file(boards));
    let built = |boards| with(boards).built().boards(OPEN_DAY, "trio");
    assert_eq!(built("trio = ['4,5,6=26']"), ["4,5,6=26", &dealt[1], &dealt[2]]);
    assert_eq!(built("trio = { 1 = '4,5,6=26' }"), [&dealt[0], "4,5,6=26", &dealt[2]]);
    for (boards, line, cause) in [
        ("trio = [\n'4,5,6=26',\n'1,2,3=99',\n]", 5, "has no solution under `trio`"),
        ("[boards.trio]\n3 = '4,5,6=26'", 4, "counted from 0 to 2"),
        ("trio = [\n'1,2=3',\n'1,3=4',\n'1,4=5',\n'1,5=6',\n]", 7, "a day of `trio` has 3"),
    ] {
        let error = with(boards).build_error();
        assert_has(&error, &format!("{OPEN_DAY}.md:{line}:"));
        assert_has(&error, cause);
    }
}

#[test]
fn the_feed_lists_every_board_unless_there_is_a_clock() {
    let base_url = "base_url = 'https://example.org/'";
    let site = trio_with(base_url).built();
    let feed = site.read("site/feed.xml");
    for board in site.boards("2027-03-03", "trio") {
        let (tiles, target) = board.split_once('=').unwrap();
        assert_has(&feed, &format!("Make {target} from {}&lt;", tiles.replace(',', ", ")));
    }
    let timed = format!("rulesets = ['trio']\n{base_url}{TRIO}\ntime_limit = 45");
    let feed = Site::new().config(&timed).built().read("site/feed.xml");
    assert_has(&feed, "Reach, Trio: 45 seconds on the clock");
    assert_lacks(&feed, "Make ");
}

#[test]
fn the_column_has_every_board_and_the_solutions_of_the_day_before() {
    let site = trio().built();
    site.on_today("print today --ruleset trio --output day.svg").succeeds();
    let svg = site.read("day.svg");
    let target = |board: &String| board.split_once('=').unwrap().1.to_owned();
    for board in site.boards("2027-03-03", "trio") {
        assert_has(&svg, &format!("fill=\"#fff\">{}<", target(&board)));
    }
    for board in site.boards("2027-03-02", "trio") {
        assert_has(&svg, &format!("=\u{A0}{}<", target(&board)));
    }
    assert_eq!(svg.matches("=\u{A0}").count(), 3);
}

#[test]
fn solve_verify_and_census_take_a_set() {
    let site = trio();
    let json = |command: &str| site.run(&format!("{command} --ruleset trio --json")).json();
    // 110 is a target of the third stage alone.
    assert_eq!(json("solve 10 11")["targets"], serde_json::json!([10, 11, 21, 110]));
    for (target, points) in [(20, 10), (22, 7), (23, 5), (26, 5), (27, 0)] {
        assert_eq!(json(&format!("verify 4 5 --target {target} --answer 4*5"))["points"], points);
    }
    let census = json("census");
    let stages = census["stages"].as_array().unwrap();
    let selections = Vec::from_iter(stages.iter().map(|stage| stage["selections"].clone()));
    assert_eq!(selections, [220, 715, 15]);
    assert_eq!(census["selections"], 950);
    assert_eq!(stages[1], site.run("census --ruleset reach-beginner --json").json());
    assert_has(&site.run("census --ruleset trio").stdout, "\nStage 3. Selections of tiles: 15.");
}

#[test]
fn a_worksheet_climbs_through_the_stages_and_gives_its_homework_link() {
    let command = "worksheet --ruleset trio --seed plum --count 3 --output a.html --json";
    let run = trio_with("base_url = 'https://example.org/'").run(command).succeeds();
    let sheet = run.json();
    let boards = Vec::from_iter(sheet["boards"].as_array().unwrap().iter().map(|board| {
        format!("{}={}", board["tiles"].to_string().trim_matches(['[', ']']), board["target"])
    }));
    assert_follows_the_stages(&boards);
    let [rules, code] = ["rules", "code"].map(|key| sheet[key].as_str().unwrap());
    let link = format!("https://example.org/homework/#set1/{rules}/{}/{code}", boards.join("/"));
    assert_has(&run.stderr, &link);
    let without_the_page = trio_with("base_url = 'https://example.org/'\ntools = ['solver']");
    assert_lacks(&without_the_page.run(command).succeeds().stderr, "homework");
}

#[test]
fn the_help_gives_each_stage_and_each_levels_distances() {
    let page = |site: Site| site.built().read("site/reach/index.html");
    let alone = page(trio_with("practice_rulesets = ['trio']"));
    assert_has(&alone, "<strong>Board 1</strong><br>3 numbers from 1–10<br>Target: 10–30<br>");
    assert_has(&alone, "A set of 3 boards");
    assert_has(&alone, "<tr><td>exact</td><td>10</td><td>★★★</td></tr>");
    assert_has(&alone, "<tr><td>within 2</td><td>7</td><td>★★</td></tr>");
    assert_has(&alone, "<tr><td>within 6</td><td>5</td><td>★</td></tr>");
    let distances = "within 6 (Trio)<br>within 10 (Timed)<br>within 25 (Ladder)";
    assert_has(&page(trio()), distances);
    assert_has(&page(Site::new().config("tools = []")), "<td>within 5</td><td>7</td>");

    let alike = "rulesets = ['a']\n[ruleset.a]\nstages = [{ tile_count = 4 }, {}, {}]";
    assert_has(&page(Site::new().config(alike)), "<strong>Boards 2–3</strong><br>5 numbers");
}
