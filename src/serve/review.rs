//! The editor's page: the coming weeks' boards with their solutions. No build writes it.

use minijinja::context;
use minijinja::value::{Serde, Value};
use rayon::prelude::*;
use url::form_urlencoded;

use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::play::review::Explanation;
use crate::project::edition::Edition;
use crate::puzzle::{Board, Ruleset};
use crate::render::{BoardView, Templates};
use crate::schedule::DailyBoards;
use crate::site::Site;
use crate::solve::analyse;

const DAYS_SHOWN: usize = 28;
const TEMPLATE: &str = "review.html";

type Day<'a> = (Date, &'a [DailyBoards]);

/// Renders four weeks. In the URL's `query`, `from` is their first day, which is otherwise today,
/// and `level` names the one ruleset to show. `top` is the URL path of the site's root.
pub fn render(site: &Site, query: &str, top: &str) -> Result<String> {
    let Site { schedule, config, theme, .. } = site;
    let Edition { strings, .. } = &site.editions[0];
    let parameter = |name: &str| {
        let mut pairs = form_urlencoded::parse(query.as_bytes());
        pairs.find(|(key, value)| key == name && !value.is_empty()).map(|(_, value)| value)
    };
    let from: Option<Date> = parameter("from").and_then(|date| date.parse().ok());
    let asked_level = parameter("level");

    let all: Vec<Day> = schedule.days().collect();
    let first = from.unwrap_or(schedule.today).min(schedule.last).days_since(schedule.start);
    let (before, rest) = all.split_at(first as usize);
    let (shown, after) = rest.split_at(rest.len().min(DAYS_SHOWN));

    let known = levels_of(site, &all);
    let filter = asked_level.as_deref().filter(|asked| known.iter().any(|(name, _)| name == asked));
    let is_wanted = |daily: &DailyBoards| filter.is_none_or(|name| name == daily.inputs.name);
    let has_wanted = |(_, dailies): &&Day| dailies.iter().any(is_wanted);
    // Paging skips the days that the filter would leave empty.
    let earlier = before
        .iter()
        .rposition(|day| has_wanted(&day))
        .map(|last| (last + 1).saturating_sub(DAYS_SHOWN));
    let later = after.iter().find(has_wanted);

    let mut choices = levels_of(site, shown);
    if choices.iter().all(|(name, _)| Some(*name) != filter) {
        choices.extend(known.iter().filter(|(name, _)| Some(*name) == filter));
    }
    let day = |&(date, dailies): &Day| {
        day_context(site, date, dailies.iter().filter(|daily| is_wanted(daily)), top)
    };
    let page = context! {
        top,
        filter,
        unknown_level => asked_level.as_deref().filter(|_| filter.is_none()),
        choices => choices.iter().map(|(name, ruleset)| choice_context(site, name, ruleset)).collect::<Value>(),
        days => shown.par_iter().map(day).collect::<Vec<_>>(),
        title => strings.site_title(config),
        language => strings.language().to_string(),
        assets => format!("{top}{}", theme.assets.folder()),
        start => from.map(Serde),
        earlier => earlier.map(|index| Serde(before[index].0)),
        later => later.map(|(date, _)| Serde(*date)),
    };
    let templates = Templates::new(theme, strings, config.timezone.clone())?;
    templates.with(TEMPLATE, include_str!("pages/review.html").to_owned())?.render(TEMPLATE, page)
}

/// The name and rules of each published level, and then of any other that one of `days` began with.
fn levels_of<'a>(site: &'a Site, days: &[Day<'a>]) -> Vec<(&'a str, &'a Ruleset)> {
    let published = site.config.rulesets.published().into_iter();
    let mut levels = Vec::from_iter(published.map(|named| (named.name.as_str(), &named.ruleset)));
    for DailyBoards { inputs, .. } in days.iter().flat_map(|(_, dailies)| *dailies) {
        if levels.iter().all(|(name, _)| *name != inputs.name) {
            levels.push((&inputs.name, &inputs.ruleset));
        }
    }
    levels
}

fn level_context(site: &Site, name: &str, ruleset: &Ruleset) -> Value {
    let defined = site.config.rulesets.get(name).and_then(|named| named.title.as_ref());
    let title = defined.or(site.schedule.titles().get(name));
    context! {
        name,
        game => ruleset.settings().game.name(),
        title => site.editions[0].strings.ruleset_title(name, title),
    }
}

/// A level in the filter, with its entry in `[schedule]`. One that is not published has no `runs`.
fn choice_context(site: &Site, name: &str, ruleset: &Ruleset) -> Value {
    let published = site.config.rulesets.published().into_iter().find(|named| named.name == name);
    context! {
        runs => published.map(|named| Value::from(Serde(&named.run_days))),
        ..level_context(site, name, ruleset)
    }
}

fn day_context<'a>(
    site: &Site,
    date: Date,
    dailies: impl Iterator<Item = &'a DailyBoards>,
    top: &str,
) -> Value {
    let file = site.editions[0].content.days.get(&date);
    let level = |DailyBoards { inputs, boards }: &DailyBoards| {
        let hand_set = file.and_then(|file| file.boards_for(&inputs.name));
        let boards = boards.iter().map(|solved| solved.board).enumerate().map(|(index, board)| {
            context! {
                is_hand_set => hand_set.is_some_and(|hand_set| hand_set.indexed_boards().any(|entry| entry == (index, board))),
                ..board_context(site, &board, &inputs.ruleset.for_board(index))
            }
        });
        context! {
            boards => boards.collect::<Value>(),
            ..level_context(site, &inputs.name, &inputs.ruleset)
        }
    };
    context! {
        date => Serde(date),
        day_of_month => date.day(),
        weekday => date.weekday(),
        number => site.schedule.puzzle_number(date),
        has_begun => site.schedule.has_begun(date),
        note => file.and_then(|file| file.note.as_ref()).map(|note| Value::from_safe_string(note.to_html(top))),
        levels => dailies.map(level).collect::<Value>(),
    }
}

fn board_context(site: &Site, board: &Board, ruleset: &Ruleset) -> Value {
    let Edition { strings, .. } = &site.editions[0];
    let analysis = analyse(board, ruleset).expect("the board has been verified");
    let explanation = Explanation::of_easiest(&analysis, ruleset);
    let sentences = explanation.sentences.iter().map(|one| strings.say(one.key, &one.args));
    context! {
        idea => explanation.idea.name(),
        how => Vec::from_iter(sentences).join(" "),
        routes => analysis.route_count(),
        rating => analysis.rating(),
        rules => ruleset.to_string(),
        text => board.to_string(),
        solution => explanation.solution.pretty(),
        ..Value::from(Serde(BoardView::from(board)))
    }
}
