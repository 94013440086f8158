//! The Markdown tables that state a site's own rules, so that the help around them can be the same
//! prose on every site. The tables have few columns, to fit a narrow phone.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::common::date::Date;
use crate::project::config::{Config, RunDays, weekday_name};
use crate::project::strings::Strings;
use crate::puzzle::sets::stage_rulesets;
use crate::puzzle::{Game, Ruleset, Scoring, Settings, TileGroup, TilePool, TileSource};

/// A built-in ruleset with nearest scoring at the default distances.
const STANDARD_POINTS: &str = "countdown-timed";

/// A ruleset as players meet it.
pub struct LevelFacts<'a> {
    pub name: &'a str,
    pub title: String,
    /// `None` for a level that is not among the daily puzzles.
    pub run_days: Option<&'a RunDays>,
    pub ruleset: &'a Ruleset,
}

/// Writes the tables for one site in one language.
pub struct HelpTables<'a> {
    pub config: &'a Config,
    pub strings: &'a Strings,
}

impl HelpTables<'_> {
    /// A row for each level, with its rules in words.
    pub fn rules(&self, levels: &[LevelFacts]) -> String {
        let mut rows: Vec<_> = levels.iter().map(|level| self.level_row(level)).collect();
        if rows.is_empty() {
            rows.push(["–".to_owned(), self.text("help.levels.none", &[])]);
        }
        self.table(["help.levels.level", "help.levels.rules"], rows)
    }

    /// What a declared value earns. Where `levels` differ in their distances, each is named.
    pub fn points(&self, levels: &[LevelFacts]) -> String {
        let standard = Ruleset::builtin(STANDARD_POINTS).expect("the ruleset is built in");
        let distances = |ruleset: &Ruleset| Some(ruleset.bands()?.map(|band| band.distance));
        let mut titles_by_distances: BTreeMap<_, Vec<&str>> = BTreeMap::new();
        for LevelFacts { ruleset, title, .. } in levels {
            if let Some(distances) = distances(ruleset) {
                titles_by_distances.entry(distances).or_default().push(title);
            }
        }
        if titles_by_distances.is_empty() {
            titles_by_distances.extend(distances(&standard).map(|usual| (usual, Vec::new())));
        }
        let declared = |band: usize| {
            let lines = titles_by_distances.iter().map(|(distances, titles)| {
                let within =
                    self.text("help.points.within", &[("distance", distances[band].to_string())]);
                match titles_by_distances.len() {
                    1 => within,
                    _ => format!("{within} ({})", escape(&titles.join(", "))),
                }
            });
            Vec::from_iter(lines).join("<br>")
        };
        let rows = standard.bands().into_iter().flatten().enumerate().map(|(index, band)| {
            let stars = standard.stars(band.distance.into(), 0);
            [
                if index == 0 { self.text("help.points.exact", &[]) } else { declared(index) },
                band.points.to_string(),
                "★".repeat(stars.into()),
            ]
        });
        self.table(
            ["help.points.declared", "help.points.points", "help.points.stars"],
            rows.collect(),
        )
    }

    /// A row for the daily puzzles, with their time zone, and a row for each tool that the site has.
    pub fn site(&self) -> String {
        let midnight = match &self.config.timezone {
            Some(zone) => self.text("help.site.zone_midnight", &[("timezone", zone.name().into())]),
            None => self.text("help.site.own_midnight", &[]),
        };
        let mut rows = vec![[link(&self.text("help.site.daily", &[]), "/"), midnight]];
        // The embed is for other sites to show, and is no page that a visitor would look for.
        for &tool in self.config.tools.names().iter().filter(|&&tool| tool != "embed") {
            let title_key = match tool {
                "practice" => "site.practice".to_owned(),
                _ => format!("classroom.{tool}.title"),
            };
            let page = link(&self.text(&title_key, &[]), &format!("/{tool}/"));
            rows.push([page, self.text(&format!("help.site.{tool}"), &[])]);
        }
        self.table(["help.site.page", "help.site.purpose"], rows)
    }

    fn level_row(&self, level: &LevelFacts) -> [String; 2] {
        let LevelFacts { name, ruleset, .. } = level;
        let mut lines = self.board_lines(ruleset);
        lines.push(self.rule_sentences(level).join(" "));
        let mut title = escape(&level.title);
        if let Some(run_days) = level.run_days {
            lines.extend(self.calendar_lines(run_days));
            title = link(&title, &format!("/#{name}"));
        } else {
            let mut note = vec![self.text("help.levels.not_daily", &[])];
            if self.has_tool("practice") {
                let invitation = self.text("help.levels.in_practice", &[]);
                note.push(link(&invitation, &format!("/practice/#{name}")));
            }
            lines.push(note.join(" "));
        }
        [title, lines.join("<br>")]
    }

    /// When a level runs, unless that is every day from now on.
    fn calendar_lines(&self, &RunDays { ref weekdays, from, until, .. }: &RunDays) -> Vec<String> {
        let say = |key, first: Date, last: Date| {
            let [first, last] = [first, last].map(|date| self.strings.date(date, "long"));
            self.text(
                key,
                &[("from", first.unwrap_or_default()), ("until", last.unwrap_or_default())],
            )
        };
        let dates = match (from.filter(|&from| from > self.config.today), until) {
            (_, Some(day)) if from == until => return vec![say("help.levels.only_on", day, day)],
            (Some(from), Some(until)) => Some(say("help.levels.between", from, until)),
            (Some(from), None) => Some(say("help.levels.from", from, from)),
            (None, Some(until)) => Some(say("help.levels.until", until, until)),
            (None, None) => None,
        };
        let weekdays = weekdays.as_ref().filter(|days| days.len() < 7).map(|days| {
            let name = |&day: &u32| {
                let key = weekday_name(day)[..3].to_lowercase();
                self.strings.say(&format!("commands.date.weekdays.{key}"), &[])
            };
            let names = Vec::from_iter(days.iter().map(name)).join(", ");
            self.text("help.levels.weekdays", &[("weekdays", names)])
        });
        weekdays.into_iter().chain(dates).collect()
    }

    /// The tiles, operators and targets. Stages that differ in their tiles are given one by one.
    fn board_lines(&self, ruleset: &Ruleset) -> Vec<String> {
        let stages = stage_rulesets(ruleset);
        let tiles = Vec::from_iter(stages.iter().map(|stage| self.tile_lines(stage.settings())));
        let mut targets =
            Vec::from_iter(stages.iter().map(|stage| range_text(&stage.settings().target_range)));
        let target_line = |targets| self.text("help.levels.target", &[("targets", targets)]);
        let operators =
            self.text("help.levels.operators", &[("operators", operator_list(ruleset.settings()))]);
        if tiles.iter().all(|lines| *lines == tiles[0]) {
            targets.dedup();
            return [&tiles[0][..], &[operators, target_line(targets.join(" → "))]].concat();
        }
        let (boards, mut lines) =
            (Vec::from_iter((1..).zip(tiles.into_iter().zip(targets))), Vec::new());
        for alike in boards.chunk_by(|(_, a), (_, b)| a == b) {
            let (first, (tiles, targets)) = alike[0].clone();
            let numbers = range_text(&(first..=first + alike.len() - 1));
            let values = [("numbers", numbers), ("count", alike.len().to_string())];
            let heading = self.text("help.levels.boards", &values);
            lines.extend(
                [vec![format!("**{heading}**")], tiles, vec![target_line(targets)]].concat(),
            );
        }
        lines.push(operators);
        lines
    }

    /// How many tiles a board has and which values they take, with a line for each tile group.
    fn tile_lines(&self, settings: &Settings) -> Vec<String> {
        let count = ("count", settings.tile_count.to_string());
        match &settings.tile_source {
            TileSource::Pool(pool) => {
                vec![self.text("help.levels.numbers", &[count, ("values", tile_values([pool]))])]
            }
            TileSource::Groups(groups) => {
                let mut lines = vec![self.text("help.levels.numbers_in_groups", &[count])];
                for group in groups {
                    let share =
                        ("share", range_text(&possible_count(group, groups, settings.tile_count)));
                    let values = ("values", tile_values([group.pool()]));
                    lines.push(format!("• {}", self.text("help.levels.group", &[share, values])));
                }
                lines
            }
        }
    }

    fn rule_sentences(&self, &LevelFacts { ruleset, run_days, .. }: &LevelFacts) -> Vec<String> {
        let (settings, mut sentences) = (ruleset.settings(), Vec::new());
        if ruleset.is_set() {
            let count = [("count", ruleset.boards_a_day().to_string())];
            sentences.push(self.text("help.levels.set", &count));
        }
        // Forge always uses every ingot, which its page says once.
        if settings.game != Game::Forge {
            let usage = if settings.use_all { "use_all" } else { "use_some" };
            sentences.push(self.text(&format!("rules.summary.{usage}"), &[]));
        }
        sentences.push(self.text(&format!("help.levels.{}", settings.step_results.name()), &[]));
        if settings.weekend_fractions && run_days.is_some() {
            sentences.push(self.text("help.levels.weekend_fractions", &[]));
        }
        if settings.scoring == Scoring::Nearest {
            sentences.push(self.text("help.levels.points", &[]));
        }
        if let Some(seconds) = settings.time_limit {
            let key = if ruleset.is_set() { "help.levels.clock_each" } else { "help.levels.clock" };
            sentences.push(self.text(key, &[("seconds", seconds.to_string())]));
        }
        sentences
    }

    fn table<const N: usize>(&self, heading_keys: [&str; N], rows: Vec<[String; N]>) -> String {
        let head = [heading_keys.map(|key| self.text(key, &[])), ["---"; N].map(String::from)];
        head.into_iter().chain(rows).map(|cells| format!("| {} |\n", cells.join(" | "))).collect()
    }

    /// The string `key`, filled in and escaped.
    fn text(&self, key: &str, arguments: &[(&str, String)]) -> String {
        // A line break in a publisher's string would end the table.
        escape(&self.strings.say(key, arguments).replace('\n', " "))
    }

    fn has_tool(&self, name: &str) -> bool {
        self.config.tools.names().contains(&name)
    }
}

