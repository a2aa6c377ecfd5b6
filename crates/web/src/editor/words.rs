//! The constructor's word lists, personal scores and earlier clues, as the page keeps them.

use core_xword::rules::Style;
use formats::xword::ReadOptions;
use jobs::clue_archive::{ArchiveBuilder, ClueArchive};
use jobs::dictionary::{MergedLists, Settings};
use jobs::editor::ScoreChange;
use jobs::personal::Scores;
use jobs::{Input, Notes, Result};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::options::Reading;
use crate::outcome::NamedBytes;

/// All that decides which words there are. The editor and its searches must be given the same.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct WordSources {
    /// With none, the built-in list is used.
    lists: Vec<NamedBytes>,
    with_builtin: bool,
    min_score: i32,
    is_british: bool,
    personal: Vec<Score>,
    pub(super) reading: Reading,
}

/// One word of the personal list. With no score, the word is taken out of that list.
#[derive(Serialize, Deserialize, Tsify)]
pub(crate) struct Score {
    word: String,
    score: Option<i32>,
}

impl From<ScoreChange> for Score {
    fn from(change: ScoreChange) -> Self {
        Self { word: change.word, score: change.score }
    }
}

impl WordSources {
    pub(super) fn personal_scores(&self) -> Scores {
        self.personal.iter().filter_map(|own| Some((own.word.clone(), own.score?))).collect()
    }

    /// Reads the lists, without the personal one.
    pub(super) fn merge(self, notes: &dyn Notes) -> Result<MergedLists> {
        let settings = Settings {
            spelling: self.reading.resolve()?.spelling(),
            lists: self.lists.into_iter().map(Input::from).collect(),
            with_builtin: self.with_builtin,
            // A banned word is one that scores below zero.
            min_score: Some(self.min_score.max(0)),
            keeps_low_scores: true,
            keeps_phrases: true,
            style: if self.is_british { Style::British } else { Style::American },
            ..Settings::default()
        };
        MergedLists::read(settings, notes)
    }

    /// Reads the lists, and then the personal scores.
    pub(super) fn merge_with_personal(self, notes: &dyn Notes) -> Result<MergedLists> {
        let personal = self.personal_scores();
        let mut lists = self.merge(notes)?;
        for (word, score) in personal {
            lists.rescore(&word, score)?;
        }
        Ok(lists)
    }
}

pub(super) fn read_clues(
    files: Vec<NamedBytes>,
    options: &ReadOptions,
    notes: &dyn Notes,
) -> Result<ClueArchive> {
    let mut builder = ArchiveBuilder::default();
    for file in files {
        builder.add(file.into(), options, notes)?;
    }
    Ok(builder.finish())
}
