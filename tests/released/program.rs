//! A program written against the first release. It names every public item, with its signature.

use std::collections::{BTreeSet, HashSet};
use std::error::Error;
use std::fmt::Debug;
use std::ops::{Range, RangeInclusive};
use std::process::ExitCode;

use sumsmith::{
    Analysis, Board, BoardError, Constraint, DealError, Dealt, Expression, Game, Message, Number,
    Operator, Operators, Ruleset, RulesetError, Settings, Step, StepResults, TilePool, Tiles,
    Verdict, VerdictKind, analyse, check, deal, nearest_targets, reachable_targets, routes,
    run_command_line, solve,
};

fn shared<T: Clone + Debug + Send + Sync + Unpin + 'static>(value: T) -> T {
    value
}

fn copied<T: Copy + Debug + Send + Sync + Unpin + 'static>(value: T) -> T {
    value
}

fn compared<T: Clone + Debug + Eq>(value: T) -> T {
    assert_eq!(value, value.clone());
    value
}

fn failure<E: Error + Clone + Eq + Send + Sync + 'static>(error: E) -> E {
    assert!(!error.to_string().is_empty());
    error
}

fn rules(name: &str) -> Ruleset {
    Ruleset::builtin(name).unwrap()
}

#[test]
fn boards() -> Result<(), BoardError> {
    let tiles: Tiles = copied(Tiles::new(&[3, 11, 5, 2])?);
    let board: Board = copied(Board::with(tiles, 56)?);
    let (shown, target): (&Tiles, u32) = (board.tiles(), board.target());
    assert_eq!((&shown[..], target), (&[3, 11, 5, 2][..], 56));
    assert_eq!(board.to_string(), "3,11,5,2=56");
    let same = [board, Board::new(&[3, 11, 5, 2], 56)?, "3,11,5,2=56".parse()?];
    assert_eq!((BTreeSet::from(same).len(), HashSet::from(same).len()), (1, 1));
    assert_eq!((BTreeSet::from([tiles; 2]).len(), HashSet::from([tiles; 2]).len()), (1, 1));

    let errors = ["1=2", "1,0=2", "1,2=0", "1,x=2", "1,2"].map(|text| {
        match failure(text.parse::<Board>().unwrap_err()) {
            BoardError::TileCount(count) => format!("count {}", usize::from_le(count)),
            BoardError::Tile(tile) => format!("tile {}", u32::from_le(tile)),
            BoardError::Target(target) => format!("target {}", u32::from_le(target)),
            BoardError::Number(text) => String::from("number ") + text.as_str(),
            BoardError::NoTarget => String::from("no target"),
            _ => String::from("newer"),
        }
    });
    assert_eq!(errors, ["count 1", "tile 0", "target 0", "number x", "no target"]);
    Ok(())
}

#[test]
fn operators() {
    let all: [Operator; 4] = Operator::ALL;
    for operator in all.map(copied).map(compared) {
        let signs = match operator {
            Operator::Add => ('+', '+'),
            Operator::Subtract => ('-', '−'),
            Operator::Multiply => ('*', '×'),
            Operator::Divide => ('/', '÷'),
        };
        assert_eq!((operator.ascii(), operator.sign()), signs);
        assert_eq!(Operator::from_sign(signs.1), Some(operator));
        assert!(Operators::ALL.contains(operator));
    }
    let some: Operators = copied(compared([Operator::Divide, Operator::Add].into_iter().collect()));
    assert_eq!(some.iter().collect::<Vec<Operator>>(), [Operator::Add, Operator::Divide]);
}

#[test]
fn rulesets() -> Result<(), RulesetError> {
    let names: Vec<&'static str> = Ruleset::builtin_names().clone().collect();
    for (name, text, boards) in [
        ("forge-easy", "forge.4.1-20.as.whole.all.6-30.d0-1200", 10),
        ("twenty-four", "reach.4.1-13.asmd.any.all.24-24", 1),
    ] {
        let ruleset: Ruleset = shared(compared(text.parse()?));
        assert!(names.contains(&name));
        assert_eq!((ruleset.to_string().as_str(), ruleset.boards_a_day()), (text, boards));
        assert_eq!(ruleset, rules(name));
    }

    let mut settings: Settings = shared(compared(rules("countdown").extend()));
    settings.game = Game::Forge;
    settings.tile_count = 3_usize;
    settings.pool = TilePool::Deck(vec![9_u32, 2, 4, 7]);
    settings.operators = Operators::ALL;
    settings.step_results = StepResults::Whole;
    settings.target_range = 10..=40_u32;
    (settings.unique, settings.allow_plain_sum, settings.allow_leftmost) = (true, false, false);
    let refused = failure(copied(Ruleset::new(settings.clone()).unwrap_err()));
    let key: &'static str = match refused {
        RulesetError::ForgeLeftovers => refused.key(),
        RulesetError::TileCount
        | RulesetError::TileRange
        | RulesetError::DeckSize
        | RulesetError::DeckCard
        | RulesetError::NoOperators
        | RulesetError::TargetRange
        | RulesetError::Text => "other",
        _ => "newer",
    };
    assert_eq!(key, "use_all");
    settings.use_all = true;
    let own = Ruleset::new(settings)?;
    assert_eq!(own.to_string(), "forge.3.2_4_7_9.asmd.whole.all.10-40.unique.nosum.noleft");

    for ruleset in [own, rules("twenty-four"), rules("countdown")] {
        let Settings { game, pool, step_results, .. } = ruleset.settings().clone();
        let game_name: &'static str = match copied(compared(game)) {
            Game::Forge => "forge",
            Game::Reach => "reach",
        };
        assert_eq!((game.name(), Game::from_name(game_name)), (game_name, Some(game)));
        let results: &'static str = match copied(compared(step_results)) {
            StepResults::Positive => "positive",
            StepResults::Whole => "whole",
            StepResults::Any => "any",
        };
        assert_eq!(step_results.name(), results);
        assert_eq!(StepResults::from_name(results), Some(step_results));
        let span: RangeInclusive<u32> = match shared(compared(pool)) {
            TilePool::Range(range) => range,
            TilePool::Deck(cards) => cards[0]..=cards[cards.len() - 1],
        };
        assert!(span.contains(&9));
    }
    Ok(())
}

