//! The exit statuses.

/// How a run ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Yes = 0,
    /// Proved impossible, wrong or ambiguous.
    No = 1,
    BadInput = 2,
    OutOfTime = 3,
    Interrupted = 130,
}
