//! The exit codes.

/// How a command ended. The value is the exit code.
#[derive(Clone, Copy)]
pub enum Outcome {
    Yes = 0,
    /// The command worked, and its answer is "no": a board is unsolvable, or an answer is wrong.
    No = 1,
    /// Bad input, or a failed build.
    Failed = 2,
}

impl From<bool> for Outcome {
    fn from(is_yes: bool) -> Self {
        if is_yes { Self::Yes } else { Self::No }
    }
}
