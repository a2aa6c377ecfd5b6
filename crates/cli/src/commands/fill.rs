//! `fill` fills a grid from a dictionary, or replaces some of its entries.

use std::time::Instant;

use anyhow::Result;
use formats::xword::Document;
use jobs::dictionary::Words;
use jobs::xword::drafting::{SearchRecord, knows_typed_letters};
use jobs::xword::entry::{self, ReplaceRequest};
use jobs::xword::fill::{FillProblem, FillRequest, FillRules, fill};
use jobs::{Format, Summary};

use super::Command;
use crate::output::Destination;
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
        let lists = self.dictionary.read(run)?;

        let draft = source.draft(run)?;
        let replace_request = self.replace_request(&draft)?;
        // If a finished grid does not say which letters were typed, a replacement cannot tell either.
        let record =
            (replace_request.is_none() || knows_typed_letters(&draft)).then(SearchRecord::default);
        let out = run.open(&self.destination, format)?;
        let mut writer =
            GridWriter::new(run, out, &draft, self.request.wanted)?.recording(record.as_ref());
        let words = Words::load(lists, run)?;

        let search_began = Instant::now();
        let problem = FillProblem { grid: draft.grid(), words: &words, rules: self.rules };
        let summary = match replace_request {
            Some(request) => replace(run, problem, &request, &mut writer)?,
            None => {
                words.mention_excluded(draft.grid(), run);
                fill(problem, self.request, &run.budget(), run, |grid| writer.write(grid))?
            }
        };

        if self.reports_timings {
            let loading = (search_began - loading_began).as_secs_f64();
            let searching = search_began.elapsed().as_secs_f64();
            run.note(&format!("loaded in {loading:.4} s, searched for {searching:.4} s"));
        }
        writer.finish(&summary)
    }
}

impl Fill {
    fn replace_request(&self, draft: &Document) -> Result<Option<ReplaceRequest>> {
        let Some(entries) = &self.to_replace else { return Ok(None) };
        let spelling = self.dictionary.spelling;
        let unwanted = entry::named_entries(draft.grid(), &entries.unwanted, spelling)?;
        let kept = entry::named_entries(draft.grid(), &entries.kept, spelling)?;
        Ok(Some(ReplaceRequest::new(draft, unwanted, kept)))
    }
}

fn replace(
    run: &Run,
    problem: FillProblem,
    request: &ReplaceRequest,
    writer: &mut GridWriter,
) -> Result<Summary> {
    match entry::replace(problem, request, &run.budget(), run) {
        Ok(replacement) => {
            writer.write_all([&replacement.grid]);
            Ok(Summary { scores: replacement.scores, ..Summary::default() })
        }
        Err(jobs::Error::Unsolved(unsolved)) => Ok(unsolved.into()),
        Err(error) => Err(error.into()),
    }
}
