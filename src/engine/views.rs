//! How the core's values look in a reply.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::json::{Json, Raw, array, members, object};
use crate::play::{Goes, Hint, Score};
use crate::puzzle::{
    Board, Expression, Message, Node, Number, Operands, Operator, Ruleset, Step, Tree,
};

/// What a game needs to know of its rules.
pub fn rules(ruleset: &Ruleset) -> Raw {
    let settings = ruleset.settings();
    object! {
        "game": settings.game.name(),
        "operators": operators(ruleset),
        "useAll": settings.use_all,
        "scoring": settings.scoring.name(),
        "timeLimit": settings.time_limit,
        "summary": array(ruleset.summary()),
    }
}

/// What every game's view has. `furthest` counts the boards solved in the best go, and `solved`
/// gives those of this one.
pub fn standing<'a, Go>(
    goes: &Goes<Go>,
    furthest: usize,
    solved: impl Iterator<Item = (&'a Board, &'a Option<Expression>)>,
) -> Raw {
    let answer = |(board, own): (&Board, &Option<Expression>)| {
        own.map(|own| array([board.to_string(), own.ascii()]))
    };
    object! {
        "help": object! { "hints": goes.help.hints, "routeShown": goes.help.route_shown },
        "reached": furthest + usize::from(goes.best_stars),
        "answers": array(solved.filter_map(answer)),
        "stars": goes.score().map_or(0, Score::stars),
        "starReasons": array(goes.score().map(Score::reasons).unwrap_or_default()),
        "bestStars": goes.best_stars,
        "lookingCosts": goes.is_looking_costly(),
        "canGoBack": goes.can_go_back(),
        "canResume": goes.can_resume(),
    }
}

pub fn operators(ruleset: &Ruleset) -> Raw {
    array(ruleset.settings().operators.iter())
}

pub fn values(values: &[Number]) -> Raw {
    array(values.iter().copied())
}

/// A solution, with one more member if the caller has one to add.
pub fn solution(expression: &Expression, extra: Option<(&str, &dyn Json)>) -> Raw {
    let mut tokens = Vec::new();
    postfix(&expression.operands, expression.tree, &mut tokens);
    let (text, steps, tokens) = (expression.pretty(), array(expression.steps()), array(tokens));
    let mut all: Vec<(&str, &dyn Json)> =
        alloc::vec![("expression", &text), ("steps", &steps), ("postfix", &tokens)];
    all.extend(extra);
    members(&all)
}

fn postfix(operands: &Operands, tree: Tree, tokens: &mut Vec<String>) {
    let token = match tree.node() {
        Node::Leaf(index) => operands[index].to_string(),
        Node::Join(left, operator, right) => {
            postfix(operands, left, tokens);
            postfix(operands, right, tokens);
            operator.ascii().to_string()
        }
    };
    tokens.push(token);
}

impl Json for Expression {
    fn write(&self, out: &mut String) {
        solution(self, None).write(out);
    }
}

/// As text: a JavaScript number could hold neither a fraction nor sixty bits.
impl Json for Number {
    fn write(&self, out: &mut String) {
        self.to_string().write(out);
    }
}

impl Json for Operator {
    fn write(&self, out: &mut String) {
        self.ascii().to_string().write(out);
    }
}

impl Json for Step {
    fn write(&self, out: &mut String) {
        object! { "left": self.left, "op": self.operator, "right": self.right, "result": self.result }
            .write(out);
    }
}

impl Json for Message {
    fn write(&self, out: &mut String) {
        let args: Vec<_> =
            self.args.iter().map(|(name, text)| (*name, text as &dyn Json)).collect();
        object! { "key": self.key, "args": members(&args) }.write(out);
    }
}

impl Json for Hint {
    fn write(&self, out: &mut String) {
        object! { "level": self.level, "message": self.message, "values": values(&self.values) }
            .write(out);
    }
}
