//! The editor's page: the coming weeks' boards with their solutions. No build writes it.

use minijinja::context;
use minijinja::value::{Serde, Value};
use rayon::prelude::*;

use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::play::review::Explanation;
use crate::project::edition::Edition;
use crate::render::{BoardView, Templates};
use crate::schedule::{DailyBoards, Solved};
use crate::site::Site;
use crate::solve::analyse;

const DAYS_SHOWN: usize = 28;
const TEMPLATE: &str = "review.html";

/// Renders four weeks, starting at `from` or at the nearest day that the site has. `top` is the URL
/// path of the site's root.
pub fn render(site: &Site, from: Option<Date>, top: &str) -> Result<String> {
    let Site { schedule, config, theme, .. } = site;
    let Edition { strings, .. } = &site.editions[0];
    let all: Vec<_> = schedule.days().collect();
    let first =
        from.unwrap_or(schedule.today).min(schedule.last).days_since(schedule.start) as usize;
    let shown = &all[first..all.len().min(first + DAYS_SHOWN)];
    let date_at = |index: usize| all.get(index).map(|(date, _)| Serde(*date));
    let days: Vec<Value> =
        shown.par_iter().map(|(date, dailies)| day_context(site, *date, dailies, top)).collect();
    let page = context! {
        top,
        days,
        title => strings.site_title(config),
        language => strings.language().to_string(),
        assets => format!("{top}{}", theme.assets.folder()),
        earlier => date_at(first.saturating_sub(DAYS_SHOWN)).filter(|_| first > 0),
        later => date_at(first + DAYS_SHOWN),
    };
    let templates = Templates::new(theme, strings, config.timezone.clone())?;
    templates.with(TEMPLATE, include_str!("pages/review.html").to_owned())?.render(TEMPLATE, page)
}

fn day_context(site: &Site, date: Date, dailies: &[DailyBoards], top: &str) -> Value {
    let Edition { strings, content, .. } = &site.editions[0];
    let file = content.days.get(&date);
    let level = |DailyBoards { inputs, boards }: &DailyBoards| {
        let hand_set = file.and_then(|file| file.boards_for(&inputs.name));
        let board = |(index, Solved { board, .. }): (usize, &Solved)| {
            let ruleset = inputs.ruleset.for_board(index);
            let analysis = analyse(board, &ruleset).expect("the board has been verified");
            let explanation = Explanation::of_easiest(&analysis, &ruleset);
            let sentences = explanation.sentences.iter().map(|one| strings.say(one.key, &one.args));
            context! {
                idea => explanation.idea.name(),
                how => Vec::from_iter(sentences).join(" "),
                routes => analysis.route_count(),
                rating => analysis.rating(),
                rules => ruleset.to_string(),
                text => board.to_string(),
                solution => explanation.solution.pretty(),
                is_hand_set => hand_set.is_some_and(|hand_set| hand_set.indexed_boards().any(|entry| entry == (index, *board))),
                ..Value::from(Serde(BoardView::from(board)))
            }
        };
        context! {
            name => &inputs.name,
            game => inputs.ruleset.settings().game.name(),
            title => strings.ruleset_title(&inputs.name, site.schedule.titles().get(&inputs.name)),
            boards => boards.iter().enumerate().map(board).collect::<Value>(),
        }
    };
    context! {
        date => Serde(date),
        day_of_month => date.day(),
        weekday => date.weekday(),
        number => site.schedule.puzzle_number(date),
        has_begun => site.schedule.has_begun(date),
        note => file.and_then(|file| file.note.as_ref()).map(|note| Value::from_safe_string(note.to_html(top))),
        levels => dailies.iter().map(level).collect::<Value>(),
    }
}
