//! A day's puzzle for a paper edition, as one self-contained SVG.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use minijinja::context;
use minijinja::value::{Serde, Value};

use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::notice::Observer;
use crate::input::{File, Folder, Root};
use crate::project::config::Config;
use crate::project::strings::Strings;
use crate::project::theme::{COLUMN_TEMPLATE, Theme};
use crate::render::views::{BoardView, OfferedBoard};
use crate::render::{Renderer, logo};
use crate::schedule::{BoardReport, DailyBoards, Schedule, Solved};

pub struct Column<'a> {
    pub schedule: &'a Schedule,
    pub date: Date,
    /// The ruleset's name.
    pub name: &'a str,
    /// In millimetres.
    pub width: f64,
}

impl Column<'_> {
    pub fn render(
        &self,
        root: &Root,
        config: &Config,
        strings: &Strings,
        observer: &dyn Observer,
    ) -> Result<String> {
        let Self { schedule, date, name, width } = *self;
        let daily = schedule.find(date, name)?;
        let (theme, statics) =
            (Theme::load(root, &[strings], config, observer)?, root.read_folder(Folder::Static)?);
        let mut renderer = Renderer::new(config, strings, &theme, &statics, "")?;
        renderer.locked_titles.clone_from(schedule.titles());

        let (ruleset, fraction_boards) = (&daily.inputs.ruleset, daily.fraction_boards());
        let day_before = schedule.days().map(|(date, _)| date).take_while(|day| *day < date).last();
        let previous =
            day_before.and_then(|date| Some(self.solutions(date, schedule.find(date, name).ok()?)));
        let logo = config.logo.as_ref().map(|logo| logo::find(logo, &statics)).transpose()?;
        let column = context! {
            width,
            date => Serde(date),
            number => schedule.puzzle_number(date),
            ruleset => Serde(renderer.ruleset_view(&daily.inputs.name, ruleset)),
            rules => rules_in_words(daily, &fraction_boards, strings),
            boards => OfferedBoard::list(daily, &fraction_boards),
            previous,
            logo => logo.map(data_url),
        };
        renderer.templates.render_required(COLUMN_TEMPLATE, context! { column })
    }

    fn solutions(&self, date: Date, daily: &DailyBoards) -> Value {
        let solved = |Solved { board, .. }: &Solved| {
            let solution = BoardReport::of(board, &daily.inputs.ruleset).easiest.pretty();
            context! { solution, ..Value::from(Serde(BoardView::from(board))) }
        };
        context! {
            date => Serde(date),
            number => self.schedule.puzzle_number(date),
            boards => daily.boards.iter().map(solved).collect::<Value>(),
        }
    }
}

fn rules_in_words(daily: &DailyBoards, fraction_boards: &[usize], strings: &Strings) -> String {
    let (ruleset, count) = (&daily.inputs.ruleset, daily.boards.len());
    let signs = Vec::from_iter(ruleset.settings().operators.iter().map(|sign| sign.to_string()));
    let aim = [("operators", signs.join("\u{A0}")), ("count", count.to_string())];
    let mut sentences = vec![strings.say("editor.print.aim", &aim)];
    let all_need_one = fraction_boards.len() == count;
    let summary = ruleset.summary(all_need_one);
    sentences.extend(summary.map(|sentence| strings.say(sentence.key, &sentence.args)));
    if !all_need_one && !fraction_boards.is_empty() {
        let numbers = Vec::from_iter(fraction_boards.iter().map(|at| (at + 1).to_string()));
        sentences.push(strings.say("editor.print.fractions", &[("numbers", numbers.join(", "))]));
    }
    sentences.join(" ")
}

fn data_url(File { name, bytes, .. }: &File) -> String {
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes))
}
