//! A ruleset as one line of text. Locks, saves and links store this text and it seeds the deal, so
//! the text of an existing ruleset must never change. New settings are added as flags.
//!
//! Fields are joined by dots: game, tile count, pool (`1-20`, or a deck as `1_1_2_25`), operators
//! (their initials), step results, `all` or `some` tiles, target range, and then any flags.
//!
//! Groups stand in place of the pool. Each is its count, `x` and its pool, and `p` for "plus" joins
//! them: `4-4x1-10p2-2x25_50_75_100`.
//!
//! A set's stages follow, each after a `~`, so the text before the first `~` is the ruleset that its
//! boards are played under. A stage is what it overrides, joined by dots: `c4` for the tile count,
//! `s1-9` for the source of tiles, `g50-99` for the targets (or goals), `r12` for the ratings, `u1` or
//! `u0` for `unique`, and `d0-1200` for the difficulty. A stage that overrides nothing is `base`.

use alloc::vec::Vec;
use core::ops::RangeInclusive;
use core::str::FromStr;
use core::{fmt, mem};

use super::scoring::DEFAULT_NEAR;
use super::{
    Game, Operator, Ratings, Ruleset, RulesetError, Scoring, Settings, Stage, StepResults,
    TileGroup, TilePool, TileSource,
};

fn initial(operator: Operator) -> char {
    match operator {
        Operator::Add => 'a',
        Operator::Subtract => 's',
        Operator::Multiply => 'm',
        Operator::Divide => 'd',
    }
}

/// Reads `1-20`.
pub fn parse_range(text: &str) -> Option<RangeInclusive<u32>> {
    let (start, end) = text.split_once('-')?;
    Some(start.parse().ok()?..=end.parse().ok()?)
}

fn parse_pool(text: &str) -> Option<TilePool> {
    let deck = || text.split('_').map(|card| card.parse().ok()).collect::<Option<_>>();
    parse_range(text).map(TilePool::Range).or_else(|| deck().map(TilePool::Deck))
}

fn parse_group(text: &str) -> Option<TileGroup> {
    let (count, pool) = text.split_once('x')?;
    let (fewest, most) = parse_range(count)?.into_inner();
    TileGroup::new(fewest as usize..=most as usize, parse_pool(pool)?).ok()
}

fn parse_tile_source(text: &str) -> Option<TileSource> {
    let groups = || text.split('p').map(parse_group).collect::<Option<_>>();
    parse_pool(text).map(TileSource::Pool).or_else(|| groups().map(TileSource::Groups))
}

fn parse_ratings(digits: &str) -> Option<Ratings> {
    Ratings::new(digits.bytes().map(|digit| digit.wrapping_sub(b'0')))
}

fn parse_stage(text: &str) -> Option<Stage> {
    let mut stage = Stage::default();
    for field in text.split('.') {
        match field.split_at_checked(1)? {
            ("c", count) => stage.tile_count = Some(count.parse::<u32>().ok()? as usize),
            ("s", source) => stage.tile_source = Some(parse_tile_source(source)?),
            ("g", targets) => stage.target_range = Some(parse_range(targets)?),
            ("r", digits) => stage.ratings = Some(parse_ratings(digits)?),
            ("u", digit @ ("0" | "1")) => stage.unique = Some(digit == "1"),
            ("d", range) => stage.difficulty_range = Some(parse_range(range)?),
            _ if text == "base" => {}
            _ => return None,
        }
    }
    Some(stage)
}

fn parse_settings(text: &str) -> Option<Settings> {
    let mut sections = text.split('~');
    let fields: Vec<&str> = sections.next()?.split('.').collect();
    let &[game, tile_count, pool, operators, results, tiles, targets, ref flags @ ..] = &fields[..]
    else {
        return None;
    };
    let operator = |letter| Operator::ALL.into_iter().find(|&known| initial(known) == letter);
    // Each setting that is written as a flag starts at its default.
    let mut settings = Settings {
        game: Game::from_name(game)?,
        tile_count: tile_count.parse::<u32>().ok()? as usize,
        tile_source: parse_tile_source(pool)?,
        operators: operators.chars().map(operator).collect::<Option<_>>()?,
        step_results: StepResults::from_name(results)?,
        use_all: matches!(tiles, "all" | "some").then_some(tiles == "all")?,
        target_range: parse_range(targets)?,
        unique: false,
        allow_plain_sum: true,
        allow_leftmost: true,
        ratings: Ratings::ALL,
        scoring: Scoring::Exact,
        near: DEFAULT_NEAR,
        time_limit: None,
        stages: Vec::new(),
        weekend_fractions: false,
        difficulty_range: None,
    };
    for &flag in flags {
        match flag {
            "unique" => settings.unique = true,
            "nosum" => settings.allow_plain_sum = false,
            "noleft" => settings.allow_leftmost = false,
            "fractions" => settings.weekend_fractions = true,
            "nearest" => settings.scoring = Scoring::Nearest,
            _ => match flag.split_at_checked(1)? {
                ("d", range) => settings.difficulty_range = Some(parse_range(range)?),
                ("r", digits) => settings.ratings = parse_ratings(digits)?,
                ("n", distances) => settings.near = parse_range(distances)?.into_inner().into(),
                ("t", seconds) => settings.time_limit = Some(seconds.parse().ok()?),
                _ => return None,
            },
        }
    }
    for stage in sections {
        settings.stages.push(parse_stage(stage)?);
    }
    Some(settings)
}

