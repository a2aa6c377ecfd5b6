//! `solve xword` finds, lists or counts the solutions of a fill-in.

use std::path::{Path, PathBuf};

use anyhow::Result;
use formats::xword::Layout;
use jobs::xword::Puzzle;
use jobs::xword::progress::Attempt;
use jobs::xword::solve::solve;
use jobs::{Format, Wanted};

use super::Command;
use crate::output::Destination;
use crate::results::{GridWriter, note_unshown_credits, unknown_search_json};
use crate::run::{Limits, Run};
use crate::sources::CrosswordFiles;
use crate::status::Status;

pub(crate) struct SolveXword {
    pub(crate) puzzle: CrosswordFiles,
    /// The file with what the user has written in so far.
    pub(crate) attempt: Option<PathBuf>,
    pub(crate) wanted: Wanted,
    pub(crate) destination: Destination,
    pub(crate) limits: Limits,
}

impl Command for SolveXword {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn output_if_abandoned(&self) -> Vec<u8> {
        unknown_search_json(&self.destination)
    }

    fn execute(&self, run: &Run) -> Result<Status> {
        let (puzzle, attempt) =
            load_with_attempt(run, &self.puzzle, self.attempt.as_deref(), self.wanted)?;
        let is_contest_input = puzzle.document.layout() == Layout::Contest;
        let format = self.destination.format_or(if is_contest_input {
            Format::ENTRIES
        } else {
            Format::GRID
        });
        note_unshown_credits(run, &self.puzzle.credits, format);

        let out = run.open(&self.destination, format)?;
        let mut writer = GridWriter::new(run, out, puzzle.for_solution(), self.wanted)?;
        let budget =
            if self.wanted == Wanted::One { run.budget_for_brief_search() } else { run.budget() };
        let summary =
            solve(&puzzle, attempt.as_ref(), self.wanted, &budget, |grid| writer.write(grid));
        writer.finish(&summary)
    }
}

/// Loads a puzzle, and the user's attempt at it if they have named one.
pub(super) fn load_with_attempt(
    run: &Run,
    files: &CrosswordFiles,
    attempt: Option<&Path>,
    wanted: Wanted,
) -> Result<(Puzzle, Option<Attempt>)> {
    let source = files.read(run)?;
    let attempt_input = run.read_if_named(attempt, "a partly filled grid")?;

    // Asking for several solutions is a question about the words, whatever the clues say.
    let puzzle = if wanted == Wanted::One { source.puzzle(run)? } else { source.fill_in(run)? };
    let attempt = match attempt_input {
        Some(input) => Some(Attempt::read(&puzzle, &input, &source.options, run)?),
        None => None,
    };
    Ok((puzzle, attempt))
}
