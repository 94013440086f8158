//! The checker. It chooses among the interpretations of a text, and everything else that reads the
//! text starts from the same choice.
//!
//! Text that parses as one expression is judged only as that, so `6×4 (5−3)` is 48 and never two
//! lines. Any other text is correct if any interpretation is, and otherwise gets the verdict on the
//! likeliest.

use super::informal::interpretations;
use super::judge::judge;
use super::lexer::{Tokenized, is_too_long, tokenize};
use super::signs::Symbol;
use super::{Verdict, VerdictKind, lines};
use crate::puzzle::{Board, Ruleset};

/// Judges `answer`, which is an expression or working. Any board will do under any ruleset.
///
/// Working has a sum on each line, perhaps with its value, and each result may be used once, like
/// a tile. A line break, a semicolon, or a comma and a space ends a line. The last line is the
/// answer, and lines that it does not draw on are scratch work. Decimals, thousands separators,
/// arrows and notes are understood, and working is correct if any way to read it is.
///
/// ```
/// use sumsmith::{Ruleset, VerdictKind, check};
///
/// let board = "3,3,8,8=24".parse()?;
/// let fractions = Ruleset::builtin("twenty-four").unwrap();
/// let integers = Ruleset::builtin("countdown").unwrap();
/// assert!(check(&board, &fractions, "8 ÷ (3 − 8 ÷ 3)").is_correct());
/// assert_eq!(check(&board, &integers, "8/(3-8/3)").kind(), VerdictKind::Step);
///
/// let misstated = check(&board, &integers, "8 + 8 = 16; 16 + 3 = 21; 21 + 3 = 24");
/// assert_eq!(misstated.to_string(), "Line 2: 16 + 3 is 19, not 21.");
/// # Ok::<(), sumsmith::BoardError>(())
/// ```
pub fn check(board: &Board, ruleset: &Ruleset, answer: &str) -> Verdict {
    Notation::Informal.read(board, ruleset, answer).verdict
}

/// Which ways of writing are understood.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    /// Whole numbers, signs and clear line ends: all that saves up to version 4 understood.
    Plain,
    /// Also decimals, separators, arrows, notes, linking words, and lines that run together.
    Informal,
}

/// The interpretation of a text that counts, with its verdict.
pub struct Answer<'a> {
    pub(super) tokenized: Tokenized<'a>,
    pub verdict: Verdict,
}

impl Notation {
    /// Finds a correct interpretation of `text`, or else the one that its writer most likely meant.
    pub fn read<'a>(self, board: &Board, ruleset: &Ruleset, text: &'a str) -> Answer<'a> {
        let judged = |tokenized| Answer { verdict: judge(board, ruleset, &tokenized), tokenized };
        let plain = judged(tokenize(text));
        let is_settled = plain.verdict.is_correct() || plain.is_one_expression();
        if self == Self::Plain || is_settled || is_too_long(text) {
            return plain;
        }
        let mut best: Option<Answer> = None;
        for tokenized in interpretations(board, text) {
            let answer = judged(tokenized);
            if answer.verdict.is_correct() {
                return answer;
            }
            if best.as_ref().is_none_or(|best| answer.soundness() > best.soundness()) {
                best = Some(answer);
            }
        }
        // Text that is nothing but words has no tokens, and plain notation names its first word.
        best.filter(|best| {
            !best.tokenized.tokens.is_empty() && (best.is_readable() || !plain.is_readable())
        })
        .unwrap_or(plain)
    }
}

impl Answer<'_> {
    fn is_readable(&self) -> bool {
        self.verdict.kind() != VerdictKind::Syntax
    }

    /// A writer more likely meant legal steps than a mistake, and a mistake than nonsense.
    fn soundness(&self) -> (bool, bool) {
        (self.is_readable(), self.verdict.expression().is_some())
    }

    fn is_one_expression(&self) -> bool {
        let tokens = &self.tokenized.tokens;
        let is_working = |symbol| matches!(symbol, Symbol::Equals | Symbol::Annotation);
        self.is_readable()
            && !tokens.iter().any(|token| is_working(token.symbol))
            && lines::split(tokens).len() == 1
    }
}
