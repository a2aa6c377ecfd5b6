//! Writing what `solve xword` or `fill` finds, and how its search ended.

use std::io::Write;
use std::ops::ControlFlow;

use anyhow::Result;
use core_xword::{Ending, Grid, Outcome, Slot};
use formats::json::{Object, Value};
use formats::xword::{self, Document, Layout, Sheet, grid_json, write_entries, write_grid};

use super::{reasons, render};
use crate::args::common::{Destination, Format, Quantity};
use crate::args::xword::SOLUTION_FORMATS;
use crate::commands::status_name;
use crate::output::Output;
use crate::watch::Watch;
use crate::{Status, report};

pub(super) struct Solutions<'a> {
    out: Output,
    format: Format,
    puzzle: &'a Document,
    limit: Option<u64>,
    json: Object,
    written: u64,
    /// What ended a search from within its visitor.
    failure: Option<anyhow::Error>,
}

impl<'a> Solutions<'a> {
    pub(super) fn open(
        destination: &Destination,
        quantity: &Quantity,
        plain: Format,
        puzzle: &'a Document,
    ) -> Result<Self> {
        let format = destination.chosen(SOLUTION_FORMATS)?.unwrap_or(plain);
        quantity.admit(format)?;
        if let Some(layout @ (Layout::Puz | Layout::Xd)) = render::layout(format) {
            // Better to learn now than after the search that the file cannot hold this grid.
            xword::write(puzzle, layout)?;
        }
        let (mut out, mut json) =
            (render::open(destination.output.as_deref(), format)?, Object::default());
        if format == Format::Json && !quantity.count {
            json.list(&mut out, "solutions")?;
        }
        Ok(Self { out, format, puzzle, limit: quantity.limit, json, written: 0, failure: None })
    }

    /// Writes a solution. Breaks when no more are wanted, or writing has failed.
    pub(super) fn add(&mut self, grid: &Grid, watch: &Watch) -> ControlFlow<()> {
        let written = if self.out.is_terminal() {
            watch.aside(|| self.write(grid))
        } else {
            self.write(grid)
        };
        self.failure = written.err();
        self.written += 1;
        let is_done = self.failure.is_some() || Some(self.written) == self.limit;
        if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn write(&mut self, grid: &Grid) -> Result<()> {
        let out = &mut self.out;
        if self.written > 0 && self.format != Format::Json {
            out.write_all(b"\n")?;
        }
        match self.format {
            Format::Json => self.json.item(out, &grid_json(grid, self.puzzle))?,
            Format::Grid => out.write_all(write_grid(grid).as_bytes())?,
            Format::Entries => out.write_all(write_entries(grid).as_bytes())?,
            format => render::answers(out, format, &self.puzzle.solved(grid.clone()))?,
        }
        Ok(out.end_result(true)?)
    }

    pub(super) fn count(&mut self, count: impl ToString, watch: &Watch) -> Result<()> {
        watch.clear();
        match self.format {
            Format::Json => self.field("count", count.to_string()),
            _ => Ok(writeln!(self.out, "{}", count.to_string())?),
        }
    }

    /// Writes a field that only JSON has.
    pub(super) fn field(&mut self, name: &str, value: impl Into<Value>) -> Result<()> {
        if self.format == Format::Json {
            self.json.field(&mut self.out, name, value)?;
        }
        Ok(())
    }

    pub(super) fn finish(mut self, ending: Ending, watch: &Watch) -> Result<Status> {
        watch.clear();
        self.failure.take().map_or(Ok(()), Err)?;
        let grid = self.puzzle.grid();
        let status = match ending {
            Outcome::Solved(()) if watch.is_interrupted() => Status::Interrupted,
            Outcome::Solved(()) => Status::Yes,
            Outcome::Impossible(obstacle) => {
                let reason = reasons::obstacle(grid, &obstacle);
                self.trouble(&reasons::blamed(grid, &obstacle))?;
                report::say("no solution", &reason);
                self.field("reason", reason)?;
                Status::No
            }
            Outcome::Stopped(hardest) => {
                self.trouble(&hardest)?;
                watch.stopped(&reasons::hardest(grid, &hardest))
            }
        };
        self.field("status", status_name(status))?;
        if self.format == Format::Json {
            self.json.finish(&mut self.out)?;
        }
        self.out.finish(status)
    }

    /// Shows the slots at fault, in the formats that can.
    fn trouble(&mut self, slots: &[Slot]) -> Result<()> {
        if self.format == Format::Picture && self.written == 0 && !slots.is_empty() {
            let sheet = Sheet::key(self.puzzle).marking(reasons::cells(slots));
            self.out.write_all(sheet.to_text(self.out.is_coloured()).as_bytes())?;
            self.out.flush()?;
        }
        self.field("slots", Value::from_iter(slots.iter().map(Slot::to_string)))
    }
}
