//! How a crossword's solutions look in each format.

use std::io::Write;
use std::ops::ControlFlow;
use std::sync::Mutex;

use anyhow::Result;
use core_xword::Grid;
use formats::xword::{Document, grid_json, write_entries, write_grid};
use jobs::xword::drafting::SearchRecord;
use jobs::xword::{play, render};
use jobs::{Credits, Format, Note, Notes, Summary, Wanted};

use super::SearchWriter;
use crate::output::Output;
use crate::run::Run;
use crate::status::Status;

/// A list of solutions may be endless, and each one might bring a new note.
const MAX_NOTES: usize = 8;

pub(crate) struct GridWriter<'a> {
    writer: SearchWriter<'a>,
    puzzle: &'a Document,
    /// What to record in each grid, if the puzzle is a constructor's draft.
    record: Option<&'a SearchRecord>,
    notes: DistinctNotes<'a>,
}

impl<'a> GridWriter<'a> {
    /// Fails if the output's format could not hold a solution of this puzzle.
    pub(crate) fn new(
        run: &'a Run,
        out: Output<'a>,
        puzzle: &'a Document,
        wanted: Wanted,
    ) -> Result<Self> {
        render::check_writable(out.format(), puzzle)?;
        let mut writer = SearchWriter::new(run, out);
        if !matches!(wanted, Wanted::Count(_)) {
            writer.use_json_list("solutions");
        }
        let notes = DistinctNotes { run, shown: Mutex::default() };
        Ok(Self { writer, puzzle, record: None, notes })
    }

    /// Makes each file that is written remember the search that made it.
    pub(crate) fn recording(self, record: Option<&'a SearchRecord>) -> Self {
        Self { record, ..self }
    }

    pub(crate) fn has_written(&self) -> bool {
        self.writer.output().result_count() > 0
    }

    /// Writes one solution. Breaks if writing fails.
    pub(crate) fn write(&mut self, grid: &Grid) -> ControlFlow<()> {
        let notes = &self.notes;
        self.writer.write_solution(|out, json| {
            let is_first = out.result_count() == 0;
            match out.format() {
                // Plain text has no clues, so only the first solution can bring a note. The others
                // take a faster way.
                Format::GRID if !is_first => out.write_all(write_grid(grid).as_bytes())?,
                Format::ENTRIES if !is_first => out.write_all(write_entries(grid).as_bytes())?,
                Format::Json => {
                    let solved = render::solved(self.puzzle, grid.clone(), notes);
                    render::mention_bars(Format::Json, grid, notes);
                    json.item(out, &grid_json(grid, &solved))?;
                }
                Format::Html => {
                    let solved = render::solved(self.puzzle, grid.clone(), notes);
                    let played = if self.puzzle.words().is_some() { self.puzzle } else { &solved };
                    let page = play::page(played, out.options().setup, &notes.run.budget(), notes)?;
                    out.write_all(&page)?;
                }
                format => {
                    let mut solved = render::solved(self.puzzle, grid.clone(), notes);
                    if let Some(record) = self.record {
                        record.write_into(&mut solved, self.puzzle.grid(), format);
                    }
                    if format.layout().is_some_and(formats::xword::Layout::is_file) {
                        render::warn_of_stale_clues(&solved, notes);
                    }
                    out.write_all(&render::answers(out.options(), &solved, notes)?)?;
                }
            }
            Ok(())
        })
    }

    /// Writes the solutions in turn, until writing fails. [`Self::finish`] then returns the error.
    pub(crate) fn write_all<'g>(&mut self, grids: impl IntoIterator<Item = &'g Grid>) {
        let _ = grids.into_iter().try_for_each(|grid| self.write(grid));
    }

    /// Writes how the search ended, and puts the output in place.
    pub(crate) fn finish(self, summary: &Summary) -> Result<Status> {
        let (out, status) = self.close(summary)?;
        out.finish(status)
    }

    /// Writes how the search ended, but leaves the output to be finished together with another.
    pub(crate) fn close(mut self, summary: &Summary) -> Result<(Output<'a>, Status)> {
        // With no solution to show, a picture shows the slots that are at fault.
        let out = self.writer.output();
        if out.format() == Format::Picture
            && out.result_count() == 0
            && let Some(slots) =
                summary.unsolved.as_ref().and_then(|unsolved| unsolved.slots.as_ref())
            && !slots.is_empty()
        {
            let picture = render::draw_marked(out.options(), self.puzzle, slots)?;
            let _ = self.writer.write_solution(|out, _| Ok(out.write_all(&picture)?));
        }
        self.writer.close(summary)
    }
}

/// Tells the user if a solution's format has no place for the credits that they gave.
pub(crate) fn note_unshown_credits(run: &Run, credits: &Credits, format: Format) {
    let is_plain = matches!(format, Format::GRID | Format::ENTRIES | Format::Json);
    if is_plain && !credits.is_empty() {
        run.note(&format!("{format} does not show --title, --author or --copyright"));
    }
}

/// Passes notes on to the run, but each one only once, and no more than [`MAX_NOTES`] in all.
struct DistinctNotes<'r> {
    run: &'r Run,
    shown: Mutex<Vec<Note>>,
}

impl Notes for DistinctNotes<'_> {
    fn add(&self, note: Note) {
        let mut shown = self.shown.lock().expect("showing a note does not panic");
        if shown.len() < MAX_NOTES && !shown.contains(&note) {
            shown.push(note.clone());
            self.run.add(note);
        }
    }
}
