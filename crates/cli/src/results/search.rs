//! Writing a search's solutions as they are found, and then how the search ended.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::Result;
use formats::json::Object;
use jobs::{Cause, Format, Summary};
use serde::Serialize;

use super::json;
use crate::output::{Destination, Output};
use crate::remedy::message_text;
use crate::run::Run;
use crate::status::Status;

/// The last fields of a search's JSON.
#[derive(Default, Serialize)]
struct EndingFields<'a> {
    count: Option<&'a str>,
    mean_score: Option<f64>,
    lowest_score: Option<i32>,
    slots: Option<Vec<String>>,
    reason: Option<String>,
    status: &'static str,
}

/// What to print for a search that is abandoned. A program that asked for JSON always gets some.
pub(crate) fn unknown_search_json(destination: &Destination) -> Vec<u8> {
    if !destination.is_json_on_stdout() {
        return Vec::new();
    }
    let reason = Some(Cause::Stopped(None).to_string());
    json::to_bytes(EndingFields { reason, status: "unknown", ..EndingFields::default() })
}

/// Ends a command whose job has failed. If a search found nothing, JSON still says so, but a file
/// is never replaced by that news.
pub(crate) fn write_failure(run: &Run, out: Output, error: jobs::Error) -> Result<Status> {
    match error {
        jobs::Error::Unsolved(unsolved) if !out.is_file() => {
            SearchWriter::new(run, out).finish(&unsolved.into())
        }
        error => Err(error.into()),
    }
}

/// The output of one search.
///
/// A search's visitor cannot return an error, so the methods that write return [`ControlFlow`]. If
/// writing fails they break, and [`Self::finish`] returns the error.
pub(crate) struct SearchWriter<'r> {
    run: &'r Run,
    out: Output<'r>,
    json: Object,
    /// The name of the JSON list that the solutions go in, until that list has been opened.
    unopened_list: Option<&'static str>,
    error: Option<anyhow::Error>,
}

impl<'r> SearchWriter<'r> {
    pub(crate) fn new(run: &'r Run, out: Output<'r>) -> Self {
        Self { run, out, json: Object::default(), unopened_list: None, error: None }
    }

    pub(crate) fn output(&self) -> &Output<'r> {
        &self.out
    }

    /// Makes the JSON have a list with this name, even if no solution comes to go in it.
    pub(crate) fn use_json_list(&mut self, name: &'static str) {
        if self.out.format() == Format::Json {
            self.unopened_list = Some(name);
        }
    }

    /// Adds fields to the JSON. In any other format, this does nothing.
    pub(crate) fn write_json_fields(&mut self, fields: impl Serialize) -> ControlFlow<()> {
        if self.out.format() != Format::Json {
            return ControlFlow::Continue(());
        }
        let written = json::write_fields(&mut self.json, &mut self.out, fields);
        self.keep_error(written.map_err(Into::into))
    }

    /// Has `write` write one solution. It is given the output and, for JSON, the object.
    #[inline]
    pub(crate) fn write_solution(
        &mut self,
        write: impl FnOnce(&mut Output, &mut Object) -> Result<()>,
    ) -> ControlFlow<()> {
        let written = self.try_write_solution(write);
        self.keep_error(written)
    }

    #[inline]
    fn try_write_solution(
        &mut self,
        write: impl FnOnce(&mut Output, &mut Object) -> Result<()>,
    ) -> Result<()> {
        self.out.begin();
        self.open_json_list()?;
        let takes_several_lines = !matches!(self.out.format(), Format::Json | Format::Words);
        if takes_several_lines && self.out.result_count() > 0 {
            self.out.write_all(b"\n")?;
        }
        write(&mut self.out, &mut self.json)?;
        Ok(self.out.end_result()?)
    }

    fn keep_error(&mut self, written: Result<()>) -> ControlFlow<()> {
        match written {
            Ok(()) => ControlFlow::Continue(()),
            Err(error) => {
                self.error = Some(error);
                ControlFlow::Break(())
            }
        }
    }

    fn open_json_list(&mut self) -> io::Result<()> {
        match self.unopened_list.take() {
            Some(name) => self.json.list(&mut self.out, name),
            None => Ok(()),
        }
    }

    /// Writes how the search ended, and puts the output in place.
    pub(crate) fn finish(self, summary: &Summary) -> Result<Status> {
        let (out, status) = self.close(summary)?;
        out.finish(status)
    }

    /// Writes how the search ended, but leaves the output to be finished together with another.
    pub(crate) fn close(mut self, summary: &Summary) -> Result<(Output<'r>, Status)> {
        if let Some(error) = self.error.take() {
            return Err(error);
        }
        let status = self.run.conclude(summary.unsolved.as_ref());

        if self.out.format() == Format::Json {
            self.open_json_list()?;
            json::write_fields(&mut self.json, &mut self.out, EndingFields::new(summary, status))?;
            self.json.finish(&mut self.out)?;
        } else if let Some(count) = &summary.count {
            writeln!(self.out, "{count}")?;
        }
        Ok((self.out, status))
    }
}

impl<'a> EndingFields<'a> {
    fn new(summary: &'a Summary, status: Status) -> Self {
        let mut fields = Self {
            count: summary.count.as_deref(),
            status: match status {
                Status::Yes => "solved",
                Status::No => "impossible",
                _ => "unknown",
            },
            ..Self::default()
        };
        if let Some(scores) = summary.scores {
            fields.mean_score = Some((scores.mean * 100.0).round() / 100.0);
            fields.lowest_score = Some(scores.lowest);
        }
        if let Some(unsolved) = &summary.unsolved {
            if let Some(slots) = &unsolved.slots {
                fields.slots = Some(slots.iter().map(ToString::to_string).collect());
            }
            fields.reason = Some(match &unsolved.cause {
                Cause::Impossible(reason) => message_text(reason),
                stopped => stopped.to_string(),
            });
        }
        fields
    }
}
