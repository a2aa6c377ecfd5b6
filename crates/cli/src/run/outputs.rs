//! How a run opens its outputs, and puts them in place at the end.

use std::io::Write;

use anyhow::{Result, bail};
use jobs::{Format, RenderOptions};

use super::Run;
use crate::output::{Destination, Output, ignore_closed_pipe};
use crate::status::Status;

/// The outputs for a puzzle and, if one was asked for, its answer key.
pub(crate) struct PuzzleOutputs<'r> {
    pub(crate) puzzle: Output<'r>,
    pub(crate) key: Option<Output<'r>>,
}

impl Run {
    /// Opens the one output of a command. Do this before a long search, so that none is wasted.
    pub(crate) fn open(&self, destination: &Destination, format: Format) -> Result<Output<'_>> {
        self.note_unused_page_options(destination, &[format]);
        Output::open(self, destination, format)
    }

    /// Opens the outputs for a puzzle and its key. A key whose file does not show what format it
    /// should have gets `default_key_format`.
    pub(crate) fn open_with_key(
        &self,
        destination: &Destination,
        format: Format,
        default_key_format: Format,
    ) -> Result<PuzzleOutputs<'_>> {
        let Some(key_destination) = &destination.key else {
            return Ok(PuzzleOutputs { puzzle: self.open(destination, format)?, key: None });
        };
        if destination.is_same_file_as(key_destination)? {
            let other = if destination.path.is_some() { "--output" } else { "standard output" };
            bail!("--key and {other} name the same file; give the key its own");
        }

        let key_format = key_destination.format_or(default_key_format);
        self.note_unused_page_options(destination, &[format, key_format]);
        let key = Output::open(self, key_destination, key_format)?;
        Ok(PuzzleOutputs { puzzle: Output::open(self, destination, format)?, key: Some(key) })
    }

    /// `formats` are those of the main output and of any key.
    pub(crate) fn note_unused_page_options(&self, destination: &Destination, formats: &[Format]) {
        for option in &destination.page_options {
            if !formats.iter().copied().any(option.applies_to) {
                self.note(&format!("{} has no effect on the format {}", option.flag, formats[0]));
            }
        }
    }

    /// Renders a puzzle and its key, and writes both or neither.
    pub(crate) fn publish(
        &self,
        outputs: PuzzleOutputs,
        render_puzzle: impl FnOnce(RenderOptions) -> jobs::Result<Vec<u8>>,
        render_key: impl FnOnce(RenderOptions) -> jobs::Result<Vec<u8>>,
    ) -> Result<Status> {
        self.publish_best_so_far(outputs, None, render_puzzle, render_key)
    }

    /// The same, for a puzzle whose search may have been stopped for the reason `unsolved`.
    pub(crate) fn publish_best_so_far(
        &self,
        outputs: PuzzleOutputs,
        unsolved: Option<&jobs::Unsolved>,
        render_puzzle: impl FnOnce(RenderOptions) -> jobs::Result<Vec<u8>>,
        render_key: impl FnOnce(RenderOptions) -> jobs::Result<Vec<u8>>,
    ) -> Result<Status> {
        self.state.progress.close();
        let stopped_status = unsolved.map(|unsolved| self.conclude(Some(unsolved)));
        let puzzle_bytes = render_puzzle(outputs.puzzle.options())?;
        let mut rendered = Vec::new();
        if let Some(key) = outputs.key {
            let key_bytes = render_key(key.options())?;
            rendered.push((key, key_bytes));
        }
        rendered.push((outputs.puzzle, puzzle_bytes));

        // What goes to a stream cannot be taken back, so it is written after the files.
        rendered.sort_by_key(|(output, _)| !output.is_file());
        for (output, bytes) in &mut rendered {
            ignore_closed_pipe(output.write_all(bytes).and_then(|()| output.flush()))?;
        }
        let outputs = rendered.into_iter().map(|(output, _)| output);
        Output::finish_all(outputs, stopped_status.unwrap_or(Status::Yes))?;
        Ok(stopped_status.unwrap_or_else(|| self.conclude(None)))
    }

    /// An [`Output`] calls this before its first result. From then on, the watchdog leaves it to the
    /// command to end the run.
    pub(crate) fn begin_results(&self) {
        self.watchdog.disarm();
    }

    /// Says that the search is over and its one result is about to be written. The progress bar
    /// goes, and the watchdog leaves it to the command to end the run.
    pub(crate) fn end_search(&self) {
        self.watchdog.disarm();
        self.state.progress.close();
    }

    /// Runs `write`, which writes to the terminal, with the progress bar out of the way.
    pub(crate) fn without_progress_bar<T>(&self, write: impl FnOnce() -> T) -> T {
        self.state.progress.while_hidden(write)
    }

    /// Runs `wait`, which may wait for another program. The time limit counts from when it ends.
    pub(crate) fn off_the_clock<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.state.clock.restart_after(wait)
    }
}