/// How many of a board's tiles can come from `group`, once the other `groups` have their share.
fn possible_count(
    group: &TileGroup,
    groups: &[TileGroup],
    tile_count: usize,
) -> RangeInclusive<usize> {
    let (fewest, most) = group.count().into_inner();
    let others_fewest = groups.iter().map(|any| *any.count().start()).sum::<usize>() - fewest;
    let others_most = groups.iter().map(|any| *any.count().end()).sum::<usize>() - most;
    fewest.max(tile_count.saturating_sub(others_most))..=most.min(tile_count - others_fewest)
}

/// Escapes punctuation, so that Markdown shows a title such as `2*3 | <hard>` as it is.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if character.is_ascii_punctuation() {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

fn link(markdown: &str, address: &str) -> String {
    format!("[{markdown}]({address})")
}

/// The operators of a ruleset, such as `+ − ×`.
pub fn operator_list(settings: &Settings) -> String {
    settings.operators.iter().map(|operator| operator.to_string()).collect::<Vec<_>>().join(" ")
}

/// The values that `pools` can supply, such as `1–10, 25, 50`.
pub fn tile_values<'a>(pools: impl IntoIterator<Item = &'a TilePool>) -> String {
    let values = pools.into_iter().flat_map(|pool| match pool {
        TilePool::Range(range) => range.clone().collect(),
        TilePool::Deck(deck) => deck.clone(),
    });
    let values = Vec::from_iter(BTreeSet::from_iter(values));
    let runs = values.chunk_by(|a, b| a + 1 == *b);
    runs.map(|run| range_text(&(run[0]..=run[run.len() - 1]))).collect::<Vec<_>>().join(", ")
}

/// A range such as `6–30`, or its only value.
pub fn range_text<T: PartialEq + Display>(range: &RangeInclusive<T>) -> String {
    match (range.start(), range.end()) {
        (low, high) if low == high => low.to_string(),
        (low, high) => format!("{low}–{high}"),
    }
}
