//! How a crossword's solutions look in each format.

use std::io::Write;
use std::ops::ControlFlow;

use anyhow::Result;
use core_xword::Grid;
use formats::xword::{Document, grid_json, write_entries, write_grid};
use jobs::xword::render;
use jobs::{Format, Notes, Summary, Wanted};

use super::results::Results;
use crate::output::Output;
use crate::status::Status;
use crate::watch::Watch;

/// Each of endless solutions might have something new to remark on.
const MAX_NOTES: usize = 8;

pub(super) struct Grids<'a> {
    results: Results<'a>,
    watch: &'a Watch,
    puzzle: &'a Document,
    said: Notes,
}

impl<'a> Grids<'a> {
    pub(super) fn new(
        out: Output,
        watch: &'a Watch,
        puzzle: &'a Document,
        wanted: Wanted,
    ) -> Result<Self> {
        render::admit(out.format(), puzzle)?;
        let mut results = Results::new(out, watch);
        results.list = (!matches!(wanted, Wanted::Count(_))).then_some("solutions");
        Ok(Self { results, watch, puzzle, said: Notes::default() })
    }

    pub(super) fn write(&mut self, grid: &Grid) -> ControlFlow<()> {
        let mut notes = Notes::default();
        let flow = self.results.add(|out, json| {
            let bytes = match out.format() {
                // Plain text has no clues, so all that there is to note was noted of the first.
                Format::Grid if out.results() > 0 => write_grid(grid).into(),
                Format::Entries if out.results() > 0 => write_entries(grid).into(),
                format => {
                    let solved = render::solved(self.puzzle, grid.clone(), &mut notes);
                    if format == Format::Json {
                        render::mention_bars(format, grid, &mut notes);
                        return Ok(json.item(out, &grid_json(grid, &solved))?);
                    }
                    render::answers(out.medium(), &solved, &mut notes)?
                }
            };
            Ok(out.write_all(&bytes)?)
        });
        for note in notes.0 {
            if self.said.0.len() < MAX_NOTES && !self.said.0.contains(&note) {
                self.said.0.push(note.clone());
                self.watch.run(|notes| notes.0.push(note));
            }
        }
        flow
    }

    pub(super) fn finish(self, summary: &Summary) -> Result<Status> {
        self.close(summary).and_then(|(out, status)| out.finish(status))
    }

    /// Leaves the output to be finished. In place of a solution, a picture shows the slots at fault.
    pub(super) fn close(mut self, summary: &Summary) -> Result<(Output, Status)> {
        let (out, slots) = (&self.results.out, summary.slots.as_deref().unwrap_or_default());
        if out.format() == Format::Picture && out.results() == 0 && !slots.is_empty() {
            let picture = render::trouble(out.medium(), self.puzzle, slots)?;
            let _ = self.results.add(|out, _| Ok(out.write_all(&picture)?));
        }
        self.results.close(summary)
    }
}
