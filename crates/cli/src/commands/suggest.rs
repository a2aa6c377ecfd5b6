//! `fill --suggest` lists the words for one slot that leave the grid fillable.

use std::io::Write;

use anyhow::Result;
use core_xword::fill::Suggestion;
use formats::printable;
use jobs::dictionary::Words;
use jobs::xword::entry::{named_slot, suggest};
use jobs::xword::fill::{FillProblem, FillRules};
use jobs::{Format, Summary};
use serde_json::{Value, json};

use super::Command;
use crate::output::Destination;
use crate::results::{SearchWriter, note_unshown_credits, unknown_search_json};
use crate::run::{Limits, Run};
use crate::sources::{CrosswordFiles, DictionaryFiles};
use crate::status::Status;

pub(crate) struct Suggest {
    pub(crate) draft: CrosswordFiles,
    pub(crate) dictionary: DictionaryFiles,
    pub(crate) rules: FillRules,
    /// The slot's name as it was typed, such as `17A`.
    pub(crate) slot: String,
    pub(crate) limit: Option<usize>,
    pub(crate) destination: Destination,
    pub(crate) limits: Limits,
}

impl Command for Suggest {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn output_if_abandoned(&self) -> Vec<u8> {
        unknown_search_json(&self.destination)
    }

    fn execute(&self, run: &Run) -> Result<Status> {
        note_unshown_credits(run, &self.draft.credits, self.destination.format_or(Format::GRID));
        let source = self.draft.read(run)?;
        let mut lists = self.dictionary.read(run)?;

        let draft = source.draft(run)?;
        lists.style = draft.decisions().style;
        let slot = named_slot(draft.grid(), &self.slot)?;
        let is_json = self.destination.format == Some(Format::Json);
        let out =
            run.open(&self.destination, if is_json { Format::Json } else { Format::Words })?;
        let words = Words::load(lists, run)?;

        let problem = FillProblem { grid: draft.grid(), words: &words, rules: self.rules };
        let found = suggest(problem, &slot, self.limit, &run.budget(), run)?;

        // If writing fails, `finish` returns the error.
        let mut writer = SearchWriter::new(run, out);
        let _ = if is_json {
            writer.write_json_fields(json!({
                "slot": slot.to_string(),
                "suggestions": words_json(&found.proved),
                "undecided": words_json(&found.undecided),
            }))
        } else {
            found.proved.iter().try_for_each(|Suggestion { word, score, .. }| {
                writer.write_solution(|out, _| Ok(writeln!(out, "{};{score}", printable(word))?))
            })
        };
        writer.finish(&Summary { unsolved: found.unsolved, ..Summary::default() })
    }
}

fn words_json(words: &[Suggestion]) -> Value {
    words
        .iter()
        .map(|Suggestion { word, score, .. }| json!({ "word": word, "score": score }))
        .collect()
}
