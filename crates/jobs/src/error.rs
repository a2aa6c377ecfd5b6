//! Why a job has no result.

use crate::{InputError, Message, Remedy, Unsolved};

/// What a job returns.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a job has no result.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// An input cannot be read.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The result cannot be written in the format that was asked for.
    #[error(transparent)]
    Output(#[from] formats::Error),
    /// The request contradicts itself, or goes past a limit.
    #[error("{0}")]
    Refused(Message),
    /// The request is sound, but its search found nothing.
    #[error(transparent)]
    Unsolved(#[from] Unsolved),
}

impl Error {
    /// Refuses a request.
    pub fn refused(reason: impl ToString) -> Self {
        Self::Refused(reason.to_string().into())
    }

    /// Refuses a request, and says what the user can do about it.
    pub(crate) fn refused_with(reason: impl ToString, remedy: Remedy) -> Self {
        Self::Refused(Message::with_remedy(reason.to_string(), remedy))
    }
}

impl From<core_xword::SizeError> for Error {
    fn from(error: core_xword::SizeError) -> Self {
        Self::refused(error)
    }
}

impl From<core_xword::fill::TooManyLetters> for Error {
    fn from(error: core_xword::fill::TooManyLetters) -> Self {
        Self::refused_with(error, Remedy::FoldAccents)
    }
}
