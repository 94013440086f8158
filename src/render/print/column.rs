//! A day's puzzle for a paper edition, as one self-contained SVG.

use minijinja::context;
use minijinja::value::{Serde, Value};

use super::puzzle::{PRINT_MARKER, Puzzle};
use crate::common::diagnostic::Result;
use crate::project::theme::COLUMN_TEMPLATE;
use crate::render::views::{BoardView, OfferedBoard};
use crate::render::{logo, picture};
use crate::schedule::{BoardReport, Solved};

impl Puzzle<'_> {
    /// `width` is in millimetres.
    pub fn column(&self, width: f64) -> Result<String> {
        // Paper is white, so `logo_dark` never applies.
        let setting = self.renderer.config.logo.as_ref();
        let logo = setting.map(|logo| logo::find(logo, self.statics)).transpose()?;
        let (count, fraction_boards) = (self.daily.boards.len(), self.daily.fraction_boards());
        let rules = [self.aim("editor.print.aim", count), self.rules(count, &fraction_boards)];
        let column = context! {
            rules => rules.join(" "),
            boards => OfferedBoard::list(self.daily, &fraction_boards),
            width,
            previous => self.previous_solutions(),
            logo => logo.map(|file| logo::data_url(&file.name, &file.bytes)),
            vector_logo => logo.and_then(picture::as_vectors),
            ..self.heading()
        };
        let svg = self.renderer.templates.render_required(COLUMN_TEMPLATE, context! { column })?;
        Ok(svg + PRINT_MARKER)
    }

    /// The solutions of the last day on which the level ran, which for a Sunday special is a week ago.
    fn previous_solutions(&self) -> Option<Value> {
        let mut days = self.schedule.days_of(&self.daily.inputs.name);
        let (date, daily) = days.rfind(|(date, _)| *date < self.date)?;
        let solved = |Solved { board, .. }: &Solved| {
            let solution = BoardReport::of(board, &daily.inputs.ruleset).easiest.pretty();
            context! { solution, ..Value::from(Serde(BoardView::from(board))) }
        };
        Some(context! {
            date => Serde(date),
            number => self.schedule.puzzle_number(date),
            boards => daily.boards.iter().map(solved).collect::<Value>(),
        })
    }
}
