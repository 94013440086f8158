//! A printable sheet of boards with its answer key, as one self-contained page.

use minijinja::context;
use minijinja::value::{Serde, Value};

use super::Renderer;
use super::views::BoardView;
use crate::deal::{Dealt, Sheet};
use crate::puzzle::{Operator, Settings, StepResults};
use crate::site::config::Config;
use crate::site::diagnostic::Result;
use crate::site::input::{Folder, Root};
use crate::site::notice::Observer;
use crate::site::strings::Strings;
use crate::site::theme::Theme;

/// A dealt sheet, and what it was dealt from.
pub struct Worksheet<'a> {
    pub ruleset_name: &'a str,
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
    let theme = Theme::load(root, strings, config.accent, observer)?;
    let mut renderer = Renderer::new(config, strings, &theme, &root.read_folder(Folder::Static)?)?;
    renderer.engine.add_global("site", renderer.site.clone());
    let Sheet { ruleset, boards } = &worksheet.sheet;
    let settings = ruleset.settings();
    // A drill is dealt as Forge, but is still named after the ruleset that was asked for.
    let game = config.rulesets.find(worksheet.ruleset_name)?.ruleset.settings().game.name();
    let view = Value::from(Serde(renderer.ruleset_view(worksheet.ruleset_name, ruleset)));
    let sheet = context! {
        title => worksheet.title,
        summary => task_in_words(settings, boards.len(), strings),
        seed => worksheet.seed,
        ruleset => context! { game, ..view },
        operators => signs(settings),
        boards => boards.iter().map(board_value).collect::<Value>(),
    };
    renderer.engine.render("sheet.html", context! { sheet })
}

fn signs(settings: &Settings) -> Vec<String> {
    settings.operators.iter().map(|operator| operator.sign().to_string()).collect()
}

/// What a teacher would tell the class. js/classroom/words.js says the same in the browser.
fn task_in_words(settings: &Settings, count: usize, strings: &Strings) -> String {
    let say = |key: &str, arguments: &[_]| strings.say(&format!("classroom.task.{key}"), arguments);
    let mut signs = signs(settings);
    let mut listed = signs.pop().unwrap_or_default();
    if !signs.is_empty() {
        listed = say("list", &[("others", signs.join(", ")), ("last", listed)]);
    }
    let mut sentences = vec![
        say("make", &[("operators", listed), ("count", count.to_string())]),
        say(if settings.use_all { "use_all" } else { "use_some" }, &[]),
    ];
    sentences.extend(settings.operators.iter().filter_map(|operator| {
        match (operator, settings.step_results) {
            (Operator::Subtract, results) => {
                Some(say(&format!("subtract_{}", results.name()), &[]))
            }
            (Operator::Divide, StepResults::Any) => Some(say("divide_any", &[])),
            (Operator::Divide, _) => Some(say("divide_exactly", &[])),
            _ => None,
        }
    }));
    sentences.join(" ")
}

fn board_value(Dealt { board, solution, rating }: &Dealt) -> Value {
    let steps = solution.steps().into_iter().map(|step| {
        context! {
            left => step.left.to_string(),
            operator => step.operator.sign().to_string(),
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
