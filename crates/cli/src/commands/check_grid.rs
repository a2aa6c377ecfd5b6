//! `check grid` reports on a constructor's grid, as an editor would.

use std::io::Write;

use anyhow::Result;
use formats::printable;
use jobs::Format;
use jobs::dictionary::Words;
use jobs::verdict::VerdictKind;
use jobs::xword::drafting::RuleChoices;
use jobs::xword::play;
use jobs::xword::review::review;

use super::Command;
use crate::output::Destination;
use crate::results::{json, verdict};
use crate::run::{Limits, Run};
use crate::sources::{CrosswordFiles, DictionaryFiles};
use crate::status::Status;

pub(crate) struct CheckGrid {
    pub(crate) grid: CrosswordFiles,
    pub(crate) dictionary: DictionaryFiles,
    pub(crate) rules: RuleChoices,
    pub(crate) destination: Destination,
    pub(crate) limits: Limits,
}

impl Command for CheckGrid {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn output_if_abandoned(&self) -> Vec<u8> {
        verdict::unknown_json(&self.destination)
    }

    fn execute(&self, run: &Run) -> Result<Status> {
        let source = self.grid.read(run)?;
        let mut lists = self.dictionary.read(run)?;
        let document = source.draft(run)?;
        let format = self.destination.format_or(Format::Text);
        let mut out = run.open(&self.destination, format)?;

        let rules = self.rules.for_draft(&document);
        lists.style = rules.style;
        let words = Words::load(lists, run)?;
        let report = review(&document, &rules, &words.lexicon, self.dictionary.spelling);

        run.end_search();
        if format.is_drawn() {
            out.write_all(&report.draw(&document, out.options())?)?;
        } else if format == Format::Html {
            let page = play::page(&document, out.options().setup, &run.budget(), run)?;
            out.write_all(&page)?;
        }
        if format == Format::Json {
            out.write_all(&json::to_bytes(&report))?;
        } else if format.has_pages() || format == Format::Html {
            let problems = report.problems.iter().map(|problem| &problem.message);
            verdict::say_beside_page(run, report.verdict, &report.message, problems);
        } else {
            writeln!(out, "{}: {}", report.verdict, report.message)?;
            for line in report.lines() {
                writeln!(out, "{}", printable(&line))?;
            }
        }
        out.finish(if report.verdict == VerdictKind::Right { Status::Yes } else { Status::No })
    }
}
