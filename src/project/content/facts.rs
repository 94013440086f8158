//! What a page with `template = true` can say about its site, so that help is true of each site.

use std::fmt::Write;
use std::ops::{Range, RangeInclusive};

use minijinja::value::Value;
use minijinja::{Environment, context};

use crate::common::diagnostic::Result;
use crate::common::jinja::{self, TemplateError};
use crate::input::Source;
use crate::project::config::{Config, NamedRuleset, Timezone};
use crate::project::strings::Strings;
use crate::puzzle::{Game, Scoring, Settings, TilePool};

pub struct Facts {
    variables: Value,
    /// The paths of the help for games that cannot be played anywhere on the site.
    pub idle_help: Vec<String>,
}

impl Facts {
    pub fn of(config: &Config, strings: &Strings) -> Self {
        let catalogue = &config.rulesets;
        let (published, offered) =
            (catalogue.published(), catalogue.published_and(config.practised()));
        let listed = catalogue.listed_for_practice().filter(|_| config.tools.offer_rulesets());
        let chosen = catalogue.published_and(listed.unwrap_or_default());
        let level = |named: &NamedRuleset| {
            let is_daily = published.iter().any(|daily| daily.name == named.name);
            let title = strings.ruleset_title(&named.name, named.title.as_ref());
            context! { name => &named.name, title, is_daily, ..rules(named.ruleset.settings()) }
        };
        let games = Game::ALL.iter().map(|&game| {
            // Built-in rulesets that only practice has are described if the game has no others.
            let levels = [&chosen, &offered]
                .map(|list| of_game(list, game))
                .into_iter()
                .find(|list| !list.is_empty());
            let facts = context! {
                name => strings.say(&format!("rules.game.{game}"), &[]),
                offered => levels.is_some(),
                daily => of_game(&published, game).first().map(|named| named.name.clone()),
                levels => levels.into_iter().flatten().map(level).collect::<Value>(),
            };
            (game.name(), facts)
        });
        let rounds = offered.iter().filter(|named| {
            let settings = named.ruleset.settings();
            settings.scoring == Scoring::Nearest || settings.time_limit.is_some()
        });
        let variables = context! {
            rounds => rounds.map(|named| level(named)).collect::<Value>(),
            tools => config.tools.names().iter().copied().collect::<Value>(),
            timezone => config.timezone.as_ref().map(Timezone::name),
            calls_others => !config.allow_origins.is_empty(),
            ..Value::from_pairs(games)
        };
        let idle = Game::ALL.iter().filter(|&&game| of_game(&offered, game).is_empty());
        Self { variables, idle_help: idle.map(|game| format!("{game}/")).collect() }
    }

    /// A title or a description, filled in.
    pub fn line(&self, text: &str) -> Result<String> {
        Ok(environment()
            .render_str(text, &self.variables)
            .map_err(|error| TemplateError::of(&error))?)
    }

    /// `source` with its Markdown, from the byte `start` on, filled in.
    pub fn markdown(&self, source: &Source, start: usize) -> Result<Source> {
        let mut environment = environment();
        // A title such as `2*3 | <hard>` stays text.
        environment.set_formatter(|output, _, value| {
            for character in value.to_string().chars() {
                if character.is_ascii_punctuation() {
                    output.write_char('\\')?;
                }
                output.write_char(character)?;
            }
            Ok(())
        });
        let (front_matter, body) = source.text.split_at(start);
        let body = environment.render_str(body, &self.variables).map_err(|error| {
            let Range { start: from, end: to } = error.range().unwrap_or_default();
            source.error_at(start + from..start + to, TemplateError::of(&error))
        })?;
        Ok(Source {
            path: format!("{} (as rendered)", source.path),
            text: format!("{front_matter}{body}"),
        })
    }
}

fn environment() -> Environment<'static> {
    let mut environment = jinja::strict_environment();
    let syntax =
        minijinja::syntax::SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build();
    environment.set_syntax(syntax.expect("the delimiters are the default ones"));
    environment
}

fn of_game<'a>(rulesets: &[&'a NamedRuleset], game: Game) -> Vec<&'a NamedRuleset> {
    rulesets.iter().copied().filter(|named| named.ruleset.settings().game == game).collect()
}

fn rules(settings: &Settings) -> Value {
    let signs: Vec<String> =
        settings.operators.iter().map(|operator| operator.to_string()).collect();
    context! {
        tile_count => settings.tile_count,
        tiles => tiles(settings),
        operators => signs.join(" "),
        targets => span(&settings.target_range),
        use_all => settings.use_all,
        step_results => settings.step_results.name(),
        nearest => settings.scoring == Scoring::Nearest,
        time_limit => settings.time_limit,
        allow_plain_sum => settings.allow_plain_sum,
        allow_leftmost => settings.allow_leftmost,
        weekend_fractions => settings.weekend_fractions,
    }
}

/// Such as `1–10, 25, 50`.
fn tiles(settings: &Settings) -> String {
    let tiles = settings.tile_source.pools().flat_map(|pool| match pool {
        TilePool::Range(range) => range.clone().collect(),
        TilePool::Deck(deck) => deck.clone(),
    });
    let tiles = Vec::from_iter(std::collections::BTreeSet::from_iter(tiles));
    let runs = tiles.chunk_by(|a, b| a + 1 == *b).map(|run| span(&(run[0]..=run[run.len() - 1])));
    runs.collect::<Vec<_>>().join(", ")
}

fn span(range: &RangeInclusive<u32>) -> String {
    match (range.start(), range.end()) {
        (low, high) if low == high => low.to_string(),
        (low, high) => format!("{low}–{high}"),
    }
}
