//! Validating an input and judging an output. No judge system's protocol is known here.

use std::io::{self, BufRead};

use super::TestCase;
use super::tokens::Tokens;
use crate::{Error, Result};

/// What is wrong with an output. The text is one line of printable ASCII.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// It can be read as an answer, but is not a right one.
    #[error("{0}")]
    Wrong(String),
    /// It is not in the form of an answer, or stops short, or goes on after one.
    #[error("{0}")]
    Malformed(String),
}

impl Fault {
    /// The fault of an output that cannot be read at all.
    pub fn unreadable(error: &io::Error) -> Self {
        Self::Malformed(format!("the output cannot be read: {error}"))
    }

    pub(super) fn empty_output() -> Self {
        Self::Malformed("the output is empty".to_owned())
    }
}

/// Reads a contest input.
///
/// # Errors
///
/// Fails unless the input keeps to the exact layout and limits, and has an answer.
pub fn validate<C: TestCase>(input: &[u8]) -> Result<C, formats::Error> {
    let case = C::read(input)?;
    if let Err(reason) = case.answer() {
        return Err(formats::Error::new(format!("the contest promises an answer, but {reason}")));
    }
    Ok(case)
}

/// Judges an output without comparing it to the jury's, and says why it is right.
///
/// # Errors
///
/// If it is not right, the error says what is wrong with it.
pub fn check(case: &impl TestCase, mut output: impl BufRead) -> Result<String, Fault> {
    case.check(&mut Tokens::new(&mut output))
}

/// Reads a test's input, and checks the jury's answer to it as strictly as a contestant's.
///
/// # Errors
///
/// Fails if the input is invalid or the answer is wrong. So a jury's chain that some contestant
/// could beat is refused, whether or not anyone does.
pub fn read_test<C: TestCase>(input: &[u8], answer: impl BufRead) -> Result<C> {
    let case = validate(input)
        .map_err(|error| Error::refused(format!("the input is invalid: {error}")))?;
    check(&case, answer)
        .map_err(|fault| Error::refused(format!("the jury's answer is bad: {fault}")))?;
    Ok(case)
}