#[test]
fn verdicts() -> Result<(), BoardError> {
    let (board, ruleset): (Board, Ruleset) =
        ("3,11,5,2=56".parse()?, "reach.4.1-20.asm.positive.all.10-60".parse().unwrap());
    for answer in ["3+", "4", "11/2", "3-11", "3+11", "3+11+5+2", "(11-3)*(5+2)"] {
        let verdict: Verdict = shared(check(&board, &ruleset, answer));
        let expected = match copied(compared(verdict.kind())) {
            VerdictKind::Syntax => ("3+", "syntax"),
            VerdictKind::Tile => ("4", "tile"),
            VerdictKind::Operator => ("11/2", "operator"),
            VerdictKind::Step => ("3-11", "step"),
            VerdictKind::Unused => ("3+11", "unused"),
            VerdictKind::Wrong => ("3+11+5+2", "wrong"),
            VerdictKind::Correct => ("(11-3)*(5+2)", "correct"),
        };
        assert_eq!((answer, verdict.name()), expected);
        assert_eq!(verdict.is_correct(), expected.1 == "correct");
    }

    let verdict = check(&board, &ruleset, "5 * (3 - 11)");
    let (span, read): (Option<Range<usize>>, Option<Expression>) =
        (verdict.span(), verdict.expression());
    assert_eq!((span, read.is_none()), (Some(5..11), true));
    let Message { key, args, .. } = shared(compared(verdict.message()));
    let (key, args): (&'static str, Vec<(&'static str, String)>) = (key, args);
    assert_eq!(key, "rules.refused.negative");
    assert!(args.contains(&("result", "−8".to_owned())));
    Ok(())
}

#[test]
fn solving() -> Result<(), BoardError> {
    let (board, ruleset): (Board, Ruleset) = ("3,3,8,8=24".parse()?, rules("twenty-four"));
    let solution: Expression = copied(solve(&board, &ruleset).unwrap());
    assert_eq!(solution.to_string(), "8 / (3 - 8 / 3)");
    assert_eq!(solution.pretty(), "8 ÷ (3 − 8 ÷ 3)");
    let value: Number = copied(compared(solution.value()));
    assert_eq!(value, 24.into());
    assert_eq!(value.to_whole(), Some(24_i64));
    let steps: Vec<Step> = solution.steps();
    let Step { left, operator, right, result, .. } = copied(compared(steps[0]));
    assert_eq!((left, operator, right), (Number::from(8_u32), Operator::Divide, 3.into()));
    assert_eq!((result.to_fraction(), result.to_string()), ((8_i64, 3_i64), "2⅔".to_owned()));

    let analysis: Analysis = shared(analyse(&"3,11,5,2=56".parse()?, &rules("countdown")).unwrap());
    let (difficulty, rating): (f64, u8) = (analysis.difficulty(), analysis.rating());
    let (ranked, count): (Vec<Expression>, usize) = (analysis.routes(), analysis.route_count());
    assert_eq!((difficulty, rating, count), (12.17, 3, 3));
    assert_eq!(ranked[0].to_string(), analysis.easiest().to_string());

    let all: Vec<Expression> = routes(&board, &ruleset);
    let targets: Vec<u32> = reachable_targets(board.tiles(), &ruleset);
    let nearest: (Option<u32>, Option<u32>) = nearest_targets(&"2,3,7=18".parse()?, &ruleset);
    assert_eq!((all.len(), targets, nearest), (1, vec![24], (Some(17), Some(19))));
    Ok(())
}

#[test]
fn dealing() -> Result<(), DealError> {
    let run: Vec<Dealt> = deal(&rules("forge-normal"), "pinned", 20_819_i32)?;
    let Dealt { board, solution, rating, .. } = copied(run[0]);
    assert_eq!((run.len(), board.to_string().as_str(), rating), (10, "3,15,3,3=27", 2_u8));
    assert_eq!(solution.value(), board.target().into());

    let barren: Ruleset = "reach.3.1-2.a.whole.all.50-60".parse().unwrap();
    let cause = match failure(deal(&barren, "pinned", 0).unwrap_err()) {
        DealError::Unmet(constraint) => copied(compared(constraint)),
        DealError::Rules(error) => panic!("{}", error.key()),
        DealError::Count(count) | DealError::TooFew(count) => panic!("{}", usize::from_le(count)),
        DealError::Unverified(board) => panic!("{}", board.target()),
        _ => panic!("newer"),
    };
    let later = [
        Constraint::TileIsTarget,
        Constraint::OneStep,
        Constraint::RepeatedOne,
        Constraint::PlainSum,
        Constraint::Leftmost,
        Constraint::Fraction,
        Constraint::Unique,
        Constraint::Difficulty,
    ];
    assert_eq!(cause, Constraint::Reachable);
    assert!(later.is_sorted() && cause < later[0] && !cause.to_string().is_empty());
    Ok(())
}

const _: fn() -> ExitCode = run_command_line;