impl FromStr for Ruleset {
    type Err = RulesetError;

    fn from_str(text: &str) -> Result<Self, RulesetError> {
        Self::new(parse_settings(text).ok_or(RulesetError::Text)?)
    }
}

struct Range<'a>(&'a RangeInclusive<u32>);

impl fmt::Display for Range<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0.start(), self.0.end())
    }
}

struct Digits(Ratings);

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|rating| rating.fmt(f))
    }
}

struct Pool<'a>(&'a TilePool);

impl fmt::Display for Pool<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            TilePool::Range(range) => Range(range).fmt(f),
            TilePool::Deck(deck) => deck.iter().enumerate().try_for_each(|(index, card)| {
                write!(f, "{}{card}", if index == 0 { "" } else { "_" })
            }),
        }
    }
}

struct Source<'a>(&'a TileSource);

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            TileSource::Pool(pool) => Pool(pool).fmt(f),
            TileSource::Groups(groups) => {
                groups.iter().enumerate().try_for_each(|(index, group)| {
                    let plus = if index == 0 { "" } else { "p" };
                    let (fewest, most) = group.count().into_inner();
                    write!(f, "{plus}{fewest}-{most}x{}", Pool(group.pool()))
                })
            }
        }
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // There is no `..` here, so that a new setting cannot be left out of the text. Write it as a
        // flag, only when it is not at its default, and read that flag in `parse_settings`.
        let Settings {
            game,
            tile_count,
            tile_source,
            operators,
            step_results,
            use_all,
            target_range,
            unique,
            allow_plain_sum,
            allow_leftmost,
            ratings,
            scoring,
            near,
            time_limit,
            stages,
            weekend_fractions,
            difficulty_range,
        } = self.settings();
        write!(f, "{game}.{tile_count}.{}.", Source(tile_source))?;
        operators.iter().try_for_each(|operator| initial(operator).fmt(f))?;
        let tiles = if *use_all { "all" } else { "some" };
        write!(f, ".{step_results}.{tiles}.{}", Range(target_range))?;
        for (is_set, flag) in [
            (*unique, ".unique"),
            (!allow_plain_sum, ".nosum"),
            (!allow_leftmost, ".noleft"),
            (*weekend_fractions, ".fractions"),
        ] {
            if is_set {
                f.write_str(flag)?;
            }
        }
        match scoring {
            Scoring::Exact => {}
            Scoring::Nearest => f.write_str(".nearest")?,
        }
        if *ratings != Ratings::ALL {
            write!(f, ".r{}", Digits(*ratings))?;
        }
        if let Some(seconds) = time_limit {
            write!(f, ".t{seconds}")?;
        }
        if let Some(range) = difficulty_range {
            write!(f, ".d{}", Range(range))?;
        }
        if *near != DEFAULT_NEAR {
            write!(f, ".n{}", Range(&(near[0]..=near[1])))?;
        }
        stages.iter().try_for_each(|stage| write_stage(stage, f))
    }
}

fn write_stage(stage: &Stage, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let Stage { tile_count, tile_source, target_range, ratings, unique, difficulty_range } = stage;
    let mut separator = "~";
    let mut field = |letter, value: &dyn fmt::Display| {
        write!(f, "{}{letter}{value}", mem::replace(&mut separator, "."))
    };
    if let Some(count) = tile_count {
        field("c", count)?;
    }
    if let Some(source) = tile_source {
        field("s", &Source(source))?;
    }
    if let Some(range) = target_range {
        field("g", &Range(range))?;
    }
    if let Some(ratings) = ratings {
        field("r", &Digits(*ratings))?;
    }
    if let Some(unique) = unique {
        field("u", &u32::from(*unique))?;
    }
    if let Some(range) = difficulty_range {
        field("d", &Range(range))?;
    }
    if separator == "~" { f.write_str("~base") } else { Ok(()) }
}
