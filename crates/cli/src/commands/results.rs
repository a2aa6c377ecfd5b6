//! Writing what a search finds as it goes, and then how it ended.

use std::io::Write;
use std::ops::ControlFlow;

use anyhow::Result;
use formats::json::Object;
use jobs::{Conclusion, Format, Medium, Summary};
use serde::Serialize;

use super::json::{object, write_fields};
use crate::args::common::{Destination, Effort};
use crate::output::Output;
use crate::status::Status;
use crate::watch::Watch;

pub(super) struct Results<'a> {
    pub(super) out: Output,
    watch: &'a Watch,
    json: Object,
    /// The name of JSON's list of solutions, until it is opened.
    pub(super) list: Option<&'static str>,
    /// What ended a search from within its visitor.
    failure: Option<anyhow::Error>,
}

/// The last fields of a search's JSON.
#[derive(Default, Serialize)]
struct Ending<'a> {
    count: Option<&'a str>,
    mean_score: Option<f64>,
    lowest_score: Option<i32>,
    slots: Option<Vec<String>>,
    reason: Option<&'a str>,
    status: &'a str,
}

/// Starts the clock for a search.
pub(super) fn watch(effort: &Effort, destination: &Destination) -> Watch {
    let unknown = || object(Ending { status: "unknown", ..Ending::default() });
    Watch::start(effort, destination.prints_json().then(unknown).unwrap_or_default())
}

impl<'a> Results<'a> {
    pub(super) fn new(out: Output, watch: &'a Watch) -> Self {
        Self { out, watch, json: Object::default(), list: None, failure: None }
    }

    /// Writes fields that only JSON has. Breaks if writing has failed.
    pub(super) fn fields(&mut self, fields: impl Serialize) -> ControlFlow<()> {
        if self.out.format() != Format::Json {
            return ControlFlow::Continue(());
        }
        let written = write_fields(&mut self.json, &mut self.out, fields);
        self.unless_failed(written.map_err(Into::into))
    }

    /// Lets `write` write a solution. Breaks if writing has failed.
    #[inline]
    pub(super) fn add(
        &mut self,
        write: impl FnOnce(&mut Output, &mut Object) -> Result<()>,
    ) -> ControlFlow<()> {
        let (watch, is_on_screen) = (self.watch, self.out.is_terminal());
        watch.claim_ending();
        let add = || {
            self.open_list()?;
            if self.out.results() > 0 && !matches!(self.out.format(), Format::Json | Format::Words)
            {
                self.out.write_all(b"\n")?;
            }
            write(&mut self.out, &mut self.json)?;
            Ok(self.out.end_result()?)
        };
        let written = if is_on_screen { watch.bar().aside(add) } else { add() };
        self.unless_failed(written)
    }

    fn unless_failed(&mut self, written: Result<()>) -> ControlFlow<()> {
        let Err(error) = written else { return ControlFlow::Continue(()) };
        self.failure = Some(error);
        ControlFlow::Break(())
    }

    fn open_list(&mut self) -> Result<()> {
        if let Some(name) = self.list.take().filter(|_| self.out.format() == Format::Json) {
            self.json.list(&mut self.out, name)?;
        }
        Ok(())
    }

    pub(super) fn finish(self, summary: &Summary) -> Result<Status> {
        self.close(summary).and_then(|(out, status)| out.finish(status))
    }

    /// Writes how the search ended, and leaves the output to be finished.
    pub(super) fn close(mut self, summary: &Summary) -> Result<(Output, Status)> {
        self.failure.take().map_or(Ok(()), Err)?;
        let Summary { conclusion, count, scores, slots } = summary;
        let status = self.watch.conclude(conclusion);
        if self.out.format() == Format::Json {
            let ending = Ending {
                count: count.as_deref(),
                mean_score: scores.map(|scores| (scores.mean * 100.0).round() / 100.0),
                lowest_score: scores.map(|scores| scores.lowest),
                slots: slots.as_ref().map(|slots| slots.iter().map(ToString::to_string).collect()),
                reason: if let Conclusion::Impossible(why) = conclusion { Some(why) } else { None },
                status: match status {
                    Status::Yes => "solved",
                    Status::No => "impossible",
                    _ => "unknown",
                },
            };
            self.open_list()?;
            write_fields(&mut self.json, &mut self.out, ending)?;
            self.json.finish(&mut self.out)?;
        } else if let Some(count) = count {
            writeln!(self.out, "{count}")?;
        }
        Ok((self.out, status))
    }
}

/// Writes a puzzle and its key. The time limit holds until both have been rendered.
pub(super) fn publish(
    (out, key): (Output, Option<Output>),
    watch: &Watch,
    puzzle: impl FnOnce(Medium) -> Result<Vec<u8>>,
    answer: impl FnOnce(Medium) -> Result<Vec<u8>>,
) -> Result<Status> {
    let puzzle = puzzle(out.medium())?;
    let answer = key.as_ref().map(|key| answer(key.medium())).transpose()?;
    watch.claim_ending();
    Output::publish((out, puzzle), key.zip(answer)).map(|_| watch.conclude(&Conclusion::Solved))
}
