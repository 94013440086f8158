//! One Reach board in play: checks, hints and giving up.

use alloc::vec::Vec;

use super::hint::{Guide, Hint, WHOLE_ROUTE};
use super::score::Score;
use crate::puzzle::{
    Board, Expression, Node, Operands, PartialAnswer, Ruleset, Tree, Verdict, VerdictKind, check,
};
use crate::solve::{Analysis, Effort, Solver};

#[derive(Clone, Copy)]
pub enum AttemptMove<'a> {
    Check(&'a str),
    /// With the text typed at the time.
    Hint(&'a str),
    ShowSolution,
    Replay,
}

impl<'a> AttemptMove<'a> {
    /// Saves hold these codes, so their meanings cannot change.
    pub fn parse(code: &'a str) -> Option<Self> {
        Some(match code.split_at_checked(1)? {
            ("c", text) => Self::Check(text),
            ("h", text) => Self::Hint(text),
            ("g", "") => Self::ShowSolution,
            ("r", "") => Self::Replay,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy)]
pub enum AttemptPhase {
    Playing,
    Solved(Expression),
    GivenUp,
}

pub struct Attempt<'a> {
    pub phase: AttemptPhase,
    /// Answers checked that were at least expressions.
    pub tries: u32,
    /// Set when the last move was a check.
    pub verdict: Option<Verdict>,
    pub score: Score,
    board: Board,
    ruleset: &'a Ruleset,
    analysis: &'a Analysis,
    /// The route being hinted at, and how many hints have been given on it.
    guide: Option<(Guide, u8)>,
}

impl<'a> Attempt<'a> {
    pub fn new(board: Board, ruleset: &'a Ruleset, analysis: &'a Analysis) -> Self {
        let (phase, score) = (AttemptPhase::Playing, Score::default());
        Self { phase, tries: 0, verdict: None, score, board, ruleset, analysis, guide: None }
    }

    pub fn hint(&self) -> Option<Hint> {
        self.guide.map(|(guide, level)| guide.hint(level, &self.board, self.ruleset))
    }

    /// The route to show on giving up: the one hinted at, or else the easiest.
    pub fn solution(&self) -> Expression {
        self.guide.map_or_else(|| self.analysis.easiest(), |(guide, _)| guide.whole)
    }

    pub fn play(&mut self, attempt_move: AttemptMove<'_>) {
        self.verdict = None;
        match (matches!(self.phase, AttemptPhase::Playing), attempt_move) {
            (true, AttemptMove::Check(text)) => self.check(text),
            (true, AttemptMove::Hint(text)) => self.press_hint(text),
            (playing, AttemptMove::ShowSolution) => {
                self.score.show_solution();
                if playing {
                    self.phase = AttemptPhase::GivenUp;
                }
            }
            (false, AttemptMove::Replay) => {
                self.score.replay();
                *self = Self {
                    score: self.score,
                    ..Self::new(self.board, self.ruleset, self.analysis)
                };
            }
            _ => {}
        }
    }

    fn check(&mut self, text: &str) {
        let verdict = check(&self.board, self.ruleset, text);
        self.tries += u32::from(verdict.kind() != VerdictKind::Syntax);
        if let Some(answer) = verdict.expression().filter(|_| verdict.is_correct()) {
            self.phase = AttemptPhase::Solved(answer);
            self.score.win(0);
        }
        self.verdict = Some(verdict);
    }

    /// Stays on the route already hinted at, unless the player has started down another that works.
    fn press_hint(&mut self, text: &str) {
        let PartialAnswer { used, expression, .. } =
            PartialAnswer::read(&self.board, self.ruleset.arithmetic(), text);
        let departs = |typed: &Expression| {
            typed.tree.leaves() > 1 && !self.guide.is_some_and(|(g, _)| contains(&g.whole, typed))
        };
        let fresh = expression.filter(departs).and_then(|typed| self.build_on(&typed, &used));
        let (guide, given) = (fresh.map(|guide| (guide, 0)).or(self.guide))
            .unwrap_or_else(|| (Guide::along(self.analysis.easiest()), 0));
        if given < WHOLE_ROUTE {
            self.guide = Some((guide, given + 1));
            self.score.count_hint(given + 1);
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
