//! A printable sheet of boards and its answer key, together or apart, as self-contained pages.

use minijinja::context;
use minijinja::value::{Serde, Value};
use serde::Serialize;

use crate::common::diagnostic::Result;
use crate::common::notice::Observer;
use crate::deal::{Dealt, Gap, Sheet};
use crate::input::{Folder, Root};
use crate::project::config::{Config, NamedRuleset};
use crate::project::strings::Strings;
use crate::project::theme::Theme;
use crate::puzzle::{Operator, Ruleset};
use crate::render::Renderer;
use crate::render::views::{BoardView, RulesetView};
use crate::solve::needs_fraction;

const TEMPLATE: &str = "sheet.html";

#[derive(Debug, thiserror::Error)]
#[error(
    "`{0}` does not read `sheet.part`, so the pupils' pages would show the key\ntest `sheet.part` as the built-in template does, or delete the file"
)]
struct KeyNotSeparate(String);

/// A dealt sheet, and what it was dealt from.
pub struct Worksheet<'a> {
    pub ruleset: &'a NamedRuleset,
    /// Replaces the ruleset's title, unless empty.
    pub title: &'a str,
    pub seed: &'a str,
    pub sheet: Sheet,
    /// Whether the pupils' pages are wanted without the key.
    pub has_separate_key: bool,
}

pub struct SheetPages {
    pub both: String,
    pub pupils: String,
    pub key: String,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Part {
    Both,
    Pupils,
    Key,
}

pub fn render_worksheet(
    root: &Root,
    config: &Config,
    strings: &Strings,
    worksheet: &Worksheet,
    observer: &dyn Observer,
) -> Result<SheetPages> {
    let theme = Theme::load(root, &[strings], config, observer)?;
    let renderer = Renderer::new(config, strings, &theme, &root.read_folder(Folder::Static)?, "")?;
    let Sheet { ruleset, boards, gap } = &worksheet.sheet;
    let NamedRuleset { name, ruleset: asked, .. } = worksheet.ruleset;
    // The sheet is named after the game that was asked for, even if the other game's dealer made it.
    let view = RulesetView { rules: ruleset, ..renderer.ruleset_view(name, asked) };
    let sign = |operator: Operator| operator.to_string();
    let shared = context! {
        title => worksheet.title,
        summary => strings.task(&ruleset.task(), boards.len()),
        code => worksheet.sheet.code(),
        ruleset => Serde(view),
        operators => ruleset.settings().operators.iter().map(sign).collect::<Value>(),
        drill => worksheet.sheet.drill().map(sign),
        gap => gap.map(Gap::name),
        boards => boards.iter().map(|dealt| board_value(dealt, ruleset)).collect::<Value>(),
    };
    let render = |part: Part, seed: &str| {
        let sheet = context! { part => Serde(part), seed, ..shared.clone() };
        renderer.templates.render_required(TEMPLATE, context! { sheet })
    };
    let seed = worksheet.seed;
    let both = render(Part::Both, seed)?;
    if worksheet.has_separate_key && render(Part::Pupils, seed)? == both {
        return Err(KeyNotSeparate(theme.templates[TEMPLATE].path.clone()).into());
    }
    Ok(SheetPages { both, pupils: render(Part::Pupils, "")?, key: render(Part::Key, seed)? })
}

fn board_value(Dealt { board, solution, rating }: &Dealt, ruleset: &Ruleset) -> Value {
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
        needs_fraction => needs_fraction(board, ruleset),
        solution => solution.pretty(),
        steps => steps.collect::<Value>(),
        ..Value::from(Serde(BoardView::from(board)))
    }
}
