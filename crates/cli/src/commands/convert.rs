//! `convert` writes a crossword in another format, or lays it out for printing.

use anyhow::Result;
use jobs::Format;
use jobs::xword::Publication;
use jobs::xword::convert::{Settings, convert};

use super::Command;
use crate::output::{Destination, Output};
use crate::results::{unknown_search_json, write_failure};
use crate::run::{Limits, PuzzleOutputs, Run};
use crate::sources::CrosswordFiles;
use crate::status::Status;

pub(crate) struct Convert {
    pub(crate) crossword: CrosswordFiles,
    pub(crate) shows_answers: bool,
    pub(crate) destination: Destination,
    pub(crate) limits: Limits,
}

impl Command for Convert {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn output_if_abandoned(&self) -> Vec<u8> {
        unknown_search_json(&self.destination)
    }

    fn execute(&self, run: &Run) -> Result<Status> {
        let source = self.crossword.read(run)?;
        let document = source.document(run)?;
        let format = self.destination.format_or(Format::GRID);
        let outputs = run.open_with_key(&self.destination, format, default_key_format(format))?;

        let key_format = outputs.key.as_ref().map(Output::format);
        let uses_answers = self.destination.setup.gives_answers_away() && format.is_drawn();
        let settings =
            Settings { format, shows_answers: self.shows_answers, key_format, uses_answers };
        let publication = convert(document, &source.input.name, &settings, &run.budget(), run);
        publish(run, outputs, publication)
    }
}

/// The plain text that goes with a puzzle's format as its answer.
pub(super) fn default_key_format(puzzle_format: Format) -> Format {
    if puzzle_format == Format::CONTEST { Format::ENTRIES } else { Format::GRID }
}

pub(super) fn publish(
    run: &Run,
    outputs: PuzzleOutputs,
    made: jobs::Result<Publication>,
) -> Result<Status> {
    let publication = match made {
        Ok(publication) => publication,
        Err(error) => return write_failure(run, outputs.puzzle, error),
    };
    run.publish_best_so_far(
        outputs,
        publication.unsolved.as_ref(),
        |options| publication.puzzle(options, &run.budget()),
        |options| publication.key(options, &run.budget()),
    )
}
