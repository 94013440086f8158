//! The requests that solve and deal: routes, nearest values, lesson hints and days.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::json::{Raw, array, object};
use super::request::{Reply, bad_request, parse_board, undealt, unsolvable};
use super::views;
use crate::deal::{deal, large_tile_choices};
use crate::play::{Guide, Hunt};
use crate::puzzle::{Band, Board, Expression, Ruleset, Task, correct_readings};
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
        "tileRange": range(&settings.tile_source.span()),
        "targetRange": range(&settings.target_range),
        "task": object! { "operatorList": operator_list, "sentences": array(sentences) },
        "bands": array(settings.scoring.bands().iter().map(band)),
    }
}

fn routes(ruleset: &Ruleset, board: &Board, answers: &[&str]) -> Raw {
    let readings = answers.iter().map(|answer| correct_readings(board, ruleset, answer));
    let answers: Vec<_> = readings.filter(|readings| !readings.is_empty()).collect();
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
        "ambiguous": hunt.last_was_ambiguous,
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
    let boards = deal(ruleset, seed, day.parse().map_err(|_| bad_request())?).map_err(undealt)?;
    let boards: Vec<String> = boards.iter().map(|dealt| dealt.board.to_string()).collect();
    Ok(object! { "boards": boards.join(" ") })
}

fn large(ruleset: &Ruleset) -> Raw {
    let choice = |(count, rules): (usize, Ruleset)| {
        object! { "count": count, "rules": rules.to_string() }
    };
    object! { "choices": array(large_tile_choices(ruleset).into_iter().map(choice)) }
}
