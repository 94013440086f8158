//! The variables of a page with `template = true`, which describe the site's config.
//! `docs/manual/pages.md` lists them for publishers.

use std::ops::Range;

use minijinja::value::Value;
use minijinja::{Environment, context};

use super::help_tables::{HelpTables, LevelFacts, escape, operator_list, range_text, tile_values};
use crate::common::diagnostic::Result;
use crate::common::jinja::{self, TemplateError};
use crate::input::Source;
use crate::project::config::{Config, NamedRuleset, Timezone, joined};
use crate::project::strings::Strings;
use crate::puzzle::sets::{stage_rulesets, target_span};
use crate::puzzle::{Game, Scoring};

pub struct Facts {
    variables: Value,
    /// The paths of the help for games that cannot be played anywhere on the site.
    pub idle_help: Vec<String>,
}

impl Facts {
    pub fn of(config: &Config, strings: &Strings) -> Self {
        let catalogue = &config.rulesets;
        let listed = catalogue.listed_for_practice().filter(|_| config.tools.has_ruleset_choice());
        let mut published = catalogue.published();
        published.retain(|named| named.run_days.first_from(config.today).is_some());
        let chosen = joined(&published, listed.unwrap_or_default());
        let practised = config.practised();
        let offered = joined(&chosen, catalogue.built_in().filter(|it| it.is_among(&practised)));
        let tables = HelpTables { config, strings };
        let games = Game::ALL.iter().map(|&game| {
            // Practice offers the built-in rulesets by default. They count as the site's levels
            // only if the publisher chose no ruleset of this game.
            let mut levels = of_game(&chosen, game);
            if levels.is_empty() {
                levels = of_game(&offered, game);
            }
            // The help explains points, the clock and sets, so its table shows every level with any of them.
            let mut in_table = of_game(&offered, game);
            in_table.retain(|named| {
                named.ruleset.has_round() || named.ruleset.is_set() || named.is_among(&levels)
            });
            let in_table = to_levels(&in_table, &published, strings);
            let facts = context! {
                name => strings.say(&format!("rules.game.{game}"), &[]),
                offered => !levels.is_empty(),
                daily => of_game(&published, game).first().map(|named| named.name.clone()),
                levels => level_variables(&to_levels(&levels, &published, strings)),
                rules_table => Value::from_safe_string(tables.rules(&in_table)),
                points_table => Value::from_safe_string(tables.points(&in_table)),
            };
            (game.name(), facts)
        });
        let rounds: Vec<_> =
            offered.iter().copied().filter(|named| named.ruleset.has_round()).collect();
        let sets: Vec<_> = offered.iter().copied().filter(|named| named.ruleset.is_set()).collect();
        let variables = context! {
            sets => level_variables(&to_levels(&sets, &published, strings)),
            rounds => level_variables(&to_levels(&rounds, &published, strings)),
            tools => config.tools.names().iter().copied().collect::<Value>(),
            timezone => config.timezone.as_ref().map(Timezone::name),
            calls_others => !config.allow_origins.is_empty(),
            site_table => Value::from_safe_string(tables.site()),
            ..Value::from_pairs(games)
        };
        // The archive still has the days of a level that has ended, so its game keeps its help.
        let playable = joined(&catalogue.published(), practised);
        let idle = Game::ALL.iter().filter(|&&game| of_game(&playable, game).is_empty());
        Self { variables, idle_help: idle.map(|game| format!("{game}/")).collect() }
    }

    /// Renders a title or a description as a template.
    pub fn line(&self, text: &str) -> Result<String> {
        Ok(environment()
            .render_str(text, &self.variables)
            .map_err(|error| TemplateError::of(&error))?)
    }

    /// Renders the Markdown of `source`, which begins at the byte `start`, as a template.
    pub fn markdown(&self, source: &Source, start: usize) -> Result<Source> {
        let mut environment = environment();
        // The generated tables are marked safe, because they are Markdown already.
        environment.set_formatter(|output, _, value| {
            let text = value.to_string();
            Ok(output.write_str(&if value.is_safe() { text } else { escape(&text) })?)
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

fn to_levels<'a>(
    rulesets: &[&'a NamedRuleset],
    published: &[&NamedRuleset],
    strings: &Strings,
) -> Vec<LevelFacts<'a>> {
    let levels = rulesets.iter().map(|named| LevelFacts {
        name: &named.name,
        title: strings.ruleset_title(&named.name, named.title.as_ref()),
        run_days: named.is_among(published).then_some(&named.run_days),
        ruleset: &named.ruleset,
    });
    levels.collect()
}

fn level_variables(levels: &[LevelFacts]) -> Value {
    let variables = levels.iter().map(|&LevelFacts { name, ref title, run_days, ruleset }| {
        let (settings, stages) = (ruleset.settings(), stage_rulesets(ruleset));
        let pools = stages.iter().flat_map(|stage| stage.settings().tile_source.pools());
        context! {
            name,
            title,
            is_daily => run_days.is_some(),
            boards => ruleset.boards_a_day(),
            tile_count => stages.iter().map(|stage| stage.settings().tile_count).max(),
            tiles => tile_values(pools),
            operators => operator_list(settings),
            targets => range_text(&target_span(ruleset)),
            use_all => settings.use_all,
            step_results => settings.step_results.name(),
            nearest => settings.scoring == Scoring::Nearest,
            near => settings.near.into_iter().collect::<Value>(),
            time_limit => settings.time_limit,
            allow_plain_sum => settings.allow_plain_sum,
            allow_leftmost => settings.allow_leftmost,
            weekend_fractions => settings.weekend_fractions,
        }
    });
    variables.collect()
}
