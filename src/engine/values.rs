//! The JSON forms of the core's values that appear in several replies.
//!
//! A value that a player can make is sent as text, because a JavaScript number can represent neither
//! a fraction nor a sixty-bit integer exactly.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Serialize, Serializer};

use crate::puzzle::{Expression, Node, Number, Operands, Tree};
use crate::{play, puzzle};

/// Converts each item to its JSON form.
pub fn list<T, U: From<T>>(items: impl IntoIterator<Item = T>) -> Vec<U> {
    items.into_iter().map(U::from).collect()
}

pub fn texts(numbers: &[Number]) -> Vec<String> {
    numbers.iter().map(Number::to_string).collect()
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Operator {
    #[serde(rename = "+")]
    Add,
    #[serde(rename = "-")]
    Subtract,
    #[serde(rename = "*")]
    Multiply,
    #[serde(rename = "/")]
    Divide,
}

impl From<puzzle::Operator> for Operator {
    fn from(operator: puzzle::Operator) -> Self {
        match operator {
            puzzle::Operator::Add => Self::Add,
            puzzle::Operator::Subtract => Self::Subtract,
            puzzle::Operator::Multiply => Self::Multiply,
            puzzle::Operator::Divide => Self::Divide,
        }
    }
}

impl From<Operator> for puzzle::Operator {
    fn from(operator: Operator) -> Self {
        match operator {
            Operator::Add => Self::Add,
            Operator::Subtract => Self::Subtract,
            Operator::Multiply => Self::Multiply,
            Operator::Divide => Self::Divide,
        }
    }
}

/// Something to tell the player, which the page puts into their language.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Message {
    /// A key of the string catalogue.
    key: String,
    /// The text for each of that string's placeholders.
    #[serde(serialize_with = "as_object")]
    #[cfg_attr(test, ts(type = "Record<string, string>"))]
    args: Vec<(&'static str, String)>,
}

fn as_object<S: Serializer>(pairs: &[(&str, String)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(name, text)| (name, text)))
}

impl From<puzzle::Message> for Message {
    fn from(message: puzzle::Message) -> Self {
        Self { key: message.key.into(), args: message.args }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Step {
    left: String,
    op: Operator,
    right: String,
    result: String,
}

impl From<puzzle::Step> for Step {
    fn from(step: puzzle::Step) -> Self {
        Self {
            left: step.left.to_string(),
            op: step.operator.into(),
            right: step.right.to_string(),
            result: step.result.to_string(),
        }
    }
}

/// One expression, in each of the forms that a page draws.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Solution {
    expression: String,
    steps: Vec<Step>,
    /// The numbers and operators in postfix order, for drawing the expression as a tree.
    postfix: Vec<String>,
}

impl From<Expression> for Solution {
    fn from(expression: Expression) -> Self {
        let mut postfix = Vec::new();
        push_postfix(&expression.operands, expression.tree, &mut postfix);
        Self { expression: expression.pretty(), steps: list(expression.steps()), postfix }
    }
}

fn push_postfix(operands: &Operands, tree: Tree, tokens: &mut Vec<String>) {
    let token = match tree.node() {
        Node::Leaf(index) => operands[index].to_string(),
        Node::Join(left, operator, right) => {
            push_postfix(operands, left, tokens);
            push_postfix(operands, right, tokens);
            operator.ascii().to_string()
        }
    };
    tokens.push(token);
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    /// From 1 to 3. Level 0 says how to leave a dead end.
    level: u8,
    message: Message,
    /// The tiles or ingots to point at.
    values: Vec<String>,
}

impl From<play::Hint> for Hint {
    fn from(hint: play::Hint) -> Self {
        Self { level: hint.level, message: hint.message.into(), values: texts(&hint.values) }
    }
}
