//! Legal expressions: their steps, and how they are printed.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::hash::{Hash, Hasher};
use core::ops::Deref;

use super::{MAX_TILES, Node, Number, Operator, Step, Tree};

/// The values that a [`Tree`]'s leaves refer to: tiles, or results already made from tiles.
#[derive(Clone, Copy, Debug)]
pub struct Operands {
    values: [Number; MAX_TILES],
    count: usize,
}

impl Operands {
    pub fn of_tiles(tiles: &[u32]) -> Self {
        tiles.iter().copied().map(Number::from).collect()
    }

    pub fn as_mut_slice(&mut self) -> &mut [Number] {
        &mut self.values[..self.count]
    }

    /// Evaluates a legal tree. Calls `visit` for each step in order, with the subtree that ends in
    /// that step.
    pub fn walk(&self, tree: Tree, visit: &mut impl FnMut(Step, Tree)) -> Number {
        match tree.node() {
            Node::Leaf(index) => self.values[index],
            Node::Join(left, operator, right) => {
                // Leaves are handled inline, because most children are leaves and a recursive call
                // costs more.
                let mut value_of = |child: Tree| match child.node() {
                    Node::Leaf(index) => self.values[index],
                    Node::Join(..) => self.walk(child, visit),
                };
                let (left, right) = (value_of(left), value_of(right));
                let result = left.apply(operator, right).expect("a legal tree never divides by 0");
                visit(Step { left, operator, right, result }, tree);
                result
            }
        }
    }

    pub fn value_of(&self, tree: Tree) -> Number {
        self.walk(tree, &mut |_, _| {})
    }
}

impl Deref for Operands {
    type Target = [Number];

    fn deref(&self) -> &[Number] {
        &self.values[..self.count]
    }
}

impl FromIterator<Number> for Operands {
    fn from_iter<I: IntoIterator<Item = Number>>(numbers: I) -> Self {
        let mut operands = Self { values: [Number::ZERO; MAX_TILES], count: 0 };
        for number in numbers {
            operands.values[operands.count] = number;
            operands.count += 1;
        }
        operands
    }
}

/// An expression over a board's tiles, every step of it legal.
///
/// It displays in ASCII, as `(11 - 3) * (5 + 2)`, with no unnecessary brackets. Two expressions are
/// equal if they display alike.
#[derive(Clone, Copy)]
pub struct Expression {
    pub(crate) operands: Operands,
    pub(crate) tree: Tree,
}

impl Expression {
    /// The number that the expression makes.
    pub fn value(&self) -> Number {
        self.operands.value_of(self.tree)
    }

    /// The steps, in the order they are evaluated.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        self.operands.walk(self.tree, &mut |step, _| steps.push(step));
        steps
    }

    /// The text with the signs used in print: `(11 − 3) × (5 + 2)`.
    pub fn pretty(&self) -> String {
        self.text(Operator::sign)
    }

    pub(crate) fn ascii(&self) -> String {
        self.text(Operator::ascii)
    }

    fn text(&self, sign: fn(Operator) -> char) -> String {
        let mut text = String::with_capacity(64);
        let printer = Printer { operands: &self.operands, sign };
        printer.print(&mut text, self.tree, false).expect("writing to a string cannot fail");
        text
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printer { operands: &self.operands, sign: Operator::ascii }.print(f, self.tree, false)
    }
}

impl PartialEq for Expression {
    fn eq(&self, other: &Self) -> bool {
        self.pretty() == other.pretty()
    }
}

impl Eq for Expression {}

impl Hash for Expression {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.pretty().hash(state);
    }
}

impl fmt::Debug for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

struct Printer<'a> {
    operands: &'a Operands,
    sign: fn(Operator) -> char,
}

impl Printer<'_> {
    fn print(&self, out: &mut impl Write, tree: Tree, bracketed: bool) -> fmt::Result {
        let (left, operator, right) = match tree.node() {
            Node::Leaf(index) => return write!(out, "{}", self.operands[index]),
            Node::Join(left, operator, right) => (left, operator, right),
        };
        let binds_looser = |child: Tree| {
            !operator.is_additive() && child.operator().is_some_and(Operator::is_additive)
        };
        // `a + (b − c)` and `a × (b ÷ c)` need no brackets: read from the left, their steps are
        // legal wherever the bracketed ones are.
        let taken_whole = operator.is_inverse() && right.chains_with(operator);
        if bracketed {
            out.write_char('(')?;
        }
        self.print(out, left, binds_looser(left))?;
        [' ', (self.sign)(operator), ' '].into_iter().try_for_each(|c| out.write_char(c))?;
        self.print(out, right, binds_looser(right) || taken_whole)?;
        if bracketed {
            out.write_char(')')?;
        }
        Ok(())
    }
}
