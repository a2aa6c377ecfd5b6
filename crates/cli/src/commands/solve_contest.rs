//! `solve boxed` and `solve xword` with no options, which is how a contest runs them.
//!
//! Such a run is over in a millisecond or two, so what it saves here is a large part of its time. It
//! gives the same result as [`SolveBoxed`] or [`SolveXword`] would.

use std::fs::File;
use std::io::Seek;
use std::path::PathBuf;

use anyhow::Result;
use formats::boxed::write_chain;
use jobs::boxed::contest_file;
use jobs::{Format, Input, Wanted};

use super::{Command, Problem, SolveBoxed, SolveXword};
use crate::input::Origin;
use crate::output::{Destination, ignore_closed_pipe};
use crate::run::{Limits, Run};
use crate::sources::{CrosswordFiles, GameFiles, GameSource};
use crate::status::Status;

pub(crate) struct SolveContest {
    pub(crate) problem: Problem,
    /// With no path, the input comes from standard input.
    pub(crate) path: Option<PathBuf>,
}

impl Command for SolveContest {
    fn execute(&self, run: &Run) -> Result<Status> {
        match self.problem {
            Problem::Boxed => self.solve_boxed(run),
            Problem::Xword => self.usual_xword_command().execute(run),
        }
    }
}

impl SolveContest {
    fn solve_boxed(&self, run: &Run) -> Result<Status> {
        if let Some(mut file) = Origin::of(self.path.as_deref()).open_if_seekable() {
            match contest_file::shortest_chain(&mut file) {
                Some(chain) => return write_and_finish(run, &chain, file),
                // Standard input shares its position with this handle, and is about to be read.
                None => file.rewind()?,
            }
        }
        self.usual_boxed_command().execute(run)
    }

    fn usual_boxed_command(&self) -> SolveBoxed {
        SolveBoxed {
            game: GameFiles {
                source: GameSource::File { path: self.path.clone(), strict: false },
                exclusions: Default::default(),
                only_common: false,
                spelling: Default::default(),
            },
            played: Input::from_text("--played", ""),
            required_word: None,
            wanted: Wanted::One,
            ranking: None,
            max_words: None,
            hint: None,
            wants_editors: false,
            destination: Destination::default(),
            limits: Limits::default(),
        }
    }

    fn usual_xword_command(&self) -> SolveXword {
        SolveXword {
            puzzle: CrosswordFiles { path: self.path.clone(), ..CrosswordFiles::default() },
            attempt: None,
            wanted: Wanted::One,
            destination: Destination::default(),
            limits: Limits::default(),
        }
    }
}

fn write_and_finish(run: &Run, chain: &[String], mut input: File) -> Result<Status> {
    // A program that is run after this one should find standard input used up, as it usually is.
    input.seek(std::io::SeekFrom::End(0))?;

    let mut out = run.open(&Destination::default(), Format::Words)?;
    ignore_closed_pipe(write_chain(&mut out, chain.iter().map(String::as_str), b'\n'))?;
    out.finish(Status::Yes)
}
