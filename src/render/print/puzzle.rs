//! One level of one day, with what its column and its card both show.

use minijinja::context;
use minijinja::value::{Serde, Value};

use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::input::File;
use crate::render::Renderer;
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

    /// What both templates are told, apart from the boards and their rules.
    pub(super) fn heading(&self) -> Value {
        let inputs = &self.daily.inputs;
        context! {
            date => Serde(self.date),
            number => self.schedule.puzzle_number(self.date),
            ruleset => Serde(self.renderer.ruleset_view(&inputs.name, &inputs.ruleset)),
            address => self.address(),
        }
    }

    /// Where to play in this language, as a reader would type it.
    fn address(&self) -> Option<String> {
        let url = self.renderer.config.base_url.as_ref()?.join(self.renderer.folder);
        Some(url.split_once("://")?.1.trim_end_matches('/').to_owned())
    }

    /// The string `key`, which tells the reader what to do with `count` boards, and with which operators.
    pub(super) fn aim(&self, key: &str, count: usize) -> String {
        let operators = self.daily.inputs.ruleset.settings().operators;
        let signs = Vec::from_iter(operators.iter().map(|sign| sign.to_string())).join("\u{A0}");
        self.renderer.strings.say(key, &[("operators", signs), ("count", count.to_string())])
    }

    /// The other rules of `count` boards, of which those at `fraction_boards` need a fraction.
    pub(super) fn rules(&self, count: usize, fraction_boards: &[usize]) -> String {
        let (ruleset, strings) = (&self.daily.inputs.ruleset, self.renderer.strings);
        let all_need_one = fraction_boards.len() == count;
        let summary = ruleset.summary(all_need_one);
        let mut sentences =
            summary.map(|sentence| strings.say(sentence.key, &sentence.args)).to_vec();
        if !all_need_one && !fraction_boards.is_empty() {
            let numbers = Vec::from_iter(fraction_boards.iter().map(|at| (at + 1).to_string()));
            sentences
                .push(strings.say("editor.print.fractions", &[("numbers", numbers.join(", "))]));
        }
        sentences.join(" ")
    }
}
