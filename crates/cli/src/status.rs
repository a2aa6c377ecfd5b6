//! The exit statuses.

/// How a run ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    /// The puzzle was solved or made, or the answer is right.
    Yes,
    /// The puzzle is proved impossible or ambiguous, or the answer is wrong.
    No,
    /// The arguments or an input could not be used, or an output could not be written.
    BadInput,
    /// The time limit came first.
    OutOfTime,
    /// The user pressed Ctrl-C.
    Interrupted,
    /// Another program's convention decides the code, as a judge system's does.
    Exact(u8),
}

impl Status {
    pub(crate) fn code(self) -> u8 {
        match self {
            Self::Yes => 0,
            Self::No => 1,
            Self::BadInput => 2,
            Self::OutOfTime => 3,
            Self::Interrupted => 130,
            Self::Exact(code) => code,
        }
    }

    /// Whether the run ended before its work was done.
    pub(crate) fn is_stopped(self) -> bool {
        matches!(self, Self::OutOfTime | Self::Interrupted)
    }
}
