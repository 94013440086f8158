//! The keys of a `[ruleset.…]` table that change its settings.

use super::tiles;
use crate::common::diagnostic::{Diagnostic, Result};
use crate::input::{Field, Table};
use crate::puzzle::{
    Game, MAX_TARGET, MAX_TILES, MIN_TILES, Operator, Operators, Ratings, Ruleset, RulesetError,
    Scoring, Settings, StepResults, TIME_LIMITS, TileSource,
};

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not an operator\nchoose from + - * /")]
pub struct NotAnOperator(char);

/// `settings` with whatever `table`, the body of `definition`, changes.
pub fn amend(mut settings: Settings, definition: &Field, table: &Table) -> Result<Ruleset> {
    tiles::amend(&mut settings, table)?;
    for field in table.fields() {
        match field.name().as_str() {
            "tile_count" => {
                settings.tile_count = field.number(MIN_TILES as u32..=MAX_TILES as u32)? as usize;
            }
            "operators" => {
                let signs: Result<String> = field.items().iter().map(Field::text).collect();
                settings.operators =
                    parse_operators(&signs?).map_err(|fault| field.error(fault))?;
            }
            "step_results" => {
                settings.step_results = StepResults::from_name(&field.keyword()?)
                    .ok_or_else(|| field.must_be("\"positive\", \"whole\" or \"any\""))?;
            }
            "target_range" => settings.target_range = field.range(1..=MAX_TARGET)?,
            "use_all" => settings.use_all = field.boolean()?,
            "unique" => settings.unique = field.boolean()?,
            "allow_plain_sum" => settings.allow_plain_sum = field.boolean()?,
            "allow_leftmost" => settings.allow_leftmost = field.boolean()?,
            "rating" => settings.ratings = ratings(field)?,
            "scoring" => {
                settings.scoring = Scoring::from_name(&field.keyword()?)
                    .ok_or_else(|| field.must_be("\"exact\" or \"nearest\""))?;
            }
            "time_limit" => settings.time_limit = time_limit(field)?,
            _ => {}
        }
    }
    Ruleset::new(settings.clone()).map_err(|error| {
        let (fault, field): (Diagnostic, _) = match (error, &settings.tile_source) {
            // Where the groups are inherited, it is the number of tiles that has changed.
            (RulesetError::GroupTotal, TileSource::Groups(groups)) => (
                tiles::wrong_total(groups, settings.tile_count),
                table.field(error.key()).or_else(|| table.field("tile_count")),
            ),
            _ => (error.into(), table.field(error.key())),
        };
        match field {
            Some(field) => field.error(fault),
            None => definition.key_error(fault),
        }
    })
}

pub fn game(field: &Field) -> Result<Game> {
    let names: Vec<String> = Game::ALL.iter().map(|game| format!("\"{game}\"")).collect();
    Game::from_name(&field.keyword()?).ok_or_else(|| field.must_be(names.join(" or ")))
}

/// Reads signs such as `+-` or `+, ×`.
pub fn parse_operators(signs: &str) -> Result<Operators, NotAnOperator> {
    let signs = signs.chars().filter(|sign| !sign.is_whitespace() && *sign != ',');
    signs.map(|sign| Operator::from_sign(sign).ok_or(NotAnOperator(sign))).collect()
}

fn ratings(field: &Field) -> Result<Ratings> {
    let (lowest, highest) = Ratings::SCALE.into_inner();
    let expected =
        format!("a number from {lowest} to {highest}, or a list of them, as in [1, 2, 3]");
    let rating = |item: &Field| {
        let number = item.number(lowest.into()..=highest.into());
        number.map(|number| number as u8).map_err(|_| item.must_be(&expected))
    };
    let listed: Result<Vec<u8>> = field.items().iter().map(rating).collect();
    Ratings::new(listed?).ok_or_else(|| field.must_be(expected))
}

fn time_limit(field: &Field) -> Result<Option<u32>> {
    if matches!(field.boolean(), Ok(false)) {
        return Ok(None);
    }
    let (least, most) = TIME_LIMITS.into_inner();
    let expected = format!("a number of seconds from {least} to {most}, or false for no clock");
    field.number(TIME_LIMITS).map(Some).map_err(|_| field.must_be(expected))
}
