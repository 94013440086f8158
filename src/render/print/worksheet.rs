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
use crate::puzzle::Operator;
use crate::render::Renderer;
use crate::render::engine::Engine;
use crate::render::views::{BoardView, RulesetView};

const TEMPLATE: &str = "sheet.html";
const BUILT_IN_SOURCE: &str = include_str!("../../../templates/sheet.html");

/// A dealt sheet, and what it was dealt from.
pub struct Worksheet<'a> {
    pub ruleset: &'a NamedRuleset,
    /// Stands in place of the ruleset's, unless it is empty.
    pub title: &'a str,
    pub seed: &'a str,
    pub sheet: Sheet,
}

pub struct SheetPages {
    pub both: String,
    pub pupils: String,
    pub key: String,
    /// The publisher's template cannot part the key from the rest, so the built-in one did.
    pub parted_by_built_in: bool,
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
    let theme = Theme::load(root, strings, config, observer)?;
    let renderer = Renderer::new(config, strings, &theme, &root.read_folder(Folder::Static)?, "")?;
    let Sheet { ruleset, boards, gap } = &worksheet.sheet;
    let NamedRuleset { name, ruleset: asked, .. } = worksheet.ruleset;
    // It goes by the game that was asked for, whichever one dealt it.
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
        boards => boards.iter().map(board_value).collect::<Value>(),
    };
    let render = |engine: &Engine, part: Part, seed: &str| {
        let sheet = context! { part => Serde(part), seed, ..shared.clone() };
        engine.render_required(TEMPLATE, context! { sheet })
    };
    let (mut engine, seed) = (renderer.engine, worksheet.seed);
    let both = render(&engine, Part::Both, seed)?;
    // A template that never asks which part is wanted would give the pupils the answers.
    let parted_by_built_in = render(&engine, Part::Pupils, seed)? == both;
    if parted_by_built_in {
        engine = engine.with(TEMPLATE, BUILT_IN_SOURCE.to_owned())?;
    }
    let (pupils, key) = (render(&engine, Part::Pupils, "")?, render(&engine, Part::Key, seed)?);
    Ok(SheetPages { both, pupils, key, parted_by_built_in })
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
