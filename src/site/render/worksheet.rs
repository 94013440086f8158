//! A printable sheet of boards with its answer key, as one self-contained page.

use minijinja::context;
use minijinja::value::{Serde, Value};

use super::Renderer;
use super::views::{BoardView, RulesetView};
use crate::deal::{Dealt, Sheet};
use crate::puzzle::Operator;
use crate::site::config::{Config, NamedRuleset};
use crate::site::diagnostic::Result;
use crate::site::input::{Folder, Root};
use crate::site::notice::Observer;
use crate::site::strings::Strings;
use crate::site::theme::Theme;

/// A dealt sheet, and what it was dealt from.
pub struct Worksheet<'a> {
    pub ruleset: &'a NamedRuleset,
    /// Stands in place of the ruleset's, unless it is empty.
    pub title: &'a str,
    pub seed: &'a str,
    pub sheet: Sheet,
}

pub fn render_worksheet(
    root: &Root,
    config: &Config,
    strings: &Strings,
    worksheet: &Worksheet,
    observer: &dyn Observer,
) -> Result<String> {
    let theme = Theme::load(root, strings, config, observer)?;
    let mut renderer =
        Renderer::new(config, strings, &theme, &root.read_folder(Folder::Static)?, "")?;
    renderer.engine.add_global("site", renderer.site.clone());
    let Sheet { ruleset, boards } = &worksheet.sheet;
    let NamedRuleset { name, ruleset: asked, .. } = worksheet.ruleset;
    // It goes by the game that was asked for, whichever one dealt it.
    let view = RulesetView { rules: ruleset, ..renderer.ruleset_view(name, asked) };
    let sign = |operator: Operator| operator.to_string();
    let sheet = context! {
        title => worksheet.title,
        summary => strings.task(&ruleset.task(), boards.len()),
        seed => worksheet.seed,
        ruleset => Serde(view),
        operators => ruleset.settings().operators.iter().map(sign).collect::<Value>(),
        drill => worksheet.sheet.drill().map(sign),
        boards => boards.iter().map(board_value).collect::<Value>(),
    };
    renderer.engine.render("sheet.html", context! { sheet })
}

fn board_value(Dealt { board, solution, rating }: &Dealt) -> Value {
    let steps = solution.steps().into_iter().map(|step| {
        context! {
            left => step.left.to_string(),
            operator => step.operator.to_string(),
            right => step.right.to_string(),
            result => step.result.to_string(),
        }
    });
    context! {
        rating => *rating,
        solution => solution.pretty(),
        steps => steps.collect::<Value>(),
        ..Value::from(Serde(BoardView::from(board)))
    }
}
