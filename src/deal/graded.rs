//! What the dealer knows about a board once the board has been solved.

use crate::puzzle::{Board, Expression, Operands, Operator, Step, Tree};
use crate::solve::{Analysis, Idea};

/// A solvable board, with the facts that decide where it may be dealt.
#[derive(Clone, Copy)]
pub struct Graded {
    pub board: Board,
    /// In hundredths.
    pub difficulty: u32,
    /// In whole percent, rounded down.
    pub solve_rate: Option<u8>,
    pub easiest: EasiestSolution,
}

/// What happens in a board's easiest solution, as that is shown to a player.
#[derive(Clone, Copy)]
pub struct EasiestSolution {
    /// Its leaves are the tiles in ascending order, as the solver has them.
    tree: Tree,
    pub idea: Idea,
    /// How many terms the outermost sum subtracts.
    pub subtracted: usize,
    /// Whether a step divides by something other than 1.
    pub divides: bool,
    /// Whether some tiles are only used up, as by `× 1` or `+ 5 − 5`.
    pub is_padded: bool,
    pub largest_denominator: i64,
}

impl Graded {
    pub fn new(board: Board, analysis: &Analysis) -> Self {
        Self {
            board,
            difficulty: analysis.hundredths(),
            solve_rate: analysis.solve_rate().map(|rate| (100.0 * rate) as u8),
            easiest: EasiestSolution::new(analysis),
        }
    }

    /// The easiest solution.
    pub fn solution(&self) -> Expression {
        let operands = Operands::of_tiles(&self.board.tiles().sorted());
        Expression { operands, tree: self.easiest.tree }
    }

    /// Whether `others` hold the same tiles, in any order, with the same target.
    pub fn is_among(&self, others: &[Self]) -> bool {
        let same_target = others.iter().filter(|other| other.board.target() == self.board.target());
        same_target.map(|other| other.board.sorted()).any(|other| other == self.board.sorted())
    }
}

impl EasiestSolution {
    fn new(analysis: &Analysis) -> Self {
        let (solution, route) = (analysis.easiest(), analysis.tidied_easiest());
        let steps = solution.steps();
        let divides = |step: &Step| step.operator == Operator::Divide && !step.right.is_one();
        let fractions = steps.iter().filter(|step| step.result.to_whole().is_none());
        let denominators = fractions.map(|step| step.result.to_fraction().1);
        Self {
            tree: solution.tree,
            idea: route.idea(),
            subtracted: route.plain_and_inverse(route.root()).1.len(),
            divides: steps.iter().any(divides),
            is_padded: route.tile_count() <= steps.len(),
            largest_denominator: denominators.max().unwrap_or(1),
        }
    }
}

pub fn sort_by_difficulty(boards: &mut [Graded]) {
    boards.sort_by_key(|graded| graded.difficulty);
}

/// Sorts as far as `can_swap` allows. It is asked whether the board at an index may change places
/// with the next.
pub fn sort_by_difficulty_where(
    boards: &mut [Graded],
    can_swap: &dyn Fn(&[Graded], usize) -> bool,
) {
    for last in 1..boards.len() {
        for index in (0..last).rev() {
            if boards[index].difficulty <= boards[index + 1].difficulty || !can_swap(boards, index)
            {
                break;
            }
            boards.swap(index, index + 1);
        }
    }
}
