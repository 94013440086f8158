//! A ruleset as one line of text. Locks, saves and links store it, so it may grow but not change.
//!
//! Fields are joined by dots: game, tile count, pool (`1-20`, or a deck as `1_1_2_25`), operators
//! (their initials), step results, `all` or `some` tiles, target range, and then any flags.
//!
//! Groups stand in place of the pool. Each is its count, `x` and its pool, and `p` for "plus" joins
//! them: `4-4x1-10p2-2x25_50_75_100`.

use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;
use core::str::FromStr;

use super::{
    Game, Operator, Ratings, Ruleset, RulesetError, Scoring, Settings, StepResults, TileGroup,
    TilePool, TileSource,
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

fn parse_settings(text: &str) -> Option<Settings> {
    let fields: Vec<&str> = text.split('.').collect();
    let &[game, tile_count, pool, operators, results, tiles, targets, ref flags @ ..] = &fields[..]
    else {
        return None;
    };
    let operator = |letter| Operator::ALL.into_iter().find(|&known| initial(known) == letter);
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
        time_limit: None,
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
                ("r", digits) => {
                    settings.ratings = Ratings::new(digits.bytes().map(|d| d.wrapping_sub(b'0')))?;
                }
                ("t", seconds) => settings.time_limit = Some(seconds.parse().ok()?),
                _ => return None,
            },
        }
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

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let settings = self.settings();
        write!(f, "{}.{}.", settings.game.name(), settings.tile_count)?;
        match &settings.tile_source {
            TileSource::Pool(pool) => Pool(pool).fmt(f)?,
            TileSource::Groups(groups) => {
                for (index, group) in groups.iter().enumerate() {
                    let plus = if index == 0 { "" } else { "p" };
                    let (fewest, most) = group.count().into_inner();
                    write!(f, "{plus}{fewest}-{most}x{}", Pool(group.pool()))?;
                }
            }
        }
        f.write_str(".")?;
        settings.operators.iter().try_for_each(|operator| initial(operator).fmt(f))?;
        let tiles = if settings.use_all { "all" } else { "some" };
        write!(f, ".{}.{tiles}.{}", settings.step_results.name(), Range(&settings.target_range))?;
        for (set, flag) in [
            (settings.unique, ".unique"),
            (!settings.allow_plain_sum, ".nosum"),
            (!settings.allow_leftmost, ".noleft"),
            (settings.weekend_fractions, ".fractions"),
            (settings.scoring == Scoring::Nearest, ".nearest"),
        ] {
            if set {
                f.write_str(flag)?;
            }
        }
        if settings.ratings != Ratings::ALL {
            f.write_str(".r")?;
            settings.ratings.iter().try_for_each(|rating| u32::from(rating).fmt(f))?;
        }
        settings.time_limit.iter().try_for_each(|seconds| write!(f, ".t{seconds}"))?;
        settings.difficulty_range.iter().try_for_each(|range| write!(f, ".d{}", Range(range)))
    }
}
