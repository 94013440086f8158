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
use crate::render::views::BoardView;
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

        let ruleset = &daily.inputs.ruleset;
        let signs: Vec<String> =
            ruleset.settings().operators.iter().map(|it| it.to_string()).collect();
        let aim = [("operators", signs.join("\u{A0}")), ("count", daily.boards.len().to_string())];
        let summary = ruleset.summary().map(|sentence| strings.say(sentence.key, &sentence.args));
        let day_before = schedule.days().map(|(date, _)| date).take_while(|day| *day < date).last();
        let previous =
            day_before.and_then(|date| Some(self.solutions(date, schedule.find(date, name).ok()?)));
        let logo = config.logo.as_ref().map(|logo| logo::find(logo, &statics)).transpose()?;
        let column = context! {
            width,
            date => Serde(date),
            number => schedule.puzzle_number(date),
            ruleset => Serde(renderer.ruleset_view(&daily.inputs.name, ruleset)),
            rules => format!("{} {}", strings.say("editor.print.aim", &aim), summary.join(" ")),
            boards => Serde(daily.boards.iter().map(|solved| BoardView::from(&solved.board)).collect::<Vec<_>>()),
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

fn data_url(File { name, bytes, .. }: &File) -> String {
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes))
}
