//! `solve boxed` finds, lists or counts the shortest chains of a box, or hints at one.

use std::io::Write;

use anyhow::Result;
use core_boxed::Ranking;
use jobs::boxed::game::Game;
use jobs::boxed::solve::{ChainRequest, HintRequest, read_required_word, solve};
use jobs::{Format, Input, Wanted};

use super::Command;
use crate::output::{Destination, ignore_closed_pipe};
use crate::results::{ChainWriter, SearchWriter, unknown_search_json};
use crate::run::{Limits, Run};
use crate::sources::GameFiles;
use crate::status::Status;

pub(crate) struct SolveBoxed {
    pub(crate) game: GameFiles,
    /// The words that have been played so far, as they were typed.
    pub(crate) played: Input,
    /// A word that every chain must have, as it was typed.
    pub(crate) required_word: Option<String>,
    pub(crate) wanted: Wanted,
    pub(crate) ranking: Option<Ranking>,
    pub(crate) max_words: Option<usize>,
    pub(crate) hint: Option<HintRequest>,
    /// Whether to give the solution that the game's publisher chose, and not our own best.
    pub(crate) wants_editors: bool,
    pub(crate) destination: Destination,
    pub(crate) limits: Limits,
}

impl Command for SolveBoxed {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn output_if_abandoned(&self) -> Vec<u8> {
        unknown_search_json(&self.destination)
    }

    fn execute(&self, run: &Run) -> Result<Status> {
        let settings = self.game.read(run)?;
        let game = Game::load(&settings, run)?;
        let request = ChainRequest {
            played: game.read_played(&self.played, settings.spelling)?,
            required_word: self
                .required_word
                .as_ref()
                .map(|typed| read_required_word(typed, settings.spelling))
                .transpose()?,
            wanted: self.wanted,
            ranking: self.ranking,
            max_words: self.max_words,
            hint: self.hint,
            wants_editors: self.wants_editors,
        };

        let mut out = run.open(&self.destination, self.destination.format_or(Format::Words))?;
        if out.format() == Format::Html {
            if !request.played.is_empty() {
                run.note("html is the puzzle to be played, so it does not show the words played");
            }
            let page = jobs::boxed::play::page_of_game(&game, out.options().setup, &run.budget())?;
            ignore_closed_pipe(out.write_all(&page))?;
            return out.finish(run.conclude(None));
        }
        let mut writer = ChainWriter::new(SearchWriter::new(run, out), game.board(), &request);
        let is_brief = matches!(game, Game::Contest(_)) && request.wants_any_shortest();
        let budget = if is_brief { run.budget_for_brief_search() } else { run.budget() };
        let summary = solve(&game, &request, &budget, run, |found| writer.write(found))?;
        writer.finish(&summary)
    }
}
