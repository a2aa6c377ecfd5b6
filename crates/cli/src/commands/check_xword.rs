//! `check xword` judges an answer to a fill-in, or an attempt at one, or the fill-in itself.

use std::path::PathBuf;

use anyhow::Result;
use jobs::Format;
use jobs::xword::check::{judge_answer, judge_attempt, judge_puzzle};
use jobs::xword::progress::Attempt;
use jobs::xword::render;

use super::Command;
use crate::output::Destination;
use crate::results::verdict;
use crate::run::{Limits, Run};
use crate::sources::CrosswordFiles;
use crate::status::Status;

pub(crate) struct CheckXword {
    pub(crate) puzzle: CrosswordFiles,
    /// The file with a whole answer.
    pub(crate) answer: Option<PathBuf>,
    /// The file with a partly filled grid. There is never both this and an answer.
    pub(crate) attempt: Option<PathBuf>,
    pub(crate) destination: Destination,
    pub(crate) limits: Limits,
}

impl Command for CheckXword {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn output_if_abandoned(&self) -> Vec<u8> {
        verdict::unknown_json(&self.destination)
    }

    fn execute(&self, run: &Run) -> Result<Status> {
        let source = self.puzzle.read(run)?;
        let answer = run.read_if_named(self.answer.as_deref(), "an answer")?;
        let attempt = run.read_if_named(self.attempt.as_deref(), "a partly filled grid")?;
        // With nothing to judge but the puzzle, the question is about its words as a fill-in.
        let judges_puzzle = answer.is_none() && attempt.is_none();
        let puzzle = if judges_puzzle { source.fill_in(run)? } else { source.puzzle(run)? };
        let format = self.destination.format_or(Format::Text);
        let out = run.open(&self.destination, format)?;

        let mut judgement = if let Some(answer) = answer {
            judge_answer(&puzzle, &answer, &source.options, run)?
        } else if let Some(attempt) = attempt {
            let attempt = Attempt::read(&puzzle, &attempt, &source.options, run)?;
            judge_attempt(&puzzle, &attempt, &run.budget())
        } else {
            judge_puzzle(&puzzle, &run.budget())
        };

        if format == Format::Text {
            judgement.verdict.details.splice(..0, judgement.comparison.iter().cloned());
        }
        if format == Format::Json && judgement.verdict.solutions.is_some() {
            render::mention_bars(format, &judgement.shown, run);
        }
        verdict::write(run, out, &judgement.verdict, |options| match format {
            Format::Html => {
                jobs::xword::play::page(puzzle.for_solution(), options.setup, &run.budget(), run)
            }
            _ => judgement.draw(&puzzle, options),
        })
    }
}
