//! `play` writes a puzzle as a page, and opens that in the user's browser.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use formats::page::Setup;
use jobs::boxed::game::{self, Game};
use jobs::{Format, Input};

use super::Command;
use crate::output::{Destination, ignore_closed_pipe, write_file};
use crate::run::{Limits, Run};
use crate::sources::{CrosswordFiles, GameFiles};
use crate::status::Status;

/// The most characters of an input's name that go into the name of its page.
const MAX_NAME_CHARS: usize = 40;

pub(crate) struct Play {
    /// The box, or else the file. That may turn out to hold a crossword.
    pub(crate) game: GameFiles,
    /// How to read the file if it does.
    pub(crate) crossword: CrosswordFiles,
    pub(crate) starts_browser: bool,
    pub(crate) destination: Destination,
    pub(crate) limits: Limits,
}

impl Command for Play {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn execute(&self, run: &Run) -> Result<Status> {
        let settings = self.game.read(run)?;
        let setup = &self.destination.setup;
        run.note_unused_page_options(&self.destination, &[Format::Html]);
        let (name, page) = match &settings.source {
            game::Source::File { input, strict } if !formats::boxed::recognise(&input.bytes) => {
                (input.name.clone(), self.crossword_page(run, input, *strict, setup)?)
            }
            _ => {
                let game = Game::load(&settings, run)?;
                let page = jobs::boxed::play::page_of_game(&game, setup, &run.budget())?;
                (game.board().to_string(), page)
            }
        };
        run.end_search();

        let path = match &self.destination.path {
            Some(path) => std::path::absolute(path)?,
            None => lasting_path(&name, &page)?,
        };
        write_file(&path, &page)?;
        ignore_closed_pipe(writeln!(io::stdout(), "{}", path.display()))?;
        if self.starts_browser && opener::open_browser(&path).is_err() {
            run.note("no browser could be started; open that file in one yourself");
        }
        Ok(Status::Yes)
    }
}

impl Play {
    fn crossword_page(
        &self,
        run: &Run,
        input: &Input,
        strict: bool,
        setup: &Setup,
    ) -> Result<Vec<u8>> {
        let mut source = self.crossword.with_input(run, input.clone())?;
        source.strict = strict;
        let document = source.document(run)?;
        Ok(jobs::xword::play::page(&document, setup, &run.budget(), run)?)
    }
}

/// A place among the user's data for the page. Two puzzles with the same name get different files,
/// and the same puzzle always gets the same one. Some browsers keep progress by the file's path.
pub(crate) fn lasting_path(input_name: &str, page: &[u8]) -> Result<PathBuf> {
    let data = dirs::data_local_dir().context("you have no home folder; name a file with -o")?;
    let folder = data.join("crossbox").join("puzzles");
    std::fs::create_dir_all(&folder)
        .with_context(|| format!("cannot make {}; name a file with -o", folder.display()))?;

    let stem = Path::new(input_name).file_stem().unwrap_or_default().to_string_lossy();
    let plain_name: String = stem
        .chars()
        .take(MAX_NAME_CHARS)
        .map(|c| if c.is_alphanumeric() { c } else { '-' })
        .collect();
    Ok(folder
        .join(format!("{plain_name}-{}.html", formats::play::puzzle_id(page).unwrap_or_default())))
}
