//! One level of one day, with what its column and its card both show.

use minijinja::context;
use minijinja::value::{Serde, Value};

use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::input::File;
use crate::render::Renderer;
use crate::render::views::OfferedBoard;
use crate::schedule::{DailyBoards, Schedule};

/// Ends each file that is printed. Among a site's sources, only a file with the marker may be
/// overwritten.
pub const PRINT_MARKER: &str = "<!-- Written by sumsmith print -->\n";

pub struct Puzzle<'a> {
    pub(super) renderer: Renderer<'a>,
    pub(super) statics: &'a [File],
    pub(super) schedule: &'a Schedule,
    pub(super) date: Date,
    pub(super) daily: &'a DailyBoards,
}

impl<'a> Puzzle<'a> {
    /// Fails if the site does not publish `ruleset` on `date`.
    pub fn find(
        mut renderer: Renderer<'a>,
        statics: &'a [File],
        schedule: &'a Schedule,
        date: Date,
        ruleset: &str,
    ) -> Result<Self> {
        renderer.locked_titles.clone_from(schedule.titles());
        Ok(Self { renderer, statics, schedule, date, daily: schedule.find(date, ruleset)? })
    }

    /// For a template that shows the first `count` boards. The string `aim` opens their rules.
    pub(super) fn view(&self, count: usize, aim: &str) -> Value {
        let Self { renderer, schedule, date, daily, .. } = self;
        let mut shown = (*daily).clone();
        shown.boards.truncate(count);
        let fraction_boards = shown.fraction_boards();
        context! {
            date => Serde(date),
            number => schedule.puzzle_number(*date),
            ruleset => Serde(renderer.ruleset_view(&daily.inputs.name, &daily.inputs.ruleset)),
            rules => self.rules_in_words(count, &fraction_boards, aim),
            boards => OfferedBoard::list(&shown, &fraction_boards),
            address => self.address(),
        }
    }

    /// Where to play in this language, as a reader would type it.
    fn address(&self) -> Option<String> {
        let url = self.renderer.config.base_url.as_ref()?.join(self.renderer.folder);
        Some(url.split_once("://")?.1.trim_end_matches('/').to_owned())
    }

    fn rules_in_words(&self, count: usize, fraction_boards: &[usize], aim: &str) -> String {
        let (ruleset, strings) = (&self.daily.inputs.ruleset, self.renderer.strings);
        let signs =
            Vec::from_iter(ruleset.settings().operators.iter().map(|sign| sign.to_string()));
        let values = [("operators", signs.join("\u{A0}")), ("count", count.to_string())];
        let mut sentences = vec![strings.say(aim, &values)];
        let all_need_one = fraction_boards.len() == count;
        let summary = ruleset.summary(all_need_one);
        sentences.extend(summary.map(|sentence| strings.say(sentence.key, &sentence.args)));
        if !all_need_one && !fraction_boards.is_empty() {
            let numbers = Vec::from_iter(fraction_boards.iter().map(|at| (at + 1).to_string()));
            sentences
                .push(strings.say("editor.print.fractions", &[("numbers", numbers.join(", "))]));
        }
        sentences.join(" ")
    }
}
