//! `book` binds crosswords, fill-ins and word lists into one PDF.

use std::path::{Path, PathBuf};

use anyhow::Result;
use jobs::Format;
use jobs::xword::book::{self, Chapter, Settings};

use super::Command;
use crate::input::{files_in, read_picture};
use crate::output::Destination;
use crate::run::{Limits, Run};
use crate::status::Status;

pub(crate) struct BindBook {
    /// Files, and folders of them.
    pub(crate) paths: Vec<PathBuf>,
    pub(crate) settings: Settings,
    pub(crate) destination: Destination,
    pub(crate) limits: Limits,
}

impl Command for BindBook {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn execute(&self, run: &Run) -> Result<Status> {
        let mut files = Vec::new();
        for path in &self.paths {
            files.extend(files_in(path)?);
        }
        book::check_length(files.len())?;

        let chapters =
            files.iter().map(|path| self.read_chapter(run, path)).collect::<Result<Vec<_>>>()?;
        let outputs = run.open_with_key(&self.destination, Format::Pdf, Format::Pdf)?;
        let book = book::bind(&chapters, &self.settings, &run.budget(), run)?;
        run.publish(outputs, |options| book.whole(options), |options| book.answers(options))
    }
}

impl BindBook {
    fn read_chapter(&self, run: &Run, path: &Path) -> Result<Chapter> {
        let input = run.read(Some(path), "a crossword or a list of words")?;
        Ok(Chapter::read(input, &self.settings, &|name| read_picture(path, name), run)?)
    }
}
