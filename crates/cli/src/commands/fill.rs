//! `fill` fills a grid from a dictionary, or replaces some of its entries.

use std::ops::ControlFlow;
use std::time::Instant;

use anyhow::Result;
use core_xword::Grid;
use formats::xword::Document;
use jobs::dictionary::Words;
use jobs::phrases::Phrases;
use jobs::xword::drafting::{SearchRecord, knows_typed_letters};
use jobs::xword::entry::{self, ReplaceRequest};
use jobs::xword::fill::{FillProblem, FillRequest, FillRules, fill};
use jobs::{Format, Summary, Wanted};

use super::Command;
use crate::output::{Destination, Output};
use crate::results::{GridWriter, note_unshown_credits, unknown_search_json};
use crate::run::{Limits, Run};
use crate::sources::{CrosswordFiles, DictionaryFiles};
use crate::status::Status;

pub(crate) struct Fill {
    pub(crate) draft: CrosswordFiles,
    pub(crate) dictionary: DictionaryFiles,
    pub(crate) rules: FillRules,
    pub(crate) request: FillRequest,
    pub(crate) to_replace: Option<EntriesToReplace>,
    pub(crate) reports_timings: bool,
    pub(crate) destination: Destination,
    pub(crate) limits: Limits,
}

/// Two lists of entries as they were typed. Each entry is named by its slot or by its word.
pub(crate) struct EntriesToReplace {
    pub(crate) unwanted: String,
    pub(crate) kept: String,
    /// How many different ways are wanted.
    pub(crate) limit: usize,
}

impl Command for Fill {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn output_if_abandoned(&self) -> Vec<u8> {
        unknown_search_json(&self.destination)
    }

    fn execute(&self, run: &Run) -> Result<Status> {
        let format = self.destination.format_or(Format::GRID);
        note_unshown_credits(run, &self.draft.credits, format);
        let source = self.draft.read(run)?;
        let loading_began = Instant::now();
        let mut lists = self.dictionary.read(run)?;

        let draft = source.draft(run)?;
        let replace_request = self.replace_request(&draft)?;
        let outputs = run.open_with_key(&self.destination, format, Format::GRID)?;
        let writer_for = |out| GridWriter::new(run, out, &draft, self.request.wanted);
        let writer = writer_for(outputs.puzzle)?;
        let key_writer = outputs.key.map(writer_for).transpose()?;

        lists.style = draft.decisions().style;
        lists.ignores_familiarity = self.request.wanted != Wanted::One;
        lists.only_grid = Some(draft.grid().clone());
        let words = Words::load(lists, run)?;

        // If a finished grid does not say which letters were typed, a replacement cannot tell either.
        let record = (replace_request.is_none() || knows_typed_letters(&draft)).then(|| {
            SearchRecord { phrases: Phrases::clone(&words.phrases), ..SearchRecord::default() }
        });
        let mut writer = writer.recording(record.as_ref());
        let mut key_writer = key_writer.map(|writer| writer.recording(record.as_ref()));
        let write = |grid: &Grid| {
            if let Some(key_writer) = &mut key_writer {
                key_writer.write(grid)?;
            }
            writer.write(grid)
        };

        let search_began = Instant::now();
        let problem = FillProblem { grid: draft.grid(), words: &words, rules: self.rules };
        let summary = match replace_request {
            Some(request) => replace(run, problem, &request, write)?,
            None => {
                words.mention_excluded(draft.grid(), run);
                fill(problem, self.request, &run.budget(), run, write)?
            }
        };

        if self.reports_timings {
            let loading = (search_began - loading_began).as_secs_f64();
            let searching = search_began.elapsed().as_secs_f64();
            run.note(&format!("loaded in {loading:.4} s, searched for {searching:.4} s"));
        }
        let mut written = Vec::new();
        if let Some(key_writer) = key_writer.filter(GridWriter::has_written) {
            let (key, _) =
                key_writer.close(&Summary { scores: summary.scores, ..Summary::default() })?;
            written.push(key);
        }
        let (out, status) = writer.close(&summary)?;
        written.push(out);
        Output::finish_all(written, status)
    }
}

impl Fill {
    fn replace_request(&self, draft: &Document) -> Result<Option<ReplaceRequest>> {
        let Some(entries) = &self.to_replace else { return Ok(None) };
        let spelling = self.dictionary.spelling;
        let unwanted = entry::named_entries(draft.grid(), &entries.unwanted, spelling)?;
        let kept = entry::named_entries(draft.grid(), &entries.kept, spelling)?;
        let mut request = ReplaceRequest::new(draft, unwanted, kept);
        request.limit = entries.limit;
        Ok(Some(request))
    }
}

fn replace(
    run: &Run,
    problem: FillProblem,
    request: &ReplaceRequest,
    write: impl FnMut(&Grid) -> ControlFlow<()>,
) -> Result<Summary> {
    match entry::replace(problem, request, &run.budget(), run) {
        Ok(replacements) => {
            // If writing fails, closing the writer returns the error.
            let _ = replacements.grids.iter().try_for_each(write);
            Ok(Summary { scores: replacements.scores, ..Summary::default() })
        }
        Err(jobs::Error::Unsolved(unsolved)) => Ok(unsolved.into()),
        Err(error) => Err(error.into()),
    }
}
