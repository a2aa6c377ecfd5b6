//! Validating an input and judging an output, apart from any judge system's protocol.

use std::io::BufRead;

use super::Case;
pub use super::tokens::Fault;
use super::tokens::Tokens;

/// Reads an input that keeps to the exact layout and limits, and has an answer.
pub fn validate<C: Case>(input: &[u8]) -> Result<C, formats::Error> {
    let case = C::read(input)?;
    match case.answer() {
        Ok(_) => Ok(case),
        Err(reason) => {
            Err(formats::Error::new(format!("the contest promises an answer, but {reason}")))
        }
    }
}

/// Judges an output on its own merits, and says why it is right.
pub fn check(case: &impl Case, mut output: impl BufRead) -> Result<String, Fault> {
    case.check(&mut Tokens(&mut output))
}

/// Reads a test, whose jury's answer is judged as strictly as a contestant's. A chain that some
/// contestant could beat is therefore refused, whether or not this one does.
pub fn read_test<C: Case>(input: &[u8], answer: impl BufRead) -> anyhow::Result<C> {
    let case = validate(input).map_err(|error| anyhow::anyhow!("the input is invalid: {error}"))?;
    check(&case, answer).map_err(|fault| anyhow::anyhow!("the jury's answer is bad: {fault}"))?;
    Ok(case)
}
