//! `design` places blocks around theme entries, in patterns that are proved to fill.

use std::path::PathBuf;

use anyhow::Result;
use core_xword::design::DesignRequest;
use jobs::dictionary::Words;
use jobs::phrases::Phrases;
use jobs::xword::design::{design, read_theme, theme_answers, theme_phrases};
use jobs::xword::drafting::{RuleChoices, SearchRecord};
use jobs::xword::theme_choice::Candidates;
use jobs::xword::{Size, load};
use jobs::{Credits, Format, Summary, Wanted};

use super::Command;
use crate::output::{Destination, Output};
use crate::results::{GridWriter, note_unshown_credits, unknown_search_json};
use crate::run::{Limits, Run};
use crate::sources::{CrosswordFiles, DictionaryFiles};
use crate::status::Status;

pub(crate) struct Design {
    pub(crate) draft: DraftSource,
    pub(crate) credits: Credits,
    /// The theme entries as they were typed.
    pub(crate) theme: String,
    /// A list to choose the theme from, and how many of its entries to choose.
    pub(crate) candidates: Option<PathBuf>,
    pub(crate) theme_size: usize,
    /// The entries that may go anywhere, as they were typed.
    pub(crate) include: String,
    pub(crate) max_threes: Option<usize>,
    pub(crate) dictionary: DictionaryFiles,
    pub(crate) rules: RuleChoices,
    pub(crate) max_blocks: Option<usize>,
    /// How many patterns are wanted.
    pub(crate) count: usize,
    pub(crate) seed: u64,
    pub(crate) destination: Destination,
    pub(crate) limits: Limits,
}

/// The grid that a design starts from.
pub(crate) enum DraftSource {
    Blank(Size),
    File(Box<CrosswordFiles>),
}

impl Command for Design {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn output_if_abandoned(&self) -> Vec<u8> {
        unknown_search_json(&self.destination)
    }

    fn execute(&self, run: &Run) -> Result<Status> {
        let format = self.destination.format_or(Format::GRID);
        note_unshown_credits(run, &self.credits, format);
        let spelling = self.dictionary.spelling;
        let mut draft = match &self.draft {
            DraftSource::Blank(size) => load::blank(*size, spelling)?,
            DraftSource::File(files) => files.read(run)?.draft(run)?,
        };
        self.credits.apply(&mut draft);
        let mut lists = self.dictionary.read(run)?;
        let candidates =
            run.read_if_named(self.candidates.as_deref(), "a list of theme entries")?;
        let candidates = candidates
            .map(|list| Candidates::read(&list, self.theme_size, spelling, run))
            .transpose()?;

        let mut request = DesignRequest::new(draft.grid().clone());
        request.theme = read_theme(&self.theme, spelling)?;
        request.include = read_theme(&self.include, spelling)?;
        request.rules = self.rules.for_draft(&draft);
        request.max_blocks = self.max_blocks;
        request.max_threes = self.max_threes;
        request.count = self.count;
        lists.style = request.rules.style;

        let outputs = run.open_with_key(&self.destination, format, Format::GRID)?;
        let has_theme =
            !request.theme.is_empty() || !request.include.is_empty() || candidates.is_some();
        if format == Format::GRID && outputs.puzzle.is_file() && has_theme {
            run.note("not kept in grid: which entries are the theme; xd and ipuz keep that");
        }
        let writer_for = |out| GridWriter::new(run, out, &draft, Wanted::One);
        let pattern_writer = writer_for(outputs.puzzle)?;
        let key_writer = outputs.key.map(writer_for).transpose()?;

        let words = Words::load(lists, run)?;
        let designs = design(&request, candidates.as_ref(), &words, self.seed, &run.budget(), run)?;

        let mut record = SearchRecord {
            theme: theme_answers(&[designs.theme, request.include].concat()),
            rules: Some(request.rules),
            phrases: Phrases::clone(&words.phrases),
        };
        if let Some(candidates) = &candidates {
            record.phrases.extend(&candidates.phrases);
        }
        record
            .phrases
            .extend(&theme_phrases(&format!("{},{}", self.theme, self.include), spelling));
        let mut pattern_writer = pattern_writer.recording(Some(&record));
        let key_writer = key_writer.map(|writer| writer.recording(Some(&record)));

        let mut written = Vec::new();
        if let Some(mut key_writer) = key_writer
            && !designs.found.is_empty()
        {
            key_writer.write_all(designs.found.iter().map(|design| &design.fill));
            let (key, _) = key_writer.close(&Summary::default())?;
            written.push(key);
        }
        pattern_writer.write_all(designs.found.iter().map(|design| &design.pattern));
        let summary = Summary { unsolved: designs.unsolved, ..Summary::default() };
        let (patterns, status) = pattern_writer.close(&summary)?;
        written.push(patterns);
        Output::finish_all(written, status)
    }
}
