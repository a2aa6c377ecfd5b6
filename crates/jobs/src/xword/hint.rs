//! Finding the next entry to give away to someone who is stuck.

use core_xword::bank::{FillIn, Hint, Verdict};
use core_xword::{Budget, Grid, Slot};
use formats::xword::Document;

use super::progress::Attempt;
use super::{Puzzle, own_answers, reasons};
use crate::{Error, Result, Unsolved};

/// What a solver can do next.
pub enum NextStep {
    /// This entry can be written in.
    Entry(HintedEntry),
    /// The grid is finished, and right.
    Finished,
    /// There are several solutions, and they agree on no entry that is still open.
    Guess,
}

/// An entry that a hint gives away.
pub struct HintedEntry {
    /// Where it goes.
    pub slot: Slot,
    /// The word that goes there.
    pub word: String,
    /// Why it goes there.
    pub reason: String,
    /// Its clue, if the crossword has its own answers.
    pub clue: Option<String>,
}

fn own_entry(answers: &Document, slot: Slot, solution: &Grid) -> HintedEntry {
    let clue = answers.written_clue(&slot).map(str::to_owned);
    let reason = match &clue {
        Some(clue) => format!("it answers the clue `{clue}`"),
        None => "it is the crossword's own answer, which has no clue".to_owned(),
    };
    HintedEntry { slot, word: solution.pattern(&slot), reason, clue }
}

/// Finds the next entry that a person could deduce, or else the next of a crossword's own answers.
///
/// # Errors
///
/// Fails with [`Error::Unsolved`] if the attempt is wrong, if the puzzle has no solution, or if the
/// budget runs out. Refuses a puzzle that is too large to deduce from.
pub fn hint(puzzle: &Puzzle, attempt: &Attempt, budget: &Budget) -> Result<NextStep> {
    let solution = attempt.solution(puzzle, budget)?;
    if let Some(answers) = &puzzle.own_answers {
        return Ok(match own_answers::next_entry(answers, &attempt.grid) {
            Some(slot) => NextStep::Entry(own_entry(answers, slot, &solution)),
            None => NextStep::Finished,
        });
    }
    if solution == attempt.grid {
        return Ok(NextStep::Finished);
    }
    let fill_in = FillIn::new(&attempt.grid, puzzle.words());
    if let Some(Hint { slot, word, reason, .. }) = fill_in.hint(&solution, budget) {
        return Ok(NextStep::Entry(HintedEntry { slot, word, reason, clue: None }));
    }

    // Find out why there is no hint.
    let outcome = fill_in.judge(budget);
    if budget.is_spent() {
        return Err(Unsolved::stopped().into());
    }
    match reasons::explain(&attempt.grid, outcome)? {
        Verdict::Ambiguous(..) => Ok(NextStep::Guess),
        Verdict::Unique(_) => {
            Err(Error::refused("this fill-in has too many words of one length for a hint"))
        }
    }
}
