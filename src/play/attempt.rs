//! One Reach board in play: checks, hints and giving up.

use alloc::string::String;
use alloc::vec::Vec;

use super::goes::{GoMove, Goes, Outcome};
use super::hint::{Guide, Hint, WHOLE_ROUTE};
use crate::puzzle::{
    Board, Expression, Message, Node, Operands, PartialAnswer, Ruleset, Tree, Verdict, VerdictKind,
    check,
};
use crate::solve::{Analysis, Effort, Solver};

#[derive(Clone, Copy)]
pub enum AttemptMove<'a> {
    Check(&'a str),
    /// With the text typed at the time.
    Hint(&'a str),
    ShowSolution,
    Go(GoMove),
}

impl<'a> AttemptMove<'a> {
    /// Saves hold these codes, so their meanings cannot change.
    pub fn parse(code: &'a str) -> Option<Self> {
        Some(match code.split_at_checked(1)? {
            ("c", text) => Self::Check(text),
            ("h", text) => Self::Hint(text),
            ("g", "") => Self::ShowSolution,
            _ => Self::Go(GoMove::parse(code)?),
        })
    }
}

#[derive(Default)]
pub struct AttemptGo {
    pub answer: Option<Expression>,
    /// The different answers checked that were at least expressions, without their spaces.
    pub tries: Vec<String>,
    /// The route being hinted at, and how many hints have been given on it.
    guide: Option<(Guide, u8)>,
}

pub struct Attempt<'a> {
    pub goes: Goes<AttemptGo>,
    /// Set when the last move was a check.
    pub verdict: Option<Verdict>,
    /// Set when the last move asked for a hint on a step that no solution holds.
    pub dead_end: Option<Message>,
    board: Board,
    ruleset: &'a Ruleset,
    analysis: &'a Analysis,
}

impl<'a> Attempt<'a> {
    pub fn new(board: Board, ruleset: &'a Ruleset, analysis: &'a Analysis) -> Self {
        let goes = Goes::new(AttemptGo::default());
        Self { goes, verdict: None, dead_end: None, board, ruleset, analysis }
    }

    pub fn hint(&self) -> Option<Hint> {
        self.goes.now.guide.map(|(guide, level)| guide.hint(level, &self.board, self.ruleset))
    }

    /// The most stars that the next hint can take.
    pub fn cost_of_hint(&self) -> u8 {
        let given = self.goes.now.guide.map_or(0, |(_, given)| given);
        self.goes.cost_of_hint(given + 1)
    }

    /// The route to show on giving up: the one hinted at, or else the easiest.
    pub fn solution(&self) -> Expression {
        self.goes.now.guide.map_or_else(|| self.analysis.easiest(), |(guide, _)| guide.whole)
    }

    pub fn play(&mut self, attempt_move: AttemptMove<'_>) {
        (self.verdict, self.dead_end) = (None, None);
        match (self.goes.is_playing(), attempt_move) {
            (true, AttemptMove::Check(text)) => self.check(text),
            (true, AttemptMove::Hint(text)) => self.take_hint(text),
            (playing, AttemptMove::ShowSolution) => {
                self.goes.help.route_shown = true;
                if playing {
                    self.goes.outcome = Outcome::Lost;
                }
            }
            (_, AttemptMove::Go(go_move)) => _ = self.goes.play(go_move, AttemptGo::default()),
            (false, _) => {}
        }
    }

    fn check(&mut self, text: &str) {
        let verdict = check(&self.board, self.ruleset, text);
        let go = &mut self.goes.now;
        let bare = text.chars().filter(|&character| character != ' ').collect();
        if verdict.kind() != VerdictKind::Syntax && !go.tries.contains(&bare) {
            go.tries.push(bare);
        }
        if verdict.is_correct() {
            go.answer = verdict.expression();
            self.goes.win(0);
        }
        self.verdict = Some(verdict);
    }

    /// Stays on the route already hinted at, unless the player has started down another that works.
    fn take_hint(&mut self, text: &str) {
        let PartialAnswer { used, expression, .. } =
            PartialAnswer::read(&self.board, self.ruleset.arithmetic(), text);
        let hinted = self.goes.now.guide;
        let departure = expression.filter(|typed| {
            typed.tree.leaves() > 1 && !hinted.is_some_and(|(g, _)| contains(&g.whole, typed))
        });
        let fresh = departure.and_then(|typed| self.build_on(&typed, &used));
        self.dead_end = departure.filter(|_| fresh.is_none()).map(|typed| {
            Message::new("rules.hint.nowhere").with_text("expression", typed.pretty())
        });
        let (guide, given) = (fresh.map(|guide| (guide, 0)).or(hinted))
            .unwrap_or_else(|| (Guide::along(self.analysis.easiest()), 0));
        if given < WHOLE_ROUTE {
            self.goes.now.guide = Some((guide, given + 1));
            self.goes.help = self.goes.help.with_hint(given + 1);
        }
    }

    /// The easiest route that contains what has been typed.
    fn build_on(&self, typed: &Expression, used: &[bool]) -> Option<Guide> {
        let tiles = typed.operands;
        let spare = (0..tiles.len()).filter(|&index| !used[index]).map(Tree::leaf);
        let mut pieces: Vec<Tree> = [typed.tree].into_iter().chain(spare).collect();
        let operands: Operands = pieces.iter().map(|&piece| tiles.value_of(piece)).collect();
        let use_all = self.ruleset.settings().use_all;
        let solver = Solver::new(operands, self.ruleset.arithmetic(), use_all, Effort::Thorough);
        let ahead = solver.analyse_using(typed.value(), self.board.target())?.easiest();
        let tree = substitute(&ahead.operands, ahead.tree, &tiles, &mut pieces)?;
        Some(Guide { ahead, whole: Expression { operands: tiles, tree } })
    }
}

/// Whether a step of `route` makes the same value as `part`, from as many tiles.
fn contains(route: &Expression, part: &Expression) -> bool {
    let mut found = false;
    route.operands.walk(route.tree, &mut |step, tree| {
        found |= tree.leaves() == part.tree.leaves() && step.result == part.value();
    });
    found
}

/// Replaces each leaf with the first of the `pieces`, trees over `tiles`, that has its value.
fn substitute(
    operands: &Operands,
    tree: Tree,
    tiles: &Operands,
    pieces: &mut Vec<Tree>,
) -> Option<Tree> {
    Some(match tree.node() {
        Node::Leaf(index) => {
            let place =
                pieces.iter().position(|&piece| tiles.value_of(piece) == operands[index])?;
            pieces.remove(place)
        }
        Node::Join(left, operator, right) => substitute(operands, left, tiles, pieces)?
            .join(operator, substitute(operands, right, tiles, pieces)?),
    })
}
