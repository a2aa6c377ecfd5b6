//! `clues` shows the definitions of an answer, and the clues that it has had.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use formats::printable;
use formats::xword::ReadOptions;
use jobs::Format;
use jobs::clue_help::ClueHelp;

use super::Command;
use crate::earlier_clues;
use crate::output::{Destination, ignore_closed_pipe};
use crate::results::json;
use crate::run::Run;
use crate::status::Status;

pub(crate) struct ShowClues {
    pub(crate) answer: String,
    /// The tables, puzzles and folders that have earlier clues.
    pub(crate) paths: Vec<PathBuf>,
    pub(crate) options: ReadOptions,
    pub(crate) limit: usize,
    pub(crate) destination: Destination,
}

impl Command for ShowClues {
    fn execute(&self, run: &Run) -> Result<Status> {
        let mut out = run.open(&self.destination, self.destination.format_or(Format::Text))?;
        let archive = earlier_clues::read(&self.paths, &self.options, run)?;

        let mut help = ClueHelp::new(&self.answer, &archive);
        help.definitions.truncate(self.limit);
        help.clues.truncate(self.limit);

        let bytes =
            if out.format() == Format::Json { json::to_bytes(&help) } else { text(&help).into() };
        ignore_closed_pipe(out.write_all(&bytes))?;
        if help.is_empty() {
            run.note(&format!("{} has no definition and no earlier clue", self.answer));
        }
        out.finish(if help.is_empty() { Status::No } else { Status::Yes })
    }
}

fn text(help: &ClueHelp) -> String {
    let mut text = String::new();
    for (heading, lines) in
        [("Definitions", help.definition_lines()), ("Earlier clues", help.clue_lines())]
    {
        if !lines.is_empty() {
            text += &format!("{heading}\n");
            text.extend(lines.iter().map(|line| format!("  {}\n", printable(line))));
        }
    }
    text
}
