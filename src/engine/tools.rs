//! The requests that solve and deal: routes, nearest values, lesson hints, days and worksheets.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::json::{Raw, array, object};
use super::request::{Reply, bad_request, parse_board, unsolvable};
use super::views;
use crate::deal::{
    Constraint, DealError, Level, SheetOptions, deal, large_tile_choices, worksheet,
};
use crate::play::{Guide, Hunt};
use crate::puzzle::{
    Band, Board, Expression, Message, Operator, Ruleset, RulesetError, Task, check, parse_range,
};
use crate::solve::{analyse, nearest_targets};

const ROUTES_LISTED: usize = 200;

pub fn answer(name: &str, ruleset: &Ruleset, fields: &[&str]) -> Option<Reply> {
    Some(match (name, fields) {
        ("rules", []) => Ok(views::rules(ruleset).and(&settings(ruleset))),
        ("routes", [text, answers @ ..]) => {
            parse_board(text).map(|board| routes(ruleset, &board, answers))
        }
        ("nearest", [text]) => parse_board(text).map(|board| nearest(ruleset, &board)),
        ("hints", [text]) => parse_board(text).and_then(|board| hints(ruleset, &board)),
        ("deal", [seed, number]) => day(ruleset, seed, number),
        ("large", []) => Ok(large(ruleset)),
        ("sheet", options) => sheet(ruleset, options),
        _ => return None,
    })
}

/// What the classroom pages need to know of a ruleset, beyond what a game does.
fn settings(ruleset: &Ruleset) -> Raw {
    let settings = ruleset.settings();
    let range = |range: &RangeInclusive<u32>| array([*range.start(), *range.end()]);
    let Task { operator_list, sentences } = ruleset.task();
    let band = |&Band { distance, points, .. }| object! { "distance": distance, "points": points };
    object! {
        "stepResults": settings.step_results.name(),
        "tileCount": settings.tile_count,
        "tileRange": range(&settings.pool.span()),
        "targetRange": range(&settings.target_range),
        "task": object! { "operatorList": operator_list, "sentences": array(sentences) },
        "bands": array(settings.scoring.bands().iter().map(band)),
    }
}

fn routes(ruleset: &Ruleset, board: &Board, answers: &[&str]) -> Raw {
    let correct = |answer: &&str| {
        let verdict = check(board, ruleset, answer);
        verdict.expression().filter(|_| verdict.is_correct())
    };
    let answers: Vec<_> = answers.iter().filter_map(correct).collect();
    let analysis = analyse(board, ruleset);
    let hunt = analysis.as_ref().map(|analysis| Hunt::new(analysis, &answers)).unwrap_or_default();
    let listed = hunt.routes.iter().take(ROUTES_LISTED).filter_map(|(tree, found)| {
        Some(views::solution(&analysis.as_ref()?.present(*tree), Some(("found", found))))
    });
    object! {
        "total": hunt.routes.len(),
        "found": hunt.routes.iter().filter(|(_, found)| *found).count(),
        "own": array(hunt.own.iter().map(Expression::pretty)),
        "shorter": hunt.shorter_exists,
        "rating": analysis.as_ref().map(|analysis| analysis.rating()),
        "last": hunt.last_was_new.map(|new| if new { "new" } else { "again" }),
        "routes": array(listed),
    }
}

fn nearest(ruleset: &Ruleset, board: &Board) -> Raw {
    let easiest = |target: Option<u32>| {
        Some(analyse(&Board::with(*board.tiles(), target?).ok()?, ruleset)?.easiest())
    };
    let (below, above) = nearest_targets(board, ruleset);
    object! { "below": easiest(below), "above": easiest(above) }
}

fn hints(ruleset: &Ruleset, board: &Board) -> Reply {
    let guide = Guide::along(analyse(board, ruleset).ok_or_else(unsolvable)?.easiest());
    Ok(object! { "hints": array(guide.hints(board, ruleset)), "solution": guide.whole })
}

fn day(ruleset: &Ruleset, seed: &str, day: &str) -> Reply {
    let boards = deal(ruleset, seed, day.parse().map_err(|_| bad_request())?).map_err(explain)?;
    let boards: Vec<String> = boards.iter().map(|dealt| dealt.board.to_string()).collect();
    Ok(object! { "boards": boards.join(" ") })
}

fn large(ruleset: &Ruleset) -> Raw {
    let choice = |(count, rules): (usize, Ruleset)| {
        object! { "count": count, "rules": rules.to_string() }
    };
    object! { "choices": array(large_tile_choices(ruleset).into_iter().map(choice)) }
}

fn sheet(ruleset: &Ruleset, fields: &[&str]) -> Reply {
    let &[seed, count, operators, tiles, targets, difficulty, tile_count] = fields else {
        return Err(bad_request());
    };
    let signs = |text: &str| text.chars().map(Operator::from_sign).collect();
    let options = SheetOptions {
        seed: seed.into(),
        count: count.parse::<u32>().unwrap_or(0) as usize,
        operators: optional(operators, signs, "rules.error.operators")?,
        tile_count: optional(tile_count, |text| text.parse().ok(), "rules.error.board")?,
        tile_range: optional(tiles, parse_range, "rules.error.tile_range")?,
        target_range: optional(targets, parse_range, "rules.error.target_range")?,
        difficulty: optional(difficulty, Level::from_name, "rules.error.request")?,
    };
    let sheet = worksheet(ruleset, &options).map_err(explain)?;
    let boards = sheet.boards.iter().map(|dealt| {
        object! { "board": dealt.board.to_string(), "rating": dealt.rating, "solution": dealt.solution }
    });
    Ok(
        object! { "rules": sheet.ruleset.to_string(), "drill": sheet.drill(), "boards": array(boards) },
    )
}

fn optional<T>(
    text: &str,
    parse: fn(&str) -> Option<T>,
    error: &'static str,
) -> Result<Option<T>, Message> {
    (!text.is_empty()).then(|| parse(text).ok_or_else(|| Message::new(error))).transpose()
}

fn explain(error: DealError) -> Message {
    match error {
        DealError::Count(limit) => Message::new("rules.error.count").with("limit", limit),
        DealError::TooFew(count) => Message::new("rules.error.too_few").with("count", count),
        DealError::Rules(RulesetError::TileCount) => Message::new("rules.error.board"),
        DealError::Rules(RulesetError::TileRange) => Message::new("rules.error.tile_range"),
        DealError::Rules(RulesetError::TargetRange) => Message::new("rules.error.target_range"),
        DealError::Unmet(Constraint::Reachable) => Message::new("rules.error.unreachable"),
        _ => Message::new("rules.error.cannot_deal"),
    }
}
